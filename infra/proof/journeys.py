"""Checks the journeys between campaigns whose logs each hold alone."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import NamedTuple

from domain.campaign import journeys
from domain.campaign.decider import CampaignDecider
from domain.campaign.journeys import Resent
from domain.campaign.state import Campaign
from domain.entry import Entry
from domain.names import counted
from domain.pending_history import PendingHistory
from domain.play.game import AnyRules
from domain.play.journeys import Elsewhere, FollowCorrection, TakeIn, traveller_of
from domain.refusal import Refusal
from infra.proof import merkle
from infra.proof.verifying import Verdict

# Both halves commit together, but each log's own clock never goes back.
_TOGETHER = timedelta(minutes=10)
_MARKS = (b'"set_out"', b'"take_in"', b'"follow_correction"')


class _At(NamedTuple):
    log: PendingHistory
    entry: Entry

    @property
    def campaign(self) -> Campaign:
        assert isinstance(self.log.state, Campaign)
        return self.log.state

    @property
    def game(self) -> AnyRules:
        assert isinstance(self.log.decider, CampaignDecider)
        return self.log.decider.game

    def __str__(self) -> str:
        return f"entry {self.entry.seq} of {self.campaign.name}"

    def is_passed_by(self, log: PendingHistory) -> bool:
        """Whether that log went on after this entry, and so must hold its other half."""
        return bool(log.state and log.state.recorded_at > self.entry.recorded_at + _TOGETHER)


@dataclass
class Journeys:
    verdict: Verdict
    logs: Mapping[str, PendingHistory]
    journeys: int = 0
    corrections: int = 0
    # The entries whose other half is in a log that was not given, or is later than its export.
    unmatched: list[str] = field(default_factory=list)

    def proved(self) -> Iterator[str]:
        if self.journeys:
            count = counted(self.journeys, "journey")
            yield f"In {count} between these logs, the sheet that arrived is the one that left."
        if self.corrections:
            yield f"{counted(self.corrections, 'correction')} followed a traveller, and only once."

    def unproved(self) -> Iterator[str]:
        if unmatched := self.unmatched:
            more = f", and {len(unmatched) - 1} more" if unmatched[1:] else ""
            yield (
                f"The other half of a journey: {unmatched[0]}{more}. "
                "Pass the other table's latest export as --campaign."
            )

    def _fail(self, at: _At, fault: str) -> None:
        self.verdict.fail(f"A journey does not hold: {at} {fault}.")

    def _named(self, at: _At, other: Elsewhere) -> _At | None:
        log = self.logs.get(other.campaign)
        if log is None or log.seq < other.seq:
            self.unmatched.append(str(at))
            return None
        [line] = log.lines.between(other.seq - 1, other.seq)
        if merkle.leaf_hash(line).hex() != other.hash:
            self._fail(at, f"names an entry {other.seq} that {other.name} does not have")
            return None
        return _At(log, log.decider.parse(line))

    def check(self, entries: list[_At]) -> None:
        arrivals: dict[tuple[str, int], _At] = {}
        followed: set[tuple[str, int, int]] = set()
        for at in entries:
            if isinstance(command := at.entry.command, TakeIn):
                if (first := arrivals.setdefault((command.traveller, command.leg), at)) is not at:
                    self._fail(at, f"takes in the character whom {first} took in")
                self._check_arrival(at, command)
            elif isinstance(command, FollowCorrection):
                cause = command.correction.campaign, command.correction.seq, command.departure
                if cause in followed:
                    self._fail(at, "applies a correction that has followed already")
                followed.add(cause)
                self._check_following(at, command)
        for at in entries:
            if left := journeys.departure_in([at.entry]):
                arrival = arrivals.get((left.traveller, left.leg))
                if not (arrival and _names(arrival, at)):
                    self._lacks(
                        at, self.logs.get(left.destination.campaign), "sends off a character"
                    )
            for change in _resent(at):
                if (at.entry.stream, at.entry.seq, change.departure) not in followed:
                    holder = _holder(entries, change.now.traveller, at)
                    self._lacks(at, holder, "changes a sheet that had left")

    def _lacks(self, at: _At, log: PendingHistory | None, what: str) -> None:
        if log and log.state and (log is at.log or at.is_passed_by(log)):
            self._fail(at, f"{what}, and {log.state.name} has no entry for that")
        else:
            self.unmatched.append(str(at))

    def _check_arrival(self, at: _At, command: TakeIn) -> None:
        if not (departure := self._named(at, command.departure)):
            return
        left = journeys.departure_in([departure.entry])
        if not left or (left.destination.campaign, left.traveller, left.leg) != (
            at.entry.stream,
            command.traveller,
            command.leg,
        ):
            self._fail(at, f"takes in a character whom {departure} did not send there")
        elif (left.sheet, left.lore) != (command.sheet, command.lore):
            self._fail(at, f"takes in another sheet than the one that {departure} froze")
        else:
            try:
                then = (each.log.state_at(each.entry.seq) for each in (at, departure))
                journeys.check_alike(at.game, *then)
                self.journeys += 1
            except Refusal as refusal:
                self._fail(at, f"breaks the rules: {refusal.message.removesuffix('.')}")

    def _check_following(self, at: _At, command: FollowCorrection) -> None:
        if not (correction := self._named(at, command.correction)):
            return
        story = at.campaign.story
        traveller = traveller_of(story, story.characters[command.character])
        if (command.departure, traveller, command.was, command.now) in (
            (each.departure, each.now.traveller, each.was.sheet, each.now.sheet)
            for each in _resent(correction)
        ):
            self.corrections += 1
        else:
            self._fail(at, f"applies a change that {correction} did not make")


def _names(arrival: _At, departure: _At) -> bool:
    assert isinstance(arrival.entry.command, TakeIn)
    named = arrival.entry.command.departure
    return (named.campaign, named.seq) == (departure.entry.stream, departure.entry.seq)


def _resent(at: _At) -> Iterator[Resent]:
    return journeys.resent(at.game, at.log, at.entry)


def _holder(entries: Iterable[_At], traveller: str, then: _At) -> PendingHistory | None:
    """The log of the table that the traveller was at by then, if these entries show that."""
    stays: list[tuple[int, bool, PendingHistory | None]] = []
    for at in (at for at in entries if at.entry.recorded_at <= then.entry.recorded_at):
        command, left = at.entry.command, journeys.departure_in([at.entry])
        if isinstance(command, TakeIn) and command.traveller == traveller:
            stays.append((command.leg, True, at.log))
        elif left and left.traveller == traveller:
            stays.append((left.leg, False, None))
    return max(stays, key=lambda stay: stay[:2])[2] if stays else None


def audit_journeys(verdict: Verdict, others: Iterable[Verdict]) -> Journeys:
    """Adds its faults to `verdict`. Of two exports of one log, the longer counts."""
    histories = (each.history for each in (verdict, *others) if each.history and not each.failures)
    logs = {
        log.state.id: log
        for log in sorted(histories, key=lambda log: log.seq)
        if isinstance(log.state, Campaign)
    }
    found = Journeys(verdict, logs)
    lines = ((log, line) for log in logs.values() for line in log.lines)
    marked = ((log, line) for log, line in lines if any(mark in line for mark in _MARKS))
    found.check([_At(log, log.decider.parse(line)) for log, line in marked])
    return found
