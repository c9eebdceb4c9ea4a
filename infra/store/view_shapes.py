"""The shape that each stored view was last built in."""

from infra.store.database import Reads, Transaction


def built(reads: Reads) -> dict[str, str]:
    return dict(reads.query("SELECT name, shape FROM views"))


def forget(transaction: Transaction, view: str) -> None:
    transaction.execute("DELETE FROM views WHERE name = ?", view)


def record(transaction: Transaction, view: str, shape: str) -> None:
    transaction.insert("views", [(view, shape)])
