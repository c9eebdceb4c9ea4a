"""When each league last closed a season, kept to guard the dates of its campaigns' entries.

An audit takes a campaign's entry that is dated before a closing, and is not in it, for one that the
host left out. So an entry that commits after a closing is never dated before it.
"""

from datetime import datetime
from functools import partial

from domain.campaign.state import Campaign
from domain.league.seasons import RecordStandings
from domain.stream import Stream
from infra.errors import TooEarly
from infra.store.database import Transaction
from infra.store.pending import PendingWrite
from infra.views.view import NewEntry, StoredView, Table


class Closings(StoredView):
    name = "closings"
    version = 1
    tables = (Table("closings", "league", "(league {text} PRIMARY KEY, latest TEXT NOT NULL)"),)

    def apply(
        self, before: Stream | None, new: NewEntry, after: Stream, write: PendingWrite
    ) -> None:
        key, at = (self.name, after.id), new.entry.recorded_at
        if isinstance(new.entry.command, RecordStandings):
            write.last[key] = partial(_record, after.id, at)
        elif new.decision and isinstance(before, Campaign) and before.league:
            write.last.setdefault(key, partial(_check, before.league.league, at))


def _record(league: str, at: datetime, transaction: Transaction) -> None:
    transaction.execute("DELETE FROM closings WHERE league = ?", league)
    transaction.insert("closings", [(league, at.isoformat())])


def _check(league: str, at: datetime, transaction: Transaction) -> None:
    for (latest,) in transaction.query("SELECT latest FROM closings WHERE league = ?", league):
        if at < (closed := datetime.fromisoformat(latest)):
            raise TooEarly(closed)
