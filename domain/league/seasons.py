"""Seasons: planned, mended in the open, and closed with their standings on record."""

from datetime import date, timedelta
from operator import not_
from typing import Annotated, Any, Literal, assert_never

from pydantic import Field

from domain import model, names
from domain.checks import Between, Length
from domain.dates import written
from domain.fields import Amount, Count, Label, Name, Seq, Text
from domain.frozen import replace
from domain.league import choices
from domain.league.results import Finals
from domain.league.state import Choice, League, Season
from domain.league.terms import IF_SET, Terms, TieBreak
from domain.league.versions import Version, require
from domain.refusal import Refusal
from domain.senders import ORGANISER

SEASONS = 200
OPEN_SEASONS = 10
LATE_DAYS = 7
MENDINGS = 100
PAID_PLACES = 100

_AS_GIVEN = set(Terms.model_fields) - {"deadline"}
_NEEDS = {
    "attendance_points": "points",
    "results_per_date": "points",
    "gm_points": "points",
    "gm_results": "gm_points",
}
# The terms that a season of gains cannot have.
BY_PLACE = ("points", *_NEEDS)

Day = Annotated[date, Between(date(1970, 1, 1), date(2999, 12, 31))]


def _term(title: str) -> Any:
    return Field(title=title, exclude_if=not_)


class _Season(model.Command):
    starts: Day
    ends: Day
    deadline: Annotated[Day | None, Field(title="Deadline for late entries")] = None
    cap: Annotated[Amount | None, Field(title="Cap on each date's gain")] = None
    best_dates: Annotated[Amount | None, Field(title="Count only the best dates: how many")] = None
    min_attendance: Annotated[Amount | None, Field(title="Dates a player must attend")] = None
    points: Annotated[
        Annotated[tuple[Count, ...], Length(PAID_PLACES, least=1)] | Literal["field"] | None,
        Field(title="Points by place", exclude_if=not_),
    ] = None
    attendance_points: Annotated[Amount | None, _term("Points for attending")] = None
    gm_points: Annotated[Amount | None, _term("Points for running a table")] = None
    gm_results: Annotated[Amount | None, _term("How often running a table counts")] = None
    best_results: Annotated[Amount | None, _term("Count only the best results: how many")] = None
    results_per_date: Annotated[Amount | None, _term("Results that count on one date")] = None
    tie_breaks: Annotated[tuple[TieBreak, ...], Length(2), _term("Tie-breaks, in order")] = ()
    by_entry: Annotated[bool, _term("Only for those who enter it")] = False
    qualifiers: Annotated[Amount | None, _term("How many qualify")] = None

    def check_fields(self) -> None:
        if len(set(self.tie_breaks)) < len(self.tie_breaks):
            raise ValueError("`tie_breaks` names one twice")
        if self.points and self.points != "field" and [*self.points] != sorted(self.points)[::-1]:
            raise ValueError("`points` must not pay a place more than the one above it")


class CreateSeason(_Season):
    """Plan a season. Late entries count until the deadline, a week after its end unless given."""

    type: Literal["create_season"] = "create_season"
    name: Name
    reason: Annotated[Text | None, Field(description="if it has begun", exclude_if=not_)] = None

    sender = ORGANISER


class AmendSeason(_Season):
    """Set the terms of a season afresh. Once it has started, that takes a public reason."""

    type: Literal["amend_season"] = "amend_season"
    season: Label
    reason: Annotated[Text | None, Field(description="once it has started")] = None

    sender = ORGANISER


class CancelSeason(model.Command):
    """Call off a season that has not closed. Its board goes, and the reason is public."""

    type: Literal["cancel_season"] = "cancel_season"
    season: Label
    reason: Text

    sender = ORGANISER


class CloseSeason(model.Command):
    """Record a season's final standings, with each campaign's checkpoint."""

    type: Literal["close_season"] = "close_season"
    season: Label

    sender = ORGANISER
    slow = True


class RecordStandings(model.Command):
    """What closing and revising become, once the campaigns' logs have been read."""

    type: Literal["record_standings"] = "record_standings"
    season: str
    finals: tuple[Finals, ...]
    # Why the record is revised. A closing has none.
    reason: Text | None = None
    # The last of the revised campaign's entries that the organiser accepts with it.
    through: Seq | None = None
    # Or else the only one.
    choice: Choice | None = None

    sender = ORGANISER


class RecordAcceptance(model.Command):
    """What `accept_revision` becomes in a season that has not closed."""

    type: Literal["record_acceptance"] = "record_acceptance"
    season: str
    campaign: str
    through: Seq
    reason: Text

    sender = ORGANISER


Posted = CreateSeason | AmendSeason | CancelSeason | CloseSeason
Command = CreateSeason | AmendSeason | CancelSeason | RecordStandings | RecordAcceptance


class SeasonPlanned(model.Event):
    type: Literal["season_planned"] = "season_planned"
    season: str
    name: str
    terms: Terms
    reason: str | None = None
    # With a reason: the terms that these replace.
    former: Terms | None = None
    # Whether a new season's terms were chosen when there could already be scores to see.
    begun: Annotated[bool, IF_SET] = False


class SeasonCancelled(model.Event):
    type: Literal["season_cancelled"] = "season_cancelled"
    season: str
    reason: str


class RevisionAccepted(model.Event):
    type: Literal["revision_accepted"] = "revision_accepted"
    season: str
    campaign: str
    through: int
    reason: str


class StandingsRecorded(model.Event):
    type: Literal["standings_recorded"] = "standings_recorded"
    season: str
    seq: int
    finals: tuple[Finals, ...]
    reason: str | None = None
    through: int | None = None
    choice: Choice | None = None


Event = SeasonPlanned | SeasonCancelled | RevisionAccepted | StandingsRecorded


def decide(league: League, command: Command, today: date, version: Version) -> Event:
    match command:
        case CreateSeason():
            return _create(league, command, today, version)
        case AmendSeason():
            return _amend(league, command, today, version)
        case CancelSeason():
            require(version.mends_seasons)
            season = league.season(command.season)
            check_open(season)
            return SeasonCancelled(season=season.id, reason=command.reason)
        case RecordAcceptance():
            require(version.referees)
            check_open(season := league.season(command.season))
            league.entrant(command.campaign)
            fields = command.model_dump(include={"campaign", "through", "reason"})
            return RevisionAccepted(season=season.id, **fields)
        case RecordStandings():
            season = league.season(command.season)
            check_recordable(season, today, revising=command.reason is not None)
            _check_covered(league, season, command)
            _check_nights(league, season, command, version)
            require(version.referees or command.through is None)
            for finals in command.finals:
                if command.choice:
                    choices.check(league, finals.campaign, command.choice, version)
            return StandingsRecorded(
                season=season.id,
                seq=league.seq + 1,
                finals=command.finals,
                reason=command.reason,
                through=command.through,
                choice=command.choice,
            )
        case _:
            assert_never(command)


def _create(league: League, command: CreateSeason, today: date, version: Version) -> SeasonPlanned:
    _check_room(league, command.name)
    terms = _terms(league, command, version)
    require(version.has_people or command.reason is None)
    if command.reason is None:
        _check_fair(terms, today)
    return SeasonPlanned(
        season=names.make_id("season", league.seq + 1, 1),
        name=command.name,
        terms=terms,
        reason=command.reason,
        begun=terms.starts < today and bool(command.reason or terms.ranks_people()),
    )


def _amend(league: League, command: AmendSeason, today: date, version: Version) -> SeasonPlanned:
    season = league.season(command.season)
    if command.reason is None:
        if season.terms.starts <= today:
            raise Refusal(
                "season_started",
                f"{season.name} has started, so changing its terms takes a public reason.",
                field="reason",
            )
        _check_fair(terms := _terms(league, command, version), today)
        begun = terms.starts < today and terms.ranks_people()
        return SeasonPlanned(season=season.id, name=season.name, terms=terms, begun=begun)
    require(version.mends_seasons)
    check_open(season)
    if (terms := _terms(league, command, version)) == season.terms:
        raise Refusal("no_change", f"Those are the terms that {season.name} has.")
    if len(season.mendings) >= MENDINGS:
        raise Refusal("too_many_amendments", f"The limit is {MENDINGS} for a season.")
    return SeasonPlanned(
        season=season.id, name=season.name, terms=terms, reason=command.reason, former=season.terms
    )


def check_open(season: Season) -> None:
    if season.records:
        raise Refusal("season_closed", f"{season.name} is already closed.")


def _check_covered(league: League, season: Season, command: RecordStandings) -> None:
    """Lets an audit notice a campaign left out of a closing, without that campaign's export."""
    named = [finals.campaign for finals in command.finals]
    for campaign in named:
        league.entrant(campaign)
    if command.reason is None and sorted(named) != sorted(league.ranked(season)):
        raise Refusal(
            "record_incomplete", "A closing records each campaign in the season, and no other."
        )


def _check_nights(
    league: League, season: Season, command: RecordStandings, version: Version
) -> None:
    """A record has them for every campaign or for none, and its revisions follow it."""
    given = {finals.nights is not None for finals in command.finals}
    require(version.has_people or True not in given)
    needed = {season.has_nights} if season.records or league.goes_by_nights(season) else given
    if len(given | needed) > 1:
        raise Refusal("record_incomplete", "A record has the nights of each campaign, or of none.")


def _check_room(league: League, name: str) -> None:
    if names.lookup(name, {season.id: season.name for season in league.calendar()}):
        raise Refusal("name_taken", f"There is already a season called {name}.", field="name")
    open = sum(not season.records for season in league.calendar())
    if open >= OPEN_SEASONS or len(league.seasons) >= SEASONS:
        raise Refusal("too_many_seasons", f"The limit is {SEASONS}, {OPEN_SEASONS} of them open.")


def _terms(league: League, command: _Season, version: Version) -> Terms:
    deadline = command.deadline or command.ends + timedelta(days=LATE_DAYS)
    if not command.starts <= command.ends <= deadline:
        raise Refusal("dates_out_of_order", "A season starts, then ends, then has its deadline.")
    terms = Terms(deadline=deadline, **command.model_dump(include=_AS_GIVEN))
    if league.takes_any_game() and not terms.points:
        terms = terms.model_copy(update={"points": "field"})
    require(version.has_people or not terms.ranks_people())
    for term, needed in _NEEDS.items():
        if getattr(terms, term) and not getattr(terms, needed):
            raise Refusal("term_needed", f"`{term}` goes with `{needed}`.", field=needed)
    return terms


def _check_fair(terms: Terms, today: date) -> None:
    if terms.starts < today and (terms.cap or terms.best_dates or terms.min_attendance):
        raise Refusal(
            "season_started",
            "A cap, best dates and a minimum attendance could be chosen with the scores in view, "
            "so a season that starts in the past takes a public reason to have them.",
            field="starts",
        )


def nothing_waits(season: Season) -> Refusal:
    if season.records:
        return Refusal("no_change", f"That would change no score in {season.name}.")
    return Refusal("season_open", f"{season.name} is open, and nothing waits to be accepted.")


def check_recordable(season: Season, today: date, *, revising: bool) -> None:
    if not revising:
        check_open(season)
    elif not season.records:
        raise nothing_waits(season)
    if today < season.terms.deadline:
        deadline = written(season.terms.deadline)
        raise Refusal("before_deadline", f"{season.name} takes late entries until {deadline}.")


def evolve(league: League, event: Event, seq: int, version: Version) -> League:
    if event.season not in league.seasons:
        assert isinstance(event, SeasonPlanned), event
        season = Season(event.season, event.name, event.terms)
    else:
        season = league.seasons[event.season]
    match event:
        case SeasonPlanned():
            mended = (seq,) if event.reason or event.begun else ()
            season = replace(season, terms=event.terms, mendings=season.mendings + mended)
        case SeasonCancelled():
            season = replace(season, cancelled=True, mendings=(*season.mendings, seq))
        case RevisionAccepted():
            season = replace(season, acceptances=(*season.acceptances, seq))
            league = accepting(league, season, event.campaign, event.through)
        case StandingsRecorded():
            if not season.records:
                nights = version.has_people and all(f.nights is not None for f in event.finals)
                season = replace(season, strikes_once=version.strikes_once, has_nights=nights)
            season = replace(season, records=(*season.records, event.seq))
            for finals in event.finals:
                league = accepting(league, season, finals.campaign, event.through)
                if event.choice:
                    league = choices.choosing(league, finals.campaign, event.choice, seq)
        case _:
            assert_never(event)
    return replace(league, seasons={**league.seasons, season.id: season})


def accepting(league: League, season: Season, campaign: str, through: int | None) -> League:
    """The league once it has accepted that much of a campaign's log into a season."""
    if through is None:
        return league
    entrant = league.campaigns[campaign]
    accepted = {**entrant.accepted, season.id: through}
    return league.with_entrant(campaign, replace(entrant, accepted=accepted))
