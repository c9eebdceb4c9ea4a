"""Adding to a stored campaign what another server says comes next. None of it is trusted.

Most of these block, so use a thread. Their cost follows the new entries alone.
"""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from domain import limits, texts
from domain.campaign.state import Campaign
from domain.checks import Reading
from domain.entry import Entry
from domain.refusal import Malformed, Refusal
from domain.texts import SaltedText
from infra.app.transfer import restoring
from infra.ledger.extension import Extension
from infra.ledger.ledger import Ledger
from infra.ledger.quotas import LOG_BYTES
from infra.log import index
from infra.proof import merkle
from infra.proof.outcomes import check_entry
from infra.proof.parts import Part
from projections.viewer import outsider

# Wider than any clock is wrong, and so far from the calendar's ends that days can be added.
_YEARS = range(1000, 9000)


class Unsound(Malformed):
    """An entry that does not follow from the rules. The message says which, and why."""


@dataclass(frozen=True)
class Meeting:
    """Where a part meets the stored log."""

    # That log, as it was then.
    size: int
    frontier: merkle.Frontier
    # The part from its first entry that the log lacks, or has another in place of.
    new: Part

    @property
    def forks(self) -> bool:
        return bool(self.new.lines) and self.new.first <= self.size


@asynccontextmanager
async def uploaded(upload: AsyncIterable[bytes]) -> AsyncIterator[Part]:
    async with restoring.uploaded(upload) as (archive, _):
        yield await asyncio.to_thread(Part.read, archive, LOG_BYTES)


def meet(ledger: Ledger, part: Part) -> Meeting:
    database, stream = ledger.database, part.stream
    size = ledger.streams.last_seq(stream)
    frontier = index.frontier(database, stream, size)
    if part.first > size + 1:
        raise Refusal("entries_missing", f"Send the entries after {size}.", size=size)
    if not part.follows(index.frontier(database, stream, part.first - 1)):
        if part.first == 1:
            raise Malformed("bad_signature", "Its entries are not those that were signed.")
        raise Refusal("earlier_entries_differ", "Send the log from its first entry.", size=0)
    stored = index.leaves(database, stream, min(size, part.signed.size), part.first)
    return Meeting(size, frontier, part.since(part.parts_from(stored)))


def decided_again(extension: Extension, part: Part) -> Iterator[tuple[Entry, Campaign]]:
    """Adds each entry to what ends just before the part, and gives the campaign after it."""
    history = extension.history
    previous = next(history.entries(history.seq, history.seq)) if history.seq else None
    for line in part.lines:
        faults: list[str] = []
        entry = previous = check_entry(
            history, previous, line, part.signed.origin, faults.append, Reading.TO_ADMIT
        )
        if entry and entry.recorded_at.year not in _YEARS:
            faults.append(f"Entry {entry.seq} is dated in the year {entry.recorded_at.year}.")
        if faults or not entry or not isinstance(history.state, Campaign):
            raise Unsound("export_fails_proof", texts.withhold(faults[0])[:500])
        extension.add(entry, line)
        yield entry, history.state


def shared_texts(part: Part, campaign: Campaign) -> list[SaltedText]:
    """Those that are not erased, or sealed, once the log ends as `campaign`. No other is stored."""
    wanted, viewer = texts.references_in(part.lines) | campaign.revealed(), outsider(campaign)
    later_names = {ref for refs in campaign.later_names.values() for ref in refs}
    found = {}
    for text in part.archive.texts():
        # Release 2.0.0 sends a secret's note at once, and not again when it is revealed.
        is_open = not texts.is_sealed(text.ref) and text.ref not in campaign.erased
        if text.ref in wanted and (is_open or not viewer.hidden(text.ref)):
            is_name = texts.is_player(text.ref) or text.ref in later_names
            if len(text.text) > (limits.NAME if is_name else limits.TEXT):
                raise Malformed("bad_text", "One of its texts is longer than Delvebook allows.")
            if not texts.matches(text.ref, text.salt, text.text):
                raise Malformed("bad_text", "One of its texts does not match its hash.")
            found[text.ref] = text
    return list(found.values())
