"""Snapshots: a stream's state at every hundredth entry, and at most corrections."""

from functools import cache
from hashlib import sha256

from eventsourcing.persistence import StoredEvent
from pydantic import TypeAdapter
from zstandard import ZstdError, decompress

from domain.campaign.corrected_history import Undone, reach
from domain.checks import Reading
from domain.decider import AnyDecider
from domain.entry import Entry
from domain.packed_lines import packed
from domain.pending_history import SNAPSHOT_EVERY
from domain.stream import Stream
from infra.log.view import Table
from infra.store.database import Row

# The library's layout, so that its repository can read them.
TABLE = Table(
    "snapshots",
    "originator_id",
    """(originator_id {text} NOT NULL, originator_version BIGINT NOT NULL,
    topic TEXT NOT NULL, state {blob} NOT NULL, PRIMARY KEY (originator_id, originator_version))""",
)


class UnreadableSnapshot(Exception):
    pass


@cache
def _adapter(decider: AnyDecider) -> TypeAdapter[Stream]:
    return TypeAdapter(decider.state_type)


@cache
def topic(decider: AnyDecider) -> str:
    """With the shape of its state."""
    shape = sha256(repr(_adapter(decider).json_schema()).encode()).hexdigest()[:16]
    return f"{decider.name}@{shape}"


def needless(entry: Entry) -> bool:
    """An undo of play since the last hundredth entry puts back a story that a load passes."""
    undone = Undone.of(entry)
    if undone is None or undone.back_to is None or reach([entry]) != undone.since:
        return False
    return undone.back_to // SNAPSHOT_EVERY == entry.seq // SNAPSHOT_EVERY


def row(decider: AnyDecider, state: Stream) -> Row:
    return state.id, state.seq, topic(decider), packed(_adapter(decider).dump_json(state))


def read(decider: AnyDecider, stored: StoredEvent) -> Stream:
    # One of another shape might well load, with defaults where it lacks fields.
    if stored.topic != topic(decider):
        raise UnreadableSnapshot
    try:
        return _adapter(decider).validate_json(decompress(stored.state), context=Reading.TO_LOAD)
    except (ValueError, ZstdError):
        raise UnreadableSnapshot from None
