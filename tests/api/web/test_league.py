"""A league, run from its pages."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.api.http.leagues.harbour import creating, found, gain
from tests.api.web.people import link_for, party
from tests.support.server import HOST_TOKEN, Client, Server


def invitation(organiser):
    organiser.visit("/people")
    organiser.tap("Make an invitation")
    return organiser.page.get_by_label("The link").input_value()


def test_an_organiser_runs_a_league_and_the_big_screen_follows_play(site, person):
    organiser = person(f"{site.url}/signin#{HOST_TOKEN}", width=1280)
    organiser.find("#new-league [name=name]").fill("Harbour")
    organiser.find("#new-league [name=game]").select_option("speed-dungeon")
    organiser.tap("Create the league")
    organiser.sees("Nobody is ranked yet")
    organiser.home = organiser.page.url

    founder = person(invitation(organiser))
    founder.page.get_by_label("Name of a new campaign").fill("Mondays")
    founder.tap("Create it in the league")
    founder.sees("Nobody is in the party yet")
    words = {"kind": "Elf", "primary": "Mage", "secondary": "Cook"}
    founder.command("Add a character", name="Cora", player="South", **words)

    api = site.campaign(name="Tuesdays")
    party(api, "Ash")
    gm = person(link_for(api))
    gm.page.goto(invitation(organiser))
    gm.tap("Bring Tuesdays")
    gm.sees("Cora")

    passer_by = person(organiser.home)
    passer_by.sees("This is private")
    organiser.visit("/desk")
    organiser.record("Publish the standings")
    organiser.command("Plan a season…", name="Winter", starts="2998-01-01", ends="2999-01-01")
    screen = person(f"{organiser.home}/screen?season=all", width=1280)
    ruling = api.do("adjust", character="Ash", field="renown", by=40, reason="A ballad")["seq"]
    expect(screen.find("tbody tr").first).to_contain_text("Ash")
    expect(screen.find("tbody .score").first).to_have_text("50")

    gm.visit(f"/entries/{ruling}")
    gm.page.get_by_text("Appeal this").click()
    gm.page.get_by_label("Why?").fill("Was that too much?")
    gm.tap("Appeal")
    gm.sees("The organiser has yet to rule")
    organiser.sees("Was that too much?")
    organiser.command("Rule on it", upheld="Yes", reason="Far too much")
    expect(organiser.page.get_by_label("The standings' link")).to_have_value(
        site.url.replace("127.0.0.1", "table.test") + organiser.home.removeprefix(organiser.origin)
    )
    organiser.sees("Ash has 50 RENOWN, and the dice did not decide 40: 40 from rulings")
    organiser.record(
        organiser.find(
            ".flag",
        )
        .filter(has_text="Score the dice did not decide")
        .get_by_role("button")
    )
    organiser.sees("Ash: 50, with 40 not decided by the dice")
    expect(organiser.find(".flag.seen")).to_have_count(1)
    gm.visit(f"/entries/{ruling}")
    gm.sees("upheld by the organiser Far too much")
    gm.tap("League")
    gm.tap("Back to my table")
    expect(gm.page).to_have_url(gm.home)
    organiser.visit("?season=all")
    expect(organiser.find("svg.chart polyline")).to_have_count(2)
    organiser.tap("Ash's player")
    organiser.sees("Rulings+40")
    expect(organiser.find("#not-by-dice b")).to_have_text(["40", "0"])
    organiser.command("Adjust Ash…", by=-45, reason="On appeal")
    expect(screen.find("tbody tr").first).to_contain_text("Cora")
    passer_by.visit("?season=all")
    passer_by.sees("adjusted by -45: “On appeal”")

    organiser.visit("/desk")
    organiser.command("Exclude Mondays", reason="Never plays")
    expect(screen.find("tbody tr")).to_have_count(1)
    assert Client(site, None).get(organiser.home.removeprefix(organiser.origin) + "/leaderboard")


def test_an_entrys_page_keeps_its_threads_and_erases_one_text_at_a_time(site, person):
    api = site.campaign()
    party(api, "Ash")
    ann = api.invite("player", "Ash's player")
    well = {
        "dungeon": "Well",
        "reward": 1,
        "goal": "A frog",
        "secret": True,
        "note": "4 Elm Street",
    }
    seq = api.do("enter_dungeon", **well)["seq"]
    gm = person(link_for(api))
    gm.visit(f"/entries/{seq}")
    gm.unfold("#erase")
    gm.sees("A frog", "#erase")
    gm.record("Erase: Note")
    command = api.entries()[seq - 1]["command"]
    assert (command["note"], command["goal"]) == ("[erased]", "A frog")

    dispute = ann.do("open_dispute", entry=seq, reason="We chose the tower")["seq"]
    for n in range(60):
        ann.do("add_statement", dispute=dispute, text=f"Point {n}.")
    api.do("rule_dispute", dispute=dispute, upheld=False, reason="You did not")
    gm.visit(f"/entries/{seq}")
    for words in ("We chose the tower", "Point 0.", "Point 59.", "dismissed by the GM You did not"):
        gm.sees(words, f"#dispute-{dispute}")
    gm.sees("This entry is evidence", "#erase")
    expect(gm.find("#erase button")).to_have_count(0)


def test_a_seasons_last_night_on_the_standings_and_the_big_screen(person, tmp_path):
    today = str(datetime.now(UTC).date())
    with Server(tmp_path, tmp_path / "ledger.db") as server:
        league = server.league(name="The Long-Winded League " * 4)
        league.do("publish")
        gm = found(league, "The Worshipful Company " * 4)
        dates = {"starts": today, "ends": today, "deadline": today}
        league.do("create_season", name="Regulars", **dates, min_attendance=3)
        organiser = person(link_for(league), width=1280)
        organiser.sees("A player is ranked once they have attended 3 dates.")
        expect(organiser.page.get_by_role("link", name="Big screen")).to_be_visible()
        league.do("cancel_season", season="Regulars", reason="One night only")

        league.do("create_season", name="Final", **dates)
        for n in range(11):
            name = f"{n} " + "Bartholomew " * 7
            gm.post("/entries", creating(name, name + "Esq"))
            gain(gm, name, 50 - n)
        league.do("close_season", season="Final")
        organiser.visit()
        organiser.sees("The winner of Final", ".result")
        organiser.sees("Player", "thead")
        organiser.sees("Regulars was cancelled")

        organiser.tap(organiser.find("tbody a").first)
        organiser.tap(organiser.page.get_by_role("button", name="Adjust"))
        organiser.fill(by=-45, reason="Loaded dice")
        organiser.record("Record", "dialog")
        organiser.sees("Final is closed, so this counts once its record is revised.")
        organiser.command("Revise the record…", reason="As adjusted")
        organiser.sees(": 5 RENOWN", "h1")
        expect(organiser.find(".chart")).to_have_accessible_name(
            "Scores over time. Score ends on 5."
        )

        screen = person(f"{organiser.home}/screen", width=1280)
        screen.page.set_viewport_size({"width": 1280, "height": 720})
        expect(screen.find("tbody tr").nth(9)).to_be_in_viewport(ratio=1)
        expect(screen.find("#offline")).to_be_hidden()
    expect(screen.find("#offline")).to_be_visible()
