"""Looking after a ledger: its views, its backups, its clock, its key and its host's token."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from api.cli.common import DatabaseOption, fail, out, plain_errors, progress, settings_from
from api.cli.serving import host_greeting
from api.games import GAMES
from api.settings import Settings
from api.wiring import open_application
from domain.names import counted, listed
from infra.app import hosting, upkeep
from infra.app.hosting import is_postgres


def _existing(database: str | None) -> Settings:
    settings = settings_from(database=database)
    if not is_postgres(settings.database) and not Path(settings.database).expanduser().is_file():
        fail(f"There is no ledger at {settings.database}.")
    return settings


def rebuild(database: DatabaseOption = None) -> None:
    """Make every view and snapshot again from the log."""
    settings = _existing(database)
    with plain_errors(), progress("Rebuilding") as advance:
        done = hosting.rebuild(settings.database, GAMES, advance)
    logs = counted(done.streams, "log")
    out.print(f"Rebuilt the views from {counted(done.entries, 'entry', 'entries')} in {logs}.")
    if done.failed:
        what = listed(f"the {each.view} of {each.stream}" for each in done.failed)
        fail(f"It could not work out {what}. If a log is damaged, go back to a backup.")


def backup(
    folder: Annotated[Path, typer.Argument(help="A new folder for the copy.")],
    database: DatabaseOption = None,
) -> None:
    """Copy a SQLite ledger and its signing key. The server may go on running."""
    settings = _existing(database)
    if is_postgres(settings.database):
        fail(f"Back up PostgreSQL with pg_dump, and keep a copy of {settings.key_path} with it.")
    with plain_errors():
        copy = hosting.back_up(Path(settings.database).expanduser(), settings.key_path, folder)
    out.print(f"Backed up with its key. To serve the copy: delvebook serve --database {copy}")


def go_back(
    backup: Annotated[
        Path | None, typer.Argument(help="Its folder, or a downloaded zip. Unless given, the last.")
    ] = None,
    database: DatabaseOption = None,
) -> None:
    """Put a backup in the place of a SQLite ledger. Stop the server first."""
    settings = settings_from(database=database)
    if is_postgres(settings.database):
        fail("PostgreSQL goes back with pg_restore, into a new database.")
    with plain_errors():
        file = Path(settings.database).expanduser()
        source, aside = upkeep.go_back(file, settings.key_path, backup)
    out.print(
        f"{file} is back at {source}. What it replaced is kept for a week in {aside}.\n"
        "Start the server. It posts to no receiver until you resume that on the host's page."
    )


def resume_posting(database: DatabaseOption = None) -> None:
    """Let a ledger that came from a backup post to the original's receivers."""
    with plain_errors(), open_application(_existing(database)) as app:
        waiting = asyncio.run(upkeep.resume_posting(app))
    out.print(f"Posting resumes to {counted(waiting, 'receiver')}.")


def trust_clock(database: DatabaseOption = None) -> None:
    """Confirm this machine's date, after the server has been off for a long time."""
    with plain_errors(), open_application(_existing(database)) as app:
        asyncio.run(upkeep.trust_clock(app))
        out.print(f"Entries are recorded again, from {app.ledger.clock():%Y-%m-%d %H:%M} UTC.")


def new_key(database: DatabaseOption = None) -> None:
    """Sign from now on with the key file, made if it is missing. Stop every server first."""
    settings = _existing(database)
    with plain_errors(), open_application(settings, adopt_key=True):
        out.print(f"Signing with {settings.key_path}. Each log records that with its next entry.")


def new_host_token(database: DatabaseOption = None) -> None:
    """Print a new sign-in link for the host, in place of the old. The server may go on running."""
    settings = _existing(database)
    url = (settings.public_url or f"http://127.0.0.1:{settings.port}").rstrip("/")
    if settings.host_token:
        fail(
            f"DELVEBOOK_HOST_TOKEN is set, and is the host's token. Paste it at {url}/signin, "
            "or change that setting."
        )
    with plain_errors():
        out.print(host_greeting(url, hosting.replace_host_token(settings.database)))
