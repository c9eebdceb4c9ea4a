"""What keeps an unattended ledger safe: its backups, its clock, and what the host must confirm."""

import asyncio
import logging
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from domain.refusal import NotFound
from infra.app.access.application import Application
from infra.errors import SetupError, Unavailable
from infra.ledger import clock
from infra.proof.signing import load_signer
from infra.store import entries, going_back, opening, settings, subscriptions
from infra.store.shelf import KEPT_DAYS, Backup, Shelf

FIRST_LOOK_SECONDS = 1
LOOK_SECONDS = 3_600
HOST_TOKEN_CHARACTERS = 16
_DIFFERENT_TRIPLES = 12
_PIECE = 2**20

_log = logging.getLogger("delvebook")


def check_host_token(token: str) -> None:
    """Saying a short one twice makes it no harder to guess."""
    triples = {token[at : at + 3] for at in range(len(token) - 2)}
    if len(token) < HOST_TOKEN_CHARACTERS or len(triples) < _DIFFERENT_TRIPLES:
        raise SetupError(
            f"DELVEBOOK_HOST_TOKEN is too easy to guess. It needs at least {HOST_TOKEN_CHARACTERS} "
            "characters that do not repeat a pattern, as from `openssl rand -hex 24`. Or unset it, "
            "and the server makes one."
        )


def database_version(location: str) -> str:
    """Its name and version, unless it is too old. This and the next two disturb no server."""
    return opening.version(location)


def last_backup(location: str) -> Backup | None:
    return None if opening.is_postgres(location) else Shelf(Path(location).expanduser()).last()


def clock_trouble(location: str) -> str | None:
    return clock.trouble(opening.peek(location, settings.LAST_RAN))


async def look_after(app: Application) -> None:
    """Until it is cancelled."""
    ledger, shelf = app.ledger, app.ledger.database.shelf
    try:
        while True:
            try:
                with suppress(Unavailable):
                    await asyncio.to_thread(ledger.clock_watch.note)
                    # Else the first page would have to write it, perhaps on a full disk.
                    await app.tokens.browsers.ledger_id()
                await asyncio.sleep(FIRST_LOOK_SECONDS)
                # By a clock that is far ahead, every backup would seem old.
                if shelf and not await ledger.clock_watch.trouble():
                    await asyncio.to_thread(_keep_a_week, app, shelf)
            except Exception:
                _log.exception("upkeep failed")
            await asyncio.sleep(LOOK_SECONDS)
    finally:
        if shelf:
            shelf.stopping = True


def _keep_a_week(app: Application, shelf: Shelf) -> None:
    database = app.ledger.database
    if shelf.is_due() and entries.topics(database):
        try:
            folder = shelf.make("daily", app.ledger.signer.public.hex())
        except SetupError as error:
            if not shelf.stopping:
                _log.error("backup failed", extra={"cause": str(error)})
            # The ledger may be damaged, and the older ones all that is left.
            return
        finally:
            database.finish_scrub()
        _log.info("backed up", extra={"folder": str(folder)})
    shelf.thin_out()
    database.finish_scrub()


@dataclass(frozen=True)
class Care:
    """What the host's page tells."""

    backs_up: bool
    last_backup: Backup | None
    backup_failure: str | None
    clock_trouble: str | None
    # How many webhooks and outside leagues wait for the host's word.
    inherited: int
    kept_days: int = KEPT_DAYS


async def care(app: Application) -> Care:
    database, shelf = app.ledger.database, app.ledger.database.shelf
    return Care(
        shelf is not None,
        await asyncio.to_thread(shelf.last) if shelf else None,
        shelf.failure if shelf else None,
        await app.ledger.clock_watch.trouble(),
        await asyncio.to_thread(subscriptions.inherited, database),
    )


def warnings(app: Application) -> Iterator[str]:
    """For a server's start."""
    if found := clock.trouble(settings.get(app.ledger.database, settings.LAST_RAN)):
        yield found
    if subscriptions.inherited(app.ledger.database):
        yield (
            "This server started from a backup, so it sends nothing to the original's receivers. "
            "To resume, sign in as the host, or run `delvebook resume-posting`."
        )


def kept_in_backups(app: Application) -> str:
    """For whoever is about to erase a text."""
    if app.ledger.database.shelf:
        return (
            f"This server's backups keep it for {KEPT_DAYS} more days, and any copy that was "
            "downloaded keeps it for good."
        )
    return "The host's backups keep it for as long as they are kept."


async def trust_clock(app: Application) -> None:
    await asyncio.to_thread(app.ledger.clock_watch.note, trusted=True)


async def resume_posting(app: Application) -> int:
    """Returns how many receivers were waiting for that."""

    def store() -> int:
        with app.ledger.database.write() as transaction:
            waiting = subscriptions.inherited(transaction)
            subscriptions.inherit(transaction, False)
        return waiting

    waiting = await asyncio.to_thread(store)
    app.subscriptions_changed.set()
    return waiting


async def download(app: Application) -> tuple[str, Iterator[bytes]]:
    """A name and a zip: of a new backup, or if none can be made, of the last."""
    database = app.ledger.database
    if not (shelf := database.shelf):
        raise NotFound("not_found", "A PostgreSQL ledger is backed up with pg_dump.")

    def newest() -> Path:
        try:
            return shelf.make("download", app.ledger.signer.public.hex())
        except SetupError as error:
            if last := shelf.last():
                return last.folder
            raise Unavailable("storage_unavailable", str(error)) from error
        finally:
            database.finish_scrub()

    folder = await asyncio.to_thread(newest)
    return folder.name, _zipped(folder)


class _Pipe(BytesIO):
    def seek(self, *_: int) -> int:
        raise OSError("What has been sent cannot be written again.")

    def tell(self) -> int:
        return self.seek()

    def take(self) -> bytes:
        taken = self.getvalue()
        self.truncate(super().seek(0))
        return taken


def _zipped(folder: Path) -> Iterator[bytes]:
    pipe = _Pipe()
    with ExitStack() as held, zipfile.ZipFile(pipe, "w") as archive:
        # All at once, as the next download removes this folder.
        files = {path: held.enter_context(path.open("rb")) for path in sorted(folder.iterdir())}
        for info, file in [(zipfile.ZipInfo.from_file(p, p.name), f) for p, f in files.items()]:
            info.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(info, "w") as packed:
                while piece := file.read(_PIECE):
                    packed.write(piece)
                    yield pipe.take()
    yield pipe.take()


def go_back(database: Path, key: Path, source: Path | None) -> tuple[Path, Path]:
    """To that backup, or else to the last. Returns it, and where the ledger that it replaced is."""
    shelf = Shelf(database, key)
    if not source:
        if not (last := shelf.last()):
            raise SetupError(f"There is no backup in {shelf.folder}. Name one that is elsewhere.")
        source = last.folder
    elif not source.exists() and not (source := shelf.folder / source).exists():
        names = ", ".join(each.folder.name for each in shelf.all()) or "none"
        raise SetupError(f"There is no such backup. {shelf.folder} has {names}.")
    return source, going_back.go_back(shelf, source, lambda key: load_signer(key).public.hex())
