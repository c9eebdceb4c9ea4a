"""A whole season as tidy tables: its results, its people, who came when, and its sessions."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from domain import names
from domain.league.state import Season
from infra.app.access.admission import Access
from infra.app.leagues import standings, views
from infra.app.leagues.standings import Onlooker
from infra.views import people, season_results
from infra.views.board_rows import ALL_TIME
from infra.views.boards import BoardReader
from infra.views.people import PeopleBoard
from projections.league import points, results

Table = Literal["results", "people", "attendance"]
Line = dict[str, Any]

_WHO = ("person", "person_id")
_WHERE = ("played_on", "campaign", "entry")
COLUMNS: dict[Table, tuple[str, ...]] = {
    "results": (
        *(*_WHO, *_WHERE, "kind", "place", "field", "gain"),
        *("points", "counts", "left_out", "reported"),
    ),
    "people": (*_WHO, "rank", "score", "results", "dates", "first_date", "last_date", "entered"),
    "attendance": (*_WHO, *_WHERE, "kind"),
}


@dataclass(frozen=True)
class Session:
    campaign: str
    campaign_id: str
    played_on: date
    entry: int
    final: bool
    # In the order of their places.
    players: list[str]


def _reader(access: Access, season: Season | None) -> BoardReader:
    onlooker = Onlooker(access.app, access.league, access)
    return standings.reader(onlooker, season.id if season else None, "people")


def _yes(value: bool) -> str:
    return "yes" if value else "no"


async def lines(access: Access, wanted: str | None, table: Table) -> list[Line]:
    """A person has the same `person_id` in each table, as two may share a name."""
    league, database = access.league, access.ledger.database
    season = standings.find_season(league, wanted)
    board = PeopleBoard(league.id, season.id if season else ALL_TIME)
    terms, closed_at = points.terms_of(league, season), season.closed_at() if season else None

    def look() -> list[Line]:
        reader, found = _reader(access, season), season_results.of_everybody(database, board)
        if table == "people":
            roster = (
                id
                for id, each in league.people.items()
                if each.since < (closed_at or league.seq + 1)
            )
            found = {league.person(id, closed_at): [] for id in roster} | found
        called = reader.names([points.row_of(who) for who in found])
        everybody = [
            ({"person": name, "person_id": who}, own)
            for name, (who, own) in zip(called, found.items(), strict=True)
        ]
        everybody.sort(key=lambda each: (names.folded(each[0]["person"]), each[0]["person_id"]))
        if table == "people":
            ranked = {(row.campaign_id, row.subject): row for row in reader.everything()}
            return [
                {**dict(ranked.get(points.row_of(who["person_id"]), ())), **summary(who, own)}
                for who, own in everybody
            ]
        on_paper = season_results.reported(database, (r for own in found.values() for r in own))
        listed = [
            {**who, **dict(each), "counts": _yes(each.counts), "reported": _yes(each.reported)}
            for who, own in everybody
            for each in (
                [results.result_view(league, v, on_paper) for v in results.listed(own, terms)]
                if table == "results"
                else results.attended(league, own)
            )
        ]
        order = "played_on", "campaign", "campaign_id", "entry", "place"
        return sorted(listed, key=lambda line: [(line[key] is None, line[key]) for key in order])

    def summary(who: dict[str, str], own: list[points.NightResult]) -> Line:
        dates = {each.played_on for each in own if each.kind in points.THERE}
        by_entry = terms.terms and terms.terms.by_entry
        return {
            **who,
            "results": sum(each.kind == "played" for each in own),
            "dates": len(dates),
            "first_date": min(dates, default=None),
            "last_date": max(dates, default=None),
            "entered": _yes(who["person_id"] in terms.entered) if by_entry else None,
        }

    return await views.read(access.app, league, look)


async def latest_sessions(access: Access, season: Season, limit: int) -> list[Session]:
    league, database = access.league, access.ledger.database
    board = PeopleBoard(league.id, season.id)

    def look() -> list[Session]:
        seated = {}
        for id, day, entry in season_results.latest_sessions(database, board, limit):
            own = people.results_at(database, board, id, [(day, entry)])
            seated[id, day, entry] = sorted((r.place, who, r.final) for who, r in own if r.place)
        whose = list({who for own in seated.values() for _, who, _ in own})
        found = _reader(access, season).names([points.row_of(who) for who in whose])
        called = dict(zip(whose, found, strict=True))
        return [
            Session(
                *(league.campaigns[id].name, id, day, entry),
                final=any(final for *_, final in own),
                players=[called[who] for _, who, _ in own],
            )
            for (id, day, entry), own in seated.items()
        ]

    return await views.read(access.app, league, look)
