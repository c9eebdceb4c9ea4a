"""A stretch of the campaign, step by step: as it was recorded, or as it has been corrected."""

from datetime import date
from typing import Literal, NamedTuple

from domain.campaign.corrected_history import CorrectedEntry, EntryStatus
from domain.campaign.state import Campaign
from domain.decider import History
from domain.entry import Step
from domain.model import Mark
from domain.play.characters import row_date
from domain.play.story import Story
from projections.audit.differences import Difference, differences
from projections.game import Game, View
from projections.sessions.turning_points import TurningPoint, turning_points
from projections.table.cards import Thrown, thrown
from projections.wording.members import who
from projections.wording.retelling import told

Telling = Literal["recorded", "corrected"]


class Frame(NamedTuple):
    """An entry as one telling has it, with the story on either side."""

    corrected: CorrectedEntry
    # A voided entry keeps its own, to be shown struck out, so that no roll ever disappears.
    steps: tuple[Step, ...]
    before: Story
    after: Story
    # For the entries that it is about.
    history: History[Campaign]

    @property
    def seq(self) -> int:
        return self.corrected.entry.seq

    @property
    def is_void(self) -> bool:
        """As recorded, a voided entry still does what it did."""
        return self.corrected.status == "voided" and self.after is self.before


class ReplayStep(View):
    seq: int
    by: str
    text: str
    note: str | None
    dice: list[Thrown]
    changes: list[Difference]
    mark: Mark | None
    # Of an imported row.
    played_on: date | None
    status: EntryStatus | None
    corrected_by: int | None
    turning_points: list[TurningPoint]


class Replay(View):
    session: int
    telling: Telling
    steps: list[ReplayStep]
    # Pass it as `after` for the rest of the session.
    next: int | None


def points_in(game: Game, campaign: Campaign, frame: Frame) -> list[TurningPoint]:
    if frame.is_void:
        return []
    _, steps, before, after, history = frame
    return turning_points(game, campaign, frame.seq, steps, (before, after), history)


def replay_step(game: Game, campaign: Campaign, frame: Frame) -> ReplayStep:
    corrected, steps, before, after, history = frame
    return ReplayStep(
        seq=corrected.entry.seq,
        by=who(corrected.entry.by),
        text=told(game, campaign, steps, history),
        note=steps[0].command.note,
        dice=thrown(campaign, steps),
        changes=differences(game, campaign, before, after),
        mark=next(filter(None, (step.command.mark for step in steps)), None),
        played_on=row_date(steps[0].command),
        status=corrected.status,
        corrected_by=corrected.corrected_by,
        turning_points=points_in(game, campaign, frame),
    )
