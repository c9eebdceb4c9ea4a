"""What `delvebook import` prints: the preview, or what stands in the import's way."""

import shlex
from collections.abc import Iterator
from typing import Any, NoReturn

from api.cli.common import err, fail, out
from domain.names import counted
from infra.spreadsheets.wording import where

_FREE_ANSWERS = {
    "column": "--column COLUMN=WHAT, or --ignore COLUMN. COLUMN is a heading or a letter. WHAT is "
    "a number's name, date, character, player, note, a character's name or a night's date.",
    "year": "--year, and the year",
}


def previewed(preview: dict[str, Any]) -> None:
    for entry in preview["entries"]:
        out.print(entry["text"])
    reading = preview["reading"]
    for tab in reading["tabs"]:
        if columns := list(map(_column, tab["columns"])):
            out.print(f"Columns{' of ' * bool(tab['name'])}{tab['name']}: {', '.join(columns)}.")
    for sentence in (*reading["remarks"], *reading["differences"]):
        out.print(sentence)
    if assumed := preview.get("assumed_encoding"):
        out.print(f"Read as {assumed}. If any letters look wrong, state its --encoding.")
    for change in preview["changes"]:
        if change["field"] == "name" and "after" not in change:
            out.print(f"{change['character']} is no longer in the file, and leaves the campaign.")
    for each in preview["totals"]:
        out.print(f"  {each['character']}: {', '.join(map(_total, each['numbers']))}")
    new = counted(len(preview["entries"]), "new entry", "new entries")
    out.print(f"{new}; {counted(preview['skipped'], 'row')} imported before.", style="bold")


def _column(column: dict[str, Any]) -> str:
    named = column.get("named")
    return (
        f"{column['heading']} ({column['holds'] if named in (None, column['heading']) else named})"
    )


def _total(number: dict[str, Any]) -> str:
    before, after = number.get("before"), number["after"]
    return f"{after} {number['label']}" + ("" if before in (None, after) else f" (was {before})")


def refused(problem: dict[str, Any]) -> NoReturn:
    reading = problem.get("reading", {})
    open = [question for question in reading.get("questions", ()) if not question["answer"]]
    if not (open or "rows" in problem):
        fail(problem["detail"])
    for row in problem.get("rows", ()):
        err.print(f"{where(row.get('tab', ''), row['row'])}: {row['detail']}")
    for sentence in reading["differences"]:
        err.print(sentence)
    if any(question["field"] == "column" for question in open):
        for line in _columns_seen(reading):
            err.print(line)
    for question in open:
        err.print(question["text"])
        for answer in _answers(question):
            err.print(f"  {answer}")
    fail("Nothing was imported.")


def _columns_seen(reading: dict[str, Any]) -> Iterator[str]:
    """Without a heading, a column is known by its first cells."""
    for tab in reading["tabs"]:
        for column in tab["columns"]:
            if column["heading"] == f"column {column['letter']}":
                holds = column.get("named") or column.get("holds") or "?"
                name = column["called"].removeprefix("column ")
                yield f"{name} ({holds}): {' | '.join(column['samples'])}"


def _answers(question: dict[str, Any]) -> list[str]:
    flag = f"--{question['field'].replace('_', '-')}"
    if subject := question["subject"]:
        return [f"{flag} {shlex.quote(subject + '=' + question['field'].upper())}"]
    if not question["choices"]:
        return [_FREE_ANSWERS.get(question["field"], flag)]
    return [
        f"{flag}{'' if value == 'true' else ' ' + shlex.quote(value)}  ({label})"
        for value, label in question["choices"].items()
    ]
