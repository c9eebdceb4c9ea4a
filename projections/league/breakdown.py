"""One row of the standings, opened: its score by source, and its course over time."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date

from domain.league.seasons import Result
from domain.league.state import Adjustment, League, Season, Terms
from domain.refusal import NotFound
from projections.game import View
from projections.league import scoring
from projections.league.finals import Scorecard
from projections.league.tallies import ATTENDED, Gain

SOURCES = {"start": "starting score", "ruling": "rulings", "import": "imports"}


class Point(View):
    date: date
    gained: int
    # The score by the end of that date, under the season's terms and before adjustments.
    score: int


class AdjustmentView(View):
    seq: int
    by: int
    reason: str


class Breakdown(View):
    campaign: str
    campaign_id: str
    characters: list[str]
    score: int
    raw: int
    # They add up to `score`.
    sources: dict[str, int]
    adjustments: list[AdjustmentView]
    course: list[Point]
    open_disputes: int
    # Of all the campaign's dice, the share that were typed in. None before any are rolled.
    typed_share: float | None


def not_ranked() -> NotFound:
    return NotFound("not_ranked", "There is no such row on this board.")


def breakdown(league: League, season: Season | None, card: Scorecard, subject: str) -> Breakdown:
    if not (characters := behind(card.results, "" if subject == "party" else subject)):
        raise not_ranked()
    terms, board = (season.terms, season.id) if season else (None, None)
    gains = scoring.in_season(card.gains, terms) if terms else card.gains
    ids = {each.character for each in characters}
    adjustments = league.campaigns[card.campaign.id].adjustments
    made = [a for a in adjustments if a.season == board and a.character in ids]
    return Breakdown(
        campaign=card.campaign.name,
        campaign_id=card.campaign.id,
        characters=[each.name for each in characters],
        score=sum(each.score for each in characters),
        raw=sum(each.raw for each in characters),
        sources=sources(characters, gains, made),
        adjustments=[AdjustmentView(seq=a.seq, by=a.by, reason=a.reason) for a in made],
        course=course(characters, gains, terms),
        open_disputes=len(card.campaign.disputes),
        typed_share=typed_share(card.measures),
    )


def behind(results: Sequence[Result], subject: str) -> list[Result]:
    """The characters whose scores make up a row."""
    if not subject:
        return scoring.best(results)
    own = [result for result in results if result.character == subject]
    return own or [result for result in scoring.best(results) if result.seat == subject]


def course(characters: Sequence[Result], gains: Sequence[Gain], terms: Terms | None) -> list[Point]:
    days = [scoring.by_date(g for g in gains if g.character == c.character) for c in characters]
    return [
        Point(
            date=day,
            gained=sum(own.get(day, 0) for own in days),
            score=sum(
                scoring.counted((n for d, n in own.items() if d <= day), terms) for own in days
            ),
        )
        for day in sorted({day for own in days for day in own})
    ]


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
