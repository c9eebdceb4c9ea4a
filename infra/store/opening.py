"""Opens the database that a setting names."""

import re
from pathlib import Path

from infra.errors import SetupError
from infra.store import beside, postgres, sqlite
from infra.store.database import Database
from infra.store.postgres import Postgres
from infra.store.sqlite import SQLite

# libpq's two forms: a URL, and keywords with their values.
_POSTGRES = re.compile(
    r"^\s*postgres(ql)?://|(^|[\s;])(host|hostaddr|port|dbname|user|password|service)\s*=", re.I
)


def is_postgres(location: str) -> bool:
    return bool(_POSTGRES.search(location))


def open_database(location: str, *, create: bool = True, key: Path | None = None) -> Database:
    """`key` is for its backups, if it is not beside the file."""
    if is_postgres(location):
        return Postgres(location, create=create)
    if "://" in location or location in ("", ":memory:"):
        raise SetupError("The database is a file's path, or a URL that starts with postgresql://.")
    return SQLite(Path(location).expanduser(), create=create, key=key)


def version(location: str) -> str:
    return postgres.version(location) if is_postgres(location) else sqlite.version()


def peek(location: str, setting: str) -> str | None:
    """Without opening the ledger, so beside a running server."""
    if is_postgres(location):
        return postgres.peek(location, setting)
    return beside.get(Path(location).expanduser(), setting)
