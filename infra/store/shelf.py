"""The backups that are made unasked: a week of folders beside a SQLite ledger."""

import re
import shutil
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from threading import Lock
from typing import Literal, NamedTuple

from infra.errors import SetupError
from infra.store import backup, wal

KEPT_DAYS = 7
# A backup leaves this much room for play, or as much as the ledger takes if that is more.
SPARE_BYTES = 16 * 2**20

Reason = Literal["daily", "download", "before-upgrade"]
# These hold files that were moved out of the way, just as they were.
Aside = Literal["before-going-back", "stray-log"]
_NAME = re.compile(
    r"(\d{4}-\d\d-\d\d-\d{6})-(daily|download|before-upgrade|before-going-back|stray-log)"
)
_TIME = "%Y-%m-%d-%H%M%S"
_DAY = timedelta(days=1)


class Backup(NamedTuple):
    folder: Path
    made_at: datetime
    reason: str

    @property
    def is_checked(self) -> bool:
        return self.reason in ("daily", "download", "before-upgrade")


class Shelf:
    def __init__(self, database: Path, key: Path | None = None) -> None:
        self.database = database = database.resolve()
        self.key = key or backup.key_beside(database)
        self.folder = Path(f"{database}.backups")
        # Why the last try failed, until one succeeds.
        self.failure: str | None = None
        self.stopping = False
        self._making = Lock()

    def all(self) -> list[Backup]:
        """Oldest first. A folder that the host has renamed is theirs, and is never removed."""
        found = []
        for folder in self.folder.iterdir() if self.folder.is_dir() else ():
            with suppress(ValueError):
                if named := _NAME.fullmatch(folder.name):
                    made_at = datetime.strptime(named[1], _TIME).replace(tzinfo=UTC)
                    found.append(Backup(folder, made_at, named[2]))
        return sorted(found, key=lambda each: (each.made_at, each.folder))

    def last(self) -> Backup | None:
        """One that a wrong clock dated ahead must not put off the next."""
        now = datetime.now(UTC)
        return next((b for b in self.all()[::-1] if b.is_checked and b.made_at <= now), None)

    def is_due(self) -> bool:
        return not (last := self.last()) or datetime.now(UTC) - last.made_at >= _DAY

    def is_busy(self) -> bool:
        return self._making.locked()

    def make(self, reason: Reason, public: str | None) -> Path:
        """Only for the process that has the ledger open."""
        with self._making:
            try:
                self._make_room()
                # A ledger whose key is lost must still be upgraded, to be given a new one.
                key = self.key if public or self.key.is_file() else None
                folder = self._new(reason)
                backup.back_up(self.database, key, public, folder, lambda: self.stopping)
            except (OSError, SetupError) as error:
                self.failure = str(error)
                raise SetupError(self.failure) from error
            self.failure = None
            # Downloads, or an upgrade that fails at each restart, must not pile up.
            for old in self.all():
                is_recent = abs(datetime.now(UTC) - old.made_at) < _DAY
                if old.reason == reason != "daily" and is_recent and old.folder != folder:
                    shutil.rmtree(old.folder, ignore_errors=True)
        return folder

    def thin_out(self) -> None:
        """The last one stays however old it is, as the next may have failed."""
        with self._making:
            now, last, every = datetime.now(UTC), self.last(), self.all()
            past = [each for each in every if each.made_at <= now]
            for old in every if len(past) >= KEPT_DAYS else past:
                if old != last and abs(now - old.made_at) >= KEPT_DAYS * _DAY:
                    shutil.rmtree(old.folder, ignore_errors=True)
            self._sweep()

    def set_aside(self, reason: Aside, *files: Path) -> Path:
        self.folder.mkdir(mode=0o700, exist_ok=True)
        (folder := self._new(reason)).mkdir(mode=0o700)
        for file in filter(Path.exists, files):
            shutil.move(file, folder)
        return folder

    def _new(self, reason: Reason | Aside) -> Path:
        at = datetime.now(UTC)
        while (folder := self.folder / f"{at:{_TIME}}-{reason}").exists():
            at += timedelta(seconds=1)
        return folder

    def _sweep(self) -> None:
        for unfinished in self.folder.glob(f"{backup.UNFINISHED}*"):
            shutil.rmtree(unfinished, ignore_errors=True)

    def _make_room(self) -> None:
        """The oldest go first, but only if that makes enough, and never the last."""
        self.folder.mkdir(mode=0o700, exist_ok=True)
        self._sweep()
        size = _size(self.database, wal.log_of(self.database))
        short = size + max(size, SPARE_BYTES) - shutil.disk_usage(self.folder).free
        last, going = self.last(), []
        for old in self.all():
            if short > 0 and old != last:
                going.append(old.folder)
                short -= _size(*old.folder.iterdir())
        if short > 0:
            raise SetupError(f"The disk needs {short // 2**20 + 1:,} MiB more room for a backup.")
        for folder in going:
            shutil.rmtree(folder)


def _size(*files: Path) -> int:
    return sum(file.stat().st_size for file in files if file.exists())
