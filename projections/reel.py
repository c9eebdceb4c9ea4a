"""A whole session in outline, to be watched: its scenes, its turning points and its scores."""

from collections import Counter
from collections.abc import Iterable, Sequence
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
CAST, SIGNPOSTS, POINTS = 12, 200, 60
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
    # The last entry of every scene.
    stops: list[int]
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


def reel(game: Game, campaign: Campaign, frames: Iterable[Frame]) -> Reel:
    starts: list[tuple[int, str]] = []
    points: list[TurningPoint] = []
    scores: dict[str, list[tuple[int, int]]] = {}
    deeds: Counter[str] = Counter()
    last_played, seq = None, 0

    def note(story: Story, id: str, at: int) -> None:
        score = game.rules.numbers(story, id)[game.rules.score]
        if not (course := scores.setdefault(id, [])) or course[-1][1] != score:
            course.append((at, score))

    for frame in frames:
        corrected, steps, before, after = frame
        seq = corrected.entry.seq
        points += points_in(game, campaign, frame)
        tells = is_told(frame)
        full = not starts or seq - starts[-1][0] >= SCENE_ENTRIES
        if full or (tells and not _goes_on(game, frame, last_played)):
            starts.append((seq, lead_line(game, campaign, steps)))
        last_played = frame if tells else last_played
        if after.characters is not before.characters:
            for id, character in after.characters.items():
                if (was := before.characters.get(id)) != character:
                    deeds[id] += not character.absent
                    if was and id not in scores:
                        note(before, id, starts[0][0])
                    note(after, id, seq)
    first = starts[0][0]
    for character in after.party():
        deeds[character.id] += 1
        if character.id not in scores:
            note(after, character.id, first)
    cast = {id for id, count in deeds.most_common(CAST) if count}
    stops = [*(start - 1 for start, _ in starts[1:]), seq]
    listed = [*zip(starts, stops, strict=True)][:: ceil(len(stops) / SIGNPOSTS)]
    return Reel(
        first=first,
        last=seq,
        stops=stops,
        scenes=[Scene(first=start, last=stop, title=title) for (start, title), stop in listed],
        points=weightiest(points, POINTS),
        leads=weightiest(points, LEADS),
        score=game.views.labels[game.rules.score],
        courses=[
            Course(
                id=id,
                name=campaign.name_of(id),
                start=scores[id][0][1],
                end=scores[id][-1][1],
                scores=scores[id],
            )
            for id in campaign.cast
            if id in cast
        ],
    )
