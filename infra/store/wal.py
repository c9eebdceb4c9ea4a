"""Pairs a SQLite file with its write-ahead log, as SQLite itself applies any log to any file.

The file's `user_version` is a stamp. After emptying the log, we leave an odd stamp in the file, and
put the even one below it in the log. So a file that is parted from its log says that it is not
whole, and a log says which file it continues. A copy that SQLite makes has the even stamp.
"""

import secrets
import sqlite3
import struct
from collections.abc import Iterator
from pathlib import Path

from infra.errors import SetupError

# On macOS, an ordinary sync leaves the data in the drive's own cache.
DURABLE = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
# As sqlite.org/fileformat.html has them: the file's mode and stamp; the log's page size and salt;
# a frame's page number and salt.
_HEADER = struct.Struct(">16s2xB41xI")
_LOG_HEADER = struct.Struct(">8xI4x8s8x")
_FRAME = struct.Struct(">I4x8s8x")
_MAGIC = b"SQLite format 3\0"
_WAL_MODE = 2


def log_of(file: Path) -> Path:
    return Path(f"{file}-wal")


def empty(connection: sqlite3.Connection) -> bool:
    """Moves the log into the file, and says whether it could."""
    return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]


def pair(connection: sqlite3.Connection) -> None:
    """Only when the log has just been emptied."""
    stamp = 2 * (1 + secrets.randbelow(2**29))
    connection.execute(f"PRAGMA user_version = {stamp + 1}")
    try:
        empty(connection)
    finally:
        connection.execute(f"PRAGMA user_version = {stamp}")


def check_whole(file: Path) -> None:
    """Not while this process has the file open: closing it here would drop SQLite's locks."""
    if _header(file)[1] % 2 and not log_of(file).exists():
        raise SetupError(
            f"{file} was copied while a server had it open, and its newest entries were then in "
            f"{log_of(file).name}. Put that file beside it, or use a copy made by `delvebook "
            f"backup`. To do without those entries, make an empty file {log_of(file)}."
        )


def has_stray_log(file: Path) -> bool:
    """Whether the log beside it continues another file. The same caution holds."""
    (mode, stamp), log = _header(file), log_of(file)
    if not mode or not log.exists() or not log.stat().st_size:
        return False
    if mode != _WAL_MODE:
        return True
    stamps = list(_stamps(log))
    # A log that begins with no stamp, or with a new one, cannot tell.
    if not stamps or not stamps[0] or stamps[0] % 2:
        return False
    return stamp // 2 not in {each // 2 for each in stamps}


def is_database(file: Path) -> bool:
    return bool(_header(file)[0])


def _header(file: Path) -> tuple[int, int]:
    with file.open("rb") as opened:
        magic, mode, stamp = _HEADER.unpack(opened.read(_HEADER.size).ljust(_HEADER.size))
    return (mode, stamp) if magic == _MAGIC else (0, 0)


def _stamps(log: Path) -> Iterator[int]:
    """Of each first page in it. Frames with another salt are left over from before."""
    with log.open("rb") as opened:
        size, salt = _LOG_HEADER.unpack(opened.read(_LOG_HEADER.size).ljust(_LOG_HEADER.size))
        while 512 <= size <= 65_536 and len(frame := opened.read(_FRAME.size + size)) > size:
            page, its_salt = _FRAME.unpack_from(frame)
            if its_salt != salt:
                return
            if page == 1:
                yield _HEADER.unpack_from(frame, _FRAME.size)[2]
