"""What a host does: opening a ledger, looking after it, and stopping it."""

import asyncio
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from infra.app.access.application import Application
from infra.app.access.tokens import Tokens, hashed, new_secret
from infra.cache import Cache
from infra.errors import InUse, SetupError, stopping
from infra.ledger import keeping_up
from infra.ledger.ledger import Ledger
from infra.log import rebuilding
from infra.log.follower import Follower
from infra.log.repository import Repository
from infra.progress import Progress, unreported
from infra.proof.signing import Signer, create_key, load_signer
from infra.store import backup, beside, entries, settings, subscriptions
from infra.store.database import Database
from infra.store.opening import is_postgres as is_postgres
from infra.store.opening import open_database, peek
from infra.views import directory
from infra.views.chapters import Chapters
from infra.views.dice import DiceTotals
from infra.views.directory import Directory
from infra.views.hearings import Hearings
from infra.views.player_names import PlayerNames
from infra.views.search import Search
from infra.views.standings import Play, Standings
from infra.views.statements import Statements
from projections.game import Games

# The one list of views.
VIEWS = (
    Directory,
    Statements,
    DiceTotals,
    Chapters,
    Search,
    Hearings,
    PlayerNames,
    Play,
    Standings,
)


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
    """Migrates the database, and starts again any view that is outdated."""
    with closing(open_database(location, create=create, key=key)) as database:
        signer = _open_signer(database, key, adopt=adopt_key)
        _notice_backup(database)
        streams = Repository(database, games, cache := Cache())
        follower = Follower(streams, VIEWS, cache)
        rebuilding.rebuild(streams, follower, unreported, everything=False)
        tokens = Tokens(database, cache, host_token)
        with closing(Ledger(streams, follower, cache, signer)) as ledger, closing(tokens.uses):
            yield Application(ledger, games, tokens)


def _signer_of(known: str | None, path: Path) -> Signer:
    advice = "Point DELVEBOOK_KEY_FILE at the right one, or run `delvebook new-key`."
    if not path.exists():
        raise SetupError(f"This ledger's signing key is not at {path}. {advice}")
    signer = load_signer(path)
    if known and known != signer.public.hex():
        raise SetupError(
            f"{path} is not the signing key that this ledger uses, and servers with different "
            f"keys would give checkpoints that nobody could tell from forgeries. {advice}"
        )
    return signer


def check_key(location: str, path: Path) -> None:
    """It disturbs no server."""
    if not (known := peek(location, settings.PUBLIC_KEY)):
        raise SetupError("It cannot be checked, as no ledger can be read there.")
    _signer_of(known, path)


def is_empty(file: Path) -> bool:
    return beside.is_empty(file)


def _open_signer(database: Database, path: Path, *, adopt: bool) -> Signer:
    """Loads the key, making one for a new ledger. Only `adopt` lets a ledger change its key."""
    with database.write() as transaction:
        known = None if adopt else settings.get(transaction, settings.PUBLIC_KEY)
        if not known and not path.exists():
            create_key(path)
        signer = _signer_of(known, path)
        # Only if there is need, so that a server can start on a full disk.
        if not known:
            settings.put(transaction, settings.PUBLIC_KEY, signer.public.hex())
    return signer


def _notice_backup(database: Database) -> None:
    """The original may still be running, and its receivers must not hear from both."""
    if settings.get(database, settings.HOME) != database.home:
        with database.write() as transaction:
            if settings.get(transaction, settings.HOME) not in (None, database.home):
                subscriptions.inherit(transaction, True)
            settings.put(transaction, settings.HOME, database.home)


def rebuild(location: str, games: Games, progress: Progress = unreported) -> rebuilding.Rebuilt:
    with closing(open_database(location, create=False)) as database:
        streams = Repository(database, games)
        return rebuilding.rebuild(
            streams, Follower(streams, VIEWS, Cache()), progress, everything=True
        )


def back_up(database: Path, key: Path, folder: Path) -> Path:
    if not key.is_file():
        raise SetupError(f"The signing key is not at {key}, and a backup is no use without it.")
    return backup.back_up(database, key, load_signer(key).public.hex(), folder)


def empty_at(app: Application) -> str | None:
    """Where the ledger is, if it holds nothing yet."""
    database = app.ledger.database
    return None if entries.topics(database) else database.place


def first_host_token(app: Application) -> str | None:
    """Makes the host's token, unless there is one. It can be shown only this once."""
    with app.ledger.database.write() as transaction:
        if settings.get(transaction, settings.HOST_TOKEN):
            return None
        settings.put(transaction, settings.HOST_TOKEN, hashed(token := new_secret()))
    return token


def replace_host_token(location: str) -> str:
    """A server that is running takes it at once."""
    token = new_secret()
    try:
        with closing(open_database(location, create=False)) as database, database.write() as write:
            settings.put(write, settings.HOST_TOKEN, hashed(token))
    except InUse:
        beside.put(Path(location).expanduser(), settings.HOST_TOKEN, hashed(token))
    return token


async def hosted(
    app: Application, after: str = "", limit: int = 1_000, *, archived: bool = False
) -> list[directory.Listing]:
    """The campaigns and leagues on this server, by id: those in use, or those `archived`."""
    await asyncio.to_thread(app.ledger.follower.catch_up_all, Directory)
    return await asyncio.to_thread(directory.listings, app.ledger.database, after, limit, archived)


async def check_ready(app: Application) -> None:
    if app.ledger.notifier.closing:
        raise stopping()
    await asyncio.to_thread(app.ledger.database.ping)
    await app.ledger.check_writable()


async def keep_views_up(app: Application) -> None:
    """Until it is cancelled. Without it, each read does the catching up that it needs."""
    await keeping_up.keep_up(app.ledger)


def end_feeds(app: Application) -> None:
    """Feeds never end by themselves, and a server that is stopping would wait for them."""
    app.ledger.notifier.close()


def stop_catching_up(app: Application) -> None:
    """A long one would keep its thread, and so the process. The next start goes on with it."""
    app.ledger.follower.stopping = True
