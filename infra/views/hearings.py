"""Disputes and appeals, found by the entry that they are about.

Two rules need more than a campaign's own log holds: the words of a dispute, which are beside the
log, and the appeals in a league's. So they are checked here, in the transaction of the write.
"""

from collections.abc import Sequence
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from domain import names
from domain.campaign import disputes, erasure
from domain.campaign.state import EVIDENCE_KEPT, Campaign
from domain.league import appeals, outside
from domain.members import TextsErased
from domain.refusal import Refusal
from domain.stream import Stream
from infra.store import league_links, texts
from infra.store.database import Reads, Transaction
from infra.store.pending import PendingWrite
from infra.views import index
from infra.views.view import NewEntry, Table
from projections.league.between_servers import News
from projections.wording.disputes import AppealThread

_HEARD = "reason TEXT, opened_at TEXT, ruling BIGINT, ruled_at TEXT, upheld INTEGER"
TABLES = (
    Table(
        "dispute_threads",
        "stream",
        f"(stream {{text}}, seq BIGINT, entry BIGINT, {_HEARD}, PRIMARY KEY (stream, seq))",
        ("dispute_threads_by_entry ON dispute_threads (stream, entry)",),
    ),
    # Each opening and each statement.
    Table(
        "dispute_words",
        "stream",
        """(stream {text}, dispute BIGINT, seq BIGINT, role TEXT,
        PRIMARY KEY (stream, dispute, seq))""",
    ),
    Table(
        "appeal_threads",
        "league",
        f"(league {{text}}, seq BIGINT, stream {{text}}, entry BIGINT, {_HEARD}, "
        "PRIMARY KEY (league, seq))",
        ("appeal_threads_of_campaign ON appeal_threads (stream, entry)",),
    ),
    Table(
        "appeal_evidence",
        "league",
        "(league {text}, appeal BIGINT, entry BIGINT, PRIMARY KEY (league, appeal, entry))",
    ),
)
_COLUMNS = "stream, seq, entry, reason, opened_at, ruling, ruled_at, upheld"
_APPEALS = (
    "appeal_threads a JOIN appeal_evidence e ON e.league = a.league AND e.appeal = a.seq "
    "WHERE a.stream = ?"
)


class Hearing(NamedTuple):
    """A dispute or an appeal. `seq` and `ruling` are entries of the log that it was heard in."""

    campaign: str
    seq: int
    entry: int
    reason: str | None
    opened_at: str
    ruling: int | None
    ruled_at: str | None
    upheld: int | None

    def span(self) -> tuple[date, date | None]:
        ruled = datetime.fromisoformat(self.ruled_at).date() if self.ruled_at else None
        return datetime.fromisoformat(self.opened_at).date(), ruled


def follow(new: NewEntry, after: Stream, write: PendingWrite) -> None:
    entry, id = new.entry, after.id
    opened = (entry.recorded_at.isoformat(), None, None, None)
    for event in entry.events:
        if isinstance(event, disputes.DisputeOpened):
            write.rows["dispute_threads"].append(
                (id, entry.seq, event.entry, event.reason, *opened)
            )
            write.rows["dispute_words"].append((id, entry.seq, entry.seq, entry.by.role))
            if new.decision:
                write.effects.append(partial(_check_dispute, new, after, event))
        elif isinstance(event, disputes.StatementAdded):
            write.rows["dispute_words"].append((id, event.dispute, entry.seq, entry.by.role))
        elif isinstance(event, disputes.DisputeRuled):
            table = "dispute_threads", "stream", event.dispute
            write.effects.append(partial(_rule, *table, new, event.upheld))
        elif isinstance(event, appeals.AppealOpened):
            row = (id, entry.seq, event.campaign, event.entry, event.reason, *opened)
            write.rows["appeal_threads"].append(row)
            concerns = {event.entry, *(event.concerns or ())}
            write.rows["appeal_evidence"] += [(id, entry.seq, seq) for seq in concerns]
        elif isinstance(event, appeals.AppealRuled):
            table = "appeal_threads", "league", event.appeal
            write.effects.append(partial(_rule, *table, new, event.upheld))
        elif isinstance(event, outside.HistoryAccepted):
            write.effects.append(partial(_forget_appeals, id, event))
    erasing = entry.command
    if new.decision and isinstance(erasing, erasure.EraseText) and entry.by.role == "gm":
        write.effects.append(partial(_check_erasure, new, after, erasing.entry))


def _rule(
    table: str, owner: str, seq: int, new: NewEntry, upheld: bool, transaction: Transaction
) -> None:
    transaction.execute(
        f"UPDATE {table} SET ruling = ?, ruled_at = ?, upheld = ? WHERE {owner} = ? AND seq = ?",
        *(new.entry.seq, new.entry.recorded_at.isoformat(), +upheld, new.entry.stream, seq),
    )


def _forget_appeals(league: str, event: outside.HistoryAccepted, transaction: Transaction) -> None:
    """Other entries now have the numbers of those that they were about."""
    sql = "DELETE FROM appeal_threads WHERE league = ? AND stream = ? AND entry >= ?"
    transaction.execute(sql, league, event.campaign, event.fork.first)


def _check_dispute(
    new: NewEntry, campaign: Stream, event: disputes.DisputeOpened, transaction: Transaction
) -> None:
    dismissed = [h for h in disputes_of(transaction, campaign.id, event.entry) if h.upheld == 0]
    if dismissed:
        [(_, row)] = index.search(
            transaction, new.history.decider, campaign, after=event.entry - 1, limit=1
        )
        [said] = texts.find(transaction, campaign.id, [event.reason])
        since = [each for each in dismissed if (each.ruling or 0) > (row.corrected_by or 0)]
        check_not_repeated(transaction, campaign.id, since, said.text, "dispute")


def check_not_repeated(
    reads: Reads, stream: str, dismissed: Sequence[Hearing], words: str, case: str
) -> None:
    """`stream` is the log that they were heard in."""
    earlier = texts.find(reads, stream, [each.reason for each in dismissed if each.reason])
    if any(names.folded(text.text) == names.folded(words) for text in earlier):
        raise Refusal(
            "already_dismissed",
            f"The same {case} has been dismissed. To file it again, say what is new.",
            field="reason",
        )


def _check_erasure(new: NewEntry, state: Stream, seq: int | None, transaction: Transaction) -> None:
    now, decider = new.entry.recorded_at, new.history.decider
    if not (seq and (appealed := _appealed(transaction, state.id, now))):
        return
    if under_appeal(transaction, state.id, seq, now):
        raise erasure.evidence(seq, "an appeal")
    refs = {ref for e in new.entry.events if isinstance(e, TextsErased) for ref in e.texts}
    entries = [entry for entry, _ in index.tagged(transaction, decider, state, sorted(appealed))]
    corrections = index.corrections(transaction, decider, state, min(appealed))
    erasure.check_rows(refs, entries, corrections, "an appeal")


def _appealed(reads: Reads, stream: str, now: datetime) -> set[int]:
    """The entries that are in question."""
    here = reads.query(f"SELECT e.entry, a.ruled_at FROM {_APPEALS}", stream)
    rulings = [(seq, at and datetime.fromisoformat(at)) for seq, at in here]
    rulings += [(seq, a.ruled_at) for a in appeals_elsewhere(reads, stream) for seq in a.concerns]
    return {seq for seq, at in rulings if not at or now - at < EVIDENCE_KEPT}


def under_appeal(reads: Reads, stream: str, seq: int, now: datetime) -> bool:
    """Whether the entry is in question, or is what a player said in a dispute of one that is."""
    spoken_of = (
        "SELECT d.entry FROM dispute_words w JOIN dispute_threads d "
        "ON d.stream = w.stream AND d.seq = w.dispute "
        "WHERE w.stream = ? AND w.seq = ? AND w.role <> 'gm'"
    )
    about = [seq, *(entry for (entry,) in reads.query(spoken_of, stream, seq))]
    return not _appealed(reads, stream, now).isdisjoint(about)


def appeals_elsewhere(reads: Reads, stream: str) -> list[AppealThread]:
    """In leagues on other servers, as this one last heard of them."""
    heard = (link.news for link in league_links.all_of(reads, stream))
    return [a for news in filter(None, heard) for a in News.model_validate_json(news).appeals]


def disputes_of(reads: Reads, stream: str, entry: int | None = None) -> list[Hearing]:
    """A campaign's, or those about one entry, oldest first."""
    condition, only = ("AND entry = ?", [entry]) if entry else ("", [])
    sql = f"SELECT {_COLUMNS} FROM dispute_threads WHERE stream = ? {condition} ORDER BY seq"
    return [Hearing(*row) for row in reads.query(sql, stream, *only)]


def dispute(reads: Reads, stream: str, seq: int) -> list[Hearing]:
    sql = f"SELECT {_COLUMNS} FROM dispute_threads WHERE stream = ? AND seq = ?"
    return [Hearing(*row) for row in reads.query(sql, stream, seq)]


def statements(reads: Reads, campaign: Campaign, dispute: int) -> list[int]:
    sql = "SELECT seq FROM dispute_words WHERE stream = ? AND dispute = ? AND seq <= ? ORDER BY seq"
    return [seq for (seq,) in reads.query(sql, campaign.id, dispute, campaign.seq)][1:]


def open_disputes(reads: Reads, league: str, limit: int) -> list[Hearing]:
    """In the campaigns that are in the league by their own logs too. The longest waiting first."""
    sql = (
        f"SELECT {_COLUMNS} FROM dispute_threads WHERE ruling IS NULL AND stream IN "
        "(SELECT e.stream FROM entrants e JOIN rosters r ON r.stream = e.stream "
        "AND e.left_at = 0 AND r.left_at = 0 "
        "AND r.league = e.league WHERE e.league = ?) ORDER BY opened_at, seq LIMIT ?"
    )
    return [Hearing(*row) for row in reads.query(sql, league, limit)]


def appeals_of(reads: Reads, stream: str, entry: int | None = None) -> list[tuple[str, Hearing]]:
    """A campaign's, or those that concern one entry, each with its league. Oldest first."""
    columns = ", ".join(f"a.{column}" for column in _COLUMNS.split(", "))
    condition, only = ("?", [entry]) if entry else ("a.entry", [])
    sql = f"SELECT a.league, {columns} FROM {_APPEALS} AND e.entry = {condition}"
    rows = reads.query(f"{sql} ORDER BY a.opened_at, a.seq", stream, *only)
    return [(league, Hearing(*row)) for league, *row in rows]
