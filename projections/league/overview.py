"""A league's own view."""

from datetime import date
from functools import partial
from typing import Literal

from domain.league.state import League, Season
from domain.league.terms import Terms
from projections.game import Game, View
from projections.league.scoring import Board
from projections.league.standings import Roller, roller
from projections.wording.league import REFERRED

# What a board goes by where it sets one game's numbers beside another's.
MIXED = "raw score"


class SeasonView(View):
    id: str
    name: str
    terms: Terms
    status: Literal["planned", "running", "ended", "closed"]
    revisions: int


class EntrantView(View):
    id: str
    name: str
    status: str
    game: str
    rolled_by: Roller


class AppealView(View):
    seq: int
    campaign: str
    campaign_id: str
    entry: int
    reason: str
    # Somebody in the league questions a result of that campaign.
    question: bool


class LeagueView(View):
    id: str
    name: str
    game: str
    seq: int
    options: dict[str, bool | int | str]
    time_zone: str
    published: bool
    archived: bool
    seasons: list[SeasonView]
    campaigns: list[EntrantView]
    appeals: list[AppealView]


class Decision(View):
    """One that the organiser can take back: a strike by its `appeal`, or a declined entry."""

    seq: int
    campaign: str
    campaign_id: str
    entry: int
    appeal: int | None = None
    season: str | None = None


def decisions(league: League) -> list[Decision]:
    """Newest first."""
    found = []
    for id, entrant in league.campaigns.items():
        of = partial(Decision, campaign=entrant.name, campaign_id=id)
        found += [of(seq=s.seq, entry=s.entry, appeal=s.appeal) for s in entrant.strikes]
        latest = {(c.season, c.first, c.ref): (seq, c) for seq, c in entrant.choices.items()}
        found += [
            of(seq=seq, entry=c.first, season=c.season)
            for seq, c in latest.values()
            if not c.accepted and c.first == c.ref.seq and not league.seasons[c.season].cancelled
        ]
    return sorted(found, key=lambda each: -each.seq)


def score_label(game: Game | None) -> str:
    return game.views.labels[game.rules.score] if game else MIXED


def board_label(game: Game | None, season: Season | None, board: Board) -> str:
    by_place = board == "people" and season and season.has_nights and season.terms.points
    return "points" if by_place else score_label(game)


def season_view(season: Season, today: date) -> SeasonView:
    terms = season.terms
    timing = "planned" if today < terms.starts else "running" if today <= terms.ends else "ended"
    return SeasonView.model_validate(
        {
            **{"id": season.id, "name": season.name, "terms": terms},
            "status": "closed" if season.records else timing,
            "revisions": max(len(season.records) - 1, 0),
        }
    )


def featured(league: League, today: date) -> Season | None:
    """The season that the league's link shows: the newest that is running, or the last to end."""
    begun = [season for season in league.calendar() if season.terms.starts <= today]
    running = [s for s in begun if today <= s.terms.ends and not s.records]
    if running:
        return max(running, key=lambda season: season.terms.starts)
    return max(begun, key=lambda season: season.terms.ends, default=None)


def first_board(league: League, season: str | None) -> Board:
    """The one that a page opens on. A season that closed before the roster keeps its own."""
    found = league.seasons.get(season or "")
    if found and found.records:
        made = min((each.since for each in league.people.values()), default=league.seq + 1)
        by_people = found.terms.ranks_people() or made < found.records[0]
    else:
        by_people = league.goes_by_nights(found) if found else bool(league.people)
    return "people" if by_people or league.takes_any_game() else "players"


def league_view(league: League, today: date) -> LeagueView:
    return LeagueView(
        id=league.id,
        name=league.name,
        game=league.game,
        seq=league.seq,
        options=dict(league.options),
        time_zone=league.time_zone,
        published=league.published,
        archived=league.archived,
        seasons=[season_view(season, today) for season in league.calendar()],
        campaigns=[
            EntrantView(
                id=id,
                name=entrant.name,
                status=entrant.status,
                game=league.game_of(id),
                rolled_by=roller(league, id),
            )
            for id, entrant in league.campaigns.items()
        ],
        appeals=[
            AppealView(
                seq=appeal.seq,
                campaign=league.campaigns[appeal.campaign].name,
                campaign_id=appeal.campaign,
                entry=appeal.entry,
                reason=appeal.reason or REFERRED,
                question=appeal.asker is not None,
            )
            for appeal in league.appeals.values()
        ],
    )
