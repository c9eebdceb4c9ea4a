"""The results behind a whole board of people, and the sessions that they came from."""

from collections.abc import Iterable
from datetime import date

from domain.league.state import League
from infra.store.database import Reads, marks, pages
from infra.views import people
from infra.views.board_rows import ALL_TIME
from infra.views.people import PeopleBoard
from projections.league.points import NightResult
from projections.league.tallies import NAMED, REPORT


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


def entry_behind(
    reads: Reads,
    league: League,
    stream: str,
    entry: int | None,
    day: date | None,
    seat: str | None,
) -> int | None:
    """The entry that began a session on some board, or the first of a date that has none."""
    boards = [ALL_TIME, *league.seasons]
    night, given = ("night = ?", entry) if entry else ("night = 0 AND played_on = ?", str(day))
    shown = f"FROM night_results WHERE league = ? AND season IN ({marks(boards)}) AND stream = ?"
    found = reads.query(f"SELECT 1 {shown} AND {night} LIMIT 1", league.id, *boards, stream, given)
    if entry or not found:
        return entry if found else None
    rows = reads.query(
        f"SELECT seq FROM gains WHERE stream = ? AND {night} AND source NOT IN ('start', ?) "
        f"{'AND seat = ?' if seat else ''} ORDER BY amount = 0, seq LIMIT 1",
        *(stream, given, NAMED, *filter(None, [seat])),
    )
    return int(rows[0][0]) if rows else None


def date_of(reads: Reads, stream: str, entry: int) -> date | None:
    sql = "SELECT played_on FROM gains WHERE stream = ? AND seq = ? ORDER BY since DESC LIMIT 1"
    return next((date.fromisoformat(day) for (day,) in reads.query(sql, stream, entry)), None)
