"""The results behind a whole board of people, and the sessions that they came from."""

from collections.abc import Iterable
from datetime import date

from infra.store.database import Reads, marks, pages
from infra.views import people
from infra.views.people import PeopleBoard
from projections.league.points import NightResult
from projections.league.tallies import REPORT


def of_everybody(reads: Reads, board: PeopleBoard) -> dict[str, list[NightResult]]:
    sql = "SELECT DISTINCT who FROM night_results WHERE league = ? AND season = ?"
    return people.results(reads, board, (who for (who,) in reads.query(sql, *board)))


def latest_sessions(reads: Reads, board: PeopleBoard, limit: int) -> list[tuple[str, date, int]]:
    """Each by its campaign, its date and the entry that began it."""
    rows = reads.query(
        "SELECT stream, played_on, night FROM night_results WHERE league = ? AND season = ? "
        "AND night > 0 AND place > 0 GROUP BY stream, played_on, night "
        "ORDER BY played_on DESC, min(came) DESC, stream, night DESC LIMIT ?",
        *(*board, limit),
    )
    return [(stream, date.fromisoformat(day), night) for stream, day, night in rows]


def reported(reads: Reads, results: Iterable[NightResult]) -> set[tuple[str, int]]:
    """Those of their sessions that were played on paper, by campaign and entry."""
    sessions: dict[str, set[int]] = {}
    for each in results:
        sessions.setdefault(each.campaign, set()).add(each.session)
    sql = "SELECT DISTINCT seq FROM gains WHERE stream = ? AND source = ? AND seq IN"
    return {
        (stream, seq)
        for stream, own in sessions.items()
        for page in pages(sorted(own))
        for (seq,) in reads.query(f"{sql} ({marks(page)})", stream, REPORT, *page)
    }
