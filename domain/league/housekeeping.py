"""Renaming and archiving a league, mending its time zone, and following its campaigns' renames."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import archiving, model
from domain.fields import Name, Text
from domain.frozen import replace
from domain.league.entrants import OfCampaign, check_status
from domain.league.state import League
from domain.league.versions import Version, require
from domain.refusal import Refusal
from domain.senders import ORGANISER, Sender

# Each is an entry in the league's log, which no one GM may fill.
ENTRANT_RENAMES = 50


class RenameLeague(model.Command):
    """Give the league another name."""

    type: Literal["rename_league"] = "rename_league"
    name: Annotated[Name, Field(title="New name")]

    sender = ORGANISER


class ChangeTimeZone(model.Command):
    """Date play and deadlines in another time zone from now on. What is recorded keeps its date."""

    type: Literal["change_time_zone"] = "change_time_zone"
    time_zone: Name
    reason: Text

    sender = ORGANISER
    slow = True


class RenameEntrant(model.Command):
    """What a member's `rename_campaign` is in the league's log."""

    type: Literal["rename_entrant"] = "rename_entrant"
    campaign: str
    name: str

    sender = Sender(("gm",), seatless=True)


Posted = RenameLeague | ChangeTimeZone | archiving.Command
Command = Posted | RenameEntrant


class LeagueRenamed(model.Event):
    type: Literal["league_renamed"] = "league_renamed"
    name: str
    former: str


class TimeZoneChanged(model.Event):
    type: Literal["time_zone_changed"] = "time_zone_changed"
    time_zone: str
    former: str
    reason: str


class EntrantRenamed(OfCampaign):
    type: Literal["entrant_renamed"] = "entrant_renamed"
    name: str
    former: str


Event = LeagueRenamed | TimeZoneChanged | EntrantRenamed | archiving.ArchivingChanged


def decide(league: League, command: Command, version: Version) -> Event:
    match command:
        case RenameLeague():
            if command.name == league.name:
                raise Refusal("no_change", "That is the league's name.", field="name")
            return LeagueRenamed(name=command.name, former=league.name)
        case ChangeTimeZone(time_zone=zone):
            require(version.says_no)
            if zone == league.time_zone:
                raise Refusal("no_change", "That is the league's time zone.", field="time_zone")
            return TimeZoneChanged(time_zone=zone, former=league.time_zone, reason=command.reason)
        case RenameEntrant():
            check_status(league, command.campaign, "playing")
            entrant = league.campaigns[command.campaign]
            if entrant.renames >= ENTRANT_RENAMES:
                raise Refusal(
                    "too_many_renames", f"The limit is {ENTRANT_RENAMES} in a league's campaign."
                )
            return EntrantRenamed(campaign=command.campaign, name=command.name, former=entrant.name)
        case archiving.Archive() | archiving.Unarchive():
            return archiving.decide(league, command, _unfinished(league))
        case _:
            assert_never(command)


def _unfinished(league: League) -> Refusal | None:
    for appeal in league.appeals.values():
        name = league.campaigns[appeal.campaign].name
        return Refusal("appeal_open", f"Rule on the appeal from {name} first.")
    for season in league.calendar():
        if not season.records:
            return Refusal("season_open", f"Close or cancel {season.name} first.")
    return None


def evolve(league: League, event: Event, seq: int) -> League:
    match event:
        case LeagueRenamed():
            return replace(league, name=event.name)
        case TimeZoneChanged():
            former = {**league.former_zones, seq: event.former}
            return replace(league, time_zone=event.time_zone, former_zones=former)
        case EntrantRenamed():
            entrant = league.campaigns[event.campaign]
            renamed = replace(entrant, name=event.name, renames=entrant.renames + 1)
            return league.with_entrant(event.campaign, renamed)
        case archiving.ArchivingChanged():
            return replace(league, archived=event.archived)
        case _:
            assert_never(event)
