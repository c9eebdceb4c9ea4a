"""Lays out a replay's scrubber, in hundredths of its width and height."""

from dataclasses import dataclass

from projections.sessions.reel import Course, Reel
from projections.sessions.turning_points import by_weight

# Badges this far apart do not touch on a phone.
_BADGE_GAP, _LANES = 6.5, 2
_MARGIN = 10
# Equal scores are drawn this far apart, so that no line hides another.
_SPREAD = 2.5


@dataclass(frozen=True)
class Mark:
    kind: str
    seq: int
    text: str
    x: float
    # With no room for its badge, it is only a tick.
    lane: int | None


@dataclass(frozen=True)
class Scrubber:
    # An SVG path for each of the reel's courses.
    paths: list[str]
    marks: list[Mark]
    low: int
    high: int


def scrubber(reel: Reel) -> Scrubber:
    # A newcomer who has yet to score would flatten everyone else, so is drawn at the edge.
    active = [c for c in reel.courses if c.scores[1:] or c.scores[0][0] == reel.first]
    scores = [score for course in active or reel.courses for _, score in course.scores]
    low, high = min(scores, default=0), max(scores, default=0)
    length = reel.position(reel.last) - reel.first or 1
    spread = min(_SPREAD, _MARGIN / (len(reel.courses) or 1))

    def x(seq: int) -> float:
        return round(100 * (reel.position(seq) - reel.first) / length, 1)

    def path(nth: int, course: Course) -> str:
        def y(score: int) -> str:
            up = (score - low) / (high - low) if high > low else 0.5 + score - low
            aside = (nth - (len(reel.courses) - 1) / 2) * spread
            return f"{min(max(100 - _MARGIN - up * (100 - 2 * _MARGIN) + aside, 0), 100):.1f}"

        (start, score), *later = course.scores
        # Of changes too close to tell apart, the last is drawn.
        steps = {x(seq): y(score) for seq, score in later}
        return f"M{x(start)} {y(score)}{''.join(f'H{at}V{to}' for at, to in steps.items())}H100"

    marks: list[Mark] = []
    for point in by_weight(reel.points):
        at = x(point.seq)
        taken = {mark.lane for mark in marks if abs(mark.x - at) < _BADGE_GAP}
        lane = next((lane for lane in range(_LANES) if lane not in taken), None)
        # Wild rolls are many. Only the recap's few are drawn, and only where nothing else is.
        if point.kind != "wild_roll" or (not taken and point in reel.leads):
            marks.append(Mark(point.kind, point.seq, point.text, at, lane))
    return Scrubber([path(*each) for each in enumerate(reel.courses)], marks, low, high)
