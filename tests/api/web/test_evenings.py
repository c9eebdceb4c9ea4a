"""An evening of each game, with a GM and a player in separate browsers."""

from playwright.sync_api import expect

from tests.api.web.people import link_for
from tests.support.server import HOST_TOKEN


def gather(site, person, game, name):
    """The host creates a campaign, and a player accepts an invitation to it."""
    gm = person(f"{site.url}/signin#{HOST_TOKEN}")
    gm.find("#new-campaign [name=name]").fill(name)
    gm.find("#new-campaign [name=game]").select_option(label=game)
    gm.tap("Create the campaign")
    gm.sees("Nobody is in the party yet")
    gm.home = gm.page.url
    gm.tap("People")
    gm.page.get_by_label("Player's name").fill("North")
    gm.tap("Make an invitation")
    expect(gm.page.get_by_alt_text("QR code")).to_be_visible()
    invitation = gm.page.get_by_label("The link").input_value()
    gm.visit()
    player = person(invitation)
    player.tap("Take your seat")
    player.page.wait_for_url("**/campaigns/*")
    player.home = player.page.url
    return gm, player


def test_an_evening_of_speed_dungeon(site, person):
    gm, north = gather(site, person, "Speed Dungeon", "Tuesdays")
    north.command("Make your character", name="Ash", kind="Elf", primary="Mage", secondary="Cook")
    expect(gm.row("Ash")).to_be_visible()
    for name, player in (("Bram", "East"), ("Cora", "South"), ("Dov", "West")):
        words = {"kind": "Dwarf", "primary": "Smith", "secondary": "Poet"}
        gm.command("Add a character", name=name, player=player, **words)
    gm.tap("Start a session")
    gm.unfold("#about-it")
    gm.fill("#roll-call", title="The bell")
    gm.tap("Start with everybody")
    gm.sees("Session 1: The bell")
    gm.command("Enter a dungeon", dungeon="Salt Crypt", reward=10, goal="Ring it", secret=True)
    gm.sees("Sealed goal: Ring it")
    north.sees("Salt Crypt")
    assert "Ring it" not in north.page.content()
    expect(north.page.get_by_role("button", name="Finish the dungeon")).to_have_count(0)

    # Real dice for four: the GM's pool and Ash's differ from what is filled in.
    gm.taps = 0
    gm.tap("GM's dice: fewer")
    gm.tap("Ash's dice: more")
    for who, hits in (("GM", 7), ("Ash", 6), ("Bram", 3), ("Cora", 3), ("Dov", 2)):
        gm.tap(gm.page.get_by_label(f"{who}: {hits} hits"))
    gm.record("Roll for all")
    gm.sees("Success. 7 of 7 cancelled, 0 consequences, 6 spare.")
    gm.tap("Dov cancels: fewer")
    gm.record("Resolve")
    assert gm.taps <= 12
    north.sees("Success", "#latest")
    expect(gm.page.get_by_label("GM's dice", exact=True)).to_have_value("15")
    expect(gm.page.get_by_label("Ash's dice", exact=True)).to_have_value("7")

    # The player rolls, re-rolls and bids for themselves.
    gm.tap(gm.page.get_by_label("GM: 2 hits"))
    gm.record("Players roll")
    north.tap(north.page.get_by_label("Ash: 1 hit"))
    north.record("Roll for Ash")
    north.command("Re-roll, with real dice or options", hits=7)
    north.sees_number("Ash", "re-rolls", 2)
    north.record("Bid")
    gm.sees("bids 2 and the success")
    gm.page.get_by_label("EXP for Ash").fill("1")
    expect(gm.page.get_by_label("LOOT for Ash")).to_have_value("3")
    gm.record("Resolve")
    north.sees_number("Ash", "EXP", 1)

    gm.record("Finish the dungeon")
    north.sees("The goal of Salt Crypt was “Ring it”")
    gm.record("Begin a recovery")
    north.tap("50 RENOWN: more")
    north.sees("50 RENOWN costs 10 LOOT", "#dock")
    north.tap("50 RENOWN: fewer")
    north.tap("5 RENOWN: more")
    north.sees("Ash bought 5 RENOWN for 3 LOOT", ".basket .forecast")
    gm.sees_number("Ash", "RENOWN", 20)
    north.record("Buy")
    gm.sees_number("Ash", "RENOWN", 25)
    gm.record("End the recovery")
    north.sees("In town")

    gm.command("Enter a dungeon", dungeon="Deep Well", reward=20)
    gm.page.get_by_label("GM's dice", exact=True).fill("4")
    gm.taps = 0
    gm.record("Roll for all")
    north.sees("by the server", "#latest")
    gm.record("Resolve")
    assert gm.taps == 2


def test_an_evening_of_dungeon_plungin(site, person):
    gm, north = gather(site, person, "Dungeon Plungin'", "Plunge")
    north.tap("Make your character")
    expect(north.find('dialog [name="c/name"]')).to_be_visible()
    expect(north.find('dialog [name="c/stamina"]')).to_have_count(0)
    north.fill(name="Pell")
    north.record("Record", "dialog")
    expect(gm.row("Pell")).to_be_visible()
    numbers = {"ability": 5, "stamina": 20, "luck": 9, "skills": "Strength: 2\nSword Fighting 3"}
    gm.command("Add a character", name="Quill", player="East", **numbers)
    expect(gm.sheet("Quill")).to_contain_text("Sword Fighting 8")
    gm.tap("Start a session")
    gm.tap("Start with everybody")
    gm.command("Enter a dungeon", dungeon="Sunken Mint")
    north.sees("in the dark")
    north.record("Light Pell's Lantern")
    gm.sees("3 Light")

    gm.record("Draw a token")
    north.sees("Drawn: ", "#latest")
    gm.tap("Undo")
    gm.record("Undo it")
    north.sees("Undone: Drawn: ", "#latest")
    gm.sees("10 minutes in")
    gm.unfold("#real-bag")
    gm.record("Rest", "#real-bag")
    north.sees_number("Quill", "Stamina", "19/20")
    gm.record("End of Round", "#real-bag")
    gm.command("Check surprise, with real dice or options", faces="6 6")
    north.sees("24 paces off")
    gm.command("Add an enemy", name="Gremlin", ability=3, stamina=1, initiative=1)
    gm.record("Start the fight")
    north.sees("Fight, round 1")
    gm.record("Quill", "#real-bag")
    gm.tap("Quill attacks Gremlin, with real dice or options")
    for field, faces in (("faces", "56"), ("target_faces", "12")):
        for face in faces:
            gm.tap(face, f'.keypad[data-for="c/{field}"]')
    gm.record("Record")
    gm.record("Quill deals damage")
    north.sees("Gremlin died", "#latest .headline")
    gm.record("End the fight")
    north.command("Pell rolls for Exhaustion, with real dice or options", faces="1 1")
    expect(gm.sheet("Pell")).to_contain_text("Energized")

    gm.command("Award Pell treasure", silver=40, name="Idol")
    north.tap(north.sheet("Pell").locator("summary", has_text="Knife"))
    north.record("Give Pell's Knife to Quill")
    expect(gm.sheet("Quill")).to_contain_text("Knife")
    north.command("Pell rolls to escape, with real dice or options", face=1)
    north.tap("Pell tests Luck on the way out")
    north.sees("This could kill Pell")
    north.tap("Go back")
    north.record("Pell declines")
    north.sees_number("Pell", "score", 40)
    expect(gm.find("#board tbody tr").first).to_contain_text("NorthPell40")


def test_with_the_servers_dice_a_turn_takes_two_taps_at_most(site, person):
    gm = site.campaign("dungeon-plungin", options={"dice": "server"})
    for name in ("Pell", "Quill", "Rue"):
        gm.do("create_character", name=name, player=name, ability=5, stamina=90, luck=9)
    gm.do("enter_dungeon", dungeon="Mint")
    gm.do("add_enemy", name="Goblin", count=3, ability=5, stamina=90)
    gm.do("start_fight")
    phone, turns = person(link_for(gm)), []
    main = phone.find("#main-action button").first
    while len(turns) < 5:
        phone.record("Draw initiative")
        assert phone.is_on_first_screen("#encounter")
        phone.taps = 0
        while main.inner_text() != "Draw initiative":
            phone.record(main)
        turns += [phone.taps] if phone.taps else []
    assert max(turns) <= 2
