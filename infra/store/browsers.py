"""The tokens that each browser's cookie stands for. Both are kept only as hashes.

A cookie and all that have replaced it are one lineage. Those from before lineages were kept share
the empty one.
"""

from collections.abc import Collection

from infra.store.database import Reads, Transaction


def tokens_of(reads: Reads, cookie: str) -> tuple[str, ...]:
    sql = "SELECT token FROM browsers WHERE browser = ? ORDER BY token"
    return tuple(token for (token,) in reads.query(sql, cookie))


def renew(
    transaction: Transaction,
    old: str,
    new: str,
    first: str,
    add: Collection[str],
    drop: Collection[str],
) -> tuple[str, ...]:
    """Gives the tokens of the new cookie. What is dropped goes from the whole lineage.

    A browser that has no lineage yet begins the `first`.
    """
    rows = transaction.query("SELECT token, lineage FROM browsers WHERE browser = ?", old)
    lineage = rows[0][1] if rows else first
    tokens = tuple(sorted({token for token, _ in rows if token not in drop}.union(add)))
    sql = "DELETE FROM browsers WHERE lineage = ? AND token = ?"
    transaction.execute_many(sql, [(lineage, token) for token in drop if token not in add])
    if lineage and not tokens:
        # A cookie whose reply was lost may hold a token that this one never had.
        transaction.execute("DELETE FROM browsers WHERE lineage = ?", lineage)
    transaction.insert("browsers", [(new, token, lineage) for token in tokens])
    return tokens
