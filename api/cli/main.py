"""The `delvebook` command."""

import typer

from api.cli import demo, files, reading, serving, upkeep, verifying

app = typer.Typer(
    help="An event-sourced campaign ledger for tabletop games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

for panel, commands in {
    "Hosting": (serving.serve, demo.demo),
    "Auditing": (verifying.verify, reading.statement, reading.replay),
    "Moving campaigns": (files.export, files.restore, files.import_),
    "Upkeep": (upkeep.backup, upkeep.rebuild, upkeep.new_key, upkeep.new_host_token),
}.items():
    for command in commands:
        app.command(command.__name__.strip("_").replace("_", "-"), rich_help_panel=panel)(command)
