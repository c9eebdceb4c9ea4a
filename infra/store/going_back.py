"""Puts a backup in the place of a SQLite ledger, and keeps what was there."""

import shutil
import zipfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from infra.errors import SetupError
from infra.store import backup, wal
from infra.store.shelf import Shelf
from infra.store.sqlite import lock


def go_back(shelf: Shelf, source: Path, public_of: Callable[[Path], str]) -> Path:
    """`source` is a backup's folder, its file, or a download. Returns where the old ledger is."""
    ledger = shelf.database
    with ExitStack() as held:
        held.callback(lock(ledger).release)
        scratch = held.enter_context(backup.scratch(ledger.parent))
        file = _ledger_in(_unpacked(source, scratch / "download"))
        if file.resolve() == ledger:
            raise SetupError(f"{source} is the ledger itself, and not a backup of it.")
        wal.check_whole(file)
        key = backup.key_beside(file) if backup.key_beside(file).exists() else shelf.key
        copy = backup.back_up(file, key, public_of(key), scratch / "checked")
        # Until the last step there is a key and no ledger, with which no server starts.
        old = ledger, wal.log_of(ledger), Path(f"{ledger}-shm")
        aside = shelf.set_aside("before-going-back", *old)
        if shelf.key.exists():
            shutil.copy(shelf.key, backup.key_beside(aside / ledger.name))
        if not shelf.key.exists() or shelf.key.read_bytes() != key.read_bytes():
            shutil.copy(backup.key_beside(copy), shelf.key)
        copy.rename(ledger)
        backup.sync(ledger.parent)
    return aside


def _unpacked(source: Path, folder: Path) -> Path:
    if source.suffix != ".zip":
        return source
    try:
        with zipfile.ZipFile(source) as download:
            download.extractall(folder)
    except zipfile.BadZipFile as error:
        raise SetupError(f"{source} is damaged: {error}") from None
    return folder


def _ledger_in(source: Path) -> Path:
    if source.is_file():
        return source
    files = [file for file in source.glob("*") if file.is_file() and wal.is_database(file)]
    if len(files) != 1:
        raise SetupError("A backup is a folder with one ledger in it, and that is not one.")
    return files[0]
