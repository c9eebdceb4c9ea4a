import pytest

from tests.support.table import Table, event, types


def carried(table, name):
    return [item["name"] for item in table[name]["items"]]


def test_a_new_character_rolls_ability_stamina_luck_and_silver_and_takes_the_kit(town):
    town.faces = [3, 6, 5, 2, 1, 4]
    town.do("create_character", sender="South", name="Rook", player="South")
    rook = town["Rook"]
    assert [rook[n] for n in ("ability", "stamina", "luck", "silver")] == [6, 23, 8, 5]
    assert (rook["max_stamina"], rook["max_luck"], rook["provisions"]) == (23, 8, 6)
    assert carried(town, "Rook") == ["Knife", "Lantern", "Rucksack", "Provisions"]
    assert not any(item["lit"] for item in rook["items"])


def test_real_dice_make_a_character_too(town):
    new = {"name": "Rook", "player": "South"}
    town.refused("impossible_face", "create_character", **new, faces=[4, 1, 1, 1, 1, 1])
    town.refused("wrong_number_of_faces", "create_character", **new, faces=[1, 1])
    town.do("create_character", **new, stamina=9, faces=[1, 6, 2, 3])
    assert [town["Rook"][n] for n in ("ability", "stamina", "luck", "silver")] == [4, 9, 12, 5]


def test_listed_items_replace_the_whole_kit(town):
    items = ["Rusty greatsword", "Heavy armor", "Shield", "Rope"]
    made = town.do(
        "create_character", name="Rook", player="South", ability=4, stamina=9, luck=7, items=items
    )
    rook = town["Rook"]
    assert made["dice"] == {}
    assert [(i["slot"], i["slots"]) for i in rook["items"]] == [(1, 2), (3, 6), (9, 1), (10, 1)]
    assert (rook["silver"], rook["provisions"], rook["armour"]) == (0, 0, 4)


@pytest.mark.parametrize(
    "chosen", [{"ability": 6}, {"silver": 0}, {"items": []}, {"skills": {"Sneak": 1}}]
)
def test_a_player_makes_only_a_standard_character(town, chosen):
    town.refused("gm_only", "create_character", sender="South", name="R", player="South", **chosen)


def test_players_roll_for_their_own_character_and_modifiers_are_the_gms(table):
    table.do("force_door", sender="North", character="Pell", faces=[1, 2])
    table.refused("not_yours", "force_door", sender="East", character="Pell")
    table.refused("gm_only", "force_door", sender="North", character="Pell", modifier=2)
    table.refused("gm_only", "award_treasure", sender="North", character="Pell", silver=5)
    table.refused("gm_only", "draw_token", sender="North")
    table.refused("gm_only", "rest", sender="North")


def test_a_roll_under_passes_at_the_target_and_double_six_always_fails(town):
    def passes(faces, **fields):
        entry = town.do("roll_under", character="Pell", skill="strength", faces=faces, **fields)
        return event(entry, "ability_rolled")["success"]

    assert passes([3, 4]) and not passes([4, 4])
    assert passes([6, 5], modifier=9) and not passes([6, 6], modifier=9)
    town.refused("impossible_face", "roll_under", character="Pell", faces=[7, 1])


def test_testing_luck_costs_one_pass_or_fail_down_to_zero(town):
    assert event(town.do("test_luck", character="Pell", faces=[4, 5]), "luck_tested")["lucky"]
    assert not event(town.do("test_luck", character="Pell", faces=[4, 5]), "luck_tested")["lucky"]
    assert town["Pell"]["luck"] == 7
    for _ in range(9):
        town.do("test_luck", character="Pell")
    assert town["Pell"]["luck"] == 0


def test_declining_luck_is_free(town):
    assert types(town.do("test_luck", character="Pell", decline=True)) == ["luck_declined"]
    assert town["Pell"]["luck"] == 9
    town.refused("declined_with_faces", "test_luck", character="Pell", decline=True, faces=[1, 1])


def test_over_twelve_slots_is_minus_four_on_ability_rolls_but_not_on_luck(town):
    def target():
        return event(town.do("roll_under", character="Quill"), "ability_rolled")["target"]

    town.do("add_item", character="Quill", name="Anvil", slots=8)
    assert target() == 4
    town.do("add_item", character="Quill", name="Feather")
    assert target() == 0
    assert event(town.do("test_luck", character="Quill"), "luck_tested")["target"] == 11


def test_items_are_repacked_given_dropped_and_bought(town):
    town.do("move_item", character="Pell", item="club")
    assert town["Pell"]["weapon"] == "Club"
    town.do("give", character="Pell", to="Quill", item="Torch", silver=4)
    town.do("drop_item", character="Pell", item="Candle")
    town.refused("not_enough_silver", "add_item", character="Pell", name="Rope", price=7)
    town.do("add_item", character="Pell", name="Rope", price=6)
    assert carried(town, "Pell") == ["Club", "Sword", "Provisions", "Rope"]
    assert (town["Pell"]["silver"], town["Quill"]["silver"]) == (0, 9)
    assert carried(town, "Quill")[-1] == "Torch"
    town.refused("unknown_item", "drop_item", character="Pell", item="Torch")


def test_treasure_counts_as_silver_but_must_be_sold_to_be_spent(town):
    town.do("award_treasure", character="Pell", name="Jade toad", silver=40)
    assert (town["Pell"]["silver"], town["Pell"]["coins"]) == (50, 10)
    town.refused("not_enough_silver", "spend_silver", character="Pell", silver=30)
    town.do("sell_item", character="Pell", item="Jade toad")
    town.do("spend_silver", character="Pell", silver=30, on="A bath")
    assert town["Pell"]["silver"] == 20


def test_a_provision_restores_a_d6_three_times_a_day(town):
    town.refused("nothing_to_restore", "eat", character="Pell")
    town.do("hurt", target="Pell", stamina=15)
    for face in (1, 2, 3):
        town.do("eat", character="Pell", face=face)
    assert (town["Pell"]["stamina"], town["Pell"]["provisions"]) == (11, 3)
    town.refused("eaten_enough", "eat", character="Pell")
    town.do("sleep", character="Pell", faces=[1, 1, 1, 1])
    for face in (1, 1, 6):
        town.do("eat", character="Pell", face=face)
    assert town["Pell"]["stamina"] == 20
    assert "Provisions" not in carried(town, "Pell")
    town.refused("no_provisions", "eat", character="Pell")


def test_sleep_restores_2d6_stamina_and_2d6_luck_up_to_the_maxima(town):
    town.do("record_fight", stamina={"Pell": 10, "Quill": 2}, luck={"Pell": 8, "Quill": 1})
    town.faces = [3, 4, 2, 3, 6, 6, 6, 6]
    town.do("sleep")
    assert (town["Pell"]["stamina"], town["Pell"]["luck"]) == (17, 6)
    assert (town["Quill"]["stamina"], town["Quill"]["luck"]) == (16, 11)


def test_at_zero_stamina_friends_get_one_try(town):
    town.do("hurt", target="Pell", stamina=20)
    assert town["Pell"]["condition"] == "dying"
    town.refused("character_dying", "eat", character="Pell")
    town.do("revive", sender="East", character="Quill", patient="Pell", faces=[2, 2])
    assert (town["Pell"]["condition"], town["Pell"]["stamina"]) == ("able", 1)
    town.do("hurt", target="Pell", stamina=1)
    town.do("revive", character="Quill", patient="Pell", faces=[2, 3])
    assert town["Pell"]["condition"] == "dead"


def test_below_zero_is_dead_and_the_dead_do_nothing(table):
    table.do("hurt", target="Pell", stamina=21)
    assert table["Pell"]["condition"] == "dead"
    for command in ("test_luck", "force_door", "roll_escape", "roll_exhaustion", "check_surprise"):
        table.refused("character_dead", command, character="Pell")
    table.refused("character_dead", "give", sender="North", character="Pell", to="Quill", silver=1)
    table.do("give", character="Pell", to="Quill", item="Sword")
    assert "Sword" in carried(table, "Quill")


def test_a_success_ticks_a_skill_and_rest_may_raise_it(table):
    table.do("force_door", character="Pell", faces=[1, 2])
    table.do("listen", character="Pell", faces=[1, 2])
    table.do("roll_under", character="Pell", skill="Sword Fighting", faces=[6, 5])
    table.refused("not_rested", "advance", character="Pell")
    table.do("sleep")
    table.refused("not_ticked", "advance", character="Pell", skills=["Sword Fighting"])
    table.do("advance", character="Pell", faces=[3, 4, 3, 4])
    skills = table["Pell"]["skills"]
    assert (skills["Strength"]["rank"], skills["Awareness"]["rank"]) == (2, 2)
    assert not any(skill["ticked"] for skill in skills.values())


def test_three_skills_at_most_advance_and_all_ticks_clear(town):
    town.do("set_skill", character="Pell", skill="Sneak", rank=0)
    for skill in town["Pell"]["skills"]:
        town.do("roll_under", character="Pell", skill=skill, faces=[1, 2])
    town.refused("too_many_advances", "advance", character="Pell")
    town.do("advance", character="Pell", skills=["sneak"], faces=[3, 3])
    assert town["Pell"]["skills"]["Sneak"] == {"rank": 1, "total": 6, "ticked": False}
    town.refused("not_ticked", "advance", character="Pell")


@pytest.mark.parametrize("by", [-2, 2])
@pytest.mark.parametrize("field", ["ability", "stamina", "luck", "silver", "provisions"])
def test_the_gm_overrules_a_number(town, field, by):
    before = town["Pell"][field]
    town.do("adjust", character="Pell", field=field, by=by, reason="A curse")
    assert town["Pell"][field] == before + by


def test_a_ruling_keeps_a_number_within_its_maximum_and_can_kill(town):
    ruling = {"character": "Pell", "reason": "A curse"}
    town.do("adjust", **ruling, field="stamina", by=2)
    assert town["Pell"]["max_stamina"] == 22
    town.do("adjust", **ruling, field="max_luck", by=-4)
    assert town["Pell"]["luck"] == 5
    town.refused("below_zero", "adjust", **ruling, field="luck", by=-6)
    town.refused("unknown_field", "adjust", **ruling, field="renown", by=1)
    town.do("adjust", **ruling, field="stamina", by=-23)
    assert town["Pell"]["condition"] == "dead"


def test_an_import_rolls_nothing_and_its_silver_reaches_the_board():
    table = Table("dungeon-plungin")
    assert table.do("import_character", name="Pell", player="North")["dice"] == {}
    table.do("import_row", character="Pell", changes={"silver": 30, "stamina": -4}, row="a")
    table.do("import_row", character="Pell", changes={"silver": -5, "luck": 0}, row="b")
    assert (table["Pell"]["stamina"], table.leaderboard[0]["score"]) == (15, 30)


def test_a_campaign_may_forbid_reported_dice_and_draws():
    table = Table("dungeon-plungin", dice="server")
    table.do("create_character", name="Pell", player="North")
    table.do("enter_dungeon", dungeon="Sunken Mint")
    table.refused("server_dice_only", "draw_token", token="turn")
    table.do("roll_escape", character="Pell")
    table.refused("server_dice_only", "resolve_escape", character="Pell", die=1)
