"""A checked copy of a live SQLite ledger, with its key, that can be served as it is."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from infra.errors import SetupError
from infra.store import settings, wal

UNFINISHED = ".unfinished-backup-"
# Each step is synced, as an append's own sync may have to wait for all that is unwritten.
_PAGES_AT_ONCE = 256
_STEPS_BETWEEN_LOOKS = 1_000_000


def back_up(
    database: Path,
    key: Path | None,
    public: str | None,
    folder: Path,
    stopped: Callable[[], bool] = bool,
) -> Path:
    """`public` is the key's public half, as the database must hold it, if that is known."""
    if folder.exists():
        raise SetupError(f"{folder} exists. A backup goes into a new folder.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    try:
        # It gets its name only once it is whole, so that a kill leaves nothing to mistake for it.
        with scratch(folder.parent) as unfinished:
            if key:
                _copy_key(key, key_beside(unfinished / database.name))
            known = _copy(database, unfinished / database.name, stopped)
            if public and known != public:
                raise SetupError(f"{key} is not this ledger's key. Set DELVEBOOK_KEY_FILE.")
            unfinished.rename(folder)
            sync(folder.parent)
    except (OSError, sqlite3.Error, SetupError) as error:
        raise SetupError(f"The backup failed, and was removed: {error}") from error
    return folder / database.name


def key_beside(database: Path) -> Path:
    return Path(f"{database}.key")


@contextmanager
def scratch(parent: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix=UNFINISHED, dir=parent) as folder:
        (unfinished := Path(folder, "copy")).mkdir(mode=0o700)
        yield unfinished


def sync(folder: Path) -> None:
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _copy_key(key: Path, copy: Path) -> None:
    copy.touch(mode=0o600)
    with copy.open("wb") as written:
        written.write(key.read_bytes())
        written.flush()
        os.fsync(written.fileno())


def _copy(database: Path, copy: Path, stopped: Callable[[], bool]) -> str | None:
    """Returns the public key that it holds."""
    copy.touch(mode=0o600)
    with (
        copy.open("r+b") as file,
        closing(sqlite3.connect(database, isolation_level=None)) as live,
        closing(sqlite3.connect(copy, isolation_level=None)) as target,
    ):

        def step(*_: int) -> None:
            if stopped():
                raise SetupError("The server is stopping.")
            os.fsync(file.fileno())

        target.executescript(f"{wal.DURABLE}; PRAGMA cache_size={_PAGES_AT_ONCE}")
        # Every step reads this one snapshot, which in WAL mode holds up no writer.
        live.execute("BEGIN")
        known = live.execute("SELECT value FROM settings WHERE name = ?", [settings.PUBLIC_KEY])
        public: str | None = next((value for (value,) in known.fetchall()), None)
        live.backup(target, pages=_PAGES_AT_ONCE, progress=step)
        live.rollback()
        # Out of WAL mode, it shows that no log which is found beside it can be its own.
        target.executescript("PRAGMA journal_mode=DELETE; PRAGMA user_version=0")
        target.execute("REPLACE INTO settings VALUES (?, 'a backup')", [settings.HOME])
        target.execute("PRAGMA cache_size=-16000")
        target.set_progress_handler(stopped, _STEPS_BETWEEN_LOOKS)
        [(finding,)] = target.execute("PRAGMA integrity_check(1)").fetchall()
        if finding != "ok":
            raise SetupError(f"{database} is damaged: {finding}")
    return public
