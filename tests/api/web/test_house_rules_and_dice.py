"""House rules, secret rolls and the reading of what is typed, on a phone."""

from playwright.sync_api import expect

from tests.api.web.people import link_for, party, win_loot
from tests.support.server import HOST_TOKEN


def test_a_house_rule_is_chosen_changed_and_shown(site, person):
    gm = person(f"{site.url}/signin#{HOST_TOKEN}")
    gm.find("#new-campaign [name=name]").fill("Ours")
    gm.unfold("#new-campaign > details")
    gm.unfold("#new-campaign [data-case=speed-dungeon] > details")
    gm.find('#new-campaign [name$="/level_exp"]').fill("6")
    assert gm.page.evaluate("document.documentElement.scrollWidth") <= 390
    gm.tap("Create the campaign")
    gm.sees("1 house rule", "#scene")
    gm.unfold("#options")
    gm.command("PvP: Yes", value="No")
    gm.command("A bought Treasure never lapses: No", value="Yes")
    gm.command("EXP for a level: 6", value=10)
    gm.command("Dice: Real dice or the server's", value="The server's only")
    gm.sees("From here on, “Dice” is “The server's only”", "#latest")
    gm.tap("2 house rules")
    gm.sees("PvP: No", "#house-rules")
    gm.sees("By the book: Yes", "#house-rules")


def test_a_form_says_how_it_read_what_the_server_will_roll_for(site, person):
    api = site.campaign("dungeon-plungin")
    gm, watcher = person(link_for(api)), person(link_for(api.invite("spectator")))
    gm.tap("Add a character")
    gm.fill(name="Pell", player="North", items="Chainmail, Oil flask")
    gm.sees("Chainmail counts as modest armour", "dialog .forecast")
    gm.tap("Close")
    gm.tap("Roll any dice")
    gm.fill(dice="/r 4W6dl1 -- 2 # stats")
    gm.sees("Read as 4d6 (drop the lowest 1)+2.", "dialog .forecast")
    gm.tap("Close")

    gm.unfold("#more")
    gm.tap("Roll in secret")
    gm.fill(dice="2d6", label="an ambush", faces="3 4")
    gm.record("Record", "dialog")
    watcher.sees("The GM rolled 2d6 in secret for [sealed], reported: [sealed].", "#latest")
    gm.unfold("#secret-rolls")
    gm.sees("7 (faces 3, 4)", "#secret-rolls")
    gm.command("Reveal the roll of 2d6")
    watcher.sees("for an ambush was 7 (faces 3, 4)", "#latest")


def test_the_cache_of_the_dead_is_fetched_with_a_pool_that_names_its_stats(site, person):
    api = site.campaign()
    party(api, "Ash", "Bram")
    api.do("enter_dungeon", dungeon="Crypt", reward=0)
    win_loot(api, "Ash", 5)
    for step in ("begin_recovery", "end_recovery"):
        api.do(step)
    api.do("enter_dungeon", dungeon="Crypt")
    for stat, by in (("kind", -2), ("secondary", -3)):
        api.do("adjust", character="Ash", field=stat, by=by, reason="A fall")
    gm = person(link_for(api))
    gm.sheet("Ash")
    gm.tap("Declare Ash dead")
    gm.record("Record it anyway")
    api.do("begin_recovery")
    gm.unfold("#fetch")
    gm.sees("Ash's 5 LOOT", "#fetch")
    gm.page.get_by_label("GM's dice", exact=True).fill("2")
    gm.tap(gm.page.get_by_label("GM: 1 hit", exact=True))
    gm.unfold("#fetch .stats")
    for stat in ("primary 4", "secondary 3"):
        gm.page.get_by_label(stat, exact=True).check()
    expect(gm.page.get_by_label("Bram's dice", exact=True)).to_have_value("7")
    gm.tap(gm.page.get_by_label("Bram: 3 hits"))
    gm.record("Roll for all")
    gm.sees("primary, secondary", "#contest")
    gm.sees("Ash loses 1 cached LOOT", "#resolve")
    gm.record("Resolve")
    assert api.character("Ash")["loot"] == 5
