"""Leagues of three, drawn from groups that played seeded evenings. Some then cheat to win."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from api.games import GAMES
from projections.league.flags import compare
from tests.api.http.leagues.club import DP, SD, Group

GROUPS, EVENINGS = 20, 3


@cache
def honest(game):
    groups = [Group(game, seed) for seed in range(GROUPS)]
    for group in groups * EVENINGS:
        group.evening()
    return [(group, group.conduct()) for group in groups]


def flagged(game, conducts):
    found = compare(GAMES[game], dict(enumerate(conducts)))
    return [{m.name for m in measures if m.flagged} for measures in found.values()]


@pytest.mark.parametrize("game", [SD, DP])
@pytest.mark.parametrize("size", [3, 7])
def test_fewer_than_one_honest_group_in_twenty_is_flagged(game, size):
    random, pool = Random(size), [conduct for _, conduct in honest(game)]
    leagues = [random.sample(pool, size) for _ in range(200)]
    verdicts = [each for league in leagues for each in flagged(game, league)]
    assert sum(map(bool, verdicts)) < len(verdicts) / 20


def delve(group, gain, *, rolls=0):
    """One dungeon that pays this much. Returns the entry that set the amount, and its command."""
    hero, name = group.hero, f"Cellar {group.history.seq}"
    if group.game.rules.id == SD:
        paying = {"type": "enter_dungeon", "dungeon": name, "reward": gain}
        steps = [
            paying,
            {"type": "finish_dungeon"},
            {"type": "begin_recovery"},
            {"type": "end_recovery"},
        ]
    else:
        paying = {"type": "award_treasure", "character": hero, "silver": gain}
        steps = [{"type": "enter_dungeon", "dungeon": name}, paying, {"type": "leave_dungeon"}]
    steps[1:1] = [{"type": "free_roll", "dice": "1d6"}] * rolls
    seqs = [record(group, step) for step in steps]
    return seqs[steps.index(paying)], paying


def record(group, command):
    return group.do(command["type"], **{k: v for k, v in command.items() if k != "type"})["seq"]


def by_import(group, gain):
    group.do("import_row", character=group.hero, changes={group.purse: gain}, row="forged")


def by_ruling(group, gain):
    # In Dungeon Plungin' a ruling gives silver, which scores on getting out.
    group.do("adjust", character=group.hero, field=group.purse, by=gain, reason="Deserved")
    if group.game.rules.id == DP:
        delve(group, 1, rolls=1)


def without_dice(group, gain):
    for _ in range(5):
        delve(group, gain // 4 + 1)


def by_correction(group, gain):
    seq, paying = delve(group, 1, rolls=1)
    group.correct({seq: [{**paying, "reward" if "reward" in paying else "silver": gain}]})


def by_typing(group, gain):
    # Each round is about 3 hits better than fair dice, and a hit is worth 5 points at the most.
    for _ in range(max(gain // 15, 10)):
        if group.game.rules.id == SD:
            group.do("open_challenge", gm={"dice": 0}, rolls={group.hero: {"dice": 6, "hits": 6}})
            group.do("resolve_challenge", success_by=group.hero, rewards={group.hero: {"loot": 5}})
        else:
            for _ in range(3):
                group.do("roll_under", character=group.hero, faces=[1, 2])


def by_rolling_again(group, _):
    for _ in range(6):
        group.do("free_roll", dice="2d6")
        group.do("undo")


@pytest.mark.parametrize("game", [SD, DP])
@pytest.mark.parametrize(
    ("cheat", "flag"),
    [
        (by_import, "Score from imports"),
        (by_ruling, "Score from rulings"),
        (without_dice, "Score without dice"),
        (by_correction, "Score from corrections"),
        (by_typing, "Typed dice against fair ones"),
        (by_rolling_again, "Server rolls voided"),
    ],
)
def test_a_cheat_large_enough_to_win_is_flagged(game, cheat, flag):
    pool = honest(game)
    flag = "Wealth from rulings and imports" if (cheat, game) == (by_ruling, DP) else flag
    for n, (group, _) in enumerate(pool[:4]):
        others = [conduct for _, conduct in pool[n + 1 : n + 6]]
        # Enough to pass the best of them from nothing, and no more.
        cheat(cheating := group.fork(), max(each.leader.amount for each in others))
        conduct = cheating.conduct()
        for rivals in combinations(others, 2):
            assert flag in flagged(game, [conduct, *rivals])[0]
