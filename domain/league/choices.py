"""Accepting or declining one thing that waits, and nothing else with it."""

from operator import not_
from typing import Annotated, Literal

from pydantic import Field

from domain import model
from domain.fields import Label, Seq, Text
from domain.frozen import replace
from domain.league.entrants import OfCampaign, check_room
from domain.league.state import Choice, League
from domain.league.versions import Version, require
from domain.senders import ORGANISER


class OnWhatWaits(model.Command):
    season: Label
    campaign: Label
    reason: Text
    through: Annotated[Seq | None, Field(title="Up to its entry")] = None
    entry: Annotated[Seq | None, Field(title="Only its entry", exclude_if=not_)] = None

    def check_fields(self) -> None:
        if self.entry and self.through:
            raise ValueError("give `entry` or `through`, but not both")


class AcceptRevision(OnWhatWaits):
    """Let what is waiting in one campaign reach a season's standings. The reason is public.

    Name one `entry`, or the last to take in as `through`, to accept only what you have seen.
    """

    type: Literal["accept_revision"] = "accept_revision"

    sender = ORGANISER
    slow = True


class DeclineRevision(OnWhatWaits):
    """Keep what is waiting in one campaign out of a season's standings. The reason is public."""

    type: Literal["decline_revision"] = "decline_revision"

    sender = ORGANISER
    slow = True


class RecordChoice(model.Command):
    """What either becomes, unless it accepts all that waits or revises a record."""

    type: Literal["record_choice"] = "record_choice"
    campaign: str
    choice: Choice
    reason: Text

    sender = ORGANISER


Posted = AcceptRevision | DeclineRevision


class ChoiceMade(OfCampaign):
    type: Literal["choice_made"] = "choice_made"
    choice: Choice
    reason: str


def check(league: League, campaign: str, choice: Choice, version: Version) -> None:
    require(version.says_no)
    league.season(choice.season)
    check_room(league.entrant(campaign).choices, "choices")


def decide(league: League, command: RecordChoice, version: Version) -> ChoiceMade:
    check(league, command.campaign, command.choice, version)
    return ChoiceMade(campaign=command.campaign, choice=command.choice, reason=command.reason)


def choosing(league: League, campaign: str, choice: Choice, seq: int) -> League:
    entrant = league.campaigns[campaign]
    return league.with_entrant(campaign, replace(entrant, choices={**entrant.choices, seq: choice}))


def evolve(league: League, event: ChoiceMade, seq: int) -> League:
    league = choosing(league, event.campaign, event.choice, seq)
    season = league.seasons[event.choice.season]
    season = replace(season, acceptances=(*season.acceptances, seq))
    return replace(league, seasons={**league.seasons, season.id: season})
