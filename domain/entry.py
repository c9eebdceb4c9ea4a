"""An entry: one accepted command, with who sent it, its dice and the events that it caused."""

from datetime import date, datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import Annotated

from pydantic import Field, SerializeAsAny

from domain.dice import Draw, Roll
from domain.model import Command, Event, Model
from domain.senders import Role
from domain.texts import seat_id

FORMAT = 2
# In minutes: the furthest that any place is behind UTC, and ahead of it.
OFFSETS = range(-12 * 60, 14 * 60 + 1)


@lru_cache
def fixed_zone(minutes: int) -> tzinfo:
    return timezone(timedelta(minutes=minutes))


class By(Model):
    """Who sent a command. `member` is the `seq` of the entry in which they took their seat."""

    role: Role
    member: int | None = None
    player: str | None = None

    @property
    def seat(self) -> str | None:
        return seat_id(self.player) if self.player else None


HOST = By(role="host")


class Step(Model):
    """A command and its outcome. An entry holds one; a correction may put several in its place."""

    command: SerializeAsAny[Command]
    dice: dict[str, Annotated[Roll | Draw, Field(union_mode="left_to_right")]]
    events: tuple[SerializeAsAny[Event], ...]


class Header(Model):
    format: int = FORMAT
    stream: str
    seq: int
    recorded_at: datetime
    # In minutes, of the stream's time zone at that moment. Format 1 did not record it.
    utc_offset: int | None = None
    by: By
    rules: str
    # Where one request recorded several entries, each but the first has the first one's `seq`.
    batch: int | None = None

    def recorded_on(self, zone: tzinfo) -> date:
        """The date at the table. `zone` is asked only for an entry of format 1."""
        own = zone if self.utc_offset is None else fixed_zone(self.utc_offset)
        return self.recorded_at.astimezone(own).date()


class Entry(Step, Header):
    def line(self) -> bytes:
        """The bytes that are stored, hashed and exported. Made once; never made again on read."""
        return self.__pydantic_serializer__.to_json(self, exclude_none=True)
