"""The GM's secret roll. The log has that it was made, and only a salted hash of what it showed."""

import re
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field

from domain import limits, model
from domain.dice import Roll, Tray, no_new_dice
from domain.fields import Label, RealFaces, Text
from domain.frozen import replace
from domain.play import formulas, free_roll
from domain.play.act import Act
from domain.play.story import Secret, Story
from domain.play.versions import require
from domain.refusal import Malformed, Refusal
from domain.senders import GM
from domain.texts import TextWriter

S = TypeVar("S", bound=Story)

# Only this many of the latest wait to be revealed, so that state stays small.
SECRETS = 200


class SecretRoll(model.Command):
    """All see which dice you rolled. What they showed, and all your words, are sealed for now."""

    type: Literal["secret_roll"] = "secret_roll"
    dice: Label
    label: Annotated[Text | None, Field(title="What it is for")] = None
    faces: RealFaces = None

    sender = GM

    def is_secret(self) -> bool:
        return True

    def with_prose_apart(self) -> Self:
        dice, words = formulas.apart(self.dice)
        label = f"{self.label} ({words})" if self.label and words else self.label or words or None
        if len(dice) > limits.NAME or len(label or "") > limits.TEXT:
            raise Malformed("malformed", "That is too long. Leave the words out.", field="dice")
        return self.model_copy(update={"dice": dice, "label": label})


class RevealRoll(model.Command):
    """Show everyone a secret roll: the latest, unless another is named."""

    type: Literal["reveal_roll"] = "reveal_roll"
    roll: Annotated[Label | None, Field(json_schema_extra={"x-names": "secret_roll"})] = None

    sender = GM


class OfSecret(model.Event):
    roll: str
    read_as: str
    label: str | None = None
    result: str
    note: str | None = None


class SecretRolled(OfSecret):
    type: Literal["secret_rolled"] = "secret_rolled"
    dice: str
    source: str


class RollRevealed(OfSecret):
    type: Literal["roll_revealed"] = "roll_revealed"


Command = SecretRoll | RevealRoll
Event = SecretRolled | RollRevealed


def roll(act: Act[S], command: SecretRoll, text_writer: TextWriter | None) -> SecretRoll:
    """Returns the command as it is stored, which is without its faces."""
    require(act.shared.rolls_in_secret)
    formula = formulas.read(command.dice)
    # With the formula in its purpose, no correction can put this result to other dice.
    purpose, first = f"secret#{formula}", next(formula.sum.dice())
    if text_writer:
        screen = act.dice.screened()
        result = text_writer.text(_result(screen, formula, command.faces), sealed=True)
        sealed = Roll(
            source="server" if screen.rolled else "reported",
            dice=first.count * first.digits,
            sides=first.sides,
            sealed=result,
        )
        act.dice.seal(purpose, sealed)
    elif command.faces is None and (kept := act.dice.sealed_again(purpose)):
        sealed, result = kept, kept.sealed or ""
    else:
        raise Refusal(
            "secret_roll_fixed", "A correction cannot make a secret roll, or change its dice."
        )
    act.emit(
        SecretRolled(
            roll=act.new_id("roll", ""),
            dice=command.dice,
            read_as=str(formula),
            label=command.label,
            result=result,
            note=command.note if act.shared.seals_all_of_a_secret else None,
            source=sealed.source,
        )
    )
    return command.model_copy(update={"faces": None})


def _result(tray: Tray, formula: formulas.Formula, faces: tuple[int, ...] | None) -> str:
    rolls, total = free_roll.throw(tray, formula, faces)
    return f"{total} (faces {', '.join(str(face) for r in rolls for face in r.faces or ())})"


def could_show(dice: str, result: str) -> bool:
    """Whether an unsealed result has faces that these dice can show, and the total they give."""
    faces = tuple(map(int, re.findall("[0-9]{1,9}", result.partition("(")[2])))
    try:
        tray = Tray(no_new_dice, [], server_only=False)
        return _result(tray, formulas.read(dice), faces) == result
    except Refusal:
        return False


def reveal(act: Act[S], command: RevealRoll) -> RevealRoll:
    """The stored command names its roll, so that no correction turns it on another."""
    waiting = act.state.secrets
    id = command.roll or next(reversed([*waiting]), "")
    if id not in waiting:
        raise Refusal("no_secret_roll", "No such secret roll waits to be revealed.")
    act.emit(RollRevealed(roll=id, **vars(waiting[id])))
    return command.model_copy(update={"roll": id})


def evolve(story: S, event: Event) -> S:
    others = [(id, secret) for id, secret in story.secrets.items() if id != event.roll]
    if isinstance(event, SecretRolled):
        made = event.roll, Secret(event.read_as, event.label, event.result, event.note)
        return replace(story, secrets=dict([*others, made][-SECRETS:]))
    shown = story.revealed.union(filter(None, (event.result, event.label, event.note)))
    return replace(story, secrets=dict(others), revealed=shown)
