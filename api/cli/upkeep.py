"""Looking after a ledger: `rebuild`, `backup`, `new-key` and `new-host-token`."""

from pathlib import Path
from typing import Annotated

import typer

from api.cli.common import DatabaseOption, fail, out, plain_errors, progress, settings_from
from api.cli.serving import host_greeting
from api.games import GAMES
from api.settings import Settings
from api.wiring import open_application
from domain.names import counted, listed
from infra.app import hosting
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
    out.print(f"Backed up with its key. To go back to it: delvebook serve --database {copy}")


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
