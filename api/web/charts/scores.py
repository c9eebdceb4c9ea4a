"""Lays out a chart of scores over time, for a template to draw as SVG."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil, floor, log10

from projections.league.breakdown import Point

WIDTH, HEIGHT = 440, 240
_LEFT, _RIGHT, _TOP, _BOTTOM = 42, 32, 12, 28
_DATES_LABELLED = 5
# Adjustments belong to no date, so they get a column of their own after the last.
_ADJUSTED = 70
# How far apart lines are drawn where they have the same score.
_APART = 5


@dataclass(frozen=True)
class Line:
    name: str
    points: list[tuple[float, float]]
    score: float


@dataclass(frozen=True)
class Chart:
    lines: list[Line]
    scores: list[tuple[int, float]]
    dates: list[tuple[str, float]]
    box: tuple[int, int, int, int] = (WIDTH, HEIGHT, _LEFT, WIDTH - _RIGHT)


def _side_by_side(lines: Sequence[Line]) -> list[Line]:
    sharing = Counter(point for line in lines for point in line.points)
    drawn: Counter[tuple[float, float]] = Counter()
    found = []
    for line in lines:
        shifts = ((drawn[point] - (sharing[point] - 1) / 2) * _APART for point in line.points)
        points = [(x, round(y + by, 1)) for (x, y), by in zip(line.points, shifts, strict=True)]
        drawn.update(line.points)
        found.append(Line(line.name, points, line.score))
    return found


def chart(courses: Sequence[tuple[str, Sequence[Point], float]]) -> Chart | None:
    """Each is a name, a course and the score on the board, which adjustments may have moved."""
    days = sorted({point.date for _, course, _ in courses for point in course})
    if not days:
        return None
    scores = [0, *(point.score for _, course, _ in courses for point in course)]
    scores += [score for *_, score in courses]
    adjusted = any(course and course[-1].score != score for _, course, score in courses)
    edge = WIDTH - _RIGHT
    last = edge - _ADJUSTED * adjusted
    rough = max((max(scores) - min(scores)) / 4, 1)
    power: int = 10 ** floor(log10(rough))
    step = next(power * n for n in (1, 2, 5, 10) if power * n >= rough)
    low, high = floor(min(scores) / step) * step, max(ceil(max(scores) / step), 1) * step

    def x(day: date) -> float:
        along = (day - days[0]) / (days[-1] - days[0]) if days[1:] else 0.5
        return round(_LEFT + along * (last - _LEFT), 1)

    def y(score: float) -> float:
        return round(_TOP + (high - score) / (high - low) * (HEIGHT - _TOP - _BOTTOM), 1)

    labelled = [days[0]]
    for day in days:
        if x(day) - x(labelled[-1]) >= (WIDTH - _LEFT - _RIGHT) / _DATES_LABELLED:
            labelled.append(day)
    lines = []
    for name, course, score in courses:
        if points := [(x(point.date), y(point.score)) for point in course]:
            lines.append(Line(name, points + [(edge, y(score))] * adjusted, score))
    return Chart(
        lines=_side_by_side(lines),
        scores=[(score, y(score)) for score in range(low, high + 1, step)],
        dates=[(f"{day.day} {day:%b}", x(day)) for day in labelled]
        + [("adjusted", edge)] * adjusted,
    )
