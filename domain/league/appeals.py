"""Appeals: what a GM decided, or a result that somebody questions, taken to the organiser."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import limits, model
from domain.campaign.corrected_history import EntryRevised, revisions
from domain.campaign.disputes import DisputeRuled
from domain.entry import Entry
from domain.fields import Seq, Text
from domain.frozen import replace
from domain.league.entrants import OfCampaign, check_room, check_status
from domain.league.references import EntryRef
from domain.league.state import Appeal, Asker, League, Strike
from domain.league.terms import IF_SET
from domain.league.versions import Version, require
from domain.refusal import Refusal
from domain.senders import ORGANISER, Sender

_FROM_A_TABLE = Sender(("gm", "player"), seatless=True)
_FROM_ANYBODY = Sender(("gm", "player", "person", "organiser"), seatless=True)
# Open questions, by who asked. None counts against the table that it is about.
QUESTIONS_EACH = 3
QUESTIONS_FROM_A_TABLE = 10


class OpenAppeal(model.Command):
    type: Literal["open_appeal"] = "open_appeal"
    campaign: str
    seat: str | None = None
    entry: Seq
    # None where nobody wrote one: the ledger sent on the dispute of a member who was put out.
    reason: Text | None = None
    # The entries in question. The first is the one whose gain can be struck.
    concerns: tuple[Seq, ...] | None = None
    ref: EntryRef | None = None

    sender = _FROM_A_TABLE


class QuestionResult(model.Command):
    type: Literal["question_result"] = "question_result"
    campaign: str
    # The one that began the session, or that imported the row.
    entry: Seq
    reason: Text
    ref: EntryRef
    asker: Asker

    sender = _FROM_ANYBODY


class EraseAppealReason(model.Command):
    """`campaign` and `seat` say who appealed, or who asked."""

    type: Literal["erase_appeal_reason"] = "erase_appeal_reason"
    appeal: Seq
    campaign: str
    seat: str | None = None

    sender = _FROM_ANYBODY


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


class RecordedVerdict(RuleAppeal):
    """As it is stored. A strike has the entry that it strikes, and the campaign's last."""

    ref: EntryRef | None = None
    seen: Seq | None = None


class LiftStrike(model.Command):
    """Let a gain that you struck count again, on every board. The reason is public."""

    type: Literal["lift_strike"] = "lift_strike"
    appeal: Seq
    reason: Text

    sender = ORGANISER
    slow = True


Posted = RuleAppeal | LiftStrike
Command = OpenAppeal | QuestionResult | RecordedVerdict | LiftStrike


class AppealOpened(OfCampaign):
    type: Literal["appeal_opened"] = "appeal_opened"
    appeal: int
    entry: int
    reason: str | None = None
    concerns: tuple[int, ...] | None = None
    ref: EntryRef | None = None
    asker: Annotated[Asker | None, IF_SET] = None


class AppealRuled(OfCampaign):
    type: Literal["appeal_ruled"] = "appeal_ruled"
    appeal: int
    upheld: bool
    reason: str
    struck: Strike | None = None
    question: Annotated[bool, IF_SET] = False


class StrikeLifted(OfCampaign):
    type: Literal["strike_lifted"] = "strike_lifted"
    seq: int
    strike: Strike
    reason: str


Event = AppealOpened | AppealRuled | StrikeLifted


def decide(league: League, command: Command, version: Version) -> Event:
    seq = league.seq + 1
    match command:
        case OpenAppeal():
            check_status(league, command.campaign, "playing")
            require(version.referees or command.reason is not None)
            own = own_appeals(league, command.campaign)
            if any(appeal.entry == command.entry for appeal in own):
                raise Refusal("already_appealed", "That is under appeal already.")
            # A GM who has filled the list must not thereby keep a dispute from the organiser.
            if command.reason and len(own) >= limits.OPEN_DISPUTES:
                raise Refusal("too_many_appeals", f"The limit is {limits.OPEN_DISPUTES} open ones.")
            fields = command.model_dump(include={"campaign", "entry", "reason", "concerns"})
            return AppealOpened(appeal=seq, ref=command.ref, **fields)
        case QuestionResult():
            require(version.has_people)
            check_status(league, command.campaign, "playing")
            _check_may_ask(league, command)
            fields = command.model_dump(include={"campaign", "entry", "reason"})
            return AppealOpened(appeal=seq, ref=command.ref, asker=command.asker, **fields)
        case RecordedVerdict():
            appeal, struck = find_open(league, command.appeal), None
            if command.strike:
                require(version.referees)
                check_room(league.campaigns[appeal.campaign].strikes, "strikes")
                require(version.strikes_once == (command.seen is not None))
                where = {"entry": appeal.about, "ref": command.ref, "seen": command.seen}
                struck = Strike.model_validate({"seq": seq, "reason": command.reason, **where})
            return AppealRuled(
                campaign=appeal.campaign,
                appeal=command.appeal,
                upheld=command.upheld,
                reason=command.reason,
                struck=struck,
                question=appeal.asker is not None,
            )
        case LiftStrike():
            require(version.says_no)
            campaign, strike = find_strike(league, command.appeal)
            return StrikeLifted(campaign=campaign, seq=seq, strike=strike, reason=command.reason)
        case _:
            assert_never(command)


def own_appeals(league: League, campaign: str) -> list[Appeal]:
    """The open ones that came from the table itself."""
    return [a for a in league.appeals.values() if a.campaign == campaign and not a.asker]


def _check_may_ask(league: League, command: QuestionResult) -> None:
    """Nobody's question shuts out another's, or a GM could ask a harmless one first."""
    asker, open = command.asker, league.appeals.values()
    own = [(each.campaign, each.entry) for each in open if each.asker == asker]
    if (command.campaign, command.entry) in own:
        raise Refusal("already_appealed", "You have questioned that, and it waits for a ruling.")
    if len(own) >= QUESTIONS_EACH:
        raise Refusal("too_many_questions", f"You can have {QUESTIONS_EACH} open at a time.")
    # A GM can make any number of seats.
    tables = [each.asker.campaign for each in open if each.asker]
    if asker.campaign and tables.count(asker.campaign) >= QUESTIONS_FROM_A_TABLE:
        message = f"A table can have {QUESTIONS_FROM_A_TABLE} open at a time."
        raise Refusal("too_many_questions", message)


def find_open(league: League, seq: int) -> Appeal:
    if seq not in league.appeals:
        raise Refusal("appeal_not_open", "That is not an open appeal. It may have been ruled on.")
    return league.appeals[seq]


def find_strike(league: League, appeal: int) -> tuple[str, Strike]:
    for campaign, entrant in league.campaigns.items():
        for strike in entrant.strikes:
            if strike.appeal == appeal:
                return campaign, strike
    raise Refusal("not_struck", "No strike stands from that appeal.", field="appeal")


def check_appealable(entry: Entry) -> None:
    """Only what a GM decided goes to the organiser."""
    overruled = any(isinstance(event, DisputeRuled | EntryRevised) for event in entry.events)
    if not overruled and entry.command.mark != "ruling":
        raise Refusal("not_a_ruling", "That is not a ruling or a correction. Dispute it first.")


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
            appeal = Appeal(
                event.appeal,
                event.campaign,
                event.entry,
                event.reason,
                about,
                event.ref,
                event.asker,
            )
            return replace(league, appeals={**league.appeals, appeal.seq: appeal})
        case AppealRuled():
            if event.struck:
                entrant = league.campaigns[event.campaign]
                struck = event.struck.model_copy(update={"appeal": event.appeal})
                league = league.with_entrant(
                    event.campaign, replace(entrant, strikes=(*entrant.strikes, struck))
                )
            appeals = {seq: a for seq, a in league.appeals.items() if seq != event.appeal}
            return replace(league, appeals=appeals)
        case StrikeLifted():
            entrant = league.campaigns[event.campaign].without([event.strike.seq])
            lifted = (*entrant.lifted, event.strike.seq, event.seq)
            return league.with_entrant(event.campaign, replace(entrant, lifted=lifted))
        case _:
            assert_never(event)
