"""Seeded play against the exact odds. Each bound is over four standard errors wide."""

from collections import Counter
from functools import partial
from random import Random

import pytest

from api.games import GAMES
from domain.games.dungeon_plungin.dungeon import delves, escape, stack
from domain.play import rules
from domain.play.act import IdAllocator


@pytest.fixture
def play():
    random = Random(7)
    decide = partial(rules.decide, GAMES["dungeon-plungin"].rules, 1)

    def play(story, command):
        step, act = decide(story, command, IdAllocator(99), lambda _, n: random.randrange(n), [])
        return act.state, [event.type for event in step.events]

    return play


def test_zero_to_six_turns_before_the_end_of_round_are_equally_likely(table, play):
    rounds, seen = 2100, Counter()
    for _ in range(rounds):
        story, happened = table.story, []
        while "stack_refilled" not in happened:
            story, happened = play(story, stack.DrawOn())
        seen[story.delve.minutes // delves.TURN_MINUTES - 1] += 1
    assert sorted(seen) == [0, 1, 2, 3, 4, 5, 6]
    assert all(count == pytest.approx(rounds / 7, abs=65) for count in seen.values())


def test_an_escape_takes_one_and_a_half_rolls_on_average(table, play):
    table.do("adjust", character="Pell", field="stamina", by=1000, reason="To spare")
    pell, escapes, rolls = table["Pell"]["id"], 3000, 0
    for _ in range(escapes):
        story = table.story
        while story.characters[pell].inside:
            story, _ = play(story, escape.RollEscape(character=pell))
            story, _ = play(story, escape.ResolveEscape(character=pell))
            rolls += 1
    assert rolls / escapes == pytest.approx(1.5, abs=0.065)
