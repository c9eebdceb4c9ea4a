"""At a campaign's end, the winners and the standings agree."""

import pytest

from api.games import GAMES
from projections.table import party
from tests.support.table import Table


def table_of(game, **scores):
    table = Table(game)
    for name, score in scores.items():
        table.do("import_character", name=name, player=f"{name}'s")
        reach(table, name, score)
    return table


def reach(table, name, score):
    field = table.game.rules.score
    table.do("adjust", character=name, field=field, by=score - table[name][field], reason="Won")


def standings(table):
    rows = table._shown(party.standings_of(table.game, table.campaign))["rows"]
    return [(row["rank"], row["player"], row["score"]) for row in rows]


@pytest.mark.parametrize("game", GAMES)
def test_a_character_who_changed_hands_counts_in_full_at_the_end(game):
    table = table_of(game, Ash=16, Bram=20)
    table.do("hand_over", character="Ash", player="West")
    reach(table, "Ash", 26)
    shares, board = [(1, "Bram's", 20), (2, "Ash's", 16), (3, "West", 10)], table.leaderboard
    assert standings(table) == shares

    table.do("end_campaign")
    assert standings(table) == [(1, "West", 26), (2, "Bram's", 20)]
    assert table.party["winners"] == (["Ash"] if game == "speed-dungeon" else [])
    assert table.leaderboard == board
    table.do("undo")
    assert standings(table) == shares


def test_the_dead_and_the_retired_share_a_win_and_a_player_is_ranked_once():
    table = table_of("speed-dungeon", Ash=30, Bram=30, Cora=30, Dov=29)
    table.do("hand_over", character="Cora", player="Ash's")
    table.do("retire", character="Ash")
    for stat, dice in table["Bram"]["stats"].items():
        if table["Bram"]["condition"] != "dead":
            table.do("adjust", character="Bram", field=stat, by=-dice["dice"], reason="A pit")
    table.do("end_campaign")
    assert (table["Bram"]["condition"], table.party["winners"]) == ("dead", ["Ash", "Bram", "Cora"])
    assert standings(table) == [(1, "Ash's", 30), (1, "Bram's", 30), (3, "Dov's", 29)]
