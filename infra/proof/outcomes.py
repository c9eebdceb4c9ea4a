"""Checks one entry of a log that nobody has vouched for, by deciding it again.

Nothing of this machine is consulted: not its clock, and not its time zones.
"""

from domain.decider import Context
from domain.entry import OFFSETS, Entry, fixed_zone
from domain.pending_history import PendingHistory
from domain.refusal import Refusal
from domain.stream import Stream

# Between them, these give every date that a moment has anywhere.
_ANY_DATE = (0, OFFSETS[0], OFFSETS[-1])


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
