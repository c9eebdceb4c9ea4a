"""Opens the database that a setting names."""

from pathlib import Path

from infra.errors import SetupError
from infra.store.database import Database
from infra.store.postgres import Postgres
from infra.store.sqlite import SQLite


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def open_database(location: str) -> Database:
    if is_postgres(location):
        return Postgres(location)
    if "://" in location or location in ("", ":memory:"):
        raise SetupError("The database is a file's path, or a URL that starts with postgresql://.")
    return SQLite(Path(location).expanduser())
