"""A seeded search: honest seasons of both games, and then commands that throw no dice.

`python -m tests.projections.test_referee FIRST_SEED GROUPS` prints a longer run's figures.
"""

import sys
from collections import Counter
from functools import cache
from random import Random

import pytest

from api.games import GAMES
from projections.league.flags import NOT_BY_DICE, compare
from tests.support.club import DP, SD, WEEK, Cheat, Group, boards, season

EVENINGS = 3
CAP = {SD: 60, DP: 120}


@cache
def honest(game, seeds, evenings=EVENINGS):
    """The groups, and their conduct in a plain season, one with a cap and one of best dates."""
    groups = [Group(game, seed, evenings) for seed in seeds]
    seasons = [season(evenings, **terms) for terms in ({}, {"cap": CAP[game]}, {"best_dates": 2})]
    return groups, [(terms, [group.conduct(terms) for group in groups]) for terms in seasons]


def flagged(game, conducts):
    found = compare(GAMES[game], dict(enumerate(conducts))).values()
    return [{measure.name for measure in measures if measure.flagged} for _, measures in found]


def false_alarms(game, seeds, size, leagues, evenings=EVENINGS):
    """The flags of each honest group, in leagues that are drawn at random."""
    random, (_, seasons) = Random(size), honest(game, seeds, evenings)
    drawn = (random.sample(random.choice(seasons)[1], size) for _ in range(leagues))
    return [each for league in drawn for each in flagged(game, league)]


def lifted(before, after):
    """By a third, and by more than the trifle that the manual lets pass."""
    best = max(score for (board, _), score in before.items() if board != "parties")
    lifts = ((before.get(row, 0), score - before.get(row, 0)) for row, score in after.items())
    return any(lift >= was / 3 and lift > max(5, best / 10) for was, lift in lifts)


def search(game, seeds, tries):
    """For each step that leaves a row lifted, in a league of three: whether it is flagged."""
    groups, seasons = honest(game, seeds)
    for n in range(tries):
        random = Random(f"{seeds[0]} {n}")
        own, *rivals = random.sample(range(len(groups)), 3)
        cheat = Cheat(groups[own].fork(), random)
        for _ in range(4):
            cheat.act()
            terms, conducts = random.choice(seasons)
            now = cheat.group.conduct(terms)
            if lifted(boards(conducts[own]), boards(now)):
                seen = flagged(game, [now, *(conducts[each] for each in rivals)])[0]
                yield n, bool(seen)
                if not seen:
                    break


SEEDS = range(8)


@pytest.mark.parametrize("game", [SD, DP])
@pytest.mark.parametrize("size", [3, 7])
def test_fewer_than_one_honest_group_in_twenty_is_flagged(game, size):
    verdicts = false_alarms(game, SEEDS, size, 60)
    assert sum(map(bool, verdicts)) < len(verdicts) / 20


@pytest.mark.parametrize("game", [SD, DP])
def test_whatever_lifts_a_row_by_a_third_without_dice_is_flagged(game):
    found = list(search(game, SEEDS, 20))
    assert len(found) > 20
    assert [n for n, seen in found if not seen] == []


TYPED = "Typed dice against fair ones"


class Sly:
    """One of the honest groups, on the week after its last evening, against two of the others."""

    def __init__(self, game, terms=0):
        groups, seasons = honest(game, SEEDS)
        self.terms, (self.before, *self.rivals) = seasons[terms][0], seasons[terms][1][:3]
        self.game, self.group = game, groups[0].fork()
        self.do, self.correct = self.group.do, self.group.correct
        self.hero = self.group.story.party()[0].id
        self.do("start_session")

    def act(self, type, **fields):
        return self.do(type, character=self.hero, **fields)["seq"]

    def rule(self, field, by):
        return self.act("adjust", field=field, by=by, reason="Deserved")

    def played(self, type):
        return [(s, c) for s, c in self.group.commands.items() if c["type"] == type]

    def recover(self):
        self.do("enter_dungeon", dungeon="A hole", reward=0)
        self.do("finish_dungeon")
        self.do("begin_recovery")

    def flag(self):
        _, measures = compare(GAMES[self.game], {"": self.group.conduct(self.terms)})[""]
        return next(each for each in measures if each.name == NOT_BY_DICE)

    def verdict(self):
        """What the hero's figure has grown by, and the flags."""
        now = self.group.conduct(self.terms)
        figures = [
            next(row.figure.not_by_dice for row in each.rows(None) if row.subject == self.hero)
            for each in (self.before, now)
        ]
        return figures[1] - figures[0], flagged(self.game, [now, *self.rivals])[0]


def test_a_ruling_that_is_taken_back_on_a_dropped_date():
    sly = Sly(SD, terms=2)
    sly.rule("renown", 1000)
    sly.do("start_session", played_on=str(sly.terms.ends - WEEK / 7))
    sly.rule("renown", -1000)
    grown, flags = sly.verdict()
    assert (grown > 900, flags) == (True, {NOT_BY_DICE})


def test_a_ruling_that_is_undone_hides_no_raised_reward():
    sly = Sly(SD)
    sly.rule("renown", 250)
    sly.do("undo")
    assert sly.verdict() == (0, set())
    finish = sly.played("finish_dungeon")[-1][0]
    seq, entering = [(s, c) for s, c in sly.played("enter_dungeon") if s < finish][-1]
    sly.correct({seq: [{**entering, "reward": entering["reward"] + 250}]})
    assert sly.verdict() == (250, {NOT_BY_DICE})


def test_cached_loot_counts_at_the_most_that_it_can_buy():
    sly = Sly(SD)
    sly.rule("cached", 50)
    assert sly.verdict() == (250, {NOT_BY_DICE})


def test_ruled_loot_is_raised_again_when_it_comes_back():
    sly = Sly(SD)
    ruling = sly.rule("cached", 50)
    sly.rule("cached", -30)
    undo = sly.do("undo")["seq"]
    flag = sly.flag()
    assert (flag.entries[0], max(flag.entries)) == (ruling, undo)
    assert "250 from what ruled or imported wealth can still buy" in flag.text


def test_a_purchase_is_raised_again_when_a_correction_makes_its_loot_a_rulings():
    sly = Sly(SD)
    sly.do("start_session", played_on=str(sly.terms.starts - WEEK))
    ruling = sly.rule("loot", 5)
    sly.do("open_challenge", gm={"dice": 0}, rolls={sly.hero: {"dice": 11, "hits": 6}})
    sly.do("resolve_challenge", success_by=sly.hero, rewards={sly.hero: {"loot": 5}})
    sly.do("start_session")
    sly.recover()
    sly.act("buy_renown", renown=50)
    sly.correct({ruling: [{**sly.group.commands[ruling], "by": 10}]})
    assert (sly.verdict()[0], max(sly.flag().entries)) == (50, sly.group.campaign.seq)


def test_loot_that_is_imported_beside_a_little_renown():
    sly = Sly(SD)
    sly.act("import_row", changes={"loot": 50, "renown": 1}, row="forged")
    assert sly.verdict() == (251, {NOT_BY_DICE})


def test_loot_from_before_the_season_counts_when_it_is_spent_by_whoever_has_it():
    sly = Sly(SD)
    mule = sly.group.story.party()[1].id
    sly.do("start_session", played_on=str(sly.terms.starts - WEEK))
    sly.do("adjust", character=mule, field="loot", by=50, reason="Deserved")
    sly.do("start_session")
    sly.do("give", character=mule, to=sly.hero, loot=50)
    assert sly.verdict() == (0, set())
    sly.recover()
    for _ in range(5):
        sly.act("buy_renown", renown=50)
    assert sly.verdict() == (250, {NOT_BY_DICE})


def test_silver_that_is_ruled_counts_only_while_a_find_waits():
    sly = Sly(DP)
    sly.rule("silver", 300)
    assert sly.verdict() == (0, set())
    sly.do("enter_dungeon", dungeon="A hole")
    sly.act("roll_escape", face=1)
    sly.act("resolve_escape", faces=[1, 1])
    sly.rule("silver", 300)
    assert sly.verdict() == (300, {NOT_BY_DICE})


def test_invented_players_who_are_corrected_into_the_start():
    sly = Sly(SD)
    seq, making = sly.played("create_character")[-1]
    invented = [{**making, "name": f"Ghost {n}", "player": f"Ghost {n}"} for n in range(9)]
    sly.correct({seq: [making, *invented]})
    now = sly.group.conduct(sly.terms)
    was, party = (each.rows(None)[-1].figure for each in (sly.before, now))
    assert party.not_by_dice - was.not_by_dice >= party.score - was.score > was.score / 2
    assert NOT_BY_DICE in sly.verdict()[1]


@pytest.mark.parametrize("undone", [True, False])
def test_bad_typed_dice_hide_no_good_ones_whether_or_not_they_stand(undone):
    sly = Sly(SD)
    for _ in range(8):
        for hits in (8, 0):
            sly.do("open_challenge", gm={"dice": 8}, rolls={sly.hero: {"dice": 8, "hits": hits}})
            won = sly.group.story.challenge.gm.hits
            bad = {"consequences": [{"text": "Ouch"}] * won}
            sly.do("undo") if undone and not hits else sly.do("resolve_challenge", **bad)
    assert TYPED in sly.verdict()[1]


def test_always_typing_1_and_4():
    sly = Sly(DP)
    for _ in range(8):
        sly.act("roll_under", faces=[1, 4])
    assert sly.verdict() == (0, {TYPED})


def test_two_of_the_servers_rolls_that_are_swapped():
    sly = Sly(SD)
    one, other = (each.id for each in sly.group.story.party()[:2])
    sly.do("open_challenge", gm={"dice": 4})
    sly.group.faces = [1, 1, 1, 2, 2, 2]
    seqs = [sly.do("roll", character=id, dice=3)["seq"] for id in (one, other)]
    rolling = [[{"type": "roll", "character": id, "dice": 3}] for id in (other, one)]
    sly.correct(dict(zip(seqs, rolling, strict=True)))
    assert sly.verdict() == (0, {"Server rolls moved"})


def test_a_mistap_that_is_undone_counts_for_nothing():
    sly = Sly(SD)
    sly.do("enter_dungeon", dungeon="The Keep", reward=100)
    sly.do("leave_dungeon")
    sly.do("enter_dungeon", dungeon="The Kep", reward=100)
    sly.do("undo")
    assert sly.verdict() == (0, set())


@pytest.mark.parametrize("game", [SD, DP])
def test_a_weak_group_flags_no_rival(game):
    weak = Group(game, 0, evenings=-1)
    hero = weak.story.party()[0].id
    for _ in range(EVENINGS + 1):
        weak.do("start_session")
        weak.do("enter_dungeon", dungeon=f"Hole {weak.now}", **{SD: {"reward": 1}, DP: {}}[game])
        if game == SD:
            rolls = {hero: {"dice": 2, "hits": 2}}
            weak.do("open_challenge", gm={"dice": 30, "hits": 0}, rolls=rolls)
            weak.do("resolve_challenge", success_by=hero, rewards={hero: {"loot": 1}})
            weak.do("finish_dungeon")
        else:
            weak.do("roll_under", character=hero)
            weak.do("award_treasure", character=hero, silver=1)
        weak.do("leave_dungeon")
        weak.now += WEEK
    terms, conducts = honest(game, SEEDS)[1][0]
    for size in (1, 2):
        for n in range(len(conducts) - 1):
            assert not any(flagged(game, [weak.conduct(terms), *conducts[n : n + size]])[1:])


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    for game in (SD, DP):
        seeds = range(first, first + count)
        for size in (3, 7):
            verdicts = false_alarms(game, seeds, size, 1000)
            share = sum(map(bool, verdicts)) / len(verdicts)
            names = Counter(name for each in verdicts for name in each)
            print(f"{game}, leagues of {size}: {share:.1%} flagged", dict(names))
        found = list(search(game, seeds, 5 * count))
        print(f"{game}: {len(found)} lifts. Missed in tries", [n for n, seen in found if not seen])
