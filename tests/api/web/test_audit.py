"""Disputes, corrections, the replay and the browser's own check, all from the pages."""

import shutil

from playwright.sync_api import expect

from tests.api.web.people import link_for, party, win_loot
from tests.support.server import Server, delvebook


def test_a_dispute_is_settled_by_a_correction_and_the_replay_shows_both_tellings(site, person):
    api = site.campaign()
    party(api, "Ash", "Bram")
    api.do("start_session")
    api.do("enter_dungeon", dungeon="Salt Crypt", reward=10)
    pools = {"Ash": {"dice": 8, "faces": [2, 2, 4, 4, 6, 6, 6, 1]}, "Bram": {"dice": 8, "hits": 6}}
    rolled = api.do("open_challenge", gm={"dice": 0}, rolls=pools)["seq"]
    award = api.do("resolve_challenge", success_by="Ash", rewards={"Ash": {"loot": 6}})["seq"]
    api.do("begin_recovery")
    purchase = api.do("buy_renown", character="Ash", renown=15)["seq"]
    gm, bram = (
        person(link_for(api), width=1280),
        person(link_for(api.invite("player", "Bram's player"))),
    )

    bram.tap(bram.number("Ash", "LOOT"))
    bram.sees("Ash won 6 LOOT")
    bram.tap(f"#{award}")
    bram.command("Dispute this", reason="Those were mine")
    gm.tap("Bram's player's dispute waits for a ruling.")
    gm.sees("Those were mine")
    gm.visit(f"/entries/{award}")
    gm.tap("Correct this")
    gm.find(f'[name="x/{award}/0/rewards/character-2/loot"]').fill("")
    gm.find(f'[name="x/{award}/0/rewards/character-3/loot"]').fill("6")
    gm.page.get_by_label("Reason, for everyone").fill("Wrong name")
    gm.tap("Preview")
    gm.sees("15 RENOWN costs 6 LOOT; Ash has 0", f"#change-{purchase}")
    gm.find(f"#change-{purchase}").get_by_label("Void").check()
    gm.tap("Preview")
    gm.sees("Ash RENOWN 24 → 9", "#result")
    assert api.character("Ash")["renown"] == 24
    gm.tap("Apply the correction")
    # The form has the same words, so only the address shows that it has been answered.
    gm.page.wait_for_url(lambda url: "/correct" not in url)
    gm.sees("Ash bought 15 RENOWN for 6 LOOT")
    gm.tap("Audit")
    gm.command("Rule on it", upheld="Yes", reason="Corrected")
    bram.sees("The dispute was upheld")
    assert api.character("Bram")["loot"] == 6

    gm.visit(f"/replay?step={rolled}")
    expect(gm.find("#step svg.die")).to_have_count(8)
    gm.sees_number("Ash", "LOOT", 0)
    gm.page.keyboard.press("ArrowRight")
    gm.sees_number("Ash", "LOOT", 6)
    assert gm.page.url.endswith(f"?step={award}&as=recorded")
    gm.tap("As corrected")
    gm.sees_number("Bram", "LOOT", 6)
    gm.find("#scrubber").fill(str(purchase))
    expect(gm.find("#step")).to_contain_text("voided")
    gm.tap("Step back")
    gm.sees("A recovery began", "#step")

    gm.visit("/log")
    gm.unfold("#finder")
    gm.page.get_by_label("About").select_option("Purchases")
    gm.tap("Search", "#filters")
    expect(gm.find(".found > li")).to_have_count(1)


def test_a_forgotten_action_is_inserted(site, person):
    api = site.campaign()
    party(api, "Ash", "Bram")
    award = win_loot(api, "Ash", 4)["seq"]
    gm = person(link_for(api))
    gm.visit(f"/correct?entry={award}")
    gm.page.get_by_text("Insert an action").click()
    gm.find(f'[name="x/{award}/insert"]').select_option("give")
    gm.tap("After")
    for name, value in (("character", "Ash"), ("to", "Bram")):
        gm.find(f'[name="x/{award}/1/{name}"]').select_option(label=value)
    gm.find(f'[name="x/{award}/1/loot"]').fill("3")
    gm.page.get_by_label("Reason, for everyone").fill("Forgot the gift")
    gm.tap("Preview")
    gm.tap("Apply the correction")
    gm.sees("The GM put in")
    assert [api.character(name)["loot"] for name in ("Ash", "Bram")] == [1, 3]


def test_the_browser_accepts_growth_and_raises_the_alarm_at_a_rewrite(tmp_path, person):
    def rule(api, times):
        for _ in range(times):
            api.do("adjust", character="Ash", field="exp", by=1, reason="Bravery")

    with Server(tmp_path, tmp_path / "ledger.db") as server:
        api = server.campaign()
        party(api, "Ash")
        player = person(link_for(api.invite("player", "Ash's player")))
        assert player.page.evaluate("crypto.subtle === undefined")
        assert delvebook(tmp_path, "backup", "old", "--database", "ledger.db").returncode == 0
        for more in (1, 1, 2, 1, 5, 3, 17):
            rule(api, more)
            player.visit("/audit")
            player.sees(f"keeps a checkpoint of {api.seq}")
        player.sees("are unchanged")
        seen = api.seq
        with player.page.expect_download() as download:
            player.find("#live").get_by_text("Download my checkpoint").click()
        download.value.save_as(tmp_path / "kept.txt")

        server.stop()
        shutil.copy(tmp_path / "old" / "ledger.db", tmp_path / "ledger.db")
        server.start()
        player.visit()
        player.sees(f"It had {seen} entries, and now has only 3", "#alarm")
        rule(api, seen)
        player.visit()
        player.sees(f"Its first {seen} entries have been changed", "#alarm")
        expect(player.find("#alarm")).to_be_visible()
        (tmp_path / "export.zip").write_bytes(api.get("/export"))

    verified = delvebook(tmp_path, "verify", "export.zip", "--checkpoint", "kept.txt")
    assert verified.returncode == 1
    assert "history was rewritten" in verified.stdout
