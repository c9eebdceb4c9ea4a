"""Where views go while the disk is full: a transaction that stays in memory until there is room."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from threading import RLock

from eventsourcing.sqlite import SQLiteConnection, SQLiteCursor

from infra.store import wal

_ROOM_BYTES = 2**20


class Overflow:
    """Views and their cursors are lost together if it is, and are then worked out again."""

    def __init__(self, connection: SQLiteConnection) -> None:
        self.connection = connection
        self.lock = RLock()
        for sql in ("PRAGMA cache_spill=OFF", "PRAGMA temp_store=MEMORY", "BEGIN"):
            connection.cursor().execute(sql)

    @contextmanager
    def step(self) -> Iterator[SQLiteCursor]:
        cursor = self.connection.cursor()
        cursor.execute("SAVEPOINT step")
        try:
            yield cursor
        except BaseException:
            cursor.execute("ROLLBACK TO step")
            raise
        finally:
            cursor.execute("RELEASE step")


def has_room(database: Path) -> bool:
    """Whether its log could grow. Finding out by a commit would lose the overflow."""
    try:
        with TemporaryFile(dir=database.parent) as file:
            file.seek(wal.log_of(database).stat().st_size)
            file.write(bytes(_ROOM_BYTES))
    except OSError:
        return False
    return True
