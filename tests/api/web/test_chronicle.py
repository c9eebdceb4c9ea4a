"""The chronicle, its search, the list of sessions and a character's page, in a browser."""

import re

from playwright.sync_api import expect

from tests.api.web.people import link_for, party, signed_in, win_loot
from tests.support.server import checked


def crowned(site):
    gm = site.campaign()
    party(gm, "Ash", "Bram")
    gm.do("start_session", title="The <b>Crypt</b>", played_on="2024-01-31")
    gm.do("open_challenge", title="A nest of spiders", gm={"dice": 2, "faces": [2, 1]})
    for name in ("Ash", "Bram"):
        gm.do("roll", character=name, dice=4, faces=[2, 4, 6, 1])
    gm.invite("spectator")
    rewards = {"Ash": {"loot": 1}, "Bram": {"treasures": ["Iron Crown"]}}
    gm.do("resolve_challenge", cancel={"Ash": 1}, success_by="Ash", rewards=rewards)
    theft = {"steal": "treasure", "treasure": "Iron Crown", "description": "Kin"}
    return gm, gm.do("break_bond", character="Ash", victim="Bram", **theft)


def test_a_session_is_a_chapter_whose_scenes_unfold(site, person):
    api, theft = crowned(site)
    gm = person(link_for(api))
    wire = gm.page.context.new_cdp_session(gm.page)
    wire.send("Emulation.setTimezoneOverride", {"timezoneId": "Asia/Kolkata"})
    wire.send("Emulation.setLocaleOverride", {"locale": "en-GB"})
    gm.tap("Log")
    expect(gm.find("h1")).to_have_text("The <b>Crypt</b>")
    gm.sees("Session 1 · 31 Jan 2024", ".dateline")
    expect(gm.find(".attendance li")).to_have_text(["Ash +1 LOOT", "Bram"])
    expect(gm.find(".passages > li")).to_have_count(2)
    expect(gm.find(".is-scene h2")).to_have_text("A nest of spiders: overcome, thanks to Ash.")
    expect(gm.find(".is-scene .die:visible")).to_have_count(0)
    gm.tap(gm.find(".is-scene summary"))
    expect(gm.find(".is-scene .die:visible")).to_have_count(10)
    expect(gm.find("#seats li")).to_be_hidden()

    hours, minutes = map(int, theft["recorded_at"][11:16].split(":"))
    there = divmod((hours * 60 + minutes + 330) % 1440, 60)
    gm.tap("Write in the journal")
    gm.fill(text="We never spoke of it.")
    gm.record("Record", "dialog")
    expect(gm.find(".is-journal .said")).to_have_text("We never spoke of it.")
    expect(gm.find(".is-scene .die:visible")).to_have_count(10)
    gm.sees("{}:{:02}".format(*there), f"#entry-{theft['seq']} time")


def test_a_correction_leads_to_what_it_changed_which_is_struck_through(site, person):
    api = site.campaign()
    party(api, "Ash", "Bram")
    won = win_loot(api, "Ash", 4)
    gift = api.do("give", character="Ash", to="Bram", loot=1)["seq"]
    api.do("start_session")
    amended = {**won["command"], "rewards": {"Ash": {"loot": 3}}, "note": "Miscounted"}
    checked(api.correct({won["seq"]: [amended], gift: []}), 201)
    gm = person(link_for(api))
    gm.visit("/log")
    gm.tap(gm.find(".is-correction").get_by_role("link", name="The GM corrected"))
    expect(gm.find("h1")).to_have_text("Prologue")
    entry = gm.find(f"#entry-{won['seq']}")
    expect(entry).to_be_in_viewport()
    expect(entry).to_contain_text(re.compile("3 LOOT.*Miscounted.*4 LOOT", re.S))
    expect(entry.locator("del")).to_contain_text("4 LOOT")
    expect(gm.find(f"#entry-{gift} del")).to_have_text("Ash gave 1 LOOT to Bram.")
    expect(gm.find(".attendance li").first).to_contain_text("+3 LOOT")


def test_searching_from_the_table_and_following_a_character(site, person):
    api, theft = crowned(site)
    gm = person(link_for(api), width=320)
    gm.page.get_by_role("searchbox").fill("crown stol ash")
    gm.page.keyboard.press("Enter")
    expect(gm.find(".found > li")).to_have_count(1)
    assert set(gm.find("mark").all_inner_texts()) == {"Ash", "stole", "Crown"}
    gm.tap("Read it in session 1")
    expect(gm.find(f"#entry-{theft['seq']}")).to_be_in_viewport()

    gm.unfold("#finder")
    gm.page.get_by_label("About").select_option("Challenges")
    gm.tap("Search", "#filters")
    expect(gm.find(".found > li")).to_have_count(2)

    gm.visit("/sessions")
    gm.tap("Ash", "#session-1")
    expect(gm.find(".deed").first).to_contain_text("Iron Crown from Bram")
    expect(gm.page.get_by_role("img", name="LOOT at the end of each session")).to_have_attribute(
        "aria-label", re.compile("0 in session 0, 1 in session 1")
    )
    gm.sees("Iron Crown", ".printed")
    checked(api.correct({theft["seq"]: []}), 201)
    expect(gm.find("#deeds")).not_to_contain_text("stole")


def test_a_sheet_with_a_full_pack_prints_on_one_page(site, person):
    api = site.campaign("dungeon-plungin")
    api.do("create_character", name="Pell", player="Ana")
    for nth in range(8):
        api.do("add_item", character="Pell", name=f"Curio {nth}")
    gm = person(link_for(api))
    gm.visit("/characters/Pell")
    gm.sees("Curio 7", ".printed")
    assert len(re.findall(rb"/Type /Page\b", gm.page.pdf(format="A4"))) == 1


def test_a_long_session_is_read_in_parts_that_leave_nothing_out(site):
    api = site.campaign()
    party(api, "Ash")
    api.post("/entries/batch", {"commands": [{"type": "journal", "text": "On"}] * 320})
    browser, _ = signed_in(api)
    last = browser.get(f"{api.path}/log").text
    [link] = re.findall(r'href="([^"]+)">Earlier in this session', last)
    seqs = re.findall(r'id="entry-(\d+)"', browser.get(link).text + last)
    assert seqs == [str(seq) for seq in range(1, api.seq + 1)]


def test_a_secret_roll_shows_in_no_chapter_and_no_search_of_a_player(site):
    api = site.campaign()
    ana = api.invite("player", "Ana")
    api.do("secret_roll", dice="2d6", label="Xylophone")
    for path in ("/log", "/log?q=secret", "/log?topic=Free+rolls"):
        own, theirs = (signed_in(who)[0].get(api.path + path).text for who in (api, ana))
        assert "Xylophone" in own and "Xylophone" not in theirs and "[sealed]" in theirs


def test_a_sign_in_link_may_lead_to_a_page_of_its_own_campaign_only(site, person):
    api = site.campaign()
    gm = person(f"{site.url}/signin?to=/sessions#{api.token}")
    gm.page.wait_for_url(f"**{api.path}/sessions")
    reply = signed_in(api)[0].post("/signin", data={"token": api.token, "to": "/../.."})
    assert reply.headers["location"] == api.path


def test_a_fight_is_one_scene(site, person):
    api = site.campaign("dungeon-plungin")
    api.do("create_character", name="Pell", player="Ana")
    api.do("enter_dungeon", dungeon="The Mint")
    api.do("add_enemy", name="Wax monk", weapon="staff", ability=5, stamina=8, initiative=2)
    api.do("start_fight")
    api.do("draw_initiative")
    gm = person(link_for(api))
    gm.visit("/log")
    expect(gm.find(".is-scene h2")).to_have_text("A fight…")
    api.do("end_fight")
    expect(gm.find(".is-scene h2")).to_have_text("A fight with Wax monk.")
    expect(gm.find(".is-scene .blows > li")).to_have_count(4)


def test_a_search_leads_with_the_deed_however_much_was_said_of_it_since(site):
    api, theft = crowned(site)
    browser, _ = signed_in(api)
    for talk in (2, 40):
        gossip = {"type": "journal", "text": "Ash still has the crown"}
        api.post("/entries/batch", {"commands": [gossip] * talk})
        page = browser.get(f"{api.path}/log?q=crown+ash").text
        seqs = [int(seq) for seq in re.findall(r'id="entry-(\d+)"', page)]
        assert seqs[0] == theft["seq"] and seqs.count(theft["seq"]) == 1
        assert api.seq in seqs
