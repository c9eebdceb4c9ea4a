"""Records a sheet's new rows through the write path, all or none."""

import asyncio
from collections.abc import Collection, Iterator, Sequence
from functools import partial

from pydantic import JsonValue, ValidationError

from domain import names
from domain.decider import Decision
from domain.model import Command
from domain.play.characters import ImportCharacter, ImportRow
from domain.play.sessions import StartSession
from domain.refusal import Malformed, Refusal
from domain.stream import Stream
from infra.app.access import Access
from infra.app.recording import entry_views
from infra.ledger.draft import Draft
from infra.spreadsheets.cells import DateOrder
from infra.spreadsheets.grid import read_grid
from infra.spreadsheets.identity import Edits, RowId, identified
from infra.spreadsheets.rows import Spreadsheet, SpreadsheetRow, read_spreadsheet
from infra.views import index
from projections.differences import Difference, differences
from projections.entries import Entries
from projections.viewer import Viewer

_FAULTS_IN_DETAIL = 10


class ImportView(Entries):
    # Rows that an earlier import has already brought in.
    skipped: int
    changes: list[Difference]
    # Set where the file is not Unicode. If its accents look wrong, state another as `encoding`.
    assumed_encoding: str | None = None


Imported = tuple[ImportView, Viewer]


async def import_spreadsheet(
    access: Access,
    data: bytes,
    *,
    dry_run: bool = False,
    date_order: DateOrder | None = None,
    ignore: Collection[str] = (),
    sheet: str | None = None,
    encoding: str | None = None,
) -> Imported:
    campaign = access.campaign
    access.keeper(campaign)
    numbers = access.game.rules.importable
    grid, assumed = await asyncio.to_thread(read_grid, data, sheet, encoding)
    read = await asyncio.to_thread(read_spreadsheet, grid, numbers, date_order, ignore)
    work = partial(_import, access, read, assumed)
    return await access.ledger.transact([campaign.id], work, dry_run=dry_run)


def _import(access: Access, sheet: Spreadsheet, assumed: str | None, draft: Draft) -> Imported:
    stream = access.state.id
    before = draft.campaign(stream)
    by = access.keeper(before)
    earlier: set[RowId] = set()
    standing: dict[RowId, int] = {}
    # The sheet may still call a character by the name that they were imported under.
    known: dict[str, str] = {}
    for each in index.search(
        access.ledger.database, access.head.decider, before, tags=["import_row"]
    ):
        command = each.entry.command
        if isinstance(command, ImportRow) and (id := RowId.parse(command.row)):
            earlier.add(id)
            known[id.character] = command.character
            if each.row.status != "voided":
                standing[id] = each.entry.seq
    rows = list(identified(sheet.rows))
    edits = Edits(standing, (id for _, id in rows))
    new = [(row, id) for row, id in rows if id not in earlier]
    recorded: list[Decision[Stream]] = []
    faults = list(sheet.faults)
    for row, id in new:
        try:
            if seq := edits.original(id):
                raise Refusal(
                    "row_edited",
                    f"It seems to be an edit of the row imported as entry {seq}, and both would "
                    "count. Void that entry first, or put its row back as it was and add one for "
                    "the difference.",
                )
            for command in _commands(draft, stream, sheet, row, str(id), known.get(id.character)):
                recorded.append(draft.decide(stream, command, by))
        except Refusal as refusal:
            faults.append((row.number, refusal.message))
        except ValidationError as error:
            fault = error.errors()[0]
            faults.append(
                (row.number, f"{fault['loc'][0]}: {fault['msg'].removeprefix('Value error, ')}.")
            )
    if faults:
        raise _bad_rows(sorted(faults))
    after = draft.campaign(stream)
    view = ImportView(
        entries=entry_views(access, recorded),
        skipped=len(rows) - len(new),
        changes=differences(access.game, after, before.story, after.story),
        assumed_encoding=assumed,
    )
    return view, Viewer(after, by, draft.texts(stream).unsaved())


def _commands(
    draft: Draft,
    stream: str,
    sheet: Spreadsheet,
    row: SpreadsheetRow,
    id: str,
    imported_as: str | None,
) -> Iterator[Command]:
    story = draft.campaign(stream).story
    if story.session.played_on != row.played_on:
        yield StartSession(played_on=row.played_on)
    character = story.characters.get(
        names.lookup(row.character, story.names()) or imported_as or ""
    )
    if character is None:
        if not (player := sheet.players.get(names.folded(row.character))):
            guess = names.nearest(row.character, story.names().values())
            hint = f" Or did you mean {guess}?" if guess else ""
            raise Refusal("player_needed", f"{row.character} is new, so needs a player.{hint}")
        yield ImportCharacter(name=row.character, player=player)
        *_, character = draft.campaign(stream).story.characters.values()
    if row.player and not draft.texts(stream).may_be(character.player, row.player):
        raise Refusal("other_player", f"{character.name} is not played by {row.player}.")
    yield ImportRow(character=character.id, changes=row.changes, row=id, note=row.note or None)


def _bad_rows(faults: Sequence[tuple[int, str]]) -> Malformed:
    told = " ".join(f"Row {row}: {fault}" for row, fault in faults[:_FAULTS_IN_DETAIL])
    more = len(faults) - _FAULTS_IN_DETAIL
    rest = f" And {names.counted(more, 'more row')}." if more > 0 else ""
    rows: list[JsonValue] = [{"row": row, "detail": fault} for row, fault in faults]
    return Malformed("bad_rows", f"Nothing was imported. {told}{rest}", rows=rows)
