"""Campaigns that play on servers of their own. The league keeps a copy of each one's log.

Its own log holds what scoring takes from that: the day on which entries arrived, and any history
that did not extend the copy.
"""

from datetime import date
from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.fields import Label, Name, Seq, Text
from domain.frozen import replace
from domain.league.entrants import OfCampaign, check_may_enter, check_status
from domain.league.lapses import Lapse, cut_back
from domain.league.state import Arrival, Entrant, Fork, League, Outside
from domain.league.versions import Version, require
from domain.refusal import Refusal
from domain.senders import ORGANISER, Sender

# How many refused histories of one campaign may wait for the organiser.
FORKS = 5
FORK_FLAG = "A history that the league refused"
_ITS_SERVER = Sender(("gm",), seatless=True)


class ExpectCampaign(model.Command):
    """Gives a campaign's server its credential, in place of any earlier one."""

    type: Literal["expect_campaign"] = "expect_campaign"
    campaign: str
    name: Name
    rules: str
    sender = _ITS_SERVER


class NoteArrival(model.Command):
    type: Literal["note_arrival"] = "note_arrival"
    campaign: str
    first: Seq
    # The key of the league's receipts.
    witness: str | None = None
    sender = _ITS_SERVER


class RefuseHistory(model.Command):
    type: Literal["refuse_history"] = "refuse_history"
    campaign: str
    first: Seq
    # As the campaign's server signed it.
    checkpoint: str
    sound: bool
    sender = _ITS_SERVER


class OnHistory(model.Command):
    campaign: Label
    refusal: Annotated[Seq, Field(title="The league's entry that refused it")]
    reason: Text
    slow = True


class AcceptHistory(OnHistory):
    """Put a history that the league refused in the place of its copy. The reason is public."""

    type: Literal["accept_history"] = "accept_history"
    sender = ORGANISER


class RecordedAcceptance(AcceptHistory):
    lapsed: tuple[Lapse, ...] | None = None


class DeclineHistory(OnHistory):
    """Keep the league's copy, and show the group the way back to it. The reason is public."""

    type: Literal["decline_history"] = "decline_history"
    sender = ORGANISER


Command = ExpectCampaign | NoteArrival | RefuseHistory | RecordedAcceptance | DeclineHistory


class CampaignExpected(OfCampaign):
    type: Literal["campaign_expected"] = "campaign_expected"
    name: str
    credential: int
    rules: str


class EntriesArrived(OfCampaign):
    type: Literal["entries_arrived"] = "entries_arrived"
    arrival: Arrival


class HistoryRefused(OfCampaign):
    type: Literal["history_refused"] = "history_refused"
    fork: Fork


class HistoryAccepted(OfCampaign):
    type: Literal["history_accepted"] = "history_accepted"
    fork: Fork
    on: date
    reason: str
    lapsed: tuple[Lapse, ...] | None = None


class HistoryDeclined(OfCampaign):
    type: Literal["history_declined"] = "history_declined"
    fork: Fork


Event = CampaignExpected | EntriesArrived | HistoryRefused | HistoryAccepted | HistoryDeclined


def decide(league: League, command: Command, today: date, version: Version) -> Event:
    require(version.witnesses)
    seq, id = league.seq + 1, command.campaign
    if isinstance(command, ExpectCampaign):
        check_takes_outsiders(league)
        own_server = ["playing"] if league.outside(id) else []
        check_may_enter(league, id, "left", "expected", *own_server)
        return CampaignExpected(campaign=id, name=command.name, credential=seq, rules=command.rules)
    check_status(league, id, "playing", "expected")
    outside = known_outside(league, id)
    match command:
        case NoteArrival():
            return EntriesArrived(campaign=id, arrival=Arrival(first=command.first, on=today))
        case RefuseHistory():
            if len(outside.refused) >= FORKS:
                raise Refusal("too_many_forks", f"The limit is {FORKS} for a campaign.")
            fork = Fork(seq=seq, first=command.first, sound=command.sound)
            return HistoryRefused(campaign=id, fork=fork)
        case RecordedAcceptance(reason=reason, lapsed=lapsed):
            require(version.says_no == (lapsed is not None))
            fork = Fork(seq=seq, first=check_waits(league, command).first)
            return HistoryAccepted(campaign=id, fork=fork, on=today, reason=reason, lapsed=lapsed)
        case DeclineHistory():
            require(version.says_no)
            said = {"declined_by": seq, "reason": command.reason}
            fork = check_waits(league, command).model_copy(update=said)
            return HistoryDeclined(campaign=id, fork=fork)
        case _:
            assert_never(command)


def known_outside(league: League, campaign: str) -> Outside:
    if (outside := (entrant := league.entrant(campaign)).outside) is None:
        raise Refusal("campaign_hosted", f"{entrant.name} plays on the league's own server.")
    return outside


def check_takes_outsiders(league: League) -> None:
    if league.rolls_all_dice():
        raise Refusal(
            "hosted_groups_only",
            "This league requires the server's dice, and a group's own server is no neutral "
            "roller. It admits only campaigns that are played on the league's server.",
        )


def check_waits(league: League, command: OnHistory) -> Fork:
    """One that was declined can still be accepted."""
    outside, accepts = known_outside(league, command.campaign), isinstance(command, AcceptHistory)
    forks = outside.refused + outside.declined * accepts
    if (fork := next((each for each in forks if each.seq == command.refusal), None)) is None:
        message = "No such history waits. It may have been decided already."
        raise Refusal("unknown_history", message, field="refusal")
    if not accepts:
        return fork
    if not fork.sound:
        raise Refusal("history_breaks_rules", "That history does not follow from the rules.")
    for appeal in league.appeals.values():
        if appeal.campaign == command.campaign and appeal.entry >= fork.first:
            message = "That history lacks something that is under appeal. Rule on the appeal first."
            raise Refusal("appeal_open", message)
    return fork


def evolve(league: League, event: Event) -> League:
    entrant = league.campaigns.get(event.campaign) or Entrant("", "left")
    if isinstance(event, CampaignExpected):
        if league.takes_any_game():
            entrant = replace(entrant, game=event.rules.partition("/")[0])
        return league.with_entrant(event.campaign, _expected(entrant, event))
    outside = known_outside(league, event.campaign)
    match event:
        case EntriesArrived():
            outside = _arrived(outside, event.arrival)
        case HistoryRefused():
            outside = replace(outside, refused=(*outside.refused, event.fork))
            reviews = {k: seen for k, seen in entrant.reviews.items() if not k.endswith(FORK_FLAG)}
            entrant = replace(entrant, reviews=reviews)
        case HistoryAccepted():
            outside = _arrived(outside, Arrival(first=event.fork.first, on=event.on))
            accepted = (*outside.accepted, event.fork)
            outside = replace(outside, refused=(), declined=(), accepted=accepted)
            entrant = cut_back(entrant, event.fork.first - 1, event.lapsed)
        case HistoryDeclined():
            refused = tuple(each for each in outside.refused if each.seq != event.fork.seq)
            outside = replace(outside, refused=refused, declined=(*outside.declined, event.fork))
        case _:
            assert_never(event)
    return league.with_entrant(event.campaign, replace(entrant, outside=outside))


def _expected(entrant: Entrant, event: CampaignExpected) -> Entrant:
    outside = replace(entrant.outside or Outside(0, event.rules), credential=event.credential)
    if entrant.status == "playing":
        return replace(entrant, outside=outside)
    outside = replace(outside, rules=event.rules)
    return replace(entrant, name=event.name, status="expected", outside=outside)


def _arrived(outside: Outside, arrival: Arrival) -> Outside:
    earlier = (each for each in outside.arrivals if each.first < arrival.first)
    return replace(outside, arrivals=(*earlier, arrival))
