"""`delvebook serve`: one process, or several sharing a socket and a PostgreSQL database."""

import asyncio
import gc
import multiprocessing
import os
import signal
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import wait
from tempfile import TemporaryDirectory
from threading import Thread
from time import sleep
from typing import Annotated, NamedTuple

import typer
import uvicorn

from api.cli import caddy, connections
from api.cli.common import DatabaseOption, fail, out, plain_errors, settings_from
from api.common import logs, metrics
from api.settings import Settings
from api.wiring import create_sender, create_site, open_application
from infra.app import hosting, upkeep
from infra.app.access import fairness
from infra.app.access.application import Application
from infra.errors import NoLedger, SetupError, Unavailable, Unreachable

DRAIN_SECONDS = 5
# Longer than clients and proxies keep theirs, so that we never hang up as a request arrives.
IDLE_SECONDS = 130
_EVERY_ADDRESS = ("0.0.0.0", "::")

HostOption = Annotated[str | None, typer.Option(help="The address to listen on (127.0.0.1).")]
PortOption = Annotated[int | None, typer.Option(help="The port to listen on (8000).")]
DomainOption = Annotated[str | None, typer.Option(help="Serve HTTPS at this name, with Caddy.")]
LanOption = Annotated[bool, typer.Option("--lan", help="Let in phones on the same network.")]


class _Server(uvicorn.Server):
    def __init__(self, app: Application, settings: Settings) -> None:
        self._app = app
        config = uvicorn.Config(
            create_site(app, settings, compress=True),
            log_config=None,
            access_log=False,
            server_header=False,
            lifespan="off",
            ws="none",
            http=connections.Connection,
            forwarded_allow_ips=settings.trusted_proxies,
            timeout_keep_alive=IDLE_SECONDS,
            timeout_graceful_shutdown=DRAIN_SECONDS,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        followers = create_sender(self._app).run(), hosting.keep_views_up(self._app)
        self._followers = list(map(asyncio.create_task, followers))
        self._followers.append(asyncio.create_task(upkeep.look_after(self._app)))
        # What is loaded by now lives as long as we do. Walking it would stall every request.
        gc.freeze()
        logs.log.info("serving", extra={"pid": os.getpid()})

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        logs.log.info("stopping", extra={"pid": os.getpid()})
        hosting.end_feeds(self._app)
        for task in self._followers:
            task.cancel()
        await super().shutdown(sockets)
        hosting.stop_catching_up(self._app)
        await asyncio.wait(self._followers)


class Site(NamedTuple):
    app: Application
    settings: Settings
    listener: socket.socket


def run(*sites: Site) -> None:
    """Only the demo has more than one."""
    logs.configure(sites[0].settings.log_level)
    connections.allow_many()
    # Once drained, uvicorn raises the signal again. This way the ledger is still closed properly.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    servers = {_Server(site.app, site.settings): site.listener for site in sites}

    async def serve_all() -> None:
        fairness.share_threads()
        await asyncio.gather(*(server.serve([socket]) for server, socket in servers.items()))

    loop = next(iter(servers)).config.get_loop_factory()
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=loop) as runner:
        runner.run(serve_all())


def listen(settings: Settings) -> tuple[socket.socket, Settings, str]:
    """The socket, the settings with an address that reaches it, and that address."""
    host = settings.host
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, settings.port), family=family, backlog=2048)
    except OSError as error:
        raise SetupError(
            f"Cannot listen on {host} port {settings.port} ({error.strerror}). Try another --port."
        ) from None
    everywhere = host in _EVERY_ADDRESS
    name = _own_address() if everywhere else f"[{host}]" if ":" in host else host
    url = (settings.public_url or f"http://{name}:{listener.getsockname()[1]}").rstrip("/")
    if everywhere:
        settings = settings.model_copy(update={"public_url": url})
    return listener, settings, url


def _own_address() -> str:
    """This machine on its network. Connecting a UDP socket picks a route, and sends nothing."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return socket.gethostname()
        return str(probe.getsockname()[0])


def serve(
    domain: DomainOption = None,
    host: HostOption = None,
    port: PortOption = None,
    database: DatabaseOption = None,
    workers: Annotated[int | None, typer.Option(help="Processes, on PostgreSQL (1).")] = None,
    public_url: Annotated[str | None, typer.Option(help="The address behind a proxy.")] = None,
    lan: LanOption = False,
    new_ledger: Annotated[
        bool, typer.Option("--new-ledger", help="Start an empty ledger with a key that exists.")
    ] = False,
) -> None:
    """Serve the API and the pages."""
    settings = settings_from(
        host="0.0.0.0" if lan else host,
        port=port,
        database=database,
        workers=workers,
        public_url=public_url,
        domain=domain,
        new_ledger=new_ledger or None,
    )
    if settings.workers > 1 and not hosting.is_postgres(settings.database):
        fail("A SQLite ledger is served by one process. Several --workers need PostgreSQL.")
    # Before the ledger is opened, as that may rebuild its views.
    logs.configure(settings.log_level)
    with plain_errors(), ExitStack() as outside:
        if settings.domain:
            caddy.program()
        with opened(settings) as app:
            asked = settings
            listener, settings, url = listen(caddy.behind(asked))
            if asked.domain:
                outside.enter_context(caddy.running(asked, listener.getsockname()[1]))
            out.print(f"Delvebook is serving at {url}")
            if place := hosting.empty_at(app):
                out.print(f"This is a new, empty ledger, at {place}.")
            for warning in upkeep.warnings(app):
                out.print(warning)
            if not settings.host_token and (token := hosting.first_host_token(app)):
                out.print(host_greeting(url, token))
            if settings.workers == 1:
                run(Site(app, settings, listener))
                return
        with TemporaryDirectory(prefix="delvebook-metrics-") as folder:
            os.environ[metrics.POOLED_IN] = folder
            _supervise(settings, listener)


@contextmanager
def opened(settings: Settings) -> Iterator[Application]:
    """A key is made with its ledger, so a key with no ledger means that one has gone astray."""
    if settings.host_token:
        upkeep.check_host_token(settings.host_token.get_secret_value())
    key = settings.key_path
    try:
        with open_application(settings, create=settings.new_ledger or not key.exists()) as app:
            yield app
    except NoLedger as error:
        fail(
            f"{error} The signing key {key} shows that there was one, so check the database's "
            "name and any schema. To start an empty ledger with this key, add --new-ledger."
        )


def host_greeting(url: str, token: str) -> str:
    return (
        f"Sign in as the host: {url}/signin#{token}\n"
        f"The host's token, shown only now: {token}\n"
        "If you lose it, `delvebook new-host-token` makes another."
    )


def _work(settings: Settings, listener: socket.socket) -> None:
    Thread(target=_stop_with_parent, daemon=True).start()
    logs.configure(settings.log_level)
    while True:
        try:
            with open_application(settings, create=False) as app:
                return run(Site(app, settings, listener))
        # The parent has just opened it with the same settings, so it is only away for now.
        except (Unreachable, Unavailable):
            logs.log.warning("waiting for the database", extra={"pid": os.getpid()})
            sleep(1)
        except SetupError as error:
            raise SystemExit(str(error)) from None


def _stop_with_parent() -> None:
    """A worker that outlived a killed parent would hold the port against its successor."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _supervise(settings: Settings, listener: socket.socket) -> None:
    """Runs the workers until told to stop. If one dies all stop, for a clean restart."""
    spawn = multiprocessing.get_context("spawn")
    workers = [
        spawn.Process(target=_work, args=(settings, listener)) for _ in range(settings.workers)
    ]
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            for worker in workers:
                worker.start()
            # Or connections would queue on it, unanswered, while the workers drain.
            listener.close()
            wait([worker.sentinel for worker in workers])
            fail("A worker died, so the server is stopping.")
    finally:
        started = [worker for worker in workers if worker.pid]
        for worker in started:
            worker.terminate()
        for worker in started:
            worker.join()
