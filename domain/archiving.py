"""Archiving a campaign or a league: read-only and out of the lists, until it is brought back."""

from typing import Literal

from domain import model
from domain.refusal import Refusal
from domain.senders import GM, Sender
from domain.stream import Stream

_KEEPER = Sender(("gm", "organiser"), GM.refusal)


class Archive(model.Command):
    """Make it read-only, and take it out of the lists. You can bring it back at any time."""

    type: Literal["archive"] = "archive"

    sender = _KEEPER


class Unarchive(model.Command):
    """Bring it back from the archive."""

    type: Literal["unarchive"] = "unarchive"

    sender = _KEEPER


Command = Archive | Unarchive


class ArchivingChanged(model.Event):
    type: Literal["archiving_changed"] = "archiving_changed"
    archived: bool


def decide(stream: Stream, command: Command, unfinished: Refusal | None) -> ArchivingChanged:
    """`unfinished` is whatever has to be settled first."""
    archived = isinstance(command, Archive)
    if archived == stream.archived:
        state = "archived already" if archived else "not archived"
        raise Refusal("no_change", f"{stream.name} is {state}.")
    if archived and unfinished:
        raise unfinished
    return ArchivingChanged(archived=archived)


def read_only(stream: Stream) -> Refusal:
    keeper = "GM" if stream.kind == "campaign" else "organiser"
    return Refusal("archived", f"{stream.name} is archived. Its {keeper} can bring it back.")
