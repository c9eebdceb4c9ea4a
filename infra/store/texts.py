"""The prose beside the log. An erased text keeps its row, overwritten with zeros."""

import secrets
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from domain.texts import ERASED, MARK_BYTES, SALT_BYTES, SaltedText
from infra.store.batch import Batch
from infra.store.database import PAGE, Reads, Row, Transaction, by_key, marks, pages

_NO_SALT = bytes(SALT_BYTES)


class PlayerName(NamedTuple):
    stream: str
    ref: str
    name: str


def _rows(stream: str, texts: Iterable[SaltedText]) -> list[Row]:
    return [(stream, text.ref, text.salt, text.text.encode()) for text in texts]


def _unerased(rows: Iterable[Row]) -> Iterator[SaltedText]:
    return (SaltedText(ref, salt, body.decode()) for ref, salt, body in rows if salt != _NO_SALT)


def add(write: Batch, stream: str, texts: Iterable[SaltedText]) -> None:
    write.rows["texts"] += _rows(stream, texts)


def erase(write: Batch, stream: str, refs: Collection[str]) -> None:
    write.effects.append(partial(_overwrite, stream, refs))
    write.erases = True


def drop(write: Batch, stream: str, refs: Collection[str]) -> None:
    """For erased texts that no entry holds any longer. It lets a later one bring them again."""
    sql = "UPDATE texts SET stream = ? WHERE stream = ? AND ref = ?"
    write.execute_many(sql, [(no_stream(), stream, ref) for ref in refs])


def no_stream() -> str:
    """As long as a stream's id. It takes a row out of use without moving any: see `_overwrite`."""
    return f"-{secrets.token_hex(8)[1:]}"


def _overwrite(stream: str, refs: Collection[str], transaction: Transaction) -> None:
    # Zeros of the same length go over the very bytes. A shorter row would make SQLite shuffle its
    # neighbours, and leave stray copies of them that no later erasure could find.
    sizes = lengths(transaction, stream, [*refs])
    transaction.execute_many(
        "UPDATE texts SET salt = ?, body = ? WHERE stream = ? AND ref = ?",
        [(_NO_SALT, bytes(size), stream, ref) for ref, size in sizes.items()],
    )


def find(reads: Reads, stream: str, refs: Sequence[str]) -> Iterator[SaltedText]:
    return _unerased(by_key(reads, "texts", stream, "ref", refs, "salt", "body"))


def lengths(reads: Reads, stream: str, refs: Sequence[str]) -> dict[str, int]:
    """In bytes."""
    return dict(by_key(reads, "texts", stream, "ref", refs, "length(body)"))


def with_words(reads: Reads, stream: str, text: str) -> set[str]:
    sql = "SELECT ref FROM texts WHERE stream = ? AND body = ?"
    return {ref for (ref,) in reads.query(sql, stream, text.encode())}


def mark(reads: Reads, stream: str, start: str) -> bytes:
    """Of the name whose reference begins so. It is empty if that is missing or erased."""
    sql = "SELECT salt FROM texts WHERE stream = ? AND ref >= ? AND ref < ? LIMIT 1"
    salts = (bytes(salt) for (salt,) in reads.query(sql, stream, start, f"{start}g"))
    return next((salt[:MARK_BYTES] for salt in salts if salt != _NO_SALT), b"")


def players_marked(
    reads: Reads, streams: Sequence[str], wanted: Collection[bytes]
) -> Iterator[tuple[str, str]]:
    """Each with their stream."""
    for page in pages(streams):
        where = f"stream IN ({marks(page)}) AND ref > 'player:' AND ref < 'player;'"
        rows = reads.query(f"SELECT stream, ref, salt FROM texts WHERE {where}", *page)
        yield from ((id, ref) for id, ref, salt in rows if bytes(salt[:MARK_BYTES]) in wanted)


def refs_of(reads: Reads, stream: str) -> list[str]:
    return [ref for (ref,) in reads.query("SELECT ref FROM texts WHERE stream = ?", stream)]


def total_bytes(reads: Reads, stream: str) -> int:
    [(total,)] = reads.query("SELECT sum(length(body)) FROM texts WHERE stream = ?", stream)
    return int(total or 0)


def all_of(reads: Reads, stream: str) -> Iterator[SaltedText]:
    sql = "SELECT ref, salt, body FROM texts WHERE stream = ? AND ref > ? ORDER BY ref LIMIT ?"
    after = ""
    while page := reads.query(sql, stream, after, PAGE):
        yield from _unerased(page)
        after = page[-1][0]


def readable(salt: bytes, body: bytes) -> str:
    return ERASED if salt == _NO_SALT else body.decode()


def first_names(reads: Reads, streams: Sequence[str]) -> Iterator[PlayerName]:
    """Every seat that has been named, with its first name or `ERASED`."""
    for page in pages(streams):
        where = f"stream IN ({marks(page)}) AND ref > 'player:' AND ref < 'player;'"
        for stream, ref, salt, body in reads.query(f"SELECT * FROM texts WHERE {where}", *page):
            yield PlayerName(stream, ref, readable(salt, body))
