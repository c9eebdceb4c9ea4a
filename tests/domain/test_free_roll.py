import pytest

from api.games import GAMES
from domain.dice import lowest_dice
from domain.play import rules
from domain.play.act import IdAllocator
from domain.play.free_roll import FreeRoll
from domain.refusal import Malformed
from tests.support.table import Table, event


@pytest.fixture(params=GAMES)
def table(request):
    table = Table(request.param)
    table.do("import_character", name="Ash", player="North")
    return table


@pytest.mark.parametrize(
    ("dice", "faces", "total"),
    [
        ("2d6+2", [3, 4], 9),
        ("d20 - 1", [20], 19),
        ("d66", [2, 5], 25),
        ("d666", [1, 2, 3], 123),
        ("d%", [100], 100),
        ("4d6kh3", [1, 6, 3, 5], 14),
        ("2d20kl", [17, 4], 4),
        ("5D6 even", [1, 2, 3, 4, 6], 3),
        ("3d6 odds", [1, 2, 3], 2),
        ("d8+2d4-d6", [8, 1, 2, 5], 6),
        ("1d20+3 listen", [9], 12),
        ("1d20+3 - listen at door 2", [9], 12),
        ("Perception: 1d20+3", [9], 12),
        ("1d6+2 [fire]", [3], 5),
        ("1d6[fire]+1d4 [2d6 cold]", [3, 1], 4),
        ("1d6 fire + 1d4 cold", [3, 1], 4),
        ("2d6 # and then 3d6", [3, 4], 7),
        ("2d6 damage", [3, 4], 7),
        ("2d6 kick", [3, 4], 7),
        ("2d6 (sneak attack)", [3, 4], 7),
        ("/r 2d6", [3, 4], 7),
        ("!roll d6", [3], 3),
        ("!d6", [3], 3),
        ("[[2d6+1]]", [3, 4], 8),
        ("2d6+-1", [3, 4], 6),
        ("2d6--1", [3, 4], 8),
        ("2d6++d4", [3, 4, 2], 9),
        ("2d6–1", [3, 4], 6),
        ("2d6 — 1", [3, 4], 6),
        ("4d6dl1", [1, 2, 3, 4], 9),
        ("4d6d1", [1, 2, 3, 4], 9),
        ("4d6-L", [1, 2, 3, 4], 9),
        ("4d6-H+1", [1, 2, 3, 4], 7),
        ("4d6dh2", [1, 2, 3, 4], 3),
        ("2W6", [3, 4], 7),
        ("3d6*10", [1, 2, 3], 60),
        ("1+3d6 x 10", [1, 2, 3], 61),
        ("(2d6+6)×5", [1, 2], 45),
        ("3d6>=5", [2, 5, 6], 2),
        ("3d6>5", [2, 5, 6], 1),
        ("3d6 ≤ 2", [2, 5, 6], 1),
        ("3d6=6+1", [2, 5, 6], 2),
        ("5d6 even hits", [1, 2, 3, 4, 6], 3),
        ("2d6!", [6, 3, 6, 1], 16),
        ("d6!+d4", [6, 2, 4], 12),
        ("2d6e6 >= 5", [6, 3, 5], 2),
        ("1d20+5 adv", [4, 17], 22),
        ("1d20 no advantage", [4], 4),
        ("1d20 to keep watch", [4], 4),
        ("4d6 drop lowest", [1, 2, 3, 4], 9),
        ("4d6, keep the best 2 + 1", [1, 2, 3, 4], 8),
        ("4d6 keep highest 3", [1, 2, 3, 4], 9),
        ("2d6 plus 3 minus d4", [3, 4, 2], 8),
        ("2d6 times 10", [3, 4], 70),
        ("2d6 exploding", [6, 3, 1], 10),
        ("2d6/2+1", [3, 4], 4),
        ("2d6 ÷ 2 * 3", [3, 4], 9),
        ("(d4-4)/2", [1], -2),
        ("2d6r1", [1, 5, 1, 2], 7),
        ("2d6ro1", [1, 5, 1], 6),
        ("2d6ro<3", [2, 1, 1, 6], 7),
        ("4d6 reroll 1s, drop the lowest", [1, 2, 3, 4, 5], 12),
        ("d20 stealth with disadvantage", [4, 17], 4),
    ],
)
def test_dice_are_read_as_people_type_them(table, dice, faces, total):
    reported = table.do("free_roll", dice=dice, faces=faces)
    table.faces = list(faces)
    rolled = table.do("free_roll", dice=dice)
    assert event(reported, "free_rolled")["total"] == event(rolled, "free_rolled")["total"] == total


@pytest.mark.parametrize(
    ("code", "dice", "faces"),
    [
        ("unreadable_dice", "banana", None),
        ("unreadable_dice", "2d6+", None),
        ("unreadable_dice", "7", None),
        ("unreadable_dice", "2d6+str", None),
        ("unreadable_dice", "2d6 + str", None),
        ("unreadable_dice", "2d6 3", None),
        ("unreadable_dice", "2d6/0", None),
        ("unreadable_dice", "2d6/2d4", None),
        ("unreadable_dice", "2d6+1.5", None),
        ("unreadable_dice", "4d6!r1", None),
        ("unreadable_dice", "d66r1", None),
        ("unreadable_dice", "4d6 drop one", None),
        ("unreadable_dice", "4d6 drop one + 2", None),
        ("unreadable_dice", "exploding 2d6", None),
        ("unreadable_dice", "2d6 half", None),
        ("unreadable_dice", "1d20 odd smell", None),
        ("unreadable_dice", "1d20 listen + Wis", None),
        ("unreadable_dice", "1d20 bless * 2", None),
        ("unreadable_dice", "1d20 to hit 2d6", None),
        ("unreadable_dice", "1d20+5>=15", None),
        ("unreadable_dice", "5d10!>8", None),
        ("unreadable_dice", "2d6 adv", None),
        ("unreadable_dice", "!rr 3 1d20", None),
        ("unreadable_dice", "(2d6", None),
        ("impossible_keep", "2d6dl2", None),
        ("modifier_too_large", "d6*999999*999999*999999", None),
        ("wrong_number_of_faces", "2d6!", [6, 3]),
        ("wrong_number_of_faces", "2d6!", [5, 3, 1]),
        ("too_many_dice", "201d6", None),
        ("too_many_dice", "101d66", None),
        ("impossible_die", "d1", None),
        ("impossible_die", "d1001", None),
        ("impossible_keep", "2d6kh3", None),
        ("impossible_keep", "0d6", None),
        ("modifier_too_large", "d6+1000001", None),
        ("impossible_face", "d20+d6", [7, 7]),
        ("wrong_number_of_faces", "2d6", [1, 2, 3]),
    ],
)
def test_what_is_not_a_roll_is_refused(table, code, dice, faces):
    table.refused(code, "free_roll", dice=dice, faces=faces)


def test_a_player_rolls_with_a_label_and_nothing_changes(table):
    before = table.story
    entry = table.do(
        "free_roll", sender="North", character="Ash", dice="d6", label="weather", faces=[4]
    )
    assert entry["text"] == "Ash rolled d6 for weather: 4 (1d6: 4; reported)."
    assert table.story == before
    table.refused("not_yours", "free_roll", sender="East", character="Ash", dice="d6")


@pytest.mark.parametrize(
    ("dice", "read_as"),
    [
        ("2d6+2", "2d6+2"),
        ("/r 2W6 +- 1 listen", "2d6-1"),
        ("4d6-L", "4d6 (drop the lowest 1)"),
        ("(3d6! >=5)*10", "(3d6 (exploding, count 5 or more))×10"),
        ("5d6 odd", "5d6 (count odd dice)"),
        ("2d6ro<3/2", "2d6 (roll under 3 again once)÷2 (rounded down)"),
    ],
)
def test_the_event_says_how_the_formula_was_read(table, dice, read_as):
    assert event(table.do("free_roll", dice=dice), "free_rolled")["read_as"] == read_as


@pytest.mark.parametrize(("dice", "thrown"), [("d6!", 21), ("150d6!+10d6", 200), ("3d6r6", 3)])
def test_dice_that_are_thrown_again_are_bounded(table, dice, thrown):
    table.faces = [6] * 500
    assert event(table.do("free_roll", dice=dice), "free_rolled")["total"] == 6 * thrown


@pytest.mark.parametrize(
    "dice", ["2d6 listen", "2W6", "4d6dl1", "3d6*10", "2d6+-1", "d6!", "d6r1", "d6/2"]
)
@pytest.mark.parametrize("table", ["speed-dungeon", "dungeon-plungin"], indirect=True)
def test_the_first_rules_read_none_of_that(table, dice):
    command = FreeRoll(dice=dice)
    with pytest.raises(Malformed, match="is not a roll"):
        rules.decide(table.game.rules, 1, table.story, command, IdAllocator(0), lowest_dice, [])
