"""One row of the standings, opened: its score by source, and its course over time."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from domain.league.results import Result
from domain.league.state import Adjustment
from domain.league.terms import Terms
from domain.refusal import NotFound
from projections.game import View
from projections.league import scoring
from projections.league.cast import Roster
from projections.league.counting import Counting
from projections.league.standings import Roller
from projections.league.tallies import ATTENDED, NAMED, TOTALS, Gain
from projections.league.windfalls import Earnings, Rate

SOURCES = {
    "start": "starting score",
    NAMED: "starting score",
    "ruling": "rulings",
    "import": "imports",
    "report": "reports",
    TOTALS: "imports",
}


class Point(View):
    date: date
    gained: int
    # The score by the end of that date, under the season's terms and before adjustments.
    score: int | float


class AdjustmentView(View):
    seq: int
    by: int
    reason: str


class Breakdown(View):
    campaign: str
    campaign_id: str
    characters: list[str]
    # Those of them who have retired.
    retired: list[str]
    score: int
    raw: int
    # They add up to `score`.
    sources: dict[str, int]
    # How much of the score the dice did not decide, with unspent wealth at the most it can buy.
    # A league on an older server does not say.
    not_by_dice: int | None = None
    # Where that came from, before the season's cap and best dates.
    not_by_dice_sources: dict[str, int] | None = None
    # How much was bought with, or brought out of, what others of the party held.
    gifts: int | None = None
    adjustments: list[AdjustmentView]
    course: list[Point]
    open_disputes: int
    # Of all the campaign's dice, the share that were typed in. None before any are rolled.
    typed_share: float | None
    rolled_by: Roller
    # How many of the server's rolls the campaign has voided, on this board's dates.
    voided_rolls: int
    # What the campaign's own log gives and `score` leaves out: for good, or until it is accepted.
    struck: int
    waiting: int
    # Made since the season closed, and not yet in its record.
    waiting_adjustments: list[AdjustmentView]


@dataclass(frozen=True)
class Scorecard:
    """One campaign's results on a board, with what they were worked out from."""

    campaign: str
    name: str
    rolled_by: Roller
    counting: Counting
    gains: Sequence[Gain]
    results: Sequence[Result]
    roster: Roster
    # How many of the campaign's entries it takes in.
    size: int
    counts: Mapping[str, int]
    voided_rolls: int
    open_disputes: int
    earnings: Earnings
    going_rate: Rate | None
    # As it would count if the organiser accepted all that waits.
    in_full: Counting


def not_ranked() -> NotFound:
    return NotFound("not_ranked", "There is no such row on this board.")


def breakdown(card: Scorecard, subject: str) -> Breakdown:
    if not (characters := behind(card.results, subject)):
        raise not_ranked()
    counting, seat = card.counting, seat_of(subject, characters)
    whole = {each.character: each for each in card.results}
    ids = {each.character for each in characters}

    def counted(counting: Counting) -> list[Gain]:
        gains = counting.counted(card.gains)
        return [gain for gain in gains if gain.character in ids and seat in (None, gain.seat)]

    def total(counting: Counting) -> int:
        return sum(gain.amount for gain in counted(counting))

    gains, raw = counted(counting), total(counting)
    played = {(gain.character, gain.seat) for gain in counting.counted(card.gains)}

    def is_own(adjustment: Adjustment) -> bool:
        if adjustment.character not in ids:
            return False
        result = whole[adjustment.character]
        seats = {result.seat, *(s for id, s in played if id == result.character)}
        return seat in (None, scoring.falls_to(adjustment, card.roster, result, seats))

    made = list(filter(is_own, counting.adjustments))
    figure = card.earnings.figure(card.earnings.against(card.going_rate), ids, seat)
    later = [each for each in card.in_full.adjustments if is_own(each) and each not in made]
    return Breakdown(
        campaign=card.name,
        campaign_id=card.campaign,
        characters=[each.name for each in characters],
        retired=[each.name for each in characters if each.retired],
        score=sum(each.score for each in characters),
        raw=sum(each.raw for each in characters),
        sources=sources(characters, gains, made),
        not_by_dice=figure.not_by_dice,
        not_by_dice_sources=figure.sources(),
        gifts=figure.gifts,
        adjustments=_shown(made),
        course=course(characters, scoring.add({}, gains), counting.terms),
        open_disputes=card.open_disputes,
        typed_share=typed_share(card.counts),
        rolled_by=card.rolled_by,
        voided_rolls=card.voided_rolls,
        struck=total(counting.model_copy(update={"struck": frozenset()})) - raw,
        waiting=total(card.in_full) - raw,
        waiting_adjustments=_shown(later),
    )


def _shown(adjustments: Sequence[Adjustment]) -> list[AdjustmentView]:
    return [AdjustmentView(seq=a.seq, by=a.by, reason=a.reason) for a in adjustments]


def behind(results: Sequence[Result], subject: str) -> list[Result]:
    """The characters whose scores make up a row."""
    if subject == "party":
        return scoring.party(results)
    own = [result for result in results if result.character == subject]
    return own or [result for result in scoring.best(results) if result.seat == subject]


def seat_of(subject: str, characters: Sequence[Result]) -> str | None:
    """For a player's row, which counts only what was gained while they played the character."""
    return subject if any(each.seat == subject for each in characters) else None


def course(
    characters: Sequence[Result], sums: scoring.Sums, terms: Terms | None, seat: str | None = None
) -> list[Point]:
    days = [scoring.by_date(sums, each.character, seat) for each in characters]
    points, score = [], 0
    for day in sorted({day for own in days for day in own}):
        if terms and terms.best_dates:
            score = sum(
                scoring.counted((n for d, n in own.items() if d <= day), terms) for own in days
            )
        else:
            score += sum(scoring.counted([own.get(day, 0)], terms) for own in days)
        gained = sum(own.get(day, 0) for own in days)
        points.append(Point(date=date.fromisoformat(day), gained=gained, score=score))
    return points


def sources(
    characters: Sequence[Result], gains: Sequence[Gain], adjustments: Sequence[Adjustment]
) -> dict[str, int]:
    ids = {character.character for character in characters}
    found: Counter[str] = Counter()
    for gain in gains:
        if gain.character in ids and gain.source != ATTENDED and gain.amount:
            found[SOURCES.get(gain.source, gain.source)] += gain.amount
    adjusted = sum(adjustment.by for adjustment in adjustments)
    limited = sum(character.score - character.raw for character in characters) - adjusted
    extra = {"season's cap and best dates": limited, "adjustments": adjusted}
    return {**found, **{source: amount for source, amount in extra.items() if amount}}


def typed_share(measures: Mapping[str, int]) -> float | None:
    typed, server = measures.get("typed_dice", 0), measures.get("server_dice", 0)
    return round(typed / (typed + server), 3) if typed or server else None
