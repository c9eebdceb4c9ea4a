"""A stretch of the campaign, step by step: as it was recorded, or as it has been corrected."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import Literal

from domain.campaign.corrected_history import CorrectedEntry, EntryStatus
from domain.campaign.state import Campaign
from domain.dice import Draw, Roll
from domain.entry import Step
from domain.model import Mark
from domain.play import rules
from domain.play.characters import row_date
from domain.play.story import Story
from projections.audit.differences import Difference, differences
from projections.game import Game, View
from projections.sessions.turning_points import TurningPoint, turning_points
from projections.wording.members import who
from projections.wording.narration import narrate

Telling = Literal["recorded", "corrected"]

# An entry, the steps that this telling gives it, and the story before and after them.
Frame = tuple[CorrectedEntry, tuple[Step, ...], Story, Story]


class Thrown(View):
    purpose: str
    character: str | None
    roll: Roll | None
    draw: Draw | None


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


def corrected_frames(
    game: Game, campaign: Campaign, story: Story, window: Iterable[CorrectedEntry]
) -> Iterator[Frame]:
    for corrected in window:
        before, story = story, rules.fold(game.rules, story, corrected.steps)
        # A voided entry stays in view, struck out, so that no roll ever disappears.
        yield corrected, corrected.steps or (corrected.entry,), before, story


def thrown(campaign: Campaign, steps: Iterable[Step]) -> list[Thrown]:
    found = []
    for purpose, dice in (pair for step in steps for pair in step.dice.items()):
        if isinstance(dice, Roll) and dice.sealed:
            continue
        what, _, character = purpose.partition("#")[0].partition(":")
        found.append(
            Thrown(
                purpose=what,
                character=campaign.name_of(character) if character else None,
                roll=dice if isinstance(dice, Roll) else None,
                draw=dice if isinstance(dice, Draw) else None,
            )
        )
    return found


def points_in(game: Game, campaign: Campaign, frame: Frame) -> list[TurningPoint]:
    corrected, steps, before, after = frame
    if corrected.status == "voided" and after is before:
        return []
    return turning_points(game, campaign, corrected.entry.seq, steps, before, after)


def replay_step(game: Game, campaign: Campaign, frame: Frame) -> ReplayStep:
    corrected, steps, before, after = frame
    return ReplayStep(
        seq=corrected.entry.seq,
        by=who(corrected.entry.by),
        text=narrate(game, campaign, steps),
        note=steps[0].command.note,
        dice=thrown(campaign, steps),
        changes=differences(game, campaign, before, after),
        mark=next(filter(None, (step.command.mark for step in steps)), None),
        played_on=row_date(steps[0].command),
        status=corrected.status,
        corrected_by=corrected.corrected_by,
        turning_points=points_in(game, campaign, frame),
    )
