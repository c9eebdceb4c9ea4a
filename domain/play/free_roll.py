"""A roll that no rule asked for, written as people type it."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from domain import limits, model
from domain.dice import Roll, Throw
from domain.fields import CharacterRef, Label, RealFaces, Text
from domain.play.act import Act
from domain.play.story import Story
from domain.refusal import Malformed
from domain.senders import player_of

S = TypeVar("S", bound=Story)

_TERM = re.compile(
    r"\s*(?P<sign>[+-])\s*(?:(?P<dice>\d*)d(?P<sides>\d+|%)"
    r"(?:\s*(?P<keep>kh|kl|k)(?P<kept>\d*))?|(?P<constant>\d+))\s*",
    re.ASCII,
)
_PARITY = re.compile(r"(.*?)\s*(even|odd)s?")


class FreeRoll(model.Command):
    """Roll any dice, such as `2d6+2`, `d66`, `4d6kh3` or `5d6 even`. It changes nothing."""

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
    rolls: tuple[Roll, ...]
    total: int


@dataclass(frozen=True)
class _Dice:
    sign: int
    count: int
    sides: int
    keep: int
    lowest: bool
    # A d66 is two d6 read as tens and units, and a d666 three.
    digits: int

    def values(self, faces: tuple[int, ...]) -> list[int]:
        starts = range(0, len(faces), self.digits)
        read = [int("".join(map(str, faces[at : at + self.digits]))) for at in starts]
        return sorted(read, reverse=not self.lowest)[: self.keep]


def decide(act: Act[S], command: FreeRoll) -> None:
    if command.character:
        act.state.living(command.character)
    terms, constant, parity = _parse(command.dice)
    counts = [term.count * term.digits for term in terms]
    act.dice.check(Throw("free", sum(counts), max(t.sides for t in terms), command.faces))
    throws, at = [], 0
    for term, count in zip(terms, counts, strict=True):
        faces = None if command.faces is None else command.faces[at : at + count]
        throws.append(Throw("free", count, term.sides, faces))
        at += count
    act.dice.check(*throws)
    rolls = tuple(map(act.dice.roll, throws))
    total = constant
    for term, roll in zip(terms, rolls, strict=True):
        values = term.values(roll.faces or ())
        total += term.sign * sum(values if parity is None else (v % 2 == parity for v in values))
    act.emit(
        FreeRolled(
            character=command.character,
            label=command.label,
            dice=command.dice,
            rolls=rolls,
            total=total,
        )
    )


def _parse(notation: str) -> tuple[list[_Dice], int, int | None]:
    """The dice, what is added to them, and the remainder that counts as a hit, if one does."""
    text, parity = notation.lower().replace("−", "-"), None
    if counting := _PARITY.fullmatch(text):
        text, parity = counting[1], int(counting[2] == "odd")
    text = text if text.startswith(("+", "-")) else f"+{text}"
    matches = list(_TERM.finditer(text))
    terms = [_dice(match) for match in matches if match["sides"]]
    if not terms or "".join(match[0] for match in matches) != text:
        raise Malformed(
            "unreadable_dice", f"{notation} is not a roll. Try 2d6+2, d66, 4d6kh3 or 5d6 even."
        )
    constant = sum(int(match["sign"] + match["constant"]) for match in matches if match["constant"])
    if sum(term.count * term.digits for term in terms) > limits.DICE:
        raise Malformed("too_many_dice", f"The limit is {limits.DICE} dice in one roll.")
    if abs(constant) > limits.AMOUNT:
        raise Malformed("modifier_too_large", f"The limit on a modifier is {limits.AMOUNT}.")
    return terms, constant, parity


def _dice(match: re.Match[str]) -> _Dice:
    count, written = int(match["dice"] or 1), match["sides"]
    digits = len(written) if written in ("66", "666") else 1
    sides = 100 if written == "%" else 6 if digits > 1 else int(written)
    keep = int(match["kept"] or 1) if match["keep"] else count
    if not 2 <= sides <= limits.SIDES:
        raise Malformed("impossible_die", f"A die has 2 to {limits.SIDES} sides, not {sides}.")
    if not 1 <= keep <= count:
        raise Malformed("impossible_keep", f"Of {count} dice, {keep} cannot be counted.")
    return _Dice(int(match["sign"] + "1"), count, sides, keep, match["keep"] == "kl", digits)
