"""What the log is searched by, and what corrections have since made of each entry."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from domain.campaign.corrected_history import CorrectedEntry, EntryStatus
from domain.entry import Entry, Step
from domain.play.sessions import SessionStarted

# A whole JSON string: a name may contain an id, but can never be one.
_CHARACTER = re.compile(rb'(?<!\\)"(character-[\d.]+)"')


@dataclass(frozen=True)
class IndexRow:
    seq: int
    session: int
    # Command types, event types and character ids, each with a space on both sides.
    tags: str = ""
    status: EntryStatus | None = None
    corrected_by: int | None = None


def index_row(entry: Entry, line: bytes, session: int) -> IndexRow:
    return IndexRow(entry.seq, session, _tags([entry], line))


def reindex(session: int, window: Iterable[CorrectedEntry]) -> Iterator[IndexRow]:
    """Files entries again after a correction, which may have added or voided a session."""
    for corrected in window:
        for event in (event for step in corrected.steps for event in step.events):
            session = event.number if isinstance(event, SessionStarted) else session
        steps = [step for version in corrected.versions for step in version]
        tags = _tags(steps, b"".join(step.model_dump_json().encode() for step in steps))
        yield IndexRow(corrected.entry.seq, session, tags, corrected.status, corrected.corrected_by)


def _tags(steps: Iterable[Step], json: bytes) -> str:
    tags = {id.decode() for id in _CHARACTER.findall(json)}
    for step in steps:
        tags.add(step.command.type)
        tags.update(event.type for event in step.events)
    return f" {' '.join(sorted(tags))} "
