"""Snapshots: a stream's state at every hundredth entry, and at each correction."""

import zlib
from collections.abc import Mapping, Sequence

from eventsourcing.persistence import StoredEvent
from pydantic import TypeAdapter

from domain.checks import Reading
from domain.decider import AnyDecider
from domain.stream import Stream
from infra.store.pending import PendingWrite
from infra.views.view import NewEntry, StoredView, Table


class UnreadableSnapshot(Exception):
    pass


class Snapshots(StoredView):
    name = "snapshots"
    version = 1
    # The library's layout, so that its repository can read them.
    tables = (
        Table(
            "snapshots",
            "originator_id",
            """(originator_id {text} NOT NULL, originator_version BIGINT NOT NULL,
            topic TEXT NOT NULL, state {blob} NOT NULL,
            PRIMARY KEY (originator_id, originator_version))""",
        ),
    )

    def __init__(self, deciders: Mapping[str, AnyDecider]) -> None:
        self._states: dict[str, TypeAdapter[Stream]] = {
            name: TypeAdapter(decider.state_type) for name, decider in deciders.items()
        }

    def stored_types(self) -> Sequence[object]:
        return [state.json_schema() for state in self._states.values()]

    def apply(
        self, before: Stream | None, new: NewEntry, after: Stream, write: PendingWrite
    ) -> None:
        if new.history.snapshots and new.history.snapshots[-1] is after:
            decider = new.history.decider.name
            packed = zlib.compress(self._states[decider].dump_json(after), 1)
            write.rows["snapshots"].append((after.id, after.seq, f"{decider}@{self.shape}", packed))

    def read(self, stored: StoredEvent) -> tuple[str, Stream]:
        """The name of the stream's decider, and its state."""
        decider, _, shape = stored.topic.partition("@")
        # One of another shape might well load, with defaults where it lacks fields.
        if shape != self.shape:
            raise UnreadableSnapshot
        try:
            json = zlib.decompress(stored.state)
            return decider, self._states[decider].validate_json(json, context=Reading.TO_LOAD)
        except (ValueError, KeyError, zlib.error):
            raise UnreadableSnapshot from None
