"""Lays out how a character's numbers went from session to session, in a box of 100 by 100."""

from collections.abc import Sequence
from dataclasses import dataclass

from domain.campaign.state import Campaign
from infra.app.reading.chronicle import RIVALS
from projections.game import Game
from projections.league.ties import more_tied
from projections.sessions.chapters import Settled

_CHARTS = 7

Points = list[tuple[float, float]]


@dataclass(frozen=True)
class Course:
    field: str
    label: str
    # Each is a session's number and the value at its end.
    values: list[tuple[int, int]]
    points: Points
    low: int
    high: int
    # For the score: the others who have most, by name.
    rivals: list[tuple[str, Points]]
    more_tied: int


def courses(game: Game, campaign: Campaign, id: str, closings: Sequence[Settled]) -> list[Course]:
    """The score, and then those of the other numbers that have changed."""
    own = [each for each in closings if id in each.numbers]
    score, now = game.rules.score, own[-1].numbers
    first, length = own[0].number, own[-1].number - own[0].number
    if not length:
        return []
    others = sorted((who for who in now if who != id), key=lambda who: -now[who][score])
    tied = more_tied([now[who][score] for who in others], RIVALS)

    def of(who: str, field: str) -> list[tuple[int, int]]:
        return [
            (each.number, each.numbers[who].get(field, 0)) for each in own if who in each.numbers
        ]

    def course(field: str) -> Course:
        rivals, more = (others[:RIVALS], tied) if field == score else ([], 0)
        seen = [value for who in (id, *rivals) for _, value in of(who, field)]
        low, high = min(0, *seen), max(1, *seen)

        def points(who: str) -> Points:
            return [
                (round(100 * (n - first) / length, 1), round(100 * (high - v) / (high - low), 1))
                for n, v in of(who, field)
            ]

        beside = [(campaign.name_of(who), points(who)) for who in rivals]
        label = game.labels(campaign.story)[field]
        return Course(field, label, of(id, field), points(id), low, high, beside, more)

    fields = dict.fromkeys((score, *game.rules.importable_in(campaign.story), *now[id]))
    moved = [f for f in fields if f == score or len({value for _, value in of(id, f)}) > 1]
    return [course(field) for field in moved[:_CHARTS]]
