import pytest

from tests.support.table import event

LUCKY, UNLUCKY = [1, 2], [6, 6]


def escape(table, face, character="Pell", **fields):
    table.do("roll_escape", character=character, face=face)
    return table.do("resolve_escape", character=character, **fields)


def scores(table):
    return {row["character"]: row["score"] for row in table.leaderboard}


def test_each_is_asked_before_luck_is_tested(table):
    table.refused("no_escape_roll", "resolve_escape", character="Pell")
    table.refused("impossible_face", "roll_escape", character="Pell", face=7)
    table.do("roll_escape", sender="North", character="Pell", face=2)
    assert (table["Pell"]["luck"], table.party["open"][0]["who"]) == (9, ["North"])
    table.refused("escape_pending", "roll_escape", character="Pell")
    table.refused("impossible_face", "resolve_escape", character="Pell", die=4)


@pytest.mark.parametrize(("face", "find"), [(1, "good"), (3, "minor")])
def test_lucky_on_one_or_three_finds_treasure_that_counts_as_brought_out(table, face, find):
    escape(table, face, faces=LUCKY)
    assert (table["Pell"]["find"], scores(table)["Pell"]) == (find, 0)
    table.do("award_treasure", character="Pell", name="Jade toad", silver=40)
    table.do("award_treasure", character="Pell", silver=7)
    assert (table["Pell"]["silver"], scores(table)["Pell"]) == (57, 40)


def test_unlucky_on_one_dies_trying(table):
    escape(table, 1, faces=UNLUCKY)
    assert (table["Pell"]["condition"], scores(table)["Pell"]) == ("dead", 0)


def test_declining_on_one_leaves_uneventfully(table):
    escape(table, 1, decline=True)
    pell = table["Pell"]
    assert (pell["condition"], pell["inside"], pell["luck"]) == ("able", False, 9)
    assert pell["find"] is None


def test_two_begins_the_next_session_energized_or_exhausted(table):
    escape(table, 2, faces=LUCKY)
    escape(table, 2, "Quill", decline=True, die=3)
    table.do("sleep")
    assert (table["Pell"]["energized"], table["Quill"]["ability"]) == (False, 4)
    table.do("start_session")
    assert (table["Pell"]["energized"], table["Quill"]["ability"]) == (True, 1)


@pytest.mark.parametrize(("die", "lost"), [(1, ["Maul"]), (2, ["Maul"]), (3, ["Rope"]), (4, [])])
def test_unlucky_on_three_destroys_what_is_in_that_slot(table, die, lost):
    table.do("create_character", name="Rook", player="South", items=["Maul", "Rope"])
    entry = escape(table, 3, "Rook", faces=UNLUCKY, die=die)
    assert [each["name"] for each in entry["events"] if each["type"] == "item_lost"] == lost


def test_unlucky_on_four_halves_what_is_left_after_the_test_rounding_up(table):
    table.do("hurt", target="Pell", stamina=5)
    table.do("test_luck", character="Pell")
    escape(table, 4, faces=UNLUCKY)
    escape(table, 4, "Quill", faces=LUCKY)
    table.do("sleep", character="Pell")
    table.do("start_session")
    assert (table["Pell"]["stamina"], table["Pell"]["luck"]) == (8, 4)
    assert (table["Quill"]["stamina"], table["Quill"]["luck"]) == (16, 10)


def test_the_aftermath_waits_for_a_later_session_that_they_attend(table):
    escape(table, 4, decline=True)
    escape(table, 4, "Quill", faces=LUCKY)
    table.do("depart", character="Pell")
    table.do("arrive", character="Pell")
    table.do("start_session", absent=["Pell"])
    assert table["Pell"]["stamina"] == 20
    table.do("arrive", character="Pell")
    table.do("start_session")
    assert table["Pell"]["stamina"] == 10


def test_five_and_six_roll_again_and_each_adds_one_to_the_small_beast(table):
    def column(face):
        return event(escape(table, face, faces=UNLUCKY, die=3), "damage_rolled")["column"]

    assert column(5) == 3
    escape(table, 6, faces=LUCKY)
    assert column(6) == 5
    table.do("add_item", character="Pell", name="Modest armour")
    assert column(5) == 4
    assert (table["Pell"]["stamina"], table["Pell"]["inside"]) == (10, True)
    escape(table, 1, decline=True)
    table.do("rejoin", character="Pell")
    assert column(5) == 1


def test_someone_felled_on_the_way_out_must_be_revived_to_go_on(table):
    table.do("hurt", target="Pell", stamina=18)
    escape(table, 5, decline=True, die=1)
    table.refused("character_dying", "roll_escape", character="Pell")
    table.do("revive", character="Quill", patient="Pell", faces=LUCKY)
    escape(table, 4, faces=LUCKY)
    assert not table["Pell"]["inside"]


def test_the_delve_ends_with_the_last_one_out(table):
    escape(table, 1, decline=True)
    table.refused("not_inside", "roll_escape", character="Pell")
    table.refused("not_together", "give", character="Pell", to="Quill", silver=10)
    table.do("draw_token", token="rest")
    assert (table["Pell"]["stamina"], table.party["dungeon"]) == (20, "Sunken Mint")
    escape(table, 1, "Quill", decline=True)
    assert (table.party["dungeon"], table.party["stack"]) == (None, {})


def test_the_prompt_says_what_testing_and_declining_would_mean(table):
    table.do("roll_escape", character="Pell", face=1)
    assert table.party["open"][0]["text"].endswith(
        "Lucky: out with good treasure. Unlucky: death. Declining: out safely, with no treasure."
    )
    escape(table, 5, "Quill", faces=LUCKY)
    table.do("roll_escape", character="Quill", face=6)
    assert table["Quill"]["escape"]["declined"] == "a Small Beast's damage at +1, then roll again"


def test_the_sheet_says_what_awaits_next_session(table):
    escape(table, 4, decline=True)
    said = "Begins the next session with at most 10 Stamina and 5 Luck."
    assert table["Pell"]["next_session_text"] == said


def test_one_heading_home_leaves_the_encounter_to_the_others(table):
    table.do("check_surprise", faces=LUCKY)
    table.do("add_enemy", name="Ghoul", ability=6, stamina=30)
    escape(table, 1, decline=True)
    assert (table.party["encounter"]["surprise"], len(table.party["enemies"])) == ("drop", 1)
    escape(table, 1, "Quill", decline=True)
    assert (table.party["encounter"], table.party["enemies"]) == (None, [])


def test_finds_wait_through_going_back_in_and_each_counts_once(table):
    for face in (1, 3):
        escape(table, face, faces=LUCKY)
        table.do("rejoin", character="Pell")
    table.do("award_treasure", character="Pell", silver=1)
    assert (table["Pell"]["find"], scores(table)["Pell"]) == ("good", 0)
    table.do("award_treasure", character="Pell", silver=50, name="Idol", find=True)
    table.do("award_treasure", character="Pell", silver=10, find=True)
    table.refused("no_find", "award_treasure", character="Pell", silver=10, find=True)
    table.do("leave_dungeon")
    assert scores(table)["Pell"] == 61
