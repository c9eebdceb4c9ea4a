"""A whole session in outline, to be watched: its scenes, its turning points and its scores."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil

from domain.campaign.state import Campaign
from domain.entry import Step
from domain.members import Command as Membership
from domain.play.story import Story
from projections.game import Game, View
from projections.narration import narrate
from projections.recap import LEADS
from projections.replay import Frame, points_in
from projections.turning_points import TurningPoint, weightiest

# However long a session is, its outline names no more than these.
CAST, SIGNPOSTS, POINTS, CHANGES = 12, 200, 60, 300
# A longer scene is shown in parts.
SCENE_ENTRIES = 200


class Scene(View):
    first: int
    last: int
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
    # How many entries each scene has, between spaces. As a list it would be slow to pass around.
    lengths: str
    # Every scene, or in a very long session some at even intervals.
    scenes: list[Scene]
    points: list[TurningPoint]
    # The few of those that the recap leads with.
    leads: list[TurningPoint]
    score: str
    courses: list[Course]


def lead_line(game: Game, campaign: Campaign, steps: Sequence[Step]) -> str:
    own = [e for step in steps for e in step.events if isinstance(e, game.rules.events)]
    headline = game.views.headline(own, campaign.name_of)
    return headline.text if headline else narrate(game, campaign, steps)


def is_told(frame: Frame) -> bool:
    """Seats and devices are no part of any scene."""
    return not isinstance(frame[0].entry.command, Membership)


def _goes_on(game: Game, frame: Frame, last_played: Frame | None) -> bool:
    """Whether an entry belongs to the scene before it."""
    _, steps, before, _ = frame
    if last_played and steps[0].command.mark == last_played[1][0].command.mark == "import":
        return True
    return game.views.scene_of(before) is not None


@dataclass
class Outline:
    """Takes a session's entries in order, so that later ones can be added to it."""

    game: Game
    # The last entry that it has.
    seq: int
    # The first entry of each scene, and its title.
    _starts: list[int] = field(default_factory=list)
    _titles: list[str] = field(default_factory=list)
    _lengths: str = ""
    _points: list[TurningPoint] = field(default_factory=list)
    _scores: dict[str, list[tuple[int, int]]] = field(default_factory=dict)
    _deeds: Counter[str] = field(default_factory=Counter)
    _last_played: Frame | None = None
    _story: Story = field(init=False)

    def add(self, campaign: Campaign, frame: Frame) -> None:
        corrected, steps, before, after = frame
        self.seq, self._story, starts = corrected.entry.seq, after, self._starts
        self._points += points_in(self.game, campaign, frame)
        tells = is_told(frame)
        full = not starts or self.seq - starts[-1] >= SCENE_ENTRIES
        if full or (tells and not _goes_on(self.game, frame, self._last_played)):
            self._lengths += f"{self.seq - starts[-1]} " if starts else ""
            starts.append(self.seq)
            self._titles.append(lead_line(self.game, campaign, steps))
        if tells:
            self._last_played = frame
        for id, character in after.characters.items():
            if (was := before.characters.get(id)) is not character and was != character:
                self._deeds[id] += not character.absent
                course = self._scores.setdefault(id, [])
                if was and not course:
                    course.append((starts[0], self._score(before, id)))
                score = self._score(after, id)
                if not course or course[-1][1] != score:
                    course.append((self.seq, score))

    def _score(self, story: Story, id: str) -> int:
        return self.game.rules.numbers(story, id)[self.game.rules.score]

    def scene_at(self, seq: int) -> tuple[int, int]:
        """The first and last entry of the scene that has this one."""
        nth = bisect_right(self._starts, seq)
        return self._starts[nth - 1], self._starts[nth] - 1 if nth < len(self._starts) else self.seq

    def reel(self, campaign: Campaign) -> Reel:
        starts, here = self._starts, [c.id for c in self._story.party()]
        scores = {id: [(starts[0], self._score(self._story, id))] for id in here} | self._scores
        cast = {id for id, _ in (self._deeds + Counter(here)).most_common(CAST)}
        listed = range(0, len(starts), ceil(len(starts) / SIGNPOSTS))
        spans = [(*self.scene_at(starts[nth]), self._titles[nth]) for nth in listed]
        return Reel(
            first=starts[0],
            last=self.seq,
            lengths=f"{self._lengths}{self.seq + 1 - starts[-1]}",
            scenes=[Scene(first=first, last=last, title=title) for first, last, title in spans],
            points=weightiest(self._points, POINTS),
            leads=weightiest(self._points, LEADS),
            score=self.game.views.labels[self.game.rules.score],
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
