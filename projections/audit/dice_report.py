"""Each player's hits against what fair dice would give."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from math import exp, lgamma, log
from typing import NamedTuple

from domain.campaign.corrected_history import CorrectedEntry
from domain.play.story import Story
from projections.game import Game, View

# Below this many dice, luck explains anything that a table would notice.
SMALL_SAMPLE = 100
# How often a whole report on fair dice may call any of its rows unusual.
FALSE_ALARMS = 0.001
# A term this much smaller than the first is lost in rounding.
_NEGLIGIBLE = 1e-16


class DiceRow(View):
    player: str
    kind: str
    source: str
    odds: str
    rolls: int
    dice: int
    hits: int
    expected: float
    # The chance that fair dice land this far from expectation, or further, in this direction.
    tail: float
    reading: str


class DiceReport(View):
    rows: list[DiceRow]


class Count(NamedTuple):
    """Some rolls of one kind."""

    # Both are empty for the GM. So is `player` where the character is not in the story.
    character: str
    player: str
    kind: str
    source: str
    odds: str
    rolls: int
    dice: int
    hits: int


# A long campaign's takes thousands of terms, and a roll changes only one row of a report.
@lru_cache(1024)
def binomial_tail(dice: int, hits: int, odds: Fraction) -> float:
    """The binomial's own terms, summed outwards for as long as they count."""
    hit, miss, whole = log(odds), log(1 - odds), lgamma(dice + 1)
    # Logarithms keep the first finite for any number of dice.
    first = exp(
        whole - lgamma(hits + 1) - lgamma(dice - hits + 1) + hits * hit + (dice - hits) * miss
    )
    # Few hits are many misses.
    start, chance = (hits, odds) if hits >= dice * odds else (dice - hits, 1 - odds)
    ratio, term, total = float(chance / (1 - chance)), 1.0, 1.0
    for k in range(start, dice):
        term *= ratio * (dice - k) / (k + 1)
        total += term
        if term < _NEGLIGIBLE:
            break
    return min(1.0, first * total)


def counts(game: Game, corrected: CorrectedEntry, story: Story) -> Iterator[Count]:
    """An entry's rolls, each for whoever played the character in the `story` just after it."""
    # A voided roll was still thrown, so it counts; an amended one counts as amended.
    for step in corrected.steps or next(filter(None, reversed(corrected.outcomes))):
        for event in step.events:
            for who, kind, source, dice, hits, odds in game.views.samples(event):
                if dice:
                    character = story.characters.get(id := who or "")
                    player = character.player if character else ""
                    yield Count(id, player, kind, source, str(odds), 1, dice, hits)


def dice_report(counted: Iterable[Count], made_for: Mapping[str, str]) -> DiceReport:
    """`made_for` has each character's first player. Rolls outlive a character who was voided."""
    totals: dict[tuple[str, str, str, Fraction], tuple[int, int, int]] = {}
    for each in counted:
        player = each.player or made_for.get(each.character, "GM")
        key = player, each.kind, each.source, Fraction(each.odds)
        rolls, dice, hits = totals.get(key, (0, 0, 0))
        totals[key] = (rolls + each.rolls, dice + each.dice, hits + each.hits)
    rows = []
    for (player, kind, source, odds), (rolls, dice, hits) in totals.items():
        tail = binomial_tail(dice, hits, odds)
        rows.append(
            DiceRow(
                player=player,
                kind=kind,
                source=source,
                odds=str(odds),
                rolls=rolls,
                dice=dice,
                hits=hits,
                expected=round(float(dice * odds), 1),
                tail=tail,
                reading=_reading(dice, hits > dice * odds, 2 * tail * len(totals)),
            )
        )
    order = ["GM", *made_for.values(), *(row.player for row in rows)]
    return DiceReport(rows=sorted(rows, key=lambda row: order.index(row.player)))


def _reading(dice: int, high: bool, chance_anywhere: float) -> str:
    if dice < SMALL_SAMPLE:
        return "Too few dice to say anything."
    if chance_anywhere >= FALSE_ALARMS:
        return "Within what fair dice do."
    return (
        f"Unusually {'high' if high else 'low'} for fair dice. Luck, an uneven die, a slip in "
        "typing or unrecorded rolls could each explain it."
    )
