"""`delvebook export`, `restore` and `import`."""

import asyncio
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from api.cli import import_report
from api.cli.common import DatabaseOption, fail, out, plain_errors, progress, settings_from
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
from infra.app.transfer import restoring
from infra.proof.archive import Archive
from infra.spreadsheets.grid import FILE_BYTES

ExistingFile = Annotated[Path, typer.Argument(exists=True, dir_okay=False)]

_LACKS = {"sealed": "a sealed text", "player": "a player's name", "text": "a text"}


def export(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="The zip to write.")],
    server: ServerOption = DEFAULT_SERVER,
    token: TokenOption = None,
    to_share: Annotated[
        bool, typer.Option("--to-share", help="Leave out the texts that are sealed.")
    ] = False,
) -> None:
    """Download a campaign or a league: its log, a checkpoint, and the texts that you may read."""
    if file.exists():
        fail(f"{file} exists. An older export is evidence, so choose another name.")
    partial = file.with_name(f"{file.name}.part")

    async def work(api: Api) -> None:
        asked = {"to_share": to_share}
        async with api.client.stream("GET", f"{api.home}/export", params=asked) as reply:
            if not reply.is_success:
                await reply.aread()
            check(reply)
            with partial.open("wb") as saved, progress("Downloading") as advance:
                async for chunk in reply.aiter_bytes():
                    saved.write(chunk)
                    advance(saved.tell(), None)
        partial.rename(file)
        if reply.headers.get("content-disposition", "").endswith('-gm-only.zip"'):
            out.print("This is the GM's export, with any sealed texts. For others, use --to-share.")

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
        f"{done['added']} of them new here.\nIt was signed by {done['key']}"
    )
    if done["token"]:
        out.print(f"GM's or organiser's token: {done['token']}")
    else:
        out.print("It was here already, so its members keep their tokens and none is given.")
    for lack in done["lacking"]:
        out.print(f"The export lacked {_LACKS[lack['kind']]} of entry {lack['entry']}.")


def _many(about: str, metavar: str = "NAME") -> Any:
    return typer.Option(metavar=metavar, help=f"{about} May be repeated.")


def import_(
    file: ExistingFile,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask after the preview.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only preview.")] = False,
    as_: Annotated[
        str | None,
        typer.Option(
            "--as",
            metavar="update|dates|file|more|new|totals",
            help="The whole log, the log for its own dates, an earlier file mended, more rows, "
            "the latest rows, or present totals.",
        ),
    ] = None,
    of: Annotated[str | None, typer.Option(help="What is counted, if no heading says.")] = None,
    date_order: Annotated[str | None, typer.Option(metavar="dmy|mdy|ymd")] = None,
    year: Annotated[int | None, typer.Option(help="Of the first date without one.")] = None,
    any_year: Annotated[bool, typer.Option("--any-year", help="Take years as written.")] = False,
    decimal: Annotated[str | None, typer.Option(metavar="point|comma")] = None,
    column: Annotated[
        list[str] | None, _many("What a column holds, by its heading or its letter.", "Gold=loot")
    ] = None,
    ignore: Annotated[list[str] | None, _many("A column to leave out.")] = None,
    character: Annotated[list[str] | None, _many("Whom a name means.", "Brma=Bram")] = None,
    player: Annotated[list[str] | None, _many("A new character's player.", "Ash=North")] = None,
    changed_player: Annotated[
        list[str] | None, _many("A player's name that has changed.", "Norah=rename|replace|keep")
    ] = None,
    erased: Annotated[
        list[str] | None, _many("The row that has an entry's erased note.", "ENTRY=ROW|none")
    ] = None,
    repeated: Annotated[
        str | None, typer.Option(metavar="skip|add", help="Rows that the file has twice.")
    ] = None,
    played: Annotated[
        str | None, typer.Option(metavar="skip|add", help="Rows of a date that was played here.")
    ] = None,
    sheet: Annotated[list[str] | None, _many("A tab to read.")] = None,
    encoding: Annotated[str | None, typer.Option(help="A code page, such as cp1250.")] = None,
    server: ServerOption = DEFAULT_SERVER,
    token: TokenOption = None,
) -> None:
    """Bring in the log that you keep as CSV or a workbook. It previews first."""
    if file.stat().st_size > FILE_BYTES:
        fail(f"The limit on a sheet is {FILE_BYTES // 1024:,} KiB.")
    answers = {
        "as": as_,
        "of": of,
        "date_order": date_order,
        "year": year,
        "any_year": any_year,
        "decimal": decimal,
        "column": column,
        "ignore": ignore,
        "character": character,
        "player": player,
        "changed_player": changed_player,
        "erased": erased,
        "repeated": repeated,
        "played": played,
        "sheet": sheet,
        "encoding": encoding,
    }

    async def work(api: Api) -> None:
        data = file.read_bytes()

        async def send(**options: Any) -> Any:
            given = {name: value for name, value in (answers | options).items() if value}
            reply = await api.client.post(f"{api.home}/import", content=data, params=given)
            if "problem+json" in reply.headers.get("content-type", ""):
                import_report.refused(reply.json())
            check(reply)
            return reply.json()

        preview = await send(dry_run=True)
        import_report.previewed(preview)
        if preview["entries"] and not dry_run and (yes or typer.confirm("Import?", abort=True)):
            done = await send(previewed=preview["preview"])
            out.print(f"Imported {counted(len(done['entries']), 'entry', 'entries')}.")

    with_campaign(work, server, token)
