"""Dice and drawn tokens, each with its purpose and its source."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from operator import not_
from typing import Annotated, Literal, NoReturn

from pydantic import Field

from domain.model import Model
from domain.names import counted
from domain.refusal import Refusal
from domain.texts import REFERENCE, is_sealed

Source = Literal["server", "reported"]

# Given a purpose and n, picks one of 0 .. n-1. The only way that chance enters the rules.
Chance = Callable[[str, int], int]


class Roll(Model):
    """Dice that were thrown. A table may report only its `hits`, in place of `faces`."""

    source: Source
    dice: int
    sides: int
    faces: tuple[int, ...] | None = None
    hits: int | None = None
    # A secret roll has neither, but the reference to a sealed text of its result.
    sealed: Annotated[str | None, Field(exclude_if=not_)] = None

    @property
    def total(self) -> int:
        return sum(self.faces or ())


class Draw(Model):
    """A token that was drawn, stored as the thing itself so that a changed bag can't alter it."""

    source: Source
    token: str


# Dice that an entry already had, by purpose. Each is taken out as it is used again.
Kept = list[tuple[str, Roll | Draw]]


@dataclass(frozen=True)
class Throw:
    """Dice that the rules call for, with what the table reported of them, if anything."""

    purpose: str
    dice: int
    sides: int = 6
    faces: tuple[int, ...] | None = None
    hits: int | None = None

    @property
    def reported(self) -> bool:
        return self.faces is not None or self.hits is not None


def no_new_dice(purpose: str, _: int) -> NoReturn:
    """The `Chance` of a correction or an audit."""
    raise Refusal(
        "dice_do_not_fit",
        "The dice on record do not fit this command, and a correction never rolls. "
        "Report the faces, or void it.",
        purpose=purpose,
    )


def lowest_dice(_: str, __: int) -> int:
    """The `Chance` of a dry run: enough to learn which dice are needed."""
    return 0


class Tray:
    """The dice of one command: reported if the table gave them, else kept, else the server's.

    Every refusal must come before the server's first die, or a refused command would be a free
    look at the dice. So a command that takes several throws `check`s them all first.
    """

    def __init__(self, chance: Chance, kept: Kept, *, server_only: bool) -> None:
        self._chance = chance
        self._kept = kept
        self._server_only = server_only
        self.used: dict[str, Roll | Draw] = {}
        self.rolled: list[str] = []

    def check(self, *throws: Throw) -> None:
        for throw in throws:
            if throw.reported:
                self.allow_report()
                _check_possible(throw)

    def allow_report(self) -> None:
        if self._server_only:
            raise Refusal("server_dice_only", "This campaign plays with the server's dice only.")

    def roll(self, throw: Throw) -> Roll:
        self.check(throw)
        purpose, dice, sides = self._numbered(throw.purpose), throw.dice, throw.sides
        kept = None if throw.reported else self._take(purpose, lambda old: _fits(old, throw))
        if isinstance(kept, Roll):
            roll = kept
        elif throw.reported:
            roll = Roll(
                source="reported", dice=dice, sides=sides, faces=throw.faces, hits=throw.hits
            )
        else:
            faces = tuple(self._pick(purpose, sides) + 1 for _ in range(dice))
            roll = Roll(source="server", dice=dice, sides=sides, faces=faces)
        self.used[purpose] = roll
        return roll

    def draw(self, purpose: str, bag: Mapping[str, int], reported: str | None = None) -> Draw:
        """Draws from `bag` (token to count). Taking the token out is the caller's event."""
        purpose = self._numbered(purpose)
        tokens = [token for token, count in bag.items() for _ in range(count)]
        if reported is not None:
            self.allow_report()
            if reported not in tokens:
                raise Refusal("token_not_in_stack", f"No {reported} token is left to draw.")
            draw = Draw(source="reported", token=reported)
        else:
            kept = self._take(purpose, lambda old: isinstance(old, Draw) and old.token in tokens)
            if isinstance(kept, Draw):
                draw = kept
            else:
                draw = Draw(source="server", token=tokens[self._pick(purpose, len(tokens))])
        self.used[purpose] = draw
        return draw

    def screened(self) -> "Tray":
        """A tray with the same dice, whose throws stay out of the entry."""
        return Tray(self._chance, [], server_only=self._server_only)

    def seal(self, purpose: str, roll: Roll) -> None:
        """Records a roll that was thrown in a `screened` tray."""
        self.used[purpose] = roll
        if roll.source == "server":
            self.rolled.append(purpose)

    def sealed_again(self, purpose: str) -> Roll | None:
        kept = self._take(purpose, _is_secret)
        if not isinstance(kept, Roll):
            return None
        self.used[purpose] = kept
        return kept

    def _pick(self, purpose: str, choices: int) -> int:
        picked = self._chance(purpose, choices)
        if purpose not in self.rolled:
            self.rolled.append(purpose)
        return picked

    def _numbered(self, purpose: str) -> str:
        numbered, nth = purpose, 1
        while numbered in self.used:
            nth += 1
            numbered = f"{purpose}#{nth}"
        return numbered

    def _take(self, purpose: str, fits: Callable[[Roll | Draw], bool]) -> Roll | Draw | None:
        for index, (old_purpose, old) in enumerate(self._kept):
            if old_purpose == purpose and fits(old):
                if old.source == "reported":
                    self.allow_report()
                return self._kept.pop(index)[1]
        return None


def _is_secret(old: Roll | Draw) -> bool:
    ref = old.sealed if isinstance(old, Roll) and (old.faces, old.hits) == (None, None) else None
    return bool(ref and is_sealed(ref) and REFERENCE.fullmatch(ref))


def _fits(old: Roll | Draw, throw: Throw) -> bool:
    if (
        not isinstance(old, Roll)
        or old.sealed
        or (old.dice, old.sides) != (throw.dice, throw.sides)
    ):
        return False
    # An audit reads dice from a file that it must not trust.
    if (old.faces is None) == (old.hits is None) or (old.source == "server" and old.faces is None):
        return False
    _check_possible(Throw(throw.purpose, old.dice, old.sides, old.faces, old.hits))
    return True


def _check_possible(throw: Throw) -> None:
    dice = counted(throw.dice, "die", "dice")
    if throw.faces is not None and throw.hits is not None:
        raise Refusal("faces_and_hits", "Report the faces or the hits, not both.")
    if throw.hits is not None and not 0 <= throw.hits <= throw.dice:
        raise Refusal("impossible_hits", f"{dice} cannot show {counted(throw.hits, 'hit')}.")
    if throw.faces is not None and len(throw.faces) != throw.dice:
        faces = counted(len(throw.faces), "face")
        raise Refusal("wrong_number_of_faces", f"This roll is {dice}, not {faces}.")
    for face in throw.faces or ():
        if not 1 <= face <= throw.sides:
            raise Refusal("impossible_face", f"A d{throw.sides} cannot show {face}.")
