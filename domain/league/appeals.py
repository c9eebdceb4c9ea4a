"""Appeals: what a GM decided, taken to the organiser."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import limits, model
from domain.campaign.corrected_history import EntryRevised, revisions
from domain.campaign.disputes import DisputeRuled
from domain.entry import Entry
from domain.fields import Seq, Text
from domain.frozen import replace
from domain.league.entrants import OfCampaign, check_room, check_status
from domain.league.state import Appeal, League, Strike
from domain.league.versions import Version, require
from domain.refusal import Refusal
from domain.senders import ORGANISER, Sender

_FROM_A_TABLE = Sender(("gm", "player"), seatless=True)


class OpenAppeal(model.Command):
    type: Literal["open_appeal"] = "open_appeal"
    campaign: str
    seat: str | None = None
    entry: Seq
    # None where nobody wrote one: the ledger sent on the dispute of a member who was put out.
    reason: Text | None = None
    # The entries in question. The first is the one whose gain can be struck.
    concerns: tuple[Seq, ...] | None = None

    sender = _FROM_A_TABLE


class EraseAppealReason(model.Command):
    type: Literal["erase_appeal_reason"] = "erase_appeal_reason"
    appeal: Seq
    campaign: str
    seat: str | None = None

    sender = _FROM_A_TABLE


class RuleAppeal(model.Command):
    """Close an appeal. Upholding it changes no score unless you strike the entry's gain."""

    type: Literal["rule_appeal"] = "rule_appeal"
    appeal: Seq
    upheld: Annotated[bool, Field(title="Is it upheld?")]
    strike: Annotated[bool, Field(title="Strike the entry's gain from every board")] = False
    reason: Text

    sender = ORGANISER

    def check_fields(self) -> None:
        if self.strike and not self.upheld:
            raise ValueError("only an appeal that is upheld can strike a gain")


Command = OpenAppeal | RuleAppeal


class AppealOpened(OfCampaign):
    type: Literal["appeal_opened"] = "appeal_opened"
    appeal: int
    entry: int
    reason: str | None = None
    concerns: tuple[int, ...] | None = None


class AppealRuled(OfCampaign):
    type: Literal["appeal_ruled"] = "appeal_ruled"
    appeal: int
    upheld: bool
    reason: str
    struck: Strike | None = None


Event = AppealOpened | AppealRuled


def decide(league: League, command: Command, version: Version) -> Event:
    seq = league.seq + 1
    match command:
        case OpenAppeal():
            check_status(league, command.campaign, "playing")
            require(version.referees or command.reason is not None)
            own = [a for a in league.appeals.values() if a.campaign == command.campaign]
            if any(appeal.entry == command.entry for appeal in own):
                raise Refusal("already_appealed", f"Entry {command.entry} is under appeal.")
            # A GM who has filled the list must not thereby keep a dispute from the organiser.
            if command.reason and len(own) >= limits.OPEN_DISPUTES:
                raise Refusal("too_many_appeals", f"The limit is {limits.OPEN_DISPUTES} open ones.")
            fields = command.model_dump(include={"campaign", "entry", "reason", "concerns"})
            return AppealOpened(appeal=seq, **fields)
        case RuleAppeal():
            appeal, struck = find_open(league, command.appeal), None
            if command.strike:
                require(version.referees)
                check_room(league.campaigns[appeal.campaign].strikes, "strikes")
                struck = Strike(seq=seq, entry=appeal.about, reason=command.reason)
            return AppealRuled(
                campaign=appeal.campaign,
                appeal=command.appeal,
                upheld=command.upheld,
                reason=command.reason,
                struck=struck,
            )
        case _:
            assert_never(command)


def find_open(league: League, seq: int) -> Appeal:
    if seq not in league.appeals:
        raise Refusal("appeal_not_open", f"Entry {seq} is not an open appeal.")
    return league.appeals[seq]


def check_appealable(entry: Entry) -> None:
    """Only what a GM decided goes to the organiser."""
    overruled = any(isinstance(event, DisputeRuled | EntryRevised) for event in entry.events)
    if not overruled and entry.command.mark != "ruling":
        raise Refusal(
            "not_a_ruling", f"Entry {entry.seq} is not a ruling or a correction. Dispute it first."
        )


def subject_of(entry: Entry) -> int:
    """An appeal of a dispute's ruling is about the entry that was disputed."""
    return next((e.entry for e in entry.events if isinstance(e, DisputeRuled)), entry.seq)


def concerns(subject: Entry) -> tuple[int, ...]:
    """That entry, and for a correction those that it named."""
    return (subject.seq, *(e.entry for e in revisions(subject) if e.how != "redecided"))


def evolve(league: League, event: Event) -> League:
    match event:
        case AppealOpened():
            about = event.concerns[0] if event.concerns else event.entry
            appeal = Appeal(event.appeal, event.campaign, event.entry, event.reason, about)
            return replace(league, appeals={**league.appeals, appeal.seq: appeal})
        case AppealRuled():
            if event.struck:
                entrant = league.campaigns[event.campaign]
                league = league.with_entrant(
                    event.campaign, replace(entrant, strikes=(*entrant.strikes, event.struck))
                )
            appeals = {seq: a for seq, a in league.appeals.items() if seq != event.appeal}
            return replace(league, appeals=appeals)
        case _:
            assert_never(event)
