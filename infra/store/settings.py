"""What the ledger knows of itself: its public key, the hash of its host's token, and so on."""

from infra.store.database import Reads, Transaction

PUBLIC_KEY = "public_key"
HOST_TOKEN = "host_token"
# The database that it last ran in. In a backup it is another.
HOME = "home"
LAST_RAN = "last_ran"
# It is written only to see whether writing works.
PROBE = "probe"


def get(reads: Reads, name: str) -> str | None:
    rows = reads.query("SELECT value FROM settings WHERE name = ?", name)
    return rows[0][0] if rows else None


def put(transaction: Transaction, name: str, value: str) -> None:
    transaction.execute("DELETE FROM settings WHERE name = ?", name)
    transaction.insert("settings", [(name, value)])
