"""Checks one entry of a log that nobody has vouched for, by deciding it again.

Nothing of this machine is consulted: not its clock, and not its time zones.
"""

from collections.abc import Callable, Mapping

from pydantic import BaseModel, ValidationError

from domain.checks import Reading
from domain.decider import AnyDecider, Context, check_format
from domain.entry import FORMAT, OFFSETS, Entry, fixed_zone
from domain.pending_history import PendingHistory
from domain.refusal import Malformed, Refusal
from domain.stream import Stream
from infra.bounded_json import entry_in_parts
from infra.proof.archive import damaged
from infra.proof.notes import origin_of

# Between them, these give every date that a moment has anywhere.
_ANY_DATE = (0, OFFSETS[0], OFFSETS[-1])


class Versions(BaseModel):
    format: int = FORMAT
    # A later format may give this any shape.
    rules: object = ""

    @property
    def decider(self) -> str:
        return str(self.rules).partition("/")[0]


def versions_in(line: bytes) -> Versions:
    try:
        return Versions.model_validate_json(entry_in_parts(line)[0])
    except (ValidationError, Refusal):
        return Versions()


def decider_of(deciders: Mapping[str, AnyDecider], line: bytes) -> AnyDecider:
    versions = versions_in(line)
    check_format(versions.format)
    if not (name := versions.decider):
        raise damaged("entry 1 is not an entry")
    if name not in deciders:
        raise Malformed("unknown_game", f"This Delvebook does not know {name[:100]}. Upgrade it.")
    return deciders[name]


def _parsed(decider: AnyDecider, line: bytes, reading: Reading) -> Entry:
    """A long one is read an event at a time, so that the first wrong event ends the work."""
    rest, apart = entry_in_parts(line)
    entry = decider.parse(rest, reading)
    if not apart:
        return entry
    events = tuple(decider.recorded_event.validate_json(each, context=reading) for each in apart)
    return entry.model_copy(update={"events": events})


def _read(decider: AnyDecider, line: bytes, reading: Reading) -> tuple[Entry, int] | str:
    """The entry and the version of its rules, or else why it cannot be checked."""
    try:
        entry = _parsed(decider, line, reading)
    except Refusal as refusal:
        # A newer format is no fault of the entry's.
        if refusal.code == "format_from_the_future":
            raise
        return f"cannot be read ({refusal.message.removesuffix('.')})"
    except ValueError:
        entry = None
    rules = entry.rules if entry else str(versions_in(line).rules)
    try:
        version = decider.version_of(rules)
    except Refusal:
        if entry or rules:
            known = f"no version of {decider.name} that this Delvebook knows"
            return f"names rules that are {known} (if they are newer, upgrade it)"
    return (entry, version) if entry else "cannot be read"


def check_entry(
    history: PendingHistory,
    previous: Entry | None,
    line: bytes,
    origin: str,
    fail: Callable[[str], None],
    reading: Reading = Reading.TO_VERIFY,
) -> Entry | None:
    """Adds the log's next entry to `history`, and tells `fail` of its faults. None ends the log."""
    seq = history.seq + 1
    if isinstance(read := _read(history.decider, line, reading), str):
        fail(f"Entry {seq} {read}, so nothing after it was checked.")
        return None
    entry, version = read
    if (entry.seq, origin_of(entry.stream)) != (seq, origin):
        fail(f"Entry {seq} is missing: in its place is another.")
        return None
    try:
        if fault := header_fault(history.state, previous, entry):
            fail(f"Entry {seq} {fault}.")
        if isinstance(after := decided_again(history, entry, version), str):
            fail(f"Entry {seq} {after}.")
        history.add(entry, line, None if isinstance(after, str) else after)
    # Forged outcomes can break folding in any way at all.
    except Exception:
        fail(f"Entry {seq} cannot be applied, so nothing after it was checked.")
        return None
    return entry


def header_fault(before: Stream | None, previous: Entry | None, entry: Entry) -> str | None:
    by = entry.by
    seated = before is not None and before.members.get(by.member or 0) == by
    if not seated and not (by.member is None and entry.command.sender.seatless):
        return "is by somebody who had no such seat"
    if entry.batch is not None and (
        previous is None or entry.batch != (previous.batch or previous.seq)
    ):
        return "claims a batch that the entry before it is not in"
    if entry.format < (previous.format if previous else 1):
        return "is in an older format than the entry before it"
    if entry.recorded_at.tzinfo is None or (
        entry.utc_offset is not None if entry.format == 1 else entry.utc_offset not in OFFSETS
    ):
        return "is not dated as its format requires"
    # Format 1 followed the clock even when that went back.
    if previous and entry.format > 1 and entry.recorded_at < previous.recorded_at:
        return "is dated before the entry before it"
    return None


def decided_again(history: PendingHistory, entry: Entry, version: int) -> Stream | str:
    """The state after the entry, or else why its outcome is not the one that the rules give."""
    fault = ""
    for offset in _ANY_DATE if entry.utc_offset is None else [entry.utc_offset]:
        context = Context(
            stream=entry.stream,
            by=entry.by,
            now=entry.recorded_at.astimezone(fixed_zone(offset)),
            version=version,
            history=history,
            kept=[*entry.dice.items()],
        )
        try:
            decision = history.decider.decide(history.state, entry.command, context)
        except Refusal as refusal:
            fault = fault or f"breaks the rules: {refusal.message.removesuffix('.')}"
            continue
        outcome = {"command", "dice", "events"}
        if decision.entry.model_dump(include=outcome) == entry.model_dump(include=outcome):
            after: Stream = decision.state
            return after
        fault = "records an outcome that its command and dice do not give"
    return fault
