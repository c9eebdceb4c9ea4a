"""A campaign's own record of the league that it plays in."""

from typing import Literal, assert_never

from domain import model
from domain.campaign.state import Campaign, LeagueTie
from domain.decider import Context
from domain.entry import Header
from domain.fields import Label, Text
from domain.frozen import replace
from domain.play.versions import Shared, require
from domain.refusal import Refusal
from domain.senders import Sender, only


class JoinLeague(model.Command):
    type: Literal["join_league"] = "join_league"
    league: Label
    name: Label
    time_zone: Label
    # Only for a league on another server: the key that verifies its receipts.
    witness: Label | None = None

    sender = only("gm", "The GM decides which league the campaign plays in.")


class LeaveLeague(model.Command):
    type: Literal["leave_league"] = "leave_league"
    # The organiser's, as an excluded campaign can no longer read the league's log.
    reason: Text | None = None

    sender = Sender(("gm", "organiser"), seatless=True)


class FollowTimeZone(model.Command):
    """What the league's `change_time_zone` is in each member's log."""

    type: Literal["follow_time_zone"] = "follow_time_zone"
    time_zone: Label

    sender = Sender(("organiser",), seatless=True)


Command = JoinLeague | LeaveLeague | FollowTimeZone


class LeagueJoined(model.Event):
    type: Literal["league_joined"] = "league_joined"
    league: str
    name: str
    time_zone: str
    witness: str | None = None


class LeagueLeft(model.Event):
    type: Literal["league_left"] = "league_left"
    league: str
    excluded: bool
    reason: str | None = None


class TimeZoneFollowed(model.Event):
    type: Literal["time_zone_followed"] = "time_zone_followed"
    time_zone: str


Event = LeagueJoined | LeagueLeft | TimeZoneFollowed


def decide(
    campaign: Campaign, command: Command, context: Context[Campaign], shared: Shared
) -> Event:
    match command:
        case JoinLeague():
            if campaign.league:
                raise Refusal("already_in_league", "This campaign is in a league. Leave it first.")
            return LeagueJoined(**command.model_dump(exclude={"type", "note"}))
        case LeaveLeague():
            if not campaign.league:
                raise Refusal("not_in_league", "This campaign is not in a league.")
            return LeagueLeft(
                league=campaign.league.league,
                excluded=context.by.role == "organiser",
                reason=command.reason,
            )
        case FollowTimeZone():
            require(shared.follows_league_zone and campaign.league is not None)
            return TimeZoneFollowed(time_zone=command.time_zone)
        case _:
            assert_never(command)


def evolve(campaign: Campaign, event: Event, entry: Header) -> Campaign:
    match event:
        case LeagueJoined():
            tie = LeagueTie(
                event.league, event.time_zone, entry.seq, witness=event.witness, name=event.name
            )
            return replace(campaign, league=tie)
        case LeagueLeft():
            assert campaign.league
            former = (*campaign.former_leagues, replace(campaign.league, until=entry.seq))
            return replace(campaign, league=None, former_leagues=former)
        case TimeZoneFollowed():
            assert campaign.league
            return replace(campaign, league=replace(campaign.league, mended_zone=event.time_zone))
        case _:
            assert_never(event)
