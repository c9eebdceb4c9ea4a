from typing import get_args

import pytest

from api.games import GAMES
from domain.cases import Cases
from domain.play import rules


def _number(unit: str, value: int | float) -> str:
    return f"{value} {unit}"


def _word(unit: str, value: str) -> str:
    return f"{unit} of {value}"


def test_each_type_and_its_subclasses_go_to_the_function_that_takes_it():
    told = Cases(_number) | _word
    assert get_args(told.types) == (int, float, str)
    said = [told("coins", value) for value in (3, "gold", True, 0.5, 3)]
    assert said == ["3 coins", "coins of gold", "True coins", "0.5 coins", "3 coins"]


def test_a_type_must_have_exactly_one_case():
    def truth(unit: str, value: bool) -> str:
        return unit

    with pytest.raises(AssertionError, match="0 cases take bytes"):
        Cases(_number)("coins", b"")
    with pytest.raises(AssertionError, match="2 cases take bool"):
        (Cases(_number) | truth)("coins", True)


@pytest.mark.parametrize("id", GAMES)
def test_a_game_owns_nothing_that_all_games_share(id):
    game = GAMES[id].rules
    assert all(map(game.owns, get_args(game.commands | game.events)))
    assert not any(map(game.owns, get_args(rules.Command | rules.Event)))
