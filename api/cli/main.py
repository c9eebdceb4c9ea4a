"""The `delvebook` command."""

import typer

from api.cli import serving

app = typer.Typer(
    help="An event-sourced campaign ledger for tabletop games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

app.command()(serving.serve)
app.command("tmp")(serving.serve)
