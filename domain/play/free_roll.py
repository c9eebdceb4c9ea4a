"""A roll that no rule asked for, written as people type it."""

import re
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from domain import limits, model
from domain.dice import Roll, Throw, Tray
from domain.fields import CharacterRef, Label, RealFaces, Text
from domain.play import formulas
from domain.play.act import Act
from domain.play.story import Story
from domain.refusal import Refusal
from domain.senders import player_of

S = TypeVar("S", bound=Story)

# All that the first rules could read.
_TERM = r"\s*(?:\d*d(?:\d+|%)(?:\s*k[hl]?\d*)?|\d+)\s*"
_FIRST_NOTATION = re.compile(rf"[+−-]?{_TERM}(?:[+−-]{_TERM})*(?:(?:even|odd)s?)?", re.ASCII)


class FreeRoll(model.Command):
    """Roll any dice, such as `2d6+2`, `d66`, `4d6kh3`, `3d6!` or `5d6>=5`. It changes nothing."""

    type: Literal["free_roll"] = "free_roll"
    dice: Label
    character: CharacterRef | None = None
    label: Annotated[Text | None, Field(title="What it is for")] = None
    faces: RealFaces = None

    sender = player_of("character", optional=True)


class FreeRolled(model.Event):
    type: Literal["free_rolled"] = "free_rolled"
    character: str | None = None
    label: str | None = None
    dice: str
    # How `dice` was understood. The first rules did not say.
    read_as: str | None = None
    rolls: tuple[Roll, ...]
    total: int


def decide(act: Act[S], command: FreeRoll) -> None:
    if command.character:
        act.state.living(command.character)
    if not act.shared.reads_bots_dice and not _FIRST_NOTATION.fullmatch(command.dice.lower()):
        raise formulas.unreadable(command.dice)
    formula = formulas.read(command.dice)
    rolls, total = throw(act.dice, formula, command.faces)
    act.emit(
        FreeRolled(
            character=command.character,
            label=command.label,
            dice=command.dice,
            read_as=str(formula) if act.shared.reads_bots_dice else None,
            rolls=rolls,
            total=total,
        )
    )


def throw(
    tray: Tray, formula: formulas.Formula, reported: tuple[int, ...] | None
) -> tuple[tuple[Roll, ...], int]:
    """Every throw that the formula takes, and what they come to."""
    thrown = _throw(tray, list(formula.sum.dice()), reported)
    faces = [tuple(face for roll in rolls for face in roll.faces or ()) for rolls in thrown]
    return tuple(roll for rolls in thrown for roll in rolls), formula.total(faces)


def _throw(
    tray: Tray, terms: list[formulas.Dice], faces: tuple[int, ...] | None
) -> list[list[Roll]]:
    """Each term's throws. Reported faces are all or none, so no refusal follows a server's die."""
    needed = sum(term.count * term.digits for term in terms)
    if not any(term.again for term in terms):
        tray.check(Throw("free", needed, max(term.sides for term in terms), faces))
    thrown: list[list[Roll]] = []
    at = 0
    for term in terms:
        rolls: list[Roll] = []
        count = term.count * term.digits
        while count:
            own = None if faces is None else faces[at : at + count]
            if faces is not None and at + count > len(faces):
                raise _miscounted(f"at least {needed}", len(faces))
            rolls.append(tray.roll(Throw("free", count, term.sides, own)))
            at += count
            if not term.again or len(rolls) > term.rounds:
                break
            count = min(sum(map(term.again.holds, rolls[-1].faces or ())), limits.DICE - needed)
            needed += count
        thrown.append(rolls)
    if faces is not None and at < len(faces):
        raise _miscounted(str(at), len(faces))
    return thrown


def _miscounted(needed: str, given: int) -> Refusal:
    return Refusal(
        "wrong_number_of_faces",
        f"With the dice that are thrown again, this takes {needed} faces, not {given}.",
    )


def evolve(story: S, _: FreeRolled) -> S:
    return story
