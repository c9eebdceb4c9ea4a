"""Disputes and appeals, found by the entry that they are about."""

from datetime import date, datetime
from typing import NamedTuple

from domain.campaign import disputes
from domain.campaign.corrected_history import is_play
from domain.campaign.state import EVIDENCE_KEPT, Campaign
from domain.entry import Entry
from domain.league import appeals, outside
from domain.league.state import Asker
from infra.log.view import NewEntry, Table, View
from infra.store import league_links
from infra.store.database import Reads, Row
from infra.views import references
from projections.league.between_servers import HeardAppeal, News
from projections.league.waiting import Word

_HEARD = "reason TEXT, opened_at TEXT, ruling BIGINT, ruled_at TEXT, upheld INTEGER"
_TABLES = (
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
        "asker TEXT, PRIMARY KEY (league, seq))",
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


class Hearings(View):
    name = "disputes and appeals"
    version = 2
    tables = _TABLES

    def follow(self, new: NewEntry) -> None:
        entry, id, insert = new.entry, self.stream, self.batch.insert
        if isinstance(new.after, Campaign) and is_play(self.game.rules, entry.command):
            return
        for event in entry.events:
            match event:
                case disputes.DisputeOpened():
                    insert("dispute_threads", [(id, entry.seq, *_opened(entry, event))])
                    insert("dispute_words", [(id, entry.seq, entry.seq, entry.by.role)])
                case disputes.StatementAdded():
                    insert("dispute_words", [(id, event.dispute, entry.seq, entry.by.role)])
                case disputes.DisputeRuled():
                    self._rule("dispute_threads", "stream", event.dispute, entry, event.upheld)
                case appeals.AppealOpened():
                    asker = event.asker and event.asker.model_dump_json()
                    heard = event.campaign, *_opened(entry, event), asker
                    insert("appeal_threads", [(id, entry.seq, *heard)])
                    concerns = {event.entry, *(event.concerns or ())}
                    insert("appeal_evidence", [(id, entry.seq, seq) for seq in concerns])
                case appeals.AppealRuled():
                    self._rule("appeal_threads", "league", event.appeal, entry, event.upheld)
                case outside.HistoryAccepted():
                    # Other entries now have the numbers of those that they were about.
                    sql = "DELETE FROM appeal_threads WHERE league = ? AND stream = ? AND"
                    if event.lapsed is None:
                        self.batch.execute(
                            f"{sql} entry >= ?", id, event.campaign, event.fork.first
                        )
                    for each in event.lapsed or ():
                        self.batch.execute(f"{sql} seq = ?", id, event.campaign, each.seq)

    def _rule(self, table: str, owner: str, seq: int, ruling: Entry, upheld: bool) -> None:
        self.batch.execute(
            f"UPDATE {table} SET ruling = ?, ruled_at = ?, upheld = ? "
            f"WHERE {owner} = ? AND seq = ?",
            *(ruling.seq, ruling.recorded_at.isoformat(), +upheld, self.stream, seq),
        )


def _opened(entry: Entry, event: disputes.DisputeOpened | appeals.AppealOpened) -> Row:
    return event.entry, event.reason, entry.recorded_at.isoformat(), None, None, None


def appealed(reads: Reads, stream: str, now: datetime) -> set[int]:
    """The entries that are in question."""
    here = reads.query(f"SELECT e.entry, a.ruled_at FROM {_APPEALS}", stream)
    rulings = [(seq, at and datetime.fromisoformat(at)) for seq, at in here]
    rulings += [(seq, a.ruled_at) for a in appeals_elsewhere(reads, stream) for seq in a.concerns]
    return {seq for seq, at in rulings if not at or now - at < EVIDENCE_KEPT}


def evidence_from(reads: Reads, league: str, stream: str, first: int) -> list[Row]:
    """Each appeal, with each entry from `first` on that it concerns."""
    sql = f"SELECT a.seq, e.entry FROM {_APPEALS} AND a.league = ? AND e.entry >= ? ORDER BY 1, 2"
    return reads.query(sql, stream, league, first)


def under_appeal(reads: Reads, stream: str, seq: int, now: datetime) -> bool:
    """Whether the entry is in question, or is what a player said in a dispute of one that is."""
    spoken_of = (
        "SELECT d.entry FROM dispute_words w JOIN dispute_threads d "
        "ON d.stream = w.stream AND d.seq = w.dispute "
        "WHERE w.stream = ? AND w.seq = ? AND w.role <> 'gm'"
    )
    about = [seq, *(entry for (entry,) in reads.query(spoken_of, stream, seq))]
    return not appealed(reads, stream, now).isdisjoint(about)


def appeals_elsewhere(reads: Reads, stream: str) -> list[HeardAppeal]:
    """In leagues on other servers, as this one last heard. Some may be of another history."""
    heard = filter(None, (link.news for link in league_links.all_of(reads, stream)))
    found = [appeal for news in heard for appeal in News.model_validate_json(news).appeals]
    lost = references.broken(reads, stream, (each.ref for each in found if each.ref))
    return [each for each in found if each.ref not in lost]


def word_elsewhere(reads: Reads, campaign: Campaign) -> Word:
    link = campaign.league and league_links.find(reads, campaign.id, campaign.league.league)
    word = News.model_validate_json(link.news).word if link and link.news else Word()
    refs = [ref for own in (word.struck, *word.waiting.values()) for ref in own]
    ours = {ref for ref in refs if ref.seq <= campaign.seq}
    ours -= references.broken(reads, campaign.id, ours)
    waiting = {season: own for season, own in word.waiting.items() if ours.issuperset(own)}
    return Word(struck=[ref for ref in word.struck if ref in ours], waiting=waiting)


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


def questions(
    reads: Reads, league: str, limit: int, about: tuple[str, int] | None, by: Asker | None = None
) -> list[Hearing]:
    """The latest first. `about` is a campaign and one of its entries."""
    who, asker = ("= ?", [by.model_dump_json()]) if by else ("IS NOT NULL", [])
    where = "AND stream = ? AND entry = ?" if about else ""
    sql = f"SELECT {_COLUMNS} FROM appeal_threads WHERE league = ? AND asker {who} {where}"
    rows = reads.query(f"{sql} ORDER BY seq DESC LIMIT ?", league, *asker, *about or (), limit)
    return [Hearing(*row) for row in rows]


def appeals_of(reads: Reads, stream: str, entry: int | None = None) -> list[tuple[str, Hearing]]:
    """A campaign's, or those that concern one entry, each with its league. Oldest first."""
    columns = ", ".join(f"a.{column}" for column in _COLUMNS.split(", "))
    condition, only = ("?", [entry]) if entry else ("a.entry", [])
    sql = f"SELECT a.league, {columns} FROM {_APPEALS} AND e.entry = {condition}"
    rows = reads.query(f"{sql} ORDER BY a.opened_at, a.seq", stream, *only)
    return [(league, Hearing(*row)) for league, *row in rows]
