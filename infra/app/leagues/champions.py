"""Reading a league's champions off the boards of its closed seasons."""

from typing import NamedTuple

from domain.league.state import League, Season
from infra.app.leagues import standings, views
from infra.app.leagues.standings import Onlooker
from infra.cache import Kind
from infra.store.database import Reads
from infra.views import board_rows
from infra.views.board_rows import BoardRow
from infra.views.standings import Standings
from projections.league import points
from projections.league.champions import Champions, Title, Winner
from projections.league.overview import board_label, first_board

JOINT = 10


class _Won(NamedTuple):
    season: Season
    rows: list[BoardRow]
    more_tied: int


_WON: Kind[list[_Won]] = Kind(lambda found: 1_000 + sum(800 * len(each.rows) for each in found))
_NAMED: Kind[Champions] = Kind(lambda found: 1_000 + 4_000 * len(found.champions))


def _winners(reads: Reads, league: League) -> list[_Won]:
    closed = [each for each in league.calendar() if each.records]
    closed.sort(key=lambda each: (each.terms.ends, each.records[0]), reverse=True)
    found = (
        _Won(
            each, *board_rows.first(reads, league.id, each.id, first_board(league, each.id), JOINT)
        )
        for each in closed
    )
    return [each for each in found if each.rows]


async def champions(onlooker: Onlooker, limit: int | None = None) -> Champions:
    app, league, cache = onlooker.app, onlooker.league, onlooker.app.ledger.cache
    if not any(season.records for season in league.seasons.values()):
        return Champions(champions=[])

    def look() -> Champions:
        # Only the league's own entries move a closed board. Names can change without one.
        version = league.seq, views.cursor(app, league.id, Standings)
        if (won := cache.get(_WON, league.id, version)) is None:
            won = cache.put(_WON, league.id, _winners(app.ledger.database, league), version)
        seats = [(row.stream, row.seat or row.subject) for each in won[:limit] for row in each.rows]
        called = dict(
            zip(seats, standings.reader(onlooker, None, "people").names(seats), strict=True)
        )
        return Champions(champions=[title(each, called) for each in won[:limit]])

    def title(won: _Won, called: dict[tuple[str, str], str]) -> Title:
        season, board = won.season, first_board(league, won.season.id)
        return Title(
            season=season.name,
            season_id=season.id,
            ends=season.terms.ends,
            board=board,
            of=board_label(app.games.get(league.game), season, board),
            winners=[
                Winner(
                    name=called[row.stream, row.seat or row.subject],
                    score=points.shown(row.score) if board == "people" else row.score,
                    campaign_id=row.stream,
                    subject=row.subject,
                )
                for row in won.rows
            ],
            more_tied=won.more_tied,
        )

    return await onlooker.shared(_NAMED, limit, look)
