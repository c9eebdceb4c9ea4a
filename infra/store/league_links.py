"""How far a campaign has got with a league on another server. Its address is a subscription's."""

from typing import NamedTuple

from infra.store.database import Reads, Transaction


class Link(NamedTuple):
    stream: str
    league: str
    # How many entries the league has taken, and how many its copy had when it last said.
    sent: int = 0
    held: int = 0
    # Why the last delivery failed.
    trouble_code: str | None = None
    trouble: str | None = None
    # Whether the league knows that the campaign is out. From then on only erasures are sent,
    # and `erasures` is how many it has had.
    ended: int = 0
    erasures: int = 0
    news: str | None = None
    heard_at: float = 0


_SELECT = f"SELECT {', '.join(Link._fields)} FROM league_links WHERE stream = ?"


def begin(transaction: Transaction, stream: str, league: str) -> None:
    transaction.execute("DELETE FROM league_links WHERE stream = ? AND league = ?", stream, league)
    transaction.insert("league_links", [Link(stream, league)])


def find(reads: Reads, stream: str, league: str) -> Link:
    rows = reads.query(f"{_SELECT} AND league = ?", stream, league)
    return Link(*rows[0]) if rows else Link(stream, league)


def all_of(reads: Reads, stream: str) -> list[Link]:
    return [Link(*row) for row in reads.query(_SELECT, stream)]


def change(transaction: Transaction, link: Link, **columns: object) -> None:
    assignments = ", ".join(f"{name} = ?" for name in columns)
    sql = f"UPDATE league_links SET {assignments} WHERE stream = ? AND league = ?"
    transaction.execute(sql, *columns.values(), link.stream, link.league)
