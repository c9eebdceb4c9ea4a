"""Opens the database that a setting names."""

import re
from pathlib import Path

from infra.errors import SetupError
from infra.store.database import Database
from infra.store.postgres import Postgres
from infra.store.sqlite import SQLite

# libpq's two forms: a URL, and keywords with their values.
_POSTGRES = re.compile(
    r"^\s*postgres(ql)?://|(^|[\s;])(host|hostaddr|port|dbname|user|password|service)\s*=", re.I
)


def is_postgres(location: str) -> bool:
    return bool(_POSTGRES.search(location))


def open_database(location: str, *, create: bool = True) -> Database:
    if is_postgres(location):
        return Postgres(location, create=create)
    if "://" in location or location in ("", ":memory:"):
        raise SetupError("The database is a file's path, or a URL that starts with postgresql://.")
    return SQLite(Path(location).expanduser(), create=create)
