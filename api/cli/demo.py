"""`delvebook demo`."""

import asyncio
import socket
import sys
import webbrowser
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Annotated
from urllib.parse import quote

import httpx
import typer

from api.cli import serving
from api.cli.common import out, plain_errors, progress, settings_from
from api.cli.serving import Site
from api.demo.league import OPENING, play
from api.games import GAMES
from api.settings import Settings
from api.wiring import create_site, open_application
from infra.app.access.application import Application
from infra.app.access.tokens import new_secret


def demo(
    host: serving.HostOption = None,
    port: serving.PortOption = None,
    lan: serving.LanOption = False,
    browser: Annotated[bool, typer.Option(help="Open a night's chronicle in your browser.")] = True,
) -> None:
    """Play a league and a campaign of each game into a scratch ledger, and serve them."""
    with TemporaryDirectory(prefix="delvebook-demo-") as folder, plain_errors():
        host_token = new_secret()
        settings = settings_from(
            host="0.0.0.0" if lan else host,
            port=port,
            database=str(Path(folder, "demo.db")),
            key_file=Path(folder, "demo.key"),
            host_token=host_token,
        )
        listener, settings, url = serving.listen(settings)
        # The outside group's server, which may call the league's and nothing else that is private.
        own = {"database": str(Path(folder, "group.db")), "key_file": Path(folder, "group.key")}
        address, league_ip = _on_this_machine(listener)
        other = settings_from(host=settings.host, port=0, outbound_allow=league_ip, **own)
        group_listener, other, group_url = serving.listen(
            other.model_copy(update={"public_url": None})
        )
        with open_application(settings) as app, open_application(other) as laptop:
            # Every demo then uses the same cookie, instead of leaving one more behind.
            app.tokens.browsers.settle_id("demo")
            laptop.tokens.browsers.settle_id("demo2")
            with progress("Playing the demo") as advance:
                played = asyncio.run(play(app, address, wired_to(laptop, app, settings), advance))
            table = played.groups[0]
            player = next(name for name in table.tokens if name != "GM")
            seats = {
                "The league, as its organiser": played.league.tokens["GM"],
                f"{next(iter(GAMES.values())).rules.title}, as the GM": table.tokens["GM"],
                f"The same, as the player {player} (use a private window)": table.tokens[player],
                **{
                    f"{GAMES[id].rules.title}, as the GM": stage.tokens["GM"]
                    for id, stage in played.others.items()
                },
                "The host, to start your own": host_token,
            }
            opening = f"{url}/signin?to={quote(OPENING)}#{table.tokens['GM']}"
            out.print(f"A night to read and replay:\n  {opening}")
            links = [f"{url}/signin#{token}" for token in seats.values()]
            for seat, link in zip(seats, links, strict=True):
                out.print(f"{seat}:\n  {link}")
            out.print(f"The public standings:\n  {url}/leagues/{played.league.id}")
            out.print(f"The API reference:\n  {url}/docs")
            out.print(
                "A group of that league on a server of its own, as its GM:\n"
                f"  {group_url}/signin?to=/league#{played.outside.tokens['GM']}"
            )
            out.print("Nothing is kept. Ctrl-C stops it.")
            if browser and sys.stdout.isatty():
                # In a thread, as a browser in the terminal would wait for the server.
                Thread(target=webbrowser.open, args=[opening], daemon=True).start()
            serving.run(Site(app, settings, listener), Site(laptop, other, group_listener))


def wired_to(laptop: Application, app: Application, settings: Settings) -> Application:
    """Nothing is served while the demo is played, so calls go straight to the league's routes."""
    direct = partial(httpx.ASGITransport, create_site(app, settings))
    return replace(laptop, caller=replace(laptop.caller, transport=direct))


def _on_this_machine(listener: socket.socket) -> tuple[str, str]:
    """A URL that reaches it from here, and the address in that."""
    ip, port = listener.getsockname()[:2]
    ip = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(ip, ip)
    return f"http://{f'[{ip}]' if ':' in ip else ip}:{port}", ip
