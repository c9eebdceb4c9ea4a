"""A copy of a live SQLite ledger, with its key, that can be served as it is."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from infra.errors import SetupError
from infra.store.sqlite import DURABLE


def back_up(database: Path, key: Path, public: str, folder: Path) -> Path:
    """`public` is the key's public half, as the database holds it."""
    if folder.exists():
        raise SetupError(f"{folder} exists. A backup goes into a new folder.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    try:
        # It gets its name only once it is whole, so that a kill leaves nothing to mistake for it.
        with TemporaryDirectory(prefix=".unfinished-backup-", dir=folder.parent) as scratch:
            unfinished = Path(scratch, "copy")
            unfinished.mkdir(mode=0o700)
            _copy(database, key, public, unfinished / database.name)
            unfinished.rename(folder)
    except (OSError, sqlite3.Error, SetupError) as error:
        raise SetupError(f"The backup failed, and was removed: {error}") from error
    return folder / database.name


def _copy(database: Path, key: Path, public: str, copy: Path) -> None:
    keys_copy = Path(f"{copy}.key")
    for file in (keys_copy, copy):
        file.touch(mode=0o600)
    with keys_copy.open("wb", buffering=0) as written:
        written.write(key.read_bytes())
        os.fsync(written.fileno())
    # In one step it reads one snapshot, and in WAL mode it holds up no writer.
    with closing(sqlite3.connect(database)) as live, closing(sqlite3.connect(copy)) as target:
        target.executescript(DURABLE)
        live.backup(target)
        known = target.execute("SELECT value FROM settings WHERE name = 'public_key'")
        if known.fetchall() != [(public,)]:
            raise SetupError(f"{key} is not this ledger's key. Set DELVEBOOK_KEY_FILE.")
