"""Members' tokens, as hashes."""

from typing import NamedTuple

from infra.store.batch import Batch
from infra.store.database import Reads


class TokenRow(NamedTuple):
    hash: str
    stream: str
    device: int
    league: str | None


def add(write: Batch, token: TokenRow) -> None:
    write.rows["tokens"].append(token)


def find(reads: Reads, hash: str) -> TokenRow | None:
    rows = reads.query("SELECT hash, stream, device, league FROM tokens WHERE hash = ?", hash)
    return TokenRow(*rows[0]) if rows else None


def devices_of(reads: Reads, stream: str) -> set[int]:
    """Those that have been given a token here. A link's has none until the link is opened."""
    sql = "SELECT device FROM tokens WHERE stream = ? AND league IS NULL"
    return {device for (device,) in reads.query(sql, stream)}
