"""Telling whether a league's boards have changed, without reading them."""

from infra.store.database import Reads


def version(reads: Reads, league: str) -> int:
    rows = reads.query("SELECT version FROM leagues WHERE league = ?", league)
    return int(rows[0][0]) if rows else 0
