import pytest

from tests.support.table import Table, event


def added(table, name, **fields):
    had = len(table["Quill"]["items"])
    table.do("add_item", character="Quill", name=name, **fields)
    return [(i["name"], i["kind"], i["uses"]) for i in table["Quill"]["items"][had:]]


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Leather armour", "light_armour"),
        ("Chainmail", "modest_armour"),
        ("Suit of plate armor", "heavy_armour"),
        ("Plate mail", "heavy_armour"),
        ("Plate", "heavy_armour"),
        ("Suit of plate", "heavy_armour"),
        ("Sling", "bow"),
        ("Sling stones", "ammunition"),
        ("Coin 1", "plain"),
        ("Battleaxe", "axe"),
        ("Battle-axe +1", "axe"),
        ("Sword of Dawn", "sword"),
        ("Long sword (rusty, notched)", "longsword"),
        ("Oil flask", "oil"),
        ("Flask of lamp oil", "oil"),
        ("Oil lamp", "lantern"),
        ("Lantern and flask of oil", "lantern"),
        ("Quiver of arrows", "ammunition"),
        ("Scroll of Shield", "plain"),
        ("Silver plate", "plain"),
        ("Pint of oil", "oil"),
        ("Bolt of silk", "plain"),
        ("Seven league boots", "plain"),
        ("Two handed sword", "greatsword"),
        ("Sword and scabbard", "sword"),
        ("Rainbow", "plain"),
        ("Sword belt", "plain"),
        ("50 feet of rope", "plain"),
        ("Book 12", "plain"),
        ("Deed to 1,000 acres", "plain"),
    ],
)
def test_an_ordinary_name_is_read_by_its_main_noun(town, name, kind):
    assert [each[:2] for each in added(town, name)] == [(name, kind)]


@pytest.mark.parametrize(
    ("line", "items"),
    [
        ("3 Torches", [("Torch", "torch", 2)] * 3),
        ("Knives x2", [("Knife", "knife", 0)] * 2),
        ("2 Flasks of oil", [("Flask of oil", "oil", 0)] * 2),
        ("20 Arrows", [("Arrows", "ammunition", 20)]),
        ("Two Torches", [("Torch", "torch", 2)] * 2),
        ("A dozen Arrows", [("Arrows", "ammunition", 12)]),
        ("Quiver with 20 Arrows", [("Arrows", "ammunition", 20)]),
        ("5 days of Rations", [("Rations", "provisions", 5)]),
        ("Bow and 12 arrows", [("Bow", "bow", 0), ("Arrows", "ammunition", 12)]),
        ("Sword & Shield", [("Sword", "sword", 0), ("Shield", "shield", 0)]),
        ("Sling and 20 stones", [("Sling", "bow", 0), ("Stones", "ammunition", 20)]),
        ("20 silver arrows", [("Silver arrows", "ammunition", 20)]),
        ("Potion of healing", [("Potion of healing", "plain", 1)]),
        ("Two Potions", [("Potions", "plain", 2)]),
        ("Scroll case", [("Scroll case", "plain", 0)]),
        ("Rations (4)", [("Rations", "provisions", 4)]),
        ("3 Potions of healing", [("Potions of healing", "plain", 3)]),
        (
            "Sword, Torch, and Shield",
            [("Sword", "sword", 0), ("Torch", "torch", 2), ("Shield", "shield", 0)],
        ),
    ],
)
def test_a_line_may_count_things_and_list_several(town, line, items):
    assert added(town, line) == items


@pytest.mark.parametrize(
    "line", ["20 silver", "20sp", "Twenty silver pieces", "Silver (20)", "Purse of 20 coins"]
)
def test_silver_among_items_is_coins_and_scores_only_if_it_is_found(table, line):
    table.do("create_character", name="Rook", player="South", items=[f"Rope and {line}"])
    table.do("enter_background", character="Rook", name="Heir", items=[line], approved=True)
    table.do("add_item", character="Rook", name=f"Sword, {line}", price=3)
    assert [item["name"] for item in table["Rook"]["items"]] == ["Rope", "Sword"]
    assert (table["Rook"]["coins"], table["Rook"]["fresh"]) == (57, 20)


def test_a_potion_is_used_up_even_if_it_came_as_treasure(town):
    added(town, "Potion")
    town.do("award_treasure", character="Quill", name="Elixir of youth", silver=50)
    for name in ("Potion", "Elixir of youth"):
        town.do("use_item", sender="East", character="Quill", item=name)
    assert len(town["Quill"]["items"]) == 4


def test_too_many_on_a_line_is_refused_before_any_die(town):
    town.refused("too_many_items", "create_character", name="R", player="R", items=["61 Torches"])


def test_the_sentence_says_what_each_was_taken_for(town):
    said = town.do("add_item", character="Quill", name="Chainmail, Sword, Gewgaw", price=5)["text"]
    assert said == (
        "Quill bought Chainmail for 5 silver. It counts as modest armour, 4 slots. "
        "Quill bought Sword. Quill bought Gewgaw. It counts as a plain item."
    )
    made = town.do("create_character", name="Rook", player="South", items=["Battleaxe"])
    assert made["text"].endswith("Rook's Battleaxe counts as an axe.")


def test_treasure_is_plain_until_the_gm_says_otherwise(town):
    town.do("award_treasure", character="Quill", name="Golden shield", silver=90)
    assert town["Quill"]["armour"] == 0
    town.do("change_item", character="Quill", item="Golden shield", kind="Heavy armour")
    assert (town["Quill"]["armour"], town["Quill"]["treasure"]) == (3, 90)
    assert town["Quill"]["items"][-1]["taken_for"] == "heavy armour, 6 slots"
    town.refused("no_change", "change_item", character="Quill", item="Golden shield", slots=6)
    town.refused("unknown_kind", "change_item", character="Quill", item="Knife", kind="swrod")


def test_a_light_that_is_changed_into_something_else_goes_out(table):
    table.do("light", character="Pell", item="Torch")
    table.do("change_item", character="Pell", item="Torch", kind="club")
    assert table.party["lights"] == []


def test_any_item_may_have_uses(town):
    added(town, "Wand", uses=2)
    town.do("use_item", sender="East", character="Quill", item="Wand")
    assert town["Quill"]["items"][-1]["uses"] == 1
    assert event(town.do("use_item", character="Quill", item="Wand"), "item_lost")["name"] == "Wand"
    town.refused("no_uses", "use_item", character="Quill", item="Lantern")


def test_a_better_weapon_is_offered_until_it_is_taken_up_or_passed_over(town):
    def now():
        moves = town.game.views.moves(town.story)
        return [move.label for move in moves if move.type == "wield" and move.when == "now"]

    added(town, "Longsword")
    assert now() == ["Take up Quill's Longsword", "Quill keeps Knife in hand"]
    town.do("wield", sender="East", character="Quill", item="Knife")
    assert (now(), town["Quill"]["better_weapon"]) == ([], None)
    town.do("wield", character="Quill", item="Longsword")
    assert town["Quill"]["attack"]["damage"] == [4, 6, 8, 8, 10, 12, 14]
    town.do("wield", character="Quill")
    assert town["Quill"]["weapon"] is None
    town.do("move_item", character="Quill", item="Knife")
    assert town["Quill"]["weapon"] == "Knife"


def test_the_tables_own_weapon_is_known_by_name_and_survives_a_respelling(town):
    row = {"damage": [1, 2, 3, 4, 5, 6, 20], "two_handed": True, "ignores": "all"}
    seq = town.do("define_weapon", name="Wihp", **row)["seq"]
    town.refused("name_taken", "define_weapon", name="Sword", **row)
    added(town, "Lash", kind="wihp")
    town.correct({seq: [{"type": "define_weapon", "name": "Whip", **row}]})
    added(town, "Barbed whip")
    assert [i["taken_for"] for i in town["Quill"]["items"][-2:]] == ["a Whip, 2 slots"] * 2
    town.do("add_enemy", name="Crab", ability=3, stamina=30, armour=6, weapon="Whip")
    assert "column 5 of Whip" in town.do("hurt", target="Crab", weapon="Whip", die=5)["text"]


def test_a_kind_of_enemy_is_typed_once_and_a_second_batch_is_numbered_on(table):
    table.refused("unknown_enemy", "add_enemy", name="Goblin")
    table.do("add_enemy", name="Goblin", ability=5, stamina=6, armour=1, count=2)
    table.do("hurt", target="Goblin 2", stamina=6)
    table.do("add_enemy", name="goblin")
    table.do("add_enemy", name="Goblin", stamina=12)
    met = [(e["name"], e["stamina"], e["armour"]) for e in table.party["enemies"]]
    assert met == [("Goblin 1", 6, 1), ("Goblin 3", 6, 1), ("Goblin 4", 12, 1)]
    table.do("end_encounter")
    table.do("define_enemy", name="Goblin", ability=5, stamina=9)
    table.do("add_enemy", name="Goblin")
    assert [(e["name"], e["stamina"]) for e in table.party["enemies"]] == [("Goblin", 9)]


def test_a_tokens_damage_may_be_dice(table):
    table.refused("unreadable_dice", "add_tokens", name="Blast", dice="4d6kh3")
    table.do("add_tokens", name="Blast", dice="1d6 + 1")
    table.refused("wrong_number_of_faces", "draw_token", faces=[4])
    table.do("draw_token", token="Blast", faces=[4])
    assert (table["Pell"]["stamina"], table["Quill"]["stamina"]) == (15, 11)
    assert table.party["tokens"][-1]["dice"] == "1d6+1"


def test_house_rules_set_the_stack_and_the_lights():
    house = {"turn_tokens": 4, "rest_tokens": 0, "candle_tokens": 2, "lantern_tokens": 5}
    table = Table("dungeon-plungin", **house, torch_tokens=2)
    assert table.party["options"] == {"dice": "any", **house}
    table.do("create_character", name="Pell", player="North", items=["Lantern, Oil, Candle"])
    table.do("enter_dungeon", dungeon="Sunken Mint")
    for item in ("Lantern", "Candle"):
        table.do("light", character="Pell", item=item)
    table.do("draw_token", token="light")
    table.do("refill_lantern", character="Pell")
    assert table.party["stack"] == {"turn": 4, "rest": 0, "end_of_round": 1, "light": 7}
