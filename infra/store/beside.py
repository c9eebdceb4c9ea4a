"""A SQLite ledger, reached while its server runs and without the lock that the server holds."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from infra.errors import SetupError
from infra.store.wal import DURABLE


def get(path: Path, name: str) -> str | None:
    address = f"{path.resolve().as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as raw:
        rows = raw.execute("SELECT value FROM settings WHERE name = ?", [name])
        return next((value for (value,) in rows.fetchall()), None)
    return None


def put(path: Path, name: str, value: str) -> None:
    """Only for a setting that the server reads afresh each time."""
    try:
        with closing(sqlite3.connect(path, timeout=30)) as raw:
            raw.executescript(DURABLE)
            with raw:
                raw.execute("DELETE FROM settings WHERE name = ?", (name,))
                raw.execute("INSERT INTO settings VALUES (?, ?)", (name, value))
    except sqlite3.Error as error:
        raise SetupError(f"Cannot write to {path}: {error}") from error


def is_empty(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as raw:
            return not raw.execute("SELECT 1 FROM entries LIMIT 1").fetchone()
    except sqlite3.Error as error:
        raise SetupError(f"Cannot read {path}: {error}") from error
