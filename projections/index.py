"""What the log is searched by, and what corrections have since made of each entry."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from domain.campaign.retelling import Revision, Told
from domain.entry import Entry, Step
from domain.play.sessions import SessionStarted

# A whole JSON string: a name may contain an id, but can never be one.
_CHARACTER = re.compile(rb'(?<!\\)"(character-[\d.]+)"')


@dataclass(frozen=True)
class Filing:
    seq: int
    session: int
    # Command types, event types and character ids, each with a space on both sides.
    tags: str = ""
    status: Revision | None = None
    corrected_by: int | None = None


def file_new(entry: Entry, line: bytes, session: int) -> Filing:
    return Filing(entry.seq, session, _tags([entry], line))


def refile(session: int, window: Iterable[Told]) -> Iterator[Filing]:
    """Files entries again after a correction, which may have added or voided a session."""
    for told in window:
        for event in (event for step in told.steps for event in step.events):
            session = event.number if isinstance(event, SessionStarted) else session
        steps = [step for version in told.versions for step in version]
        tags = _tags(steps, b"".join(step.model_dump_json().encode() for step in steps))
        yield Filing(told.entry.seq, session, tags, told.status, told.corrected_by)


def _tags(steps: Iterable[Step], json: bytes) -> str:
    tags = {id.decode() for id in _CHARACTER.findall(json)}
    for step in steps:
        tags.add(step.command.type)
        tags.update(event.type for event in step.events)
    return f" {' '.join(sorted(tags))} "
