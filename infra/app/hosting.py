"""What a host does: opening a ledger, looking after it, and stopping it."""

import asyncio
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from infra.app.access.application import Application
from infra.app.access.tokens import Tokens, hashed, new_secret
from infra.errors import SetupError, stopping
from infra.ledger.ledger import Ledger
from infra.progress import Progress, unreported
from infra.proof.signing import Signer, create_key, load_signer
from infra.store import backup, settings
from infra.store.database import Database
from infra.store.opening import is_postgres as is_postgres
from infra.store.opening import open_database
from infra.views import directory, rebuilding
from infra.views.accounts import Accounts
from infra.views.chapters import Chapters
from infra.views.closings import Closings
from infra.views.index import Index
from infra.views.player_names import PlayerNames
from infra.views.search import Search
from infra.views.sizes import Sizes
from infra.views.snapshots import Snapshots
from infra.views.standings import LeagueStandings
from infra.views.streams import Streams
from infra.views.view import StoredView
from projections.game import Games, deciders_of


def with_views(database: Database, games: Games) -> tuple[Streams, list[StoredView]]:
    """A database's streams, and the one list of stored views."""
    deciders = deciders_of(games)
    snapshots = Snapshots(deciders)
    views = [snapshots, Index(), directory.Directory(), LeagueStandings(games), Closings()]
    views += [Sizes(), Accounts(games), PlayerNames()]
    views += [Chapters(games), Search(database, games)]
    return Streams(database, deciders, snapshots), views


@contextmanager
def open_application(
    location: str,
    key: Path,
    games: Games,
    host_token: str | None = None,
    *,
    adopt_key: bool = False,
    create: bool = True,
) -> Iterator[Application]:
    """Migrates the database, and rebuilds any view that is outdated, before anything is read."""
    with closing(open_database(location, create=create)) as database:
        signer = _open_signer(database, key, adopt=adopt_key)
        streams, views = with_views(database, games)
        rebuilding.rebuild(streams, views, unreported, everything=False)
        rebuilding.resume(streams, views)
        tokens = Tokens(database, host_token)
        with closing(Ledger(streams, views, signer)) as ledger, closing(tokens.uses):
            yield Application(ledger, games, tokens)


def _open_signer(database: Database, path: Path, *, adopt: bool) -> Signer:
    """Loads the key, making one for a new ledger. Only `adopt` lets a ledger change its key."""
    with database.write() as transaction:
        known = None if adopt else settings.get(transaction, settings.PUBLIC_KEY)
        advice = "Point DELVEBOOK_KEY_FILE at the right one, or run `delvebook new-key`."
        if not path.exists():
            if known:
                raise SetupError(f"This ledger's signing key is not at {path}. {advice}")
            create_key(path)
        signer = load_signer(path)
        if known and known != signer.public.hex():
            raise SetupError(
                f"{path} is not the signing key that this ledger uses, and servers with different "
                f"keys would give checkpoints that nobody could tell from forgeries. {advice}"
            )
        settings.put(transaction, settings.PUBLIC_KEY, signer.public.hex())
    return signer


def rebuild(location: str, games: Games, progress: Progress = unreported) -> rebuilding.Rebuilt:
    with closing(open_database(location, create=False)) as database:
        return rebuilding.rebuild(*with_views(database, games), progress, everything=True)


def back_up(database: Path, key: Path, folder: Path) -> Path:
    if not key.is_file():
        raise SetupError(f"The signing key is not at {key}, and a backup is no use without it.")
    return backup.back_up(database, key, load_signer(key).public.hex(), folder)


def empty_at(app: Application) -> str | None:
    """Where the ledger is, if it holds nothing yet."""
    database = app.ledger.database
    return None if directory.listings(database, "", 1) else database.place


def first_host_token(app: Application) -> str | None:
    """Makes the host's token, unless there is one. It can be shown only this once."""
    with app.ledger.database.write() as transaction:
        if settings.get(transaction, settings.HOST_TOKEN):
            return None
        settings.put(transaction, settings.HOST_TOKEN, hashed(token := new_secret()))
    return token


def replace_host_token(location: str) -> str:
    with (
        closing(open_database(location, create=False)) as database,
        database.write() as transaction,
    ):
        settings.put(transaction, settings.HOST_TOKEN, hashed(token := new_secret()))
    return token


async def hosted(
    app: Application, after: str = "", limit: int = 1_000, *, archived: bool = False
) -> list[directory.Listing]:
    """The campaigns and leagues on this server, by id: those in use, or those `archived`."""
    return await asyncio.to_thread(directory.listings, app.ledger.database, after, limit, archived)


async def check_ready(app: Application) -> None:
    if app.ledger.notifier.closing:
        raise stopping()
    await asyncio.to_thread(app.ledger.database.ping)


def end_feeds(app: Application) -> None:
    """Feeds never end by themselves, and a server that is stopping would wait for them."""
    app.ledger.notifier.close()
