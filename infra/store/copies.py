"""Which campaigns are read-only copies of another server's, and the histories that they are not."""

from typing import NamedTuple

from infra.store.database import Reads, Transaction


class Copy(NamedTuple):
    stream: str
    # The league whose credential may add to it.
    league: str
    # What signed its latest delivery.
    key: str | None = None


class KeptFork(NamedTuple):
    """A history that the league's entry `seq` refused or replaced."""

    league: str
    seq: int
    stream: str
    # What it would change, or what is wrong with it.
    told: str
    # Laid out as an export, with the entries from where it parts and no texts.
    part: bytes


def find(reads: Reads, stream: str) -> Copy | None:
    rows = reads.query("SELECT stream, league, key FROM copies WHERE stream = ?", stream)
    return Copy(*rows[0]) if rows else None


def keep(copy: Copy, transaction: Transaction) -> None:
    transaction.execute(
        "INSERT INTO copies VALUES (?, ?, ?) ON CONFLICT (stream) "
        "DO UPDATE SET league = excluded.league, key = coalesce(excluded.key, copies.key)",
        *copy,
    )


def forget(stream: str, transaction: Transaction) -> None:
    transaction.execute("DELETE FROM copies WHERE stream = ?", stream)


def keep_fork(fork: KeptFork, transaction: Transaction) -> None:
    transaction.execute("DELETE FROM forks WHERE league = ? AND seq = ?", fork.league, fork.seq)
    transaction.insert("forks", [fork])


def fork(reads: Reads, league: str, seq: int) -> KeptFork | None:
    rows = reads.query("SELECT * FROM forks WHERE league = ? AND seq = ?", league, seq)
    return KeptFork(*rows[0]) if rows else None


def told_of_forks(reads: Reads, league: str) -> dict[int, str]:
    return dict(reads.query("SELECT seq, told FROM forks WHERE league = ?", league))
