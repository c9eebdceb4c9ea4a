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
from domain.league.state import Arrival, Entrant, Finish, Fork, League, Outside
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
    sender = _ITS_SERVER


class RefuseHistory(model.Command):
    type: Literal["refuse_history"] = "refuse_history"
    campaign: str
    first: Seq
    # As the campaign's server signed it.
    checkpoint: str
    sound: bool
    sender = _ITS_SERVER


class AcceptHistory(model.Command):
    """Put a history that the league refused in the place of its copy. The reason is public."""

    type: Literal["accept_history"] = "accept_history"
    campaign: Label
    refusal: Annotated[Seq, Field(title="The league's entry that refused it")]
    reason: Text
    sender = ORGANISER
    slow = True


Command = ExpectCampaign | NoteArrival | RefuseHistory | AcceptHistory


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


Event = CampaignExpected | EntriesArrived | HistoryRefused | HistoryAccepted


def decide(league: League, command: Command, today: date) -> Event:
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
        case AcceptHistory():
            fork = Fork(seq=seq, first=_acceptable(league, outside, command).first)
            return HistoryAccepted(campaign=id, fork=fork, on=today, reason=command.reason)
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


def _acceptable(league: League, outside: Outside, command: AcceptHistory) -> Fork:
    fork = next((each for each in outside.refused if each.seq == command.refusal), None)
    if fork is None:
        message = f"Entry {command.refusal} refused no history that still waits."
        raise Refusal("unknown_history", message, field="refusal")
    if not fork.sound:
        raise Refusal("history_breaks_rules", "That history does not follow from the rules.")
    for appeal in league.appeals.values():
        if appeal.campaign == command.campaign and appeal.entry >= fork.first:
            message = f"That history lacks entry {appeal.entry}. Rule on its appeal first."
            raise Refusal("appeal_open", message)
    return fork


def evolve(league: League, event: Event) -> League:
    entrant = league.campaigns.get(event.campaign) or Entrant("", "left")
    if isinstance(event, CampaignExpected):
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
            outside = replace(outside, refused=(), accepted=(*outside.accepted, event.fork))
            entrant = _cut_back(entrant, event.fork.first - 1)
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


def _cut_back(entrant: Entrant, size: int) -> Entrant:
    """What the organiser said of later entries was said of others than those now in their place."""
    return replace(
        entrant,
        parting=entrant.parting if entrant.parting and entrant.parting.size <= size else None,
        finishes={
            season: Finish(size=min(finish.size, size), ends=finish.ends)
            for season, finish in entrant.finishes.items()
        },
        strikes=tuple(strike for strike in entrant.strikes if strike.entry <= size),
        accepted={season: min(seq, size) for season, seq in entrant.accepted.items()},
        reviews={flag: min(seq, size) for flag, seq in entrant.reviews.items()},
    )
