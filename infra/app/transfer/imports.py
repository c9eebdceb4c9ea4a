"""Importing a spreadsheet through the write path: all of it or none, and never by a guess."""

import asyncio
from dataclasses import replace
from functools import partial

from domain import names
from domain.campaign.state import Campaign
from domain.refusal import Refusal
from infra.app.access import characters, retries
from infra.app.access.admission import Access
from infra.app.transfer.importing.deciding import Import
from infra.app.transfer.importing.view import ImportView, Outcome, totals
from infra.ledger.draft import Draft, local_time
from infra.spreadsheets.columns import Vocabulary
from infra.spreadsheets.questions import Answers
from infra.spreadsheets.reading import Spreadsheet, read_spreadsheet
from infra.zones import zone_called
from projections.audit.differences import differences

# Any other answer is in a request's digest only if it is given, so that older keys still match.
_FIRST_ANSWERS = (
    *("as_", "of", "date_order", "year", "any_year", "decimal", "encoding", "sheet"),
    *("column", "character", "player"),
)


async def import_spreadsheet(
    access: Access,
    data: bytes,
    answers: Answers,
    *,
    dry_run: bool = False,
    previewed: str | None = None,
) -> Outcome:
    """A refusal's `reading` says how far the file was understood."""
    access.keeper(access.campaign)
    if answers.of and (
        of := names.lookup(answers.of, access.game.rules.counters(access.campaign.story))
    ):
        answers = answers.model_copy(update={"of": of})
    as_called = await asyncio.to_thread(characters.spelt_out, access.ledger, access.campaign)
    sheet = await asyncio.to_thread(read_spreadsheet, data, _vocabulary(access, as_called), answers)
    key = None if dry_run else retries.members_key(access, partial(_canonical, answers, data))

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
        if key and not view.entries:
            # A repeat finds its rows imported already, so it writes nothing that could collide.
            return _earlier(access, sheet, key) or (view, viewer)
        retries.keep_entries(key, draft, view.entries)
        return view, viewer

    earlier = partial(_earlier, access, sheet, key) if key else None
    return await access.ledger.transact([access.state.id], work, dry_run=dry_run, earlier=earlier)


def _vocabulary(access: Access, campaign: Campaign) -> Vocabulary:
    game = access.game
    everyone, labels = campaign.story.characters.values(), game.labels(campaign.story)
    return Vocabulary(
        numbers={number: labels[number] for number in game.rules.importable_in(campaign.story)},
        words=game.rules.describable,
        characters={names.folded(name) for c in everyone for name in (c.name, *c.former_names)},
        zone=zone_called(campaign.zone()) if campaign.zone() else None,
        score=game.rules.score,
        today=local_time(campaign, access.ledger.clock()).date(),
    )


def column_roles(access: Access) -> dict[str, str]:
    return _vocabulary(access, access.campaign).roles()


def _canonical(answers: Answers, data: bytes) -> bytes:
    given = (f"{name}={value!r}" for name, value in answers if value or name in _FIRST_ANSWERS)
    return f"Answers({', '.join(given)})".encode() + data


def _earlier(access: Access, sheet: Spreadsheet, key: retries.Key) -> Outcome | None:
    if (again := retries.entries_again(access, key)) is None:
        return None
    entries, viewer = again
    access.keeper(viewer.state)
    before, after = map(access.history.state_at, (entries[0].seq - 1, entries[-1].seq))
    view = ImportView(
        entries=entries,
        skipped=0,
        changes=differences(access.game, after, before.story, after.story),
        totals=list(totals(access, before.story, after.story, set())),
        reading=sheet.reading,
        preview="",
    )
    return view, viewer
