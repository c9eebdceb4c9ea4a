import pytest

from tests.support.table import event, types


def surprise(table, **fields):
    checked = event(table.do("check_surprise", **fields), "surprise_checked")
    return checked["surprise"], checked.get("distance")


@pytest.fixture
def drop(table):
    table.do("check_surprise", faces=[1, 2])
    table.do("add_enemy", name="Ghoul", ability=6, stamina=30)
    return table


def test_nobody_listens_while_someone_is_noisy(table):
    table.do("mark_noisy", character="Quill")
    table.refused("too_noisy", "listen", character="Pell")
    table.do("mark_noisy", character="Quill", noisy=False)
    assert event(table.do("listen", character="Pell"), "ability_rolled")["target"] == 6


def test_the_noisiest_tests_luck_or_there_is_an_encounter(table):
    table.do("test_noise", character="Pell", faces=[4, 5])
    assert table.party["encounter"] is None
    assert "encounter_began" in types(table.do("test_noise", character="Pell", faces=[4, 5]))


def test_the_distance_is_twice_the_roll_pass_or_fail(table):
    assert surprise(table, faces=[3, 4]) == ("drop", 14)
    assert surprise(table, faces=[5, 5]) == ("noticed", 20)
    assert surprise(table, faces=[5, 5], sneaky=True) == ("noticed_first", 20)
    assert table["Pell"]["luck"] == 6


def test_double_one_bumps_into_them(table):
    assert surprise(table, faces=[1, 1]) == ("drop", 0)


def test_out_of_luck_they_notice_first_at_the_plain_distance(table):
    table.do("adjust", character="Pell", field="luck", by=-8, reason="A curse")
    assert surprise(table, faces=[3, 4]) == ("noticed", 14)
    assert surprise(table, faces=[3, 4]) == ("noticed_first", 7)
    assert surprise(table, faces=[1, 1]) == ("noticed_first", 0)


def test_the_distance_may_be_waived_and_the_test_declined(table):
    assert surprise(table, faces=[3, 4], waive_distance=True) == ("drop", None)
    assert surprise(table, faces=[1, 2], decline=True) == ("noticed", 6)
    assert table["Pell"]["luck"] == 8


def test_the_gm_picks_who_tests(table):
    def tester(**fields):
        id = event(table.do("check_surprise", **fields), "luck_tested")["character"]
        return table[id]["name"]

    assert tester() == "Pell"
    table.do("take_lead", character="Quill")
    assert [tester(), tester(pick="least_lucky"), tester(pick="luckiest")] == [
        "Quill",
        "Pell",
        "Quill",
    ]
    table.faces = [2]
    assert tester(pick="random") == "Pell"
    table.refused("impossible_face", "check_surprise", pick="random", faces=[0, 1])


def test_behind_boards_luck_says_whether_the_thing_walks_by(table):
    table.do("board_door")
    table.do("draw_token", token="end_of_round")
    assert surprise(table, may_pass_by=True, faces=[2, 2])[0] == "passed_by"
    assert table.party["encounter"] is None


def test_a_monster_breaks_a_boarded_door_by_the_same_rule(table):
    table.do("board_door")
    table.do("check_surprise", may_pass_by=True, faces=[6, 5])
    table.do("add_enemy", name="Ogre", ability=7, stamina=9)
    table.do("batter_door", npc="Ogre", faces=[3, 4], modifier=-1)
    assert table.party["enemies"][0]["stamina"] == 8
    table.refused("door_boarded", "start_fight")
    table.do("batter_door", npc="Ogre", faces=[3, 4])
    table.do("start_fight")
    assert table.party["fight"]["round"] == 1


def test_with_the_drop_awareness_earns_an_attack_on_an_unaware_target(drop):
    drop.do("test_awareness", character="Pell", faces=[3, 3])
    entry = drop.do("attack", character="Pell", target="Ghoul", faces=[3, 3], die=4)
    assert "defence" not in entry["dice"]
    assert event(entry, "damage_rolled")["column"] == 6
    drop.refused("opening_used", "attack", character="Pell", target="Ghoul")


def test_too_slow_loses_the_moment(drop):
    drop.do("test_awareness", character="Pell", faces=[3, 4])
    drop.refused("opening_used", "attack", character="Pell", target="Ghoul")


def test_a_contested_attack_is_one_roll_versus_before_the_stack_forms(drop):
    entry = drop.do("attack", character="Pell", target="Ghoul", faces=[1, 2], target_faces=[3, 3])
    assert event(entry, "versus_rolled")["result"] == "lost"
    assert drop.party["fight"] is None
    drop.refused("opening_used", "attack", character="Pell", target="Ghoul")
    drop.refused("no_drop", "npc_attack", npc="Ghoul", target="Pell")


def test_without_the_drop_only_a_creature_that_noticed_first_strikes_early(table):
    table.do("check_surprise", faces=[6, 5], sneaky=True)
    table.do("add_enemy", name="Ghoul", ability=6, stamina=30)
    table.refused("no_drop", "test_awareness", character="Pell")
    assert "versus_rolled" in types(table.do("npc_attack", npc="Ghoul", target="Pell"))


def test_talking_or_sneaking_ends_the_encounter(drop):
    drop.do("end_encounter")
    assert (drop.party["encounter"], drop.party["enemies"]) == (None, [])
    drop.refused("no_encounter", "end_encounter")
