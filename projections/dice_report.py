"""Each player's hits against what fair dice would give."""

from collections.abc import Iterable
from fractions import Fraction
from math import exp, fsum, lgamma, log

from domain.campaign.corrected_history import CorrectedEntry
from domain.campaign.state import Campaign
from domain.play.characters import CharacterMade
from projections.game import Game, Sample, View

# Below this many dice, luck explains anything that a table would notice.
SMALL_SAMPLE = 100
# How often a whole report on fair dice may call any of its rows unusual.
FALSE_ALARMS = 0.001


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


def binomial_tail(dice: int, hits: int, odds: Fraction) -> float:
    """The binomial's own terms, summed. Logarithms keep them finite for any number of dice."""
    span = range(hits, dice + 1) if hits >= dice * odds else range(hits + 1)
    hit, miss, whole = log(odds), log(1 - odds), lgamma(dice + 1)
    terms = (
        whole - lgamma(k + 1) - lgamma(dice - k + 1) + k * hit + (dice - k) * miss for k in span
    )
    return min(1.0, fsum(map(exp, terms)))


def dice_report(game: Game, campaign: Campaign, window: Iterable[CorrectedEntry]) -> DiceReport:
    players: dict[str | None, str] = {None: "GM"}
    totals: dict[tuple[str, str, str, Fraction], tuple[int, int, int]] = {}
    for corrected in window:
        # A voided roll was still thrown, so it counts; an amended one counts as amended.
        steps = next((outcome for outcome in reversed(corrected.outcomes) if outcome), ())
        # Rolls outlive a character whom an amendment took away.
        for event in (e for outcome in corrected.outcomes for step in outcome for e in step.events):
            if isinstance(event, CharacterMade):
                players[event.id] = event.player
        for event in (event for step in steps for event in step.events):
            for sample in game.views.samples(event):
                _add(totals, players.get(sample.character, "GM"), sample)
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
    order = list(players.values())
    return DiceReport(rows=sorted(rows, key=lambda row: order.index(row.player)))


def _add(
    totals: dict[tuple[str, str, str, Fraction], tuple[int, int, int]], player: str, sample: Sample
) -> None:
    if sample.dice:
        key = (player, sample.kind, sample.source, sample.odds)
        rolls, dice, hits = totals.get(key, (0, 0, 0))
        totals[key] = (rolls + 1, dice + sample.dice, hits + sample.hits)


def _reading(dice: int, high: bool, chance_anywhere: float) -> str:
    if dice < SMALL_SAMPLE:
        return "Too few dice to say anything."
    if chance_anywhere >= FALSE_ALARMS:
        return "Within what fair dice do."
    return (
        f"Unusually {'high' if high else 'low'} for fair dice. Luck, an uneven die, a slip in "
        "typing or unrecorded rolls could each explain it."
    )
