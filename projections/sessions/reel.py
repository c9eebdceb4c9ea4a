"""A whole session in outline, to be watched: its scenes, its turning points and its scores."""

from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import MutableSequence
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from math import ceil
from typing import Any, Self

from domain.campaign.state import Campaign
from domain.dates import written
from domain.play.sessions import StartSession
from domain.play.story import Story
from projections.game import Game, View
from projections.sessions.recap import LEADS
from projections.sessions.replay import Frame, points_in
from projections.sessions.scenes import goes_on, is_told, lead_line
from projections.sessions.strays import OWN
from projections.sessions.turning_points import TurningPoint, highlights, weightiest

# However long a session is, its outline names no more than these.
CAST, SIGNPOSTS, POINTS, CHANGES = 12, 200, 60, 300
HIGHLIGHTS = 4
# A longer scene is shown in parts.
SCENE_ENTRIES = 200

_numbers = partial(array, "q")


class Signpost(View):
    first: int
    size: int
    # How often dice were thrown in it.
    throws: int
    title: str


class Course(View):
    """One character's score: as they entered the session, and after each entry that moved it."""

    id: str
    name: str
    start: int
    end: int
    scores: list[tuple[int, int]]


class Reel(View):
    first: int
    last: int
    # Each entry that does not follow the one before it in the log, and its `position`.
    leaps: list[tuple[int, int]]
    # How many entries each scene has, between spaces. As a list it would be slow to pass around.
    lengths: str
    # Every scene, or in a very long session some at even intervals.
    scenes: list[Signpost]
    points: list[TurningPoint]
    # The few of those that the recap leads with.
    leads: list[TurningPoint]
    # Fewer still, to open on: the best of each kind.
    highlights: list[TurningPoint]
    score: str
    courses: list[Course]

    def position(self, seq: int) -> int:
        """What its number would be if the log had nothing between the session's entries."""
        start, at = self.leaps[bisect_right(self.leaps, seq, key=lambda leap: leap[0]) - 1]
        return at + seq - start


@dataclass
class Outline:
    """Takes a session's entries in order, so that later ones can be added to it."""

    game: Game
    # The last entry that it has, and how many.
    seq: int = 0
    count: int = 0
    # Whether anything has happened in it but its start.
    has_play: bool = False
    _leaps: list[tuple[int, int]] = field(default_factory=list)
    _day: date = OWN
    # The first and last entry of each scene, and its title. An array is copied sooner than a list.
    _starts: MutableSequence[int] = field(default_factory=_numbers)
    _ends: MutableSequence[int] = field(default_factory=_numbers)
    _titles: list[str] = field(default_factory=list)
    _throws: MutableSequence[int] = field(default_factory=_numbers)
    _lengths: str = ""
    _points: list[TurningPoint] = field(default_factory=list)
    _scores: dict[str, list[tuple[int, int]]] = field(default_factory=dict)
    _deeds: Counter[str] = field(default_factory=Counter)
    _last_played: Frame | None = None
    # After the last entry that was recorded during the session.
    _story: Story | None = None

    def copy(self) -> Self:
        """To add to, while others read this one."""
        own: dict[str, Any] = {
            name: copy(v) for name, v in vars(self).items() if isinstance(v, array | list | dict)
        }
        own["_scores"] = {id: [*course] for id, course in self._scores.items()}
        return replace(self, **own)

    def add(self, campaign: Campaign, day: date, frame: Frame, *, strayed: bool) -> None:
        """It has `strayed` if it was recorded during another session."""
        corrected, steps, before, after, _ = frame
        seq, starts, tells = frame.seq, self._starts, is_told(frame)
        if leaps := not starts or seq != self.seq + 1:
            self._leaps.append((seq, starts[0] + self.count if starts else seq))
        self._points += points_in(self.game, campaign, frame)
        full = leaps or day != self._day or seq - starts[-1] >= SCENE_ENTRIES
        last = self._last_played
        if full or (tells and not (last and goes_on(self.game, last, frame))):
            self._lengths += f"{self.seq + 1 - starts[-1]} " if starts else ""
            starts.append(seq)
            self._ends.append(seq)
            self._throws.append(0)
            title = lead_line(self.game, campaign, frame)
            self._titles.append(title if day == OWN else f"{written(day)}: {title}")
        self.seq, self._ends[-1], self.count, self._day = seq, seq, self.count + 1, day
        self._throws[-1] += sum(len(step.dice) for step in steps)
        self.has_play |= corrected.is_play and not isinstance(steps[-1].command, StartSession)
        if tells:
            self._last_played = frame
        if day == OWN:
            self._follow(before, after, self._story if strayed and self._story else before)
        if not strayed:
            self._story = after

    def _follow(self, before: Story, after: Story, then: Story) -> None:
        """A course begins as the score was `then`, and takes in no change of another date."""
        for character in after.changed_since(before):
            if (was := before.characters.get(id := character.id)) != character:
                self._deeds[id] += not character.absent or then is not before
                course, score = self._scores.setdefault(id, []), self._score(after, id)
                if was and not course:
                    start = self._score(then if id in then.characters else before, id)
                    course.append((self._starts[0], start))
                if was:
                    score += course[-1][1] - self._score(before, id)
                if not course or course[-1][1] != score:
                    course.append((self.seq, score))

    def _score(self, story: Story, id: str) -> int:
        return self.game.rules.numbers(story, id)[self.game.rules.score]

    def scene_at(self, seq: int) -> tuple[int, int]:
        """The first and last entry of the scene that has this one."""
        nth = bisect_right(self._starts, seq) - 1
        return self._starts[nth], self._ends[nth]

    def reel(self, campaign: Campaign) -> Reel:
        starts, story = self._starts, self._story or Story(options=campaign.story.options)
        here = [c.id for c in story.party() if story.attends(c.id)]
        scores = {id: [(starts[0], self._score(story, id))] for id in here} | self._scores
        cast = {id for id, _ in (self._deeds + Counter(here)).most_common(CAST)}
        listed = range(0, len(starts), ceil(len(starts) / SIGNPOSTS))
        scenes = [
            Signpost(
                first=starts[nth],
                size=self._ends[nth] - starts[nth] + 1,
                throws=self._throws[nth],
                title=self._titles[nth],
            )
            for nth in listed
        ]
        return Reel(
            first=starts[0],
            last=self.seq,
            leaps=self._leaps,
            lengths=f"{self._lengths}{self.seq + 1 - starts[-1]}",
            scenes=scenes,
            points=weightiest(self._points, POINTS),
            leads=weightiest(self._points, LEADS),
            highlights=highlights(self._points, HIGHLIGHTS),
            score=self.game.labels(campaign.story)[self.game.rules.score],
            courses=[
                Course(
                    id=id,
                    name=campaign.name_of(id),
                    start=scores[id][0][1],
                    end=scores[id][-1][1],
                    scores=[*scores[id][: -1 : ceil(len(scores[id]) / CHANGES)], scores[id][-1]],
                )
                for id in campaign.cast
                if id in cast
            ],
        )
