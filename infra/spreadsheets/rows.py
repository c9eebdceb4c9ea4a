"""From cells to rows of changes, with everything that is wrong noted by row number."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date

from domain import names
from domain.refusal import Malformed, TooLarge
from infra.spreadsheets import cells
from infra.spreadsheets.grid import Grid, heading, is_header

ROWS = 10_000

_COMMON = ("date", "character", "player", "note")


@dataclass(frozen=True)
class SpreadsheetRow:
    number: int
    played_on: date
    character: str
    player: str
    changes: dict[str, int]
    note: str


@dataclass
class Spreadsheet:
    rows: list[SpreadsheetRow] = field(default_factory=list)
    faults: list[tuple[int, str]] = field(default_factory=list)
    # By folded character name, from whichever of their rows gives it first.
    players: dict[str, str] = field(default_factory=dict)


def read_spreadsheet(
    grid: Grid, numbers: Sequence[str], order: cells.DateOrder | None, ignore: Collection[str]
) -> Spreadsheet:
    top = next(index for index, row in enumerate(grid) if is_header(row))
    body = {n: row for n, row in enumerate(grid[top + 1 :], top + 2) if "".join(row).strip()}
    if len(body) > ROWS:
        raise TooLarge("too_many_rows", f"The limit is {ROWS:,} rows. Import the sheet in parts.")
    headings = _headings(grid[top])
    for number in [n for n, row in body.items() if is_header(row)]:
        if _headings(body.pop(number)) != headings:
            raise Malformed(
                "header_changes",
                f"Row {number} is a header with other columns than row {top + 1}. "
                "Import the two tables one at a time.",
            )
    columns = _columns(grid[top], list(body.values()), [*_COMMON, *numbers], ignore)
    records = {
        number: {name: row[at].strip() for name, at in columns.items() if at < len(row)}
        for number, row in body.items()
    }
    records = {number: record for number, record in records.items() if any(record.values())}
    dates = cells.dates({n: record.get("date", "") for n, record in records.items()}, order)
    sheet = Spreadsheet()
    for number, record in records.items():
        faults, changes = [], {}
        played_on, character = dates[number], record.get("character", "")
        if played_on is None:
            cell = record.get("date")
            faults.append(f"{cell} is not a date such as 2026-03-14" if cell else "It has no date")
        if not character:
            faults.append("It names no character")
        for name in numbers:
            try:
                changes[name] = cells.whole_number(record.get(name, ""))
            except ValueError as error:
                faults.append(f"{name}: {error}")
        if player := record.get("player", ""):
            sheet.players.setdefault(names.folded(character), player)
        if faults or played_on is None:
            sheet.faults.append((number, " ".join(f"{fault[:300]}." for fault in faults)))
            continue
        changes = {name: by for name, by in changes.items() if by}
        note = record.get("note", "").replace("\r\n", "\n").replace("\r", "\n")
        sheet.rows.append(SpreadsheetRow(number, played_on, character, player, changes, note))
    return sheet


def _headings(row: list[str]) -> dict[int, str]:
    return {at: heading(cell) for at, cell in enumerate(row) if cell.strip()}


def _letters(index: int) -> str:
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _columns(
    header: list[str], body: Grid, known: Sequence[str], ignore: Collection[str]
) -> dict[str, int]:
    used = {at for row in (header, *body) for at, cell in enumerate(row) if cell.strip()}
    ignored = set(map(heading, ignore))
    columns: dict[str, int] = {}
    strange = []
    for at in sorted(used):
        title = header[at].strip() if at < len(header) else ""
        name = heading(title or f"column {_letters(at)}")
        if name in columns:
            raise Malformed("column_twice", f"Two columns are called {name}.")
        if name in known:
            columns[name] = at
        elif name not in ignored:
            strange.append(title[:100] or f"column {_letters(at)}")
    if strange:
        raise Malformed(
            "unknown_columns",
            f"Not understood: {names.listed(strange[:20])}. This game's columns are "
            f"{', '.join(known)}. Rename or remove the others, or name each as `ignore`.",
            columns=[*strange[:20]],
            field="ignore",
        )
    return columns
