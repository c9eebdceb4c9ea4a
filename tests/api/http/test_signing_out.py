"""Signing out holds for every cookie that the browser has had."""

import pytest

from infra.app.access.tokens import hashed
from tests.api.http.play import ROLL
from tests.support.server import Feed, Server, sql


class Browser:
    """It keeps a copy of each cookie that it is sent, as somebody at its keyboard might."""

    def __init__(self, server):
        self.server, self.cookie, self.copies = server, "", []

    def post(self, path, *, lose_reply=False, **form):
        headers = {"Origin": self.server.url, "Cookie": self.cookie}
        reply = self.server.http.post(path, data=form, headers=headers)
        # The client is shared, and must stay a stranger.
        self.server.http.cookies.clear()
        assert reply.status_code == 303, reply.text
        if "set-cookie" in reply.headers:
            self.copies.append(reply.headers["set-cookie"].partition(";")[0])
            self.cookie = self.cookie if lose_reply else self.copies[-1]

    def sign_in(self, *seats, **form):
        for seat in seats:
            self.post("/signin", token=seat.token, **form)
        return self

    def sign_out(self, seat, **options):
        self.post("/signout", stream=seat.id, **options)

    def opens(self, seat):
        return _opens(self.cookie, seat)

    def any_copy_opens(self, seat):
        return any(_opens(cookie, seat) for cookie in self.copies)


def _opens(cookie, seat):
    path = f"/api/v1{seat.path}/party" if seat.path else "/api/v1/streams"
    return seat.server.http.get(path, headers={"Cookie": cookie}).is_success


@pytest.mark.parametrize("lose_reply", [False, True])
def test_one_seat_at_a_time_and_then_all(server, lose_reply):
    seats = [server.campaign(), server.host, server.campaign(), server.campaign()]
    browser, other = Browser(server).sign_in(*seats), Browser(server).sign_in(*seats)
    assert len(set(browser.copies)) == 4
    while seats:
        browser.sign_out(gone := seats.pop(0), lose_reply=lose_reply)
        assert not browser.any_copy_opens(gone)
        assert all(map(browser.opens, seats)) and other.opens(gone)


def test_signing_in_again_revives_no_older_cookie(server, gm):
    browser = Browser(server).sign_in(server.host, gm)
    browser.sign_out(gm)
    older = [*browser.copies]
    assert browser.sign_in(gm).opens(gm)
    assert not any(_opens(cookie, gm) for cookie in older)


def test_a_cookie_whose_reply_was_lost_is_signed_out_too(server, gm):
    browser = Browser(server).sign_in(gm)
    retried, given_up = server.campaign(), server.campaign()
    browser.sign_in(retried, given_up, lose_reply=True)
    assert browser.opens(gm) and not browser.opens(retried)
    browser.sign_in(retried)
    for seat in (retried, gm):
        browser.sign_out(seat)
        assert not browser.any_copy_opens(seat)
    assert not browser.any_copy_opens(given_up)


def test_a_first_sign_in_that_was_sent_twice_is_signed_out_whole(server, gm):
    other = Browser(server).sign_in(gm, key="another form")
    browser = Browser(server).sign_in(gm, key="one form", lose_reply=True)
    assert browser.sign_in(gm, key="one form").opens(gm)
    browser.sign_out(gm)
    assert not browser.any_copy_opens(gm) and other.opens(gm)


def test_a_seat_that_an_invitation_replaces_is_signed_out(server, gm):
    browser = Browser(server).sign_in(gm, server.host)
    older, code = [*browser.copies], gm.post("/invitations", {"role": "spectator"})["code"]
    browser.post("/join", code=code, confirmed="yes")
    assert browser.opens(gm) and not any(_opens(cookie, gm) for cookie in older)


def test_an_open_feed_ends(server, gm):
    browser = Browser(server).sign_in(gm)
    url = f"/api/v1{gm.path}/feed"
    with server.http.stream("GET", url, headers={"Cookie": browser.cookie}) as reply:
        feed = Feed(reply)
        assert len(feed.take(3)) == 3
        browser.sign_out(gm)
        gm.post("/entries", ROLL)
        assert feed.to_its_end() == []


def test_cookies_from_before_the_upgrade_work_until_it_signs_out(server, gm):
    browser, stranger = Browser(server), Browser(server)
    name = Browser(server).sign_in(gm).cookie.partition("=")[0]
    theirs = server.campaign()
    for who, secret, seat in (
        (browser, "older", gm),
        (browser, "newer", gm),
        (stranger, "s", theirs),
    ):
        values = f"('{hashed(secret)}', '{hashed(seat.token)}')"
        sql(server.database, f"INSERT INTO browsers (browser, token) VALUES {values}")
        who.copies.append(f"{name}={secret}")
        who.cookie = who.copies[-1]
    assert browser.opens(gm)
    browser.sign_out(gm)
    assert not browser.any_copy_opens(gm) and stranger.opens(theirs)


def test_a_token_is_no_cookie(server, gm):
    assert not _opens(f"seat_{gm.id}={gm.token}", gm)
    assert not _opens(f"host={server.host.token}", server.host)


def test_it_holds_on_every_server_at_once(cluster, tmp_path):
    url = cluster.new_database()
    with Server(tmp_path, url) as here, Server(tmp_path, url) as there:
        browser = Browser(here).sign_in(gm := here.campaign())
        assert browser.opens(gm.via(there))
        browser.sign_out(gm)
        assert not browser.any_copy_opens(gm.via(there))
