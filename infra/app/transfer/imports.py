"""Importing a spreadsheet through the write path: all of it or none, and never by a guess."""

import asyncio
from dataclasses import replace
from functools import partial

from domain import names
from domain.refusal import Malformed, Refusal
from infra.app.access.admission import Access
from infra.app.transfer.importing.deciding import Import
from infra.app.transfer.importing.view import ImportView, Outcome, totals
from infra.ledger.draft import Draft, local_time
from infra.spreadsheets.columns import Vocabulary
from infra.spreadsheets.questions import Answers
from infra.spreadsheets.reading import Spreadsheet, read_spreadsheet
from infra.store import idempotency
from infra.views import index
from infra.zones import zone_called
from projections.audit.differences import differences
from projections.log.entries import entry_view
from projections.viewer import Viewer


async def import_spreadsheet(
    access: Access,
    data: bytes,
    answers: Answers,
    *,
    dry_run: bool = False,
    previewed: str | None = None,
    key: str | None = None,
) -> Outcome:
    """A refusal's `reading` says how far the file was understood."""
    access.keeper(access.campaign)
    sheet = await asyncio.to_thread(read_spreadsheet, data, _vocabulary(access), answers)
    digest = access.ledger.signer.digest(repr(answers).encode() + data)
    key = None if dry_run else key

    def work(draft: Draft) -> Outcome:
        own = replace(sheet, reading=sheet.reading.model_copy(deep=True))
        try:
            view, viewer = Import(access, own, answers, draft).run()
        except Refusal as refusal:
            refusal.facts["reading"] = own.reading.model_dump(mode="json")
            raise
        if previewed and previewed != view.preview:
            raise Refusal(
                "preview_changed",
                "Nothing was imported, as the file or the campaign has changed since the preview.",
            )
        if key and view.entries:
            seqs = view.entries[0].seq, view.entries[-1].seq
            row = idempotency.KeyRow(access.state.id, access.by.member or 0, key, digest, *seqs)
            idempotency.add(draft.write, row)
        return view, viewer

    earlier = partial(_earlier, access, sheet, key, digest) if key else None
    return await access.ledger.transact([access.state.id], work, dry_run=dry_run, earlier=earlier)


def _vocabulary(access: Access) -> Vocabulary:
    game, campaign = access.game, access.campaign
    everyone = campaign.story.characters.values()
    return Vocabulary(
        numbers={number: game.views.labels[number] for number in game.rules.importable},
        words=game.rules.describable,
        characters={names.folded(name) for c in everyone for name in (c.name, *c.former_names)},
        zone=zone_called(campaign.zone()) if campaign.zone() else None,
        score=game.rules.score,
        today=local_time(campaign, access.ledger.clock()).date(),
    )


def column_roles(access: Access) -> dict[str, str]:
    return _vocabulary(access).roles()


def _earlier(access: Access, sheet: Spreadsheet, key: str, digest: bytes) -> Outcome | None:
    """What the same request recorded when it was sent before."""
    ledger, stream = access.ledger, access.state.id
    if (row := idempotency.find(ledger.database, stream, access.by.member or 0, key)) is None:
        return None
    decider, state = ledger.streams.load(stream)
    by = access.keeper(state)
    if row.digest != digest:
        raise Malformed("key_reused", "This idempotency key was used for another request.")
    bounds = row.first_seq - 1, row.last_seq
    found = index.search(ledger.database, decider, state, after=bounds[0], before=bounds[1] + 1)
    before, after = map(access.history.state_at, bounds)
    view = ImportView(
        entries=[entry_view(access.game, state, *each) for each in found],
        skipped=0,
        changes=differences(access.game, after, before.story, after.story),
        totals=list(totals(access, before.story, after.story, set())),
        reading=sheet.reading,
        preview="",
    )
    return view, Viewer(state, by)
