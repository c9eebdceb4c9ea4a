"""What the ledger knows of itself: its public key, and the hash of its host's token."""

from infra.store.database import Reads, Transaction

PUBLIC_KEY = "public_key"
HOST_TOKEN = "host_token"


def get(reads: Reads, name: str) -> str | None:
    rows = reads.query("SELECT value FROM settings WHERE name = ?", name)
    return rows[0][0] if rows else None


def put(transaction: Transaction, name: str, value: str) -> None:
    transaction.execute("DELETE FROM settings WHERE name = ?", name)
    transaction.insert("settings", [(name, value)])
