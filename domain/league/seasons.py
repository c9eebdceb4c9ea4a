"""Seasons: fixed before they start, and closed with their standings on record."""

from datetime import date, timedelta
from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model, names
from domain.checks import Between
from domain.fields import Amount, Label, Name, Seq, Text
from domain.frozen import replace
from domain.league.state import League, Season, Terms
from domain.refusal import Refusal
from domain.senders import ORGANISER

SEASONS = 200
OPEN_SEASONS = 10
LATE_DAYS = 7

Day = Annotated[date, Between(date(1970, 1, 1), date(2999, 12, 31))]


class _Season(model.Command):
    starts: Day
    ends: Day
    deadline: Annotated[Day | None, Field(title="Deadline for late entries")] = None
    cap: Annotated[Amount | None, Field(title="Cap on each date's gain")] = None
    best_dates: Annotated[Amount | None, Field(title="Count only the best dates: how many")] = None
    min_attendance: Annotated[Amount | None, Field(title="Dates a player must attend")] = None


class CreateSeason(_Season):
    """Plan a season. Late entries count until the deadline, a week after its end unless given."""

    type: Literal["create_season"] = "create_season"
    name: Name

    sender = ORGANISER


class AmendSeason(_Season):
    """Set the terms of a season afresh, before it starts."""

    type: Literal["amend_season"] = "amend_season"
    season: Label

    sender = ORGANISER


class CloseSeason(model.Command):
    """Record a season's final standings, with each campaign's checkpoint."""

    type: Literal["close_season"] = "close_season"
    season: Label

    sender = ORGANISER
    slow = True


class AcceptRevision(model.Command):
    """Let what has changed in one campaign since the closing reach the final standings.

    `through` is the last of its entries to take in, so that you accept only what you have seen.
    """

    type: Literal["accept_revision"] = "accept_revision"
    season: Label
    campaign: Label
    reason: Text
    through: Annotated[Seq | None, Field(title="Up to its entry")] = None

    sender = ORGANISER
    slow = True


class Result(model.Model):
    """One character's standing. `raw` is before the season's cap, best dates and adjustments."""

    character: str
    name: str
    seat: str
    score: int
    raw: int
    dead: bool


class Finals(model.Model):
    """A campaign's results, and the checkpoint of the log that they were worked out from."""

    campaign: str
    checkpoint: str
    results: tuple[Result, ...]


class RecordStandings(model.Command):
    """What closing and revising become, once the campaigns' logs have been read."""

    type: Literal["record_standings"] = "record_standings"
    season: str
    finals: tuple[Finals, ...]
    # Why the record is revised. A closing has none.
    reason: Text | None = None

    sender = ORGANISER


Posted = CreateSeason | AmendSeason | CloseSeason | AcceptRevision
Command = CreateSeason | AmendSeason | RecordStandings


class SeasonPlanned(model.Event):
    type: Literal["season_planned"] = "season_planned"
    season: str
    name: str
    terms: Terms


class StandingsRecorded(model.Event):
    type: Literal["standings_recorded"] = "standings_recorded"
    season: str
    seq: int
    finals: tuple[Finals, ...]
    reason: str | None = None


Event = SeasonPlanned | StandingsRecorded


def decide(league: League, command: Command, today: date) -> Event:
    match command:
        case CreateSeason():
            _check_room(league, command.name)
            id = names.make_id("season", league.seq + 1, 1)
            return SeasonPlanned(season=id, name=command.name, terms=_terms(command, today))
        case AmendSeason():
            season = league.season(command.season)
            if season.terms.starts <= today:
                raise Refusal("season_started", f"{season.name} has started: its terms are fixed.")
            return SeasonPlanned(season=season.id, name=season.name, terms=_terms(command, today))
        case RecordStandings():
            season = league.season(command.season)
            check_recordable(season, today, revising=command.reason is not None)
            _check_covered(league, command)
            return StandingsRecorded(
                season=season.id, seq=league.seq + 1, finals=command.finals, reason=command.reason
            )
        case _:
            assert_never(command)


def _check_covered(league: League, command: RecordStandings) -> None:
    """Lets an audit notice a campaign left out of a closing, without that campaign's export."""
    named = [finals.campaign for finals in command.finals]
    for campaign in named:
        league.entrant(campaign)
    if command.reason is None and sorted(named) != sorted(filter(league.playing, league.campaigns)):
        raise Refusal("record_incomplete", "A closing records each member campaign, and no other.")


def _check_room(league: League, name: str) -> None:
    if names.lookup(name, {id: season.name for id, season in league.seasons.items()}):
        raise Refusal("name_taken", f"There is already a season called {name}.", field="name")
    open = sum(not season.records for season in league.seasons.values())
    if open >= OPEN_SEASONS or len(league.seasons) >= SEASONS:
        raise Refusal("too_many_seasons", f"The limit is {SEASONS}, {OPEN_SEASONS} of them open.")


def _terms(command: _Season, today: date) -> Terms:
    deadline = command.deadline or command.ends + timedelta(days=LATE_DAYS)
    if not command.starts <= command.ends <= deadline:
        raise Refusal("dates_out_of_order", "A season starts, then ends, then has its deadline.")
    if command.starts < today and (command.cap or command.best_dates or command.min_attendance):
        raise Refusal(
            "season_started",
            "A cap, best dates and a minimum attendance are fixed before play, "
            "so a season with any of them cannot start in the past.",
            field="starts",
        )
    return Terms(
        starts=command.starts,
        ends=command.ends,
        deadline=deadline,
        cap=command.cap,
        best_dates=command.best_dates,
        min_attendance=command.min_attendance,
    )


def check_recordable(season: Season, today: date, *, revising: bool) -> None:
    if revising and not season.records:
        raise Refusal("season_open", f"{season.name} is open, so its standings are current.")
    if not revising and season.records:
        raise Refusal("season_closed", f"{season.name} is already closed.")
    if today < season.terms.deadline:
        deadline = season.terms.deadline
        raise Refusal("before_deadline", f"{season.name} takes late entries until {deadline}.")


def evolve(league: League, event: Event) -> League:
    match event:
        case SeasonPlanned():
            season = Season(event.season, event.name, event.terms)
        case StandingsRecorded():
            season = league.seasons[event.season]
            season = replace(season, records=(*season.records, event.seq))
        case _:
            assert_never(event)
    return replace(league, seasons={**league.seasons, season.id: season})
