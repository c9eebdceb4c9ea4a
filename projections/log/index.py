"""What the log is searched by, and what corrections have since made of each entry."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from domain.campaign.corrected_history import CorrectedEntry, EntryStatus
from domain.campaign.state import Campaign
from domain.entry import Step
from domain.play.sessions import SessionStarted
from domain.stream import Stream

# A whole JSON string: a name may contain an id, but can never be one.
# It looks behind only after the fixed text, which lets the search leap to that.
_CHARACTER = re.compile(rb'"(character-(?<!\\"character-)[\d.]+)"')


@dataclass(frozen=True)
class IndexRow:
    seq: int
    session: int
    status: EntryStatus | None = None
    corrected_by: int | None = None
    voided_roll: int = 0


def changed_by(
    correction: int, session: int, window: Iterable[CorrectedEntry]
) -> Iterator[tuple[CorrectedEntry, IndexRow]]:
    """The entries that it revised, and all after any session that it added, moved or voided."""
    sessions_moved = False
    for corrected in window:
        revised = corrected.corrected_by == correction
        if revised:
            was, now = map(_sessions_started, corrected.outcomes[-2:])
            sessions_moved |= was != now
        session = max(_sessions_started(corrected.steps), default=session)
        if revised or sessions_moved:
            made_of_it = corrected.status, corrected.corrected_by, +corrected.voids_server_dice
            yield corrected, IndexRow(corrected.entry.seq, session, *made_of_it)


def _sessions_started(steps: Iterable[Step]) -> list[int]:
    return [e.number for step in steps for e in step.events if isinstance(e, SessionStarted)]


def session_of(state: Stream) -> int:
    return state.story.session.number if isinstance(state, Campaign) else 0


def characters_in(line: bytes) -> list[str]:
    return [id.decode() for id in dict.fromkeys(_CHARACTER.findall(line))]


def tags(steps: Sequence[Step], json: bytes = b"") -> str:
    """Command types, event types and character ids, each with a space on both sides.

    Their `json` need not be made again where it is at hand.
    """
    json = json or b"".join(step.model_dump_json().encode() for step in steps)
    found = set(map(bytes.decode, set(_CHARACTER.findall(json))))
    for step in steps:
        found.add(step.command.type)
        for event in step.events:
            found.add(event.type)
    return f" {' '.join(sorted(found))} "


def tags_as_corrected(corrected: CorrectedEntry) -> str:
    return tags([step for outcome in corrected.outcomes for step in outcome])
