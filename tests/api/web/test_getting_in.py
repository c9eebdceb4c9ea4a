"""Seats, devices and browsers."""

import re

import pytest
from playwright.sync_api import expect

from tests.api.web.people import link_for, party, signed_in
from tests.support.server import HOST_TOKEN, Server, checked, problem


@pytest.fixture
def alone(tmp_path):
    with Server(tmp_path, tmp_path / "ledger.db") as server:
        yield server


def link_shown(phone):
    link = phone.page.get_by_label("The link").input_value()
    phone.tap("Close")
    return link


def seated(person, link):
    phone = person(link)
    phone.tap("Take your seat")
    phone.page.wait_for_url("**/campaigns/*")
    return phone


def test_a_lost_reply_makes_one_campaign_and_one_seat(alone, person):
    host = person(f"{alone.url}/signin#{HOST_TOKEN}")
    host.find("#new-campaign [name=name]").fill("Tuesdays")
    host.lose_a_reply()
    host.tap("Create the campaign")
    host.sees("Tap again")
    host.tap("Create the campaign")
    host.tap("People")
    host.page.get_by_label("Player's name").fill("North")
    host.tap("Make an invitation")
    north = person(link_shown(host))
    north.lose_a_reply()
    north.tap("Take your seat")
    north.sees("Tap again")
    north.page.context.clear_cookies()
    north.tap("Take your seat")
    north.sees("North", "header.top")
    expect(host.find(".member")).to_have_count(2)
    host.visit()
    expect(host.page.get_by_role("button", name="Recover access")).to_have_count(1)


def test_the_host_is_asked_whom_to_let_back_in_and_keeps_their_own_seat(alone, person):
    first = alone.campaign()
    second = first.invite("gm")
    checked(second.request("POST", "/name", {"name": "Second"}), 204)
    host = person(link_for(first))
    host.page.goto(f"{host.origin}/signin#{HOST_TOKEN}")
    host.tap("Recover access")
    host.tap("Let Second back in")
    seated(person, link_shown(host)).sees("Second", "header.top")
    problem(second.request("GET", "/party"), "bad_token")
    first.do("start_session")
    host.visit()
    host.sees("Session 1")


def test_the_gm_lets_a_player_back_in_on_the_record(site, person):
    gm = site.campaign()
    party(gm, "Ash")
    lost, table = gm.invite("player", "Ash's player"), person(link_for(gm))
    table.tap("People")
    table.tap("Let Ash's player back in")
    phone = seated(person, link_shown(table))
    expect(phone.find("#own")).to_contain_text("Ash")
    problem(lost.request("GET", "/party"), "bad_token")
    last = gm.get("/entries")["entries"][-1]
    assert (last["command"]["type"], last["by"]["role"]) == ("recover_access", "gm")


def test_a_link_adds_one_named_device_once(site, person):
    phone = person(link_for(gm := site.campaign()))
    phone.tap("People")
    phone.tap("Add a device")
    link = link_shown(phone)
    seated(person, link)
    person(link).sees("invitation", ".refusal")
    devices = gm.get("/members")["devices"]
    assert [device["name"] for device in devices] == ["Chrome on Linux"] * 2
    assert all(device["last_used"] for device in devices)


def test_a_code_is_sent_in_no_address_and_no_referrer(site, person):
    invited = site.campaign().post("/invitations", {"role": "player", "player": "North"})
    phone, asked = person(site.url), []
    phone.page.on("request", lambda request: asked.append(request))
    phone.page.goto(f"{phone.origin}/join#{invited['code']}")
    phone.tap("Take your seat")
    phone.sees("North", "header.top")
    logged = [
        request.url.partition("#")[0] + request.headers.get("referer", "") for request in asked
    ]
    assert len(logged) > 5 and invited["code"] not in "".join(logged)


def test_many_seats_are_one_small_cookie_that_each_page_renews(site):
    browser, _ = signed_in(site.host)
    seats = [site.campaign() for _ in range(12)]
    for seat in seats:
        browser.post("/signin", data={"token": seat.token})
    assert len(browser.cookies) == 1
    for seat in seats:
        assert re.search(r"Max-Age=\d{8}", browser.get(seat.path).headers["set-cookie"])


def test_two_servers_on_one_machine_do_not_sign_each_other_out(site, alone, person):
    host = person(f"{site.url}/signin#{HOST_TOKEN}")
    host.origin = "http://table.test:"
    host.page.goto(f"{alone.url}/signin#{HOST_TOKEN}".replace("127.0.0.1", "table.test"))
    host.sees("On this server")
    host.visit()
    host.sees("On this server")
