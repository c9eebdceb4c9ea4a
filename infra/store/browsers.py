"""The tokens that each browser is signed in with. Both are kept only as hashes."""

from collections.abc import Iterable

from infra.store.database import Reads, Transaction


def add(transaction: Transaction, browser: str, tokens: Iterable[str]) -> None:
    transaction.insert("browsers", [(browser, token) for token in tokens])


def forget(transaction: Transaction, browser: str, token: str) -> None:
    transaction.execute("DELETE FROM browsers WHERE browser = ? AND token = ?", browser, token)


def tokens_of(reads: Reads, browser: str) -> tuple[str, ...]:
    sql = "SELECT token FROM browsers WHERE browser = ? ORDER BY token"
    return tuple(token for (token,) in reads.query(sql, browser))
