"""The browser's check: of a tab left open, with its checkpoint lost, and at a session's end."""

import shutil

from playwright.sync_api import expect

from tests.api.web.people import link_for, party
from tests.support.server import Server, delvebook


def award(api, by):
    api.do("adjust", character="Ash", field="exp", by=by, reason="Bravery")


def test_an_open_tab_notices_a_rewrite_of_equal_length(tmp_path, person):
    with Server(tmp_path, tmp_path / "ledger.db") as server:
        api = server.campaign()
        party(api, "Ash")
        player = person(link_for(api.invite("player", "Ash's player")))
        assert delvebook(tmp_path, "backup", "old", "--database", "ledger.db").returncode == 0
        award(api, 1)
        player.page.clock.install()
        tabs = [player.page, player.page.context.new_page()]
        player.visit("/audit")
        player.sees(f"keeps a checkpoint of {api.seq}")
        tabs[1].goto(f"{player.home}/replay")

        # The tabs never see the shorter log.
        player.page.context.set_offline(True)
        server.stop()
        shutil.copy(tmp_path / "old" / "ledger.db", tmp_path / "ledger.db")
        server.start()
        award(api, 2)
        player.page.context.set_offline(False)
        player.page.clock.fast_forward(31_000)
        for tab in tabs:
            expect(tab.locator("#alarm")).to_contain_text(f"first {api.seq} entries have been")
            tab.close()


def test_it_says_since_when_it_has_checked_and_offers_the_checkpoint(site, person):
    api = site.campaign()
    party(api, "Ash")
    player = person(link_for(api.invite("player", "Ash's player")))
    player.page.wait_for_function("() => localStorage.length > 0")
    expect(player.find(".reminder")).to_have_count(0)

    player.page.clock.install(time="2031-05-06T12:00:00")
    player.page.evaluate("localStorage.clear()")
    player.visit("/audit")
    player.sees("no checkpoint from an earlier visit", "#no-checkpoint")
    since = f"when there were {api.seq} entries"
    award(api, 1)
    player.sees(f"keeps a checkpoint of {api.seq}. It has been checking since May 6, 2031")
    player.sees(since)

    expect(player.find("#keep-checkpoint")).to_have_count(0)
    player.page.clock.fast_forward("21:00")
    expect(player.find("#keep-checkpoint")).to_be_visible()
    player.page.emulate_media(media="print")
    expect(player.find("#keep-checkpoint")).to_be_hidden()
    player.page.emulate_media(media="screen")
    with player.page.expect_download() as download:
        player.tap("Keep the checkpoint")
    assert download.value.path().read_bytes() == api.get("/checkpoint")
    player.visit("/audit")
    player.sees("are unchanged")
    expect(player.find(".reminder")).to_have_count(0)
