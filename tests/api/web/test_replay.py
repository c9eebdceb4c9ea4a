"""Watching a session."""

import re

from playwright.sync_api import expect

from tests.api.http.audit import crypt as evening
from tests.api.web.people import link_for, party, signed_in
from tests.support.server import Server, checked


def test_it_plays_to_the_end_by_entry_and_by_scene(site, person):
    crypt = evening.play(site)
    phone = person(link_for(crypt.north))
    phone.page.clock.install()
    phone.visit("/replay")
    phone.sees("Step 1 of 8", "#position")
    phone.sees("Cora", "#recap .signposts")
    expect(phone.find(".lane .turn-betrayal")).to_have_count(1)
    expect(phone.find("#chart .course")).to_have_count(3)

    phone.tap("Play")
    phone.page.clock.run_for(2500)
    phone.sees("Salt Crypt", "#shot .headline")
    phone.tap("Pause")
    paused = phone.find("#position").inner_text()
    phone.page.clock.run_for(20_000)
    assert phone.find("#position").inner_text() == paused

    phone.find("#scrubber").fill(str(evening.ROLLS))
    expect(phone.find("#shot .fresh .die")).to_have_count(26)
    phone.find(".lane .turn-betrayal circle").click(force=True)
    phone.sees("A betrayal", "#shot")
    expect(phone.find("#cast .lit.rose")).to_have_text(["1LOOT"])
    expect(phone.find("#cast li:has-text('Bram') .lit.fell")).to_have_text(["0LOOT"])

    phone.page.get_by_label("Step by").select_option("scene")
    phone.tap("Step back")
    phone.sees("Vault: overcome, thanks to Cora.", "#shot .headline")
    expect(phone.find("#shot .die")).to_have_count(26)
    assert phone.page.url.endswith(f"?step={evening.VAULT}&as=recorded&by=scene")
    phone.page.reload()
    phone.sees("Scene 3 of", "#position")
    phone.page.get_by_label("Speed").select_option("4")
    phone.tap("Play")
    expect(phone.find("#finale")).to_be_visible()
    expect(phone.find("#play")).to_have_accessible_name("Play")


def test_a_long_session_is_one_replay_whose_step_stays_in_view(site, person):
    gm = site.campaign()
    party(gm, "Ash", "Bram")
    gm.do("start_session")
    gift = {"type": "adjust", "character": "Ash", "field": "loot", "by": 1, "reason": "Found"}
    for _ in range(2):
        gm.post("/entries/batch", {"commands": [gift] * 301})
    phone = person(link_for(gm))
    phone.visit("/replay")
    phone.sees("Step 1 of 603", "#position")
    phone.tap(phone.find("#timeline a").last)
    phone.sees("(600)", "#shot")
    for part in ("#shot", "#cast", "#deck"):
        expect(phone.find(part)).to_be_in_viewport(ratio=1)

    phone.page.context.set_offline(True)
    phone.tap("Step forward")
    expect(phone.find("#offline")).to_be_visible()
    phone.page.context.set_offline(False)
    phone.sees("(601)", "#shot")


def test_a_session_is_never_headed_by_a_title_that_was_undone(site):
    gm = site.campaign()
    gm.do("start_session", title="The crypt")
    slip = gm.do("start_session", title="Too soon")["seq"]
    gm.do("undo")
    page = signed_in(gm)[0].get(f"{gm.path}/replay?step={slip}&as=recorded").text
    assert "<h1>Session 1: The crypt</h1>" in page


def test_a_sealed_goal_stays_sealed_in_every_part(site):
    gm = site.campaign()
    party(gm, "Ash")
    player = gm.invite("player", "Ash's player")
    seq = gm.do("enter_dungeon", dungeon="Crypt", reward=5, goal="A xylophone", secret=True)["seq"]
    for client in (gm, player):
        browser, _ = signed_in(client)
        for path in (f"/replay?step={seq}", f"/replay/moment?first=1&step={seq}&by=scene"):
            shown = browser.get(gm.path + path).text
            assert "Crypt" in shown and "xylophone" not in shown


def test_any_game_plays_on_a_television(site, person):
    gm = site.campaign("freeform", options={"counters": ["marbles"]})
    for name, knocked in (("Pip", 2), ("Wren", 5)):
        gm.do("create_character", name=name, player=name)
        gm.do("award", characters=[name], by=knocked)
    screen = person(link_for(gm), width=1280)
    screen.visit("/replay")
    screen.tap("Full screen")
    expect(screen.find(".top")).to_be_hidden()
    assert screen.page.url.endswith("&tv=1")
    screen.page.get_by_label("Speed").select_option("4")
    screen.tap("Play")
    expect(screen.find("#finale")).to_be_visible()
    screen.page.keyboard.press("ArrowLeft")
    screen.sees("Wren took the lead, with 5 marbles.", "#shot")
    expect(screen.find("#cast .lit")).to_have_text(["5marbles"])
    screen.page.close()


def test_a_replay_that_is_opened_at_every_entry_ends_as_one_that_is_opened_once(tmp_path):
    def pages(gm):
        browser, _ = signed_in(gm)
        return [browser.get(f"{gm.path}/replay?as={how}").text for how in ("recorded", "corrected")]

    with Server(tmp_path, tmp_path / "ledger.db") as server:
        gm = server.campaign()
        party(gm, "Ash", "Bram")
        fame = {"character": "Ash", "field": "renown", "reason": "Fame"}
        for act in (
            lambda: gm.do("adjust", by=5, **fame),
            lambda: gm.do("rename", character="Ash", name="Cinder"),
            lambda: checked(gm.correct({4: [{"type": "adjust", "by": 9, **fame}]}), 201),
            lambda: gm.do("open_challenge", gm={"dice": 0}),
            lambda: gm.do("roll", character="Bram", dice=2, hits=1),
            lambda: gm.do("resolve_challenge", success_by="Bram"),
        ):
            act()
            followed = pages(gm)
        server.stop()
        server.start()
        assert pages(gm) == followed
    assert "Cinder took the lead, with 19 RENOWN" in followed[1]
    assert re.findall(r'data-lengths="(.*?)"', followed[1]) == ["1 1 1 1 1 1 3"]
