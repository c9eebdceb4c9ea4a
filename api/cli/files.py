"""`delvebook export`, `restore` and `import`."""

import asyncio
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from api.cli.common import DatabaseOption, fail, out, plain_errors, progress, settings_from
from api.cli.reading import change_in_words
from api.cli.remote import (
    DEFAULT_SERVER,
    Api,
    ServerOption,
    TokenOption,
    check,
    connect,
    with_campaign,
)
from api.wiring import open_application
from domain.names import counted
from infra.app import restoring
from infra.proof.archive import Archive
from infra.spreadsheets.grid import FILE_BYTES

ExistingFile = Annotated[Path, typer.Argument(exists=True, dir_okay=False)]

_LACKS = {"sealed": "a sealed text", "player": "a player's name", "text": "a text"}


def export(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="The zip to write.")],
    server: ServerOption = DEFAULT_SERVER,
    token: TokenOption = None,
) -> None:
    """Download a campaign or a league: its log, a checkpoint, and the texts that you may read."""
    if file.exists():
        fail(f"{file} exists. An older export is evidence, so choose another name.")
    partial = file.with_name(f"{file.name}.part")

    async def work(api: Api) -> None:
        async with api.client.stream("GET", f"{api.home}/export") as reply:
            if not reply.is_success:
                await reply.aread()
            check(reply)
            with partial.open("wb") as saved, progress("Downloading") as advance:
                async for chunk in reply.aiter_bytes():
                    saved.write(chunk)
                    advance(saved.tell(), None)
        partial.rename(file)

    try:
        with_campaign(work, server, token, leagues=True)
    finally:
        partial.unlink(missing_ok=True)
    out.print(f"Wrote {file}. Check it with: delvebook verify {file}")


def restore(
    file: ExistingFile,
    database: DatabaseOption = None,
    server: Annotated[
        str | None,
        typer.Option(help="Restore through a running server, with DELVEBOOK_HOST_TOKEN."),
    ] = None,
) -> None:
    """Verify an export and store it, or the part of it that the ledger lacks."""
    if server and database:
        fail("Give --server or --database, not both.")
    settings = settings_from(database=database)

    async def run() -> Any:
        with Archive(file) as archive, progress("Restoring") as advance:
            if not server:
                with open_application(settings) as app:
                    return asdict(await restoring.restore(app, archive, advance))
            if not settings.host_token:
                fail("Set DELVEBOOK_HOST_TOKEN to the host's token.")
            async with connect(server, settings.host_token.get_secret_value()) as api:
                return await api.call("POST", "/restore", file.read_bytes())

    with plain_errors():
        done = asyncio.run(run())
    out.print(
        f"Restored {done['name']} ({done['id']}): {counted(done['entries'], 'entry', 'entries')}, "
        f"{done['added']} of them new here.\nIt was signed by {done['key']}\n"
        f"GM's or organiser's token: {done['token']}"
    )
    for lack in done["lacking"]:
        out.print(f"The export lacked {_LACKS[lack['kind']]} of entry {lack['entry']}.")


def import_(
    file: ExistingFile,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask after the preview.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only preview.")] = False,
    date_order: Annotated[str | None, typer.Option(metavar="dmy|mdy|ymd")] = None,
    ignore: Annotated[list[str] | None, typer.Option(help="A column to leave out.")] = None,
    sheet: Annotated[str | None, typer.Option(help="Which sheet of a workbook.")] = None,
    encoding: Annotated[str | None, typer.Option(help="A code page, such as cp1250.")] = None,
    server: ServerOption = DEFAULT_SERVER,
    token: TokenOption = None,
) -> None:
    """Bring in the log that you keep as CSV or xlsx. It previews first."""
    if file.stat().st_size > FILE_BYTES:
        fail(f"The limit on a sheet is {FILE_BYTES // 1024:,} KiB.")

    async def work(api: Api) -> None:
        data = file.read_bytes()
        query = {"date_order": date_order, "ignore": ignore, "sheet": sheet, "encoding": encoding}
        preview = await api.call("POST", "/import", data, dry_run=True, **query)
        for entry in preview["entries"]:
            out.print(entry["text"])
        for change in preview["changes"]:
            out.print(f"  {change_in_words(change)}", style="dim")
        if assumed := preview.get("assumed_encoding"):
            out.print(f"Read as {assumed}. If any letters look wrong, state its --encoding.")
        new = counted(len(preview["entries"]), "new entry", "new entries")
        out.print(f"{new}; {counted(preview['skipped'], 'row')} imported before.", style="bold")
        if preview["entries"] and not dry_run and (yes or typer.confirm("Import?", abort=True)):
            done = await api.call("POST", "/import", data, **query)
            out.print(f"Imported {counted(len(done['entries']), 'entry', 'entries')}.")

    with_campaign(work, server, token)
