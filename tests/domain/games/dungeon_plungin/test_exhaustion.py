from tests.support.table import event


def exhaust(table, degrees=1):
    for _ in range(degrees):
        table.do("roll_exhaustion", character="Pell", faces=[6, 5])


def draw(table, *tokens):
    for token in tokens:
        table.do("draw_token", token=token)
    return table["Pell"]["exhaustion"]


def test_failing_under_ability_and_fortitude_is_a_degree_of_exhaustion(table):
    table.do("set_skill", character="Pell", skill="Constitutional Fortitude", rank=2)
    table.do("roll_exhaustion", character="Pell", faces=[3, 4])
    assert table["Pell"]["ability"] == 5
    table.do("roll_exhaustion", character="Pell", faces=[4, 4])
    table.do("roll_exhaustion", character="Pell", faces=[3, 4])
    assert (table["Pell"]["exhaustion"], table["Pell"]["ability"]) == (2, 3)


def test_ability_stops_at_zero_and_double_one_still_passes(table):
    exhaust(table, 7)
    table.do("roll_exhaustion", character="Pell", faces=[1, 1])
    assert [table["Pell"][n] for n in ("exhaustion", "ability", "energized")] == [7, 0, True]


def test_two_turns_at_rest_remove_a_degree_and_restore_no_stamina(table):
    table.refused("not_exhausted", "rest")
    exhaust(table, 2)
    assert draw(table, "turn") == 2
    table.do("rest", character="Pell")
    assert draw(table, "turn", "rest") == 2
    assert draw(table, "turn") == 1
    assert table["Pell"]["stamina"] == 19
    table.do("eat", character="Pell")
    assert draw(table, "turn", "turn") == 0
    assert not table["Pell"]["resting"]


def test_an_encounter_loses_the_unfinished_degree(table):
    exhaust(table)
    table.do("rest")
    assert draw(table, "turn", "end_of_round", "turn") == 1
    assert draw(table, "turn") == 0


def test_getting_up_or_forcing_a_door_ends_the_rest(table):
    exhaust(table)
    table.do("rest")
    draw(table, "turn")
    table.do("stop_resting")
    table.do("rest")
    assert draw(table, "turn") == 1
    table.do("force_door", character="Pell")
    assert draw(table, "turn") == 1


def test_double_six_is_dungeon_fatigue_which_only_therapy_removes(table):
    exhaust(table)
    table.do("roll_exhaustion", character="Pell", faces=[6, 6])
    table.do("sleep")
    assert [table["Pell"][n] for n in ("exhaustion", "fatigue", "ability")] == [0, 1, 4]
    table.refused("not_fatigued", "therapy", character="Pell", degrees=2)
    table.do("therapy", character="Pell", price=8)
    assert (table["Pell"]["ability"], table["Pell"]["silver"]) == (5, 2)


def test_energized_is_plus_one_on_one_roll_and_does_not_stack(table):
    for _ in range(2):
        table.do("roll_exhaustion", character="Pell", faces=[1, 1])
    entry = table.do("force_door", character="Pell", energized=True)
    assert event(entry, "ability_rolled")["target"] == 8
    table.refused("not_energized", "force_door", character="Pell", energized=True)


def test_or_else_it_is_a_third_token_throughout_the_next_fight(table):
    table.do("roll_exhaustion", character="Pell", faces=[1, 1])
    table.do("start_fight")
    table.do("draw_initiative", token="end_of_round")
    assert table.party["fight"]["stack"]["Pell"] == 3
    table.do("end_fight")
    table.do("start_fight")
    assert table.party["fight"]["stack"]["Pell"] == 2
