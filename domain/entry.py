"""An entry: one accepted command, with who sent it, its dice and the events that it caused."""

from datetime import datetime

from pydantic import SerializeAsAny

from domain.dice import Draw, Roll
from domain.model import Command, Event, Model
from domain.senders import Role

FORMAT = 1


class By(Model):
    """Who sent a command. `member` is the `seq` of the entry in which they took their seat."""

    role: Role
    member: int | None = None
    player: str | None = None


HOST = By(role="host")


class Step(Model):
    """A command and its outcome. An entry holds one; a correction may put several in its place."""

    command: SerializeAsAny[Command]
    dice: dict[str, Roll | Draw]
    events: tuple[SerializeAsAny[Event], ...]


class Header(Model):
    format: int = FORMAT
    stream: str
    seq: int
    recorded_at: datetime
    by: By
    rules: str


class Entry(Step, Header):
    def line(self) -> bytes:
        """The bytes that are stored, hashed and exported. Made once; never made again on read."""
        return self.__pydantic_serializer__.to_json(self, exclude_none=True)
