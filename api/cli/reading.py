"""`delvebook replay` and `delvebook statement`."""

from enum import StrEnum
from typing import Annotated, Any
from urllib.parse import quote

import typer

from api.cli.common import out, table
from api.cli.remote import (
    DEFAULT_SERVER,
    Api,
    ExportOption,
    ServerOption,
    TokenOption,
    with_campaign,
)


class Telling(StrEnum):
    RECORDED = "recorded"
    CORRECTED = "corrected"


def change_in_words(change: dict[str, Any]) -> str:
    before, after = (change.get(side) for side in ("before", "after"))
    shown = ("none" if value is None else value for value in (before, after))
    return f"{change['character']}: {change['label']} {' -> '.join(map(str, shown))}"


def replay(
    session: Annotated[int | None, typer.Option(help="The latest unless given.")] = None,
    telling: Annotated[Telling, typer.Option("--as")] = Telling.RECORDED,
    recap: Annotated[bool, typer.Option("--recap", help="Print a Markdown recap instead.")] = False,
    export: ExportOption = None,
    server: ServerOption = DEFAULT_SERVER,
    token: TokenOption = None,
) -> None:
    """Print a session step by step, with its dice and what each step changed."""

    async def work(api: Api) -> None:
        query = {"session": session, "as": telling.value}
        page = await api.call("GET", "/replay", **query)
        query["session"] = page["session"]
        if recap:
            out.print(await api.call("GET", f"/sessions/{page['session']}/recap"))
            return
        out.print(f"Session {page['session']}, as {telling}", style="bold")
        while True:
            for step in page["steps"]:
                _print_step(step)
            if page["next"] is None:
                return
            page = await api.call("GET", "/replay", **query, after=page["next"])

    with_campaign(work, server, token, export)


def _print_step(step: dict[str, Any]) -> None:
    status = f" [{step['status']} by entry {step['corrected_by']}]" if step["status"] else ""
    out.print(f"{step['seq']:>5}  {step['text']}{status}")
    notes = [f"Note: {step['note']}"] if step["note"] else []
    changes = [change_in_words(c) for c in step["changes"] if c["before"] or c["field"] != "name"]
    dice = [
        f"{each['character'] or each['purpose']}: {' '.join(map(str, each['roll']['faces']))}"
        for each in step["dice"]
        if each["roll"] and each["roll"]["faces"]
    ]
    for line in (*notes, *dice, *changes):
        out.print(f"{'':>9}{line}", style="dim")


def statement(
    character: str,
    of: Annotated[str | None, typer.Option(help="A number, such as loot. Else the score.")] = None,
    export: ExportOption = None,
    server: ServerOption = DEFAULT_SERVER,
    token: TokenOption = None,
) -> None:
    """Print every change to one of a character's numbers, with its cause."""

    async def work(api: Api) -> None:
        path = f"/characters/{quote(character, safe='')}/statement"
        found = await api.call("GET", path, of=of)
        lines, gone = found["lines"], found["taken_away"]
        while found["next"]:
            found = await api.call("GET", path, of=of, after=found["next"])
            lines += found["lines"]
            gone += found["taken_away"]
        out.print(f"{found['character']}: {found['balance']} {found['label']}", style="bold")
        rows = [
            (line["seq"], f"{line['change']:+}", line["balance"], _cause(line)) for line in lines
        ]
        out.print(table(("Entry", "Change", "Balance", "Cause"), rows), soft_wrap=False)
        if gone:
            rows = [(g["seq"], f"{g['change']:+}", g["taken_by"], g["text"]) for g in gone]
            out.print(table(("Entry", "Change", "Taken away by", "Cause"), rows), soft_wrap=False)

    with_campaign(work, server, token, export)


def _cause(line: dict[str, Any]) -> str:
    note = f" Note: {line['note']}" if line["note"] else ""
    corrected = f" [corrected by entry {line['corrected_by']}]" if line["corrected_by"] else ""
    return f"{line['text']}{note}{corrected}"
