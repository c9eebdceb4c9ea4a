"""A copy of a live SQLite ledger, with its key, that can be served as it is."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from infra.errors import SetupError


def back_up(database: Path, key: Path, public: str, folder: Path) -> Path:
    """`public` is the key's public half, as the database holds it."""
    if folder.exists():
        raise SetupError(f"{folder} exists. A backup goes into a new folder.")
    folder.mkdir(mode=0o700, parents=True)
    copy = folder / database.name
    try:
        shutil.copy(key, f"{copy}.key")
        copy.touch(mode=0o600)
        # In one step it reads one snapshot, and in WAL mode it holds up no writer.
        with closing(sqlite3.connect(database)) as live, closing(sqlite3.connect(copy)) as target:
            live.backup(target)
            known = target.execute("SELECT value FROM settings WHERE name = 'public_key'")
            if known.fetchall() != [(public,)]:
                raise SetupError(f"{key} is not this ledger's key. Set DELVEBOOK_KEY_FILE.")
    except (OSError, sqlite3.Error, SetupError) as error:
        shutil.rmtree(folder)
        raise SetupError(f"The backup failed, and was removed: {error}") from error
    return copy
