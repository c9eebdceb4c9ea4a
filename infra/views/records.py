"""Each campaign's standing record in a closed season, kept so that reading it replays no log."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.league.seasons import Finals
from infra.store.database import Reads, Transaction
from infra.views import places
from infra.views.view import Table
from projections.league.counting import Counting
from projections.league.scoring import Sums

TABLE = Table(
    "season_records",
    "league",
    """(league {text}, season {text}, stream {text}, finals TEXT, counting TEXT, sums {blob},
    PRIMARY KEY (league, season, stream))""",
    ("season_records_of_campaign ON season_records (stream)",),
)


class Record(NamedTuple):
    finals: Finals
    # What the league had said by then.
    counting: Counting
    sums: Sums


def store(
    transaction: Transaction, league: str, season: str, finals: Finals, counting: Counting
) -> None:
    transaction.execute(
        "INSERT INTO season_records VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (league, season, stream) "
        "DO UPDATE SET finals = excluded.finals, counting = excluded.counting, "
        "sums = excluded.sums",
        *(league, season, finals.campaign, finals.model_dump_json(), counting.model_dump_json()),
        places.SUMS.dump_json(places.sums_of(transaction, finals.campaign, counting)),
    )


def sum_again(transaction: Transaction, stream: str) -> None:
    """For a campaign whose log has arrived after its league's."""
    sql = "SELECT league, season, finals, counting FROM season_records WHERE stream = ?"
    for league, season, finals, counting in transaction.query(sql, stream):
        record = Finals.model_validate_json(finals), Counting.model_validate_json(counting)
        store(transaction, league, season, *record)


def find(reads: Reads, league: str, season: str, stream: str | None = None) -> Sequence[Record]:
    sql = "SELECT finals, counting, sums FROM season_records WHERE league = ? AND season = ?"
    condition, only = (" AND stream = ?", [stream]) if stream else (" ORDER BY stream", [])
    return [
        Record(
            Finals.model_validate_json(finals),
            Counting.model_validate_json(counting),
            places.SUMS.validate_json(sums),
        )
        for finals, counting, sums in reads.query(sql + condition, league, season, *only)
    ]
