"""The `delvebook` command."""

import gc
import sys
from collections.abc import Callable
from importlib.metadata import version
from io import TextIOWrapper
from typing import Annotated

import typer

from api.cli import demo, doctor, files, installing, reading, service, serving, upkeep, verifying

app = typer.Typer(
    help="An event-sourced campaign ledger for tabletop games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"Delvebook {version('delvebook')}")
        raise typer.Exit


@app.callback()
def _start(
    context: typer.Context,
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    context.call_on_close(service.hand_back)
    # A name may have letters that the output's encoding lacks, as cp1252 lacks those of Łódź.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


_PANELS: dict[str, tuple[Callable[..., None], ...]] = {
    "Hosting": (serving.serve, installing.install_service, doctor.doctor, demo.demo),
    "Auditing": (verifying.verify, reading.statement, reading.replay),
    "Moving campaigns": (files.export, files.restore, files.import_),
    "Backups": (upkeep.backup, upkeep.go_back, upkeep.resume_posting),
    "Upkeep": (upkeep.trust_clock, upkeep.rebuild, upkeep.new_key, upkeep.new_host_token),
}
for panel, commands in _PANELS.items():
    for command in commands:
        app.command(command.__name__.strip("_").replace("_", "-"), rich_help_panel=panel)(command)

# What has been imported is never garbage, so no collection need walk it, not even the one at exit.
gc.freeze()
