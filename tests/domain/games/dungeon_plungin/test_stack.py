from tests.support.table import event, types


def drawn(entry):
    return [each["name"] for each in entry["events"] if each["type"] == "token_drawn"]


def test_the_stack_begins_with_six_turns_and_ten_free_minutes(town):
    town.refused("not_in_dungeon", "draw_token")
    town.do("enter_dungeon", dungeon="Sunken Mint")
    assert town.party["stack"] == {"turn": 6, "rest": 1, "end_of_round": 1}
    assert town.party["minutes"] == 10
    town.refused("already_inside", "enter_dungeon", dungeon="Elsewhere")


def test_the_gm_alters_the_number_of_turns(town):
    town.do("enter_dungeon", dungeon="Warren", turns=2)
    town.do("add_tokens", name="Dungeon Turn", count=3)
    town.do("remove_tokens", token="turn")
    assert town.party["stack"]["turn"] == 4
    town.refused("token_fixed", "remove_tokens", token="End of Round")
    town.refused("stack_full", "add_tokens", name="turn", count=97)


def test_only_a_dungeon_turn_moves_the_clock(table):
    table.do("light", character="Quill")
    for token in ("rest", "light", "end_of_round"):
        table.do("draw_token", token=token)
    assert table.party["minutes"] == 10
    table.do("draw_token", token="turn")
    assert table.party["minutes"] == 20


def test_a_token_that_is_not_in_the_stack_is_refused(table):
    table.do("draw_token", token="rest")
    for token in ("rest", "light", "banana"):
        table.refused("token_not_in_stack", "draw_token", token=token)


def test_rest_costs_one_stamina_and_one_more_a_slot_over_twelve_whatever_the_armour(table):
    table.do("add_item", character="Quill", name="Heavy armour")
    table.do("add_item", character="Quill", name="Anvil", slots=5)
    table.do("draw_token", token="rest")
    assert (table["Pell"]["stamina"], table["Quill"]["stamina"]) == (19, 12)


def test_end_of_round_brings_an_encounter_and_puts_back_all_but_spent_light(table):
    table.do("light", character="Quill")
    for token in ("turn", "rest", "light", "end_of_round"):
        table.do("draw_token", token=token)
    assert table.party["stack"] == {"turn": 6, "rest": 1, "end_of_round": 1, "light": 2}
    assert [matter["kind"] for matter in table.party["open"]] == ["encounter"]
    table.do("draw_token", token="turn")
    assert table.party["encounter"] is None


def test_end_of_round_kills_the_dying(table):
    table.do("hurt", target="Pell", stamina=20)
    table.do("draw_token", token="end_of_round")
    assert table["Pell"]["condition"] == "dead"


def test_each_light_adds_its_tokens_and_takes_them_back_when_put_out(table):
    table.do("light", character="Pell", item="Candle")
    table.do("light", character="Pell", item="Torch")
    table.do("light", character="Quill")
    assert [light["tokens"] for light in table.party["lights"]] == [2, 1, 3]
    table.do("draw_token", token="light", light="Quill")
    table.do("put_out", character="Quill")
    assert table.party["stack"]["light"] == 3
    table.do("light", character="Quill")
    assert table.party["stack"]["light"] == 5


def test_the_gm_may_give_a_light_other_tokens(table):
    table.do("add_item", character="Quill", name="Glow-worm jar", kind="lantern", uses=7)
    table.do("light", character="Quill", item="Glow-worm jar")
    assert table.party["stack"]["light"] == 7


def test_the_last_token_uses_up_a_torch_and_empties_a_lantern(table):
    table.do("light", character="Pell", item="Torch")
    table.do("light", character="Quill")
    for _ in range(5):
        table.do("draw_token", token="light")
    assert "Torch" not in [item["name"] for item in table["Pell"]["items"]]
    table.refused("nothing_to_light", "light", character="Quill")
    table.refused("nothing_to_refill", "refill_lantern", character="Quill")
    table.do("add_item", character="Quill", name="Flask of oil")
    table.do("refill_lantern", character="Quill")
    table.do("light", character="Quill")
    assert table.party["stack"]["light"] == 3


def test_of_two_torches_the_name_means_the_one_that_fits(table):
    table.do("add_item", character="Pell", name="Torch")
    table.do("light", character="Pell", item="torch")
    table.do("light", character="Pell", item="torch")
    table.do("put_out", character="Pell", item="torch")
    table.do("put_out", character="Pell", item="torch")
    table.refused("not_lit", "put_out", character="Pell", item="torch")


def test_wind_puts_a_light_out_unless_its_bearer_is_lucky_and_burns_no_fuel(table):
    table.do("add_tokens", name="Wind")
    table.do("light", character="Pell", item="Torch")
    table.do("light", character="Quill")
    table.do("draw_token", token="wind")
    assert [matter["who"] for matter in table.party["open"]] == [["North"], ["East"]]
    table.refused("wind_unanswered", "draw_token")
    table.do("face_wind", character="Pell", faces=[2, 2])
    table.do("face_wind", character="Quill", decline=True)
    assert [(lit["name"], lit["tokens"]) for lit in table.party["lights"]] == [("Torch", 2)]
    assert table["Quill"]["items"][1]["uses"] == 3
    table.refused("no_wind", "face_wind", character="Pell")


def test_invented_tokens_blast_or_wait_for_the_gm_and_come_back(table):
    table.do("add_tokens", name="Fire blast", damage=3)
    table.do("add_tokens", name="Clue", count=2)
    table.do("draw_token", token="fire_blast")
    assert types(table.do("draw_token", token="Clue")) == ["token_drawn"]
    assert (table["Pell"]["stamina"], table.party["minutes"]) == (17, 10)
    table.do("remove_tokens", token="clue")
    table.do("draw_token", token="end_of_round")
    assert (table.party["stack"]["fire_blast"], table.party["stack"]["clue"]) == (1, 1)
    table.refused("one_effect", "add_tokens", name="clue", damage=1)


def test_one_call_draws_on_until_a_turn(table):
    table.do("light", character="Quill")
    # The bag is in the order turn, rest, end of round, light.
    table.faces = [7, 8, 1]
    assert drawn(table.do("draw_on")) == ["Rest", "Light", "Dungeon Turn"]


def test_drawing_on_stops_when_someone_must_decide(table):
    table.faces = [7, 7]
    assert drawn(table.do("draw_on")) == ["Rest", "End of Round"]
    table.do("hurt", target="Quill", stamina=14)
    table.faces = [7]
    assert drawn(table.do("draw_on")) == ["Rest"]
    assert table["Quill"]["condition"] == "dying"


def test_the_absent_are_spared_and_a_latecomer_joins_the_delve(town):
    town.do("depart", character="Quill")
    town.do("enter_dungeon", dungeon="Sunken Mint")
    town.do("draw_token", token="rest")
    town.do("arrive", character="Quill")
    assert (town["Quill"]["stamina"], town["Quill"]["inside"]) == (16, True)


def test_a_failed_door_costs_one_stamina(table):
    table.do("force_door", character="Pell", faces=[3, 4])
    assert table["Pell"]["stamina"] == 20
    table.do("force_door", character="Pell", faces=[3, 4], modifier=-1)
    assert table["Pell"]["stamina"] == 19


def test_failing_to_prise_a_box_damages_that_sword_until_it_is_repaired(fight):
    def total(**fields):
        entry = fight.do("attack", character="Pell", target="Ghoul", unaware=True, **fields)
        return event(entry, "unaware_attacked")["under"]

    for _ in range(2):
        fight.do("open_box", character="Pell", item="Sword", faces=[6, 5])
    assert fight["Pell"]["stamina"] == 20
    assert total(faces=[6, 6]) == 4
    fight.do("repair_item", character="Pell", item="Sword", price=3)
    fight.do("draw_initiative", token="Pell")
    assert (total(), fight["Pell"]["silver"]) == (6, 7)


def test_whether_a_club_smashed_the_reward_is_the_gms_call(table):
    table.do("open_box", character="Pell", item="Club", faces=[1, 2])
    table.refused("no_clubbed_box", "rule_on_box", smashed=True)
    table.do("open_box", character="Pell", item="Club", faces=[6, 5])
    assert [(matter["kind"], matter["who"]) for matter in table.party["open"]] == [("box", ["GM"])]
    assert "smashed" in table.do("rule_on_box", smashed=True)["text"]
    assert table.party["open"] == []
