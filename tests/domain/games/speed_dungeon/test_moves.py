"""The moves that pages offer, held against the rules themselves over random play."""

from collections import Counter
from copy import copy, deepcopy
from random import Random
from typing import get_args

import pytest

from domain.games.speed_dungeon.game import SpeedDungeon
from domain.refusal import Refusal
from projections.games.speed_dungeon.moves import moves
from projections.table.moves import moves_for
from tests.domain.games.speed_dungeon.delve import Delve, rolled
from tests.support.moves import all_moves
from tests.support.speed_dungeon_player import next_command
from tests.support.table import GM, event

EVERY = {command.model_fields["type"].default for command in get_args(SpeedDungeon.commands)}


def fork(table):
    other = copy(table)
    other.history = copy(table.history)
    other.history.lines, other.history.snapshots = (
        deepcopy(table.history.lines),
        [*table.history.snapshots],
    )
    return other


def offers(move, command):
    return move.type == command["type"] and all(
        command.get(field, value) == value for field, value in move.given.items()
    )


def test_whatever_is_legal_is_offered_and_no_single_tap_is_refused():
    legal, tapped = Counter(), Counter()
    for seed in range(8):
        table, random = Delve(seed=seed), Random(seed)
        for _ in range(300):
            offered = [
                move
                for _, move in moves_for(
                    table.game, table.campaign, GM, all_moves(table.game, table.campaign)
                )
            ]
            for move in (move for move in offered if move.ask == ()):
                fork(table).do(move.type, **move.given)
                tapped[move.type] += 1
            # The random players never give up on the dying, so that is tried on the side.
            for move in (move for move in offered if move.type == "declare_dead"):
                legal[fork(table).do(move.type, **move.given)["command"]["type"]] += 1
            command = next_command(table.party, random)
            try:
                stored = table.do(command.pop("type"), **command)["command"]
            except Refusal:
                continue
            if stored["type"] in EVERY:
                assert any(offers(move, stored) for move in offered), (seed, stored)
                legal[stored["type"]] += 1
    assert set(legal) == EVERY
    assert {"accept_offer", "pvp_succeed", "report_betrayal", "tell_stories"} <= set(tapped)


@pytest.mark.parametrize("hits", [(4, 2), (3, 2), (5, 4)])
def test_the_first_move_of_a_pvp_turn_never_ties_where_another_would_win(town, hits):
    rolls = {name: rolled(count) for name, count in zip(("Ash", "Bram"), hits, strict=True)}
    town.do("open_pvp", sides=[["Ash"], ["Bram"]], rolls=rolls)
    town.do("begin_pvp")
    while town.story.pvp:
        first = next(move for move in moves(town.story) if move.when == "now")
        last = town.do(first.type, **first.given, **dict.fromkeys(first.ask, "gear"))
    assert event(last, "pvp_ended")["winners"] == [town["Ash"]["id"]]


def test_a_last_hit_is_urged_to_buy_the_success_that_wins_and_not_to_cancel(town):
    town.do("open_pvp", sides=[["Ash"], ["Bram"]], rolls={"Ash": rolled(2), "Bram": rolled(2)})
    town.do("begin_pvp", first="Ash")
    town.do("pvp_attack", character="Ash", target="Bram")
    assert next(moves(town.story)).label == "Bram cancels"
    town.do("pvp_answer", character="Bram", answer="cancel")
    town.do("pvp_pass", character="Bram")
    town.do("pvp_attack", character="Ash", target="Bram")
    assert next(moves(town.story)).label == "Bram buys a success"


def test_nothing_is_offered_after_the_end(crypt):
    assert list(moves(crypt.story))
    crypt.do("end_campaign")
    assert list(moves(crypt.story)) == []


def test_a_swap_that_can_no_longer_be_honoured_can_only_be_declined(town):
    town.set("Ash", loot=1)
    town.set("Bram", loot=2)
    town.do("swap", sender="North", character="Ash", loot=1, for_loot=2, **{"with": "Bram"})
    town.set("Ash", loot=0)
    assert {m.type for m in moves(town.story) if "offer" in m.given} == {"decline_offer"}


def test_nobody_is_asked_to_tell_on_an_absent_traitor(town):
    town.betray("Cora", "Bram")
    town.do("depart", character="Cora")
    assert "report_betrayal" not in {move.type for move in moves(town.story)}
