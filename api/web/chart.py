"""Lays out a chart of scores over time, for a template to draw as SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil, floor, log10

from projections.league.breakdown import Point

WIDTH, HEIGHT = 440, 240
_LEFT, _RIGHT, _TOP, _BOTTOM = 42, 26, 12, 28
_DATES_LABELLED = 5


@dataclass(frozen=True)
class Line:
    name: str
    points: list[tuple[float, float]]
    score: int


@dataclass(frozen=True)
class Chart:
    lines: list[Line]
    scores: list[tuple[int, float]]
    dates: list[tuple[str, float]]
    box: tuple[int, int, int, int] = (WIDTH, HEIGHT, _LEFT, WIDTH - _RIGHT)


def chart(courses: Sequence[tuple[str, Sequence[Point]]]) -> Chart | None:
    days = sorted({point.date for _, course in courses for point in course})
    if not days:
        return None
    scores = [0, *(point.score for _, course in courses for point in course)]
    rough = max((max(scores) - min(scores)) / 4, 1)
    power: int = 10 ** floor(log10(rough))
    step = next(power * n for n in (1, 2, 5, 10) if power * n >= rough)
    low, high = floor(min(scores) / step) * step, max(ceil(max(scores) / step), 1) * step

    def x(day: date) -> float:
        along = (day - days[0]) / (days[-1] - days[0]) if days[1:] else 0.5
        return round(_LEFT + along * (WIDTH - _LEFT - _RIGHT), 1)

    def y(score: int) -> float:
        return round(_TOP + (high - score) / (high - low) * (HEIGHT - _TOP - _BOTTOM), 1)

    labelled = [days[0]]
    for day in days:
        if x(day) - x(labelled[-1]) >= (WIDTH - _LEFT - _RIGHT) / _DATES_LABELLED:
            labelled.append(day)
    return Chart(
        lines=[
            Line(name, [(x(p.date), y(p.score)) for p in course], course[-1].score)
            for name, course in courses
            if course
        ],
        scores=[(score, y(score)) for score in range(low, high + 1, step)],
        dates=[(f"{day.day} {day:%b}", x(day)) for day in labelled],
    )
