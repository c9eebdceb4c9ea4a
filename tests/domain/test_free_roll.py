import pytest

from api.games import GAMES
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
