"""The command line as a client of the API: a server's, or one made on the spot for an export."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, NoReturn

import httpx
import typer

from api.cli.common import err, fail, plain_errors, progress
from api.http.routes import API
from api.settings import Settings
from api.wiring import create_site, open_application
from infra.app.transfer.restoring import restore
from infra.proof.archive import Archive

DEFAULT_SERVER = "http://127.0.0.1:8000"

ServerOption = Annotated[str, typer.Option(envvar="DELVEBOOK_SERVER", help="The server's address.")]
TokenOption = Annotated[
    str | None,
    typer.Option(envvar="DELVEBOOK_TOKEN", help="Your token. It says which campaign is meant."),
]
ExportOption = Annotated[
    Path | None,
    typer.Option("--export", exists=True, dir_okay=False, help="Read this export, not a server."),
]


class Api:
    """Paths are below the token's own campaign or league."""

    def __init__(self, client: httpx.AsyncClient) -> None:
        self.client = client
        self.home = API

    async def call(self, method: str, path: str, content: Any = None, **params: Any) -> Any:
        given = {name: value for name, value in params.items() if value is not None}
        reply = await self.client.request(method, self.home + path, content=content, params=given)
        check(reply)
        kind = reply.headers.get("content-type", "").partition(";")[0]
        if kind not in ("application/json", "text/markdown"):
            _not_ours(reply)
        return reply.json() if kind == "application/json" else reply.text

    async def go_home(self, *, leagues: bool) -> None:
        me = await self.call("GET", "/me")
        if me["kind"] == "league" and not leagues:
            fail("That is a league, and this command is for a campaign.")
        self.home = f"{API}/{me['kind']}s/{me['id']}"


def _not_ours(reply: httpx.Response) -> NoReturn:
    fail(f"{reply.url.host} answered {reply.status_code}. Is it a Delvebook server?")


def check(reply: httpx.Response) -> None:
    if reply.is_success:
        return
    if "problem+json" not in reply.headers.get("content-type", ""):
        _not_ours(reply)
    problem = reply.json()
    for row in problem.get("rows", ()):
        err.print(f"Row {row['row']}: {row['detail']}")
    fail("Nothing was imported." if "rows" in problem else problem["detail"])


@asynccontextmanager
async def connect(server: str, token: str | None) -> AsyncIterator[Api]:
    if not token or not (token.isascii() and token.strip().isprintable()):
        fail("This needs a token: pass --token, or set DELVEBOOK_TOKEN.")
    headers = {"Authorization": f"Bearer {token.strip()}"}
    try:
        async with httpx.AsyncClient(base_url=server, headers=headers, timeout=600) as client:
            yield Api(client)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        fail(f"Cannot reach {server}: {error}")


@asynccontextmanager
async def _opened(export: Path) -> AsyncIterator[Api]:
    """Restored to a scratch ledger, an export is verified, and reads exactly as its server did."""
    with TemporaryDirectory() as folder:
        settings = Settings(database=f"{folder}/ledger.db", key_file=None, rate_limit=False)
        with open_application(settings) as app:
            with Archive(export) as archive, progress("Checking the export") as advance:
                token = (await restore(app, archive, advance)).token
            async with httpx.AsyncClient(
                transport=httpx.ASGITransport(create_site(app, settings)),
                base_url="http://export",
                headers={"Authorization": f"Bearer {token}"},
            ) as client:
                yield Api(client)


def with_campaign(
    work: Callable[[Api], Awaitable[None]],
    server: str,
    token: str | None,
    export: Path | None = None,
    *,
    leagues: bool = False,
) -> None:
    async def run() -> None:
        async with _opened(export) if export else connect(server, token) as api:
            await api.go_home(leagues=leagues)
            await work(api)

    with plain_errors():
        asyncio.run(run())
