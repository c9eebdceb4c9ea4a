"""Each campaign's standing record in a closed season, kept so that reading it replays no log."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.league.results import Finals
from infra.log.view import Table
from infra.store.database import Reads, Transaction
from projections.league.counting import Counting

TABLE = Table(
    "season_records",
    "league",
    """(league {text}, season {text}, stream {text}, finals TEXT, counting TEXT,
    PRIMARY KEY (league, season, stream))""",
)


class Record(NamedTuple):
    finals: Finals
    # What the league had said by then.
    counting: Counting


def store(
    transaction: Transaction, league: str, season: str, finals: Finals, counting: Counting
) -> None:
    transaction.execute(
        "INSERT INTO season_records VALUES (?, ?, ?, ?, ?) ON CONFLICT (league, season, stream) "
        "DO UPDATE SET finals = excluded.finals, counting = excluded.counting",
        *(league, season, finals.campaign, finals.model_dump_json(), counting.model_dump_json()),
    )


def find(reads: Reads, league: str, season: str, stream: str | None = None) -> Sequence[Record]:
    sql = "SELECT finals, counting FROM season_records WHERE league = ? AND season = ?"
    condition, only = (" AND stream = ?", [stream]) if stream else (" ORDER BY stream", [])
    return [
        Record(Finals.model_validate_json(finals), Counting.model_validate_json(counting))
        for finals, counting in reads.query(sql + condition, league, season, *only)
    ]
