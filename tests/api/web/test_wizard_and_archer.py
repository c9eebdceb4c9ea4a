"""An evening of Dungeon Plungin' with a wizard and an archer, on a phone."""

from playwright.sync_api import expect

from tests.api.web.people import link_for

DICE = ", with real dice or options"
WINS = {"faces": "6 5", "target_faces": "1 2"}


def test_a_wizard_and_an_archer_get_through_an_evening(site, person):
    api, numbers = site.campaign("dungeon-plungin"), {"ability": 5, "stamina": 20, "luck": 9}
    archer = {"skills": {"Bow Fighting": 2}, "items": ["Bow, 12 arrows, 2 Potions"]}
    api.do("create_character", name="Fen", player="East", **numbers, **archer)
    api.do("create_character", name="Mab", player="North", **numbers, items=["Knife"])
    api.do("define_spell", name="Glow", cost=1)
    api.do("define_spell", name="Spark", cost=2, damage=[2, 2, 3, 3, 5, 7, 9])
    api.do("define_enemy", name="Goblin", ability=4, stamina=30)
    phone = person(link_for(api))

    phone.sheet("Mab")
    phone.tap("Mab: Enter a background")
    phone.fill(name="Hedge Wizard", skills="3 Spark\nGlow: 2", items="Staff, Leather armour")
    phone.sees("Leather armour (light armour, 2 slots)", "dialog .forecast")
    phone.record("Record", "dialog")
    phone.sees("Skills: Spark 3, Glow 2", "#open")
    phone.record("Approve Mab's background, Hedge Wizard")
    phone.record("Take up Mab's Staff")
    expect(phone.sheet("Mab").get_by_role("button", name="Mab rolls Spark")).to_have_count(0)
    phone.unfold("#lore")
    phone.sees("a spell, for 2 Stamina: damage 2 2 3 3 5 7 9", "#lore")
    phone.sheet("Fen")
    phone.command("Fen trains with a teacher", skill="Bow Fighting", faces="6 6")
    phone.sees("Fen's Bow Fighting rose to rank 3", "#latest .headline")

    api.do("enter_dungeon", dungeon="Mint")
    api.do("add_enemy", name="Goblin", count=2)
    api.do("start_fight")
    phone.unfold("#real-bag")
    phone.record("Fen", "#real-bag")
    phone.record("Fen aims")
    phone.record("Mab", "#real-bag")
    phone.sees("Casts Glow (1 Stamina)", "#turn")
    phone.command(f"Mab casts Spark at Goblin 1 (2 Stamina){DICE}", **WINS)
    phone.record("Mab deals damage", "#dock")
    phone.sees("Mab hit Goblin 1", "#latest .headline")

    phone.record("Fen", "#real-bag")
    phone.command(f"Fen shoots Goblin 2{DICE}", faces="1 2", aim_faces="1 2", target_faces="5 6")
    expect(phone.sheet("Fen")).to_contain_text("11 shots")
    phone.sees_number("Fen", "Stamina", 20)

    phone.record("Mab", "#real-bag")
    phone.unfold("#turn details")
    phone.record("Mab delays")
    phone.record("Mab", "#real-bag")
    phone.unfold("#turn details")
    phone.command(f"Mab grapples Goblin 2 to the floor{DICE}", **WINS)
    phone.sees("floor", "#latest .headline")

    for token in ("end_of_round", "Fen"):
        api.do("draw_initiative", token=token)
    phone.tap(phone.sheet("Fen").locator("summary", has_text="Potions"))
    phone.command(f"Get out Fen's Potions{DICE}", faces="6 6")
    phone.record("Use Fen's Potions")
    expect(phone.sheet("Fen")).to_contain_text("1 left")

    api.do("draw_initiative", token="Mab")
    wizard = person(link_for(api.invite("player", "North")))
    wizard.sheet("Mab")
    wizard.page.evaluate("scrollTo(0, 0)")
    assert wizard.is_on_first_screen("#turn button >> nth=0")

    api.do("end_fight")
    api.do("check_surprise", faces=[1, 2])
    api.do("add_enemy", name="Clockwork temple guardian", ability=1, stamina=9, armour=2, count=2)
    api.do("test_awareness", character="Mab", faces=[1, 2])
    phone.sees("Mab passed", "#latest")
    enemy = phone.find("#encounter summary").last
    for text in ("2", "armour 2"):
        expect(enemy.get_by_text(text, exact=True)).to_be_visible()
        shown, row = enemy.get_by_text(text, exact=True).bounding_box(), enemy.bounding_box()
        assert shown["x"] + shown["width"] <= row["x"] + row["width"]
    phone.record("Mab attacks Clockwork temple guardian 1", "#dock")
