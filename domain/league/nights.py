"""A night: one session at one table, as a league's people are ranked by it."""

from collections.abc import Iterable
from datetime import date
from operator import not_
from typing import Annotated, NamedTuple

from pydantic import Field

from domain.model import Model

_GM = "gm_"


def gm_seat(member: int) -> str:
    """A GM has no seat at their table, so they go by their number as its member."""
    return f"{_GM}{member}"


def gm_member(seat: str) -> int:
    return int(seat.removeprefix(_GM))


def is_gm_seat(seat: str) -> bool:
    return seat.startswith(_GM)


class Part(NamedTuple):
    """One seat's part in a night."""

    seat: str
    gain: int
    # It says which of a date's results came first: when it was recorded, in microseconds, or
    # far later if nothing came of the night.
    at: int
    # None for the GM, and for a player who was not at the table.
    place: int | None


class Night(Model):
    played_on: date
    # The campaign's entry that started the session. It is 0 before the first, and under rules that
    # did not record it, where a date is one night.
    session: int
    parts: tuple[Part, ...]
    final: Annotated[bool, Field(exclude_if=not_)] = False


def outcomes(nights: Iterable[Night]) -> dict[tuple[date, int, str], tuple[int, int | None]]:
    """Each seat's gain and place, by its night. One that was away and gained nothing has none."""
    parts = ((night, part) for night in nights for part in night.parts)
    return {
        (n.played_on, n.session, p.seat): (p.gain, p.place) for n, p in parts if p.gain or p.place
    }
