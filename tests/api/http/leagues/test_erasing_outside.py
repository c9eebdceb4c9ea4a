"""A name that an outside group erases leaves its own server, whatever the league has heard."""

import json

import pytest

from tests.api.http.leagues.harbour import make, rows
from tests.api.http.leagues.laptop import carrier, play, sends
from tests.support.server import checked, connect, ledger_bytes


def tab(gm):
    headers = {"Authorization": f"Bearer {gm.token}"}
    return checked(gm.server.http.get(f"{gm.path}/league", headers=headers), 200).decode()


def files(laptop):
    return ledger_bytes(laptop.folder / "ledger.db")


@pytest.fixture
def two(group):
    make(group, "Bram", "Bartholomew")
    play(group, 3, Ash=1, Bram=2)
    return group


def test_with_the_league_unreachable(two, laptop):
    laptop.network.down = True
    assert "As last heard" in tab(two) and "Bartholomew" in tab(two)
    two.do("erase_text", player="Bartholomew")
    assert "Bartholomew" not in tab(two) and "[erased]" in tab(two) and "Ann" in tab(two)
    assert b"Bartholomew" not in files(laptop)


def test_where_the_name_was_kept_as_the_league_said_it(two, league, laptop):
    with connect(laptop.database) as database:
        news = json.dumps(carrier(league, two).get("/news"))
        database.execute("UPDATE league_links SET news = ?", [news])
    laptop.network.down = True
    sends(two)
    two.do("erase_text", player="Bartholomew")
    assert "As last heard" in tab(two) and "Bartholomew" not in tab(two)
    assert b"Bartholomew" not in files(laptop)


@pytest.mark.parametrize("board", ["players", "characters"])
def test_before_the_league_has_been_told(two, league, board):
    two.do("hand_over", character="Ash", player="Bartholomew")
    two.do("hand_over", character="Ash", player="Ann")
    two.do("erase_text", player="Bartholomew")
    assert rows(league, "player", board=board) == [("Bartholomew",), ("Ann",)]
    assert rows(two.at(league), "player", board=board) == [("[erased]",), ("Ann",)]
    assert "Bartholomew" not in tab(two)


def test_a_name_that_passed_to_another_player_is_theirs(two, league, laptop):
    two.do("rename_player", player="Ann", name="Anna")
    two.do("rename_player", player="Bartholomew", name="Ann")
    sends(two)
    assert rows(two.at(league), "player", "character") == [("Ann", "Bram"), ("Anna", "Ash")]
