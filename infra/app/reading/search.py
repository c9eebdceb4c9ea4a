"""Searching a log by its words, and by what its entries are about."""

import asyncio
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice

from domain.campaign.corrected_history import with_revisions
from domain.campaign.state import Campaign
from domain.league.state import League
from domain.refusal import Malformed
from domain.texts import ERASED, WITHHELD, is_player
from infra.app.access import characters
from infra.app.access.admission import Access
from infra.app.reading import paging
from infra.app.reading.campaign_log import in_their_sessions, stretches
from infra.log import index
from infra.store import texts
from infra.views import search as stored
from projections.game import View
from projections.log import search, topics
from projections.log.entries import EntryView, entry_view
from projections.sessions.chronicle import Instead, instead
from projections.table.cards import Thrown, thrown

# Of one search.
WORDS, LENGTH = 12, 200


@dataclass(frozen=True)
class Wanted:
    q: str = ""
    type: str | None = None
    topic: str | None = None
    character: str | None = None
    session: int | None = None


class Hit(View):
    entry: EntryView
    dice: list[Thrown]
    now: Instead | None


async def page(
    access: Access,
    wanted: Wanted,
    *,
    after: int = 0,
    before: int | None = None,
    limit: int,
    newest_first: bool,
    deeds: bool = False,
) -> paging.Page[EntryView]:
    """With `deeds`, the words count only where they tell of something that a character did."""
    state, database = access.state, access.ledger.database
    if len(search.typed_words(wanted.q)) > WORDS:
        raise Malformed("too_many_words", f"Search for at most {WORDS} words.", limit=WORDS)
    tags, called = await _tags(access, wanted), await _names(access) if wanted.q else {}
    query, decider = search.query(wanted.q, called, tags, deeds), access.head.decider

    def find(among: range) -> Sequence[int]:
        if query:
            asked = database, access.viewer, query, among, limit
            return access.read(
                stored.Search, partial(stored.find, *asked, newest_first=newest_first)
            )
        # Marks that are no words are in no entry.
        return () if wanted.q.strip() else among[::-1] if newest_first else among

    def look() -> paging.Page[EntryView]:
        runs = stretches(access, wanted.session, after, before, newest_first=newest_first)
        seqs = list(islice(chain.from_iterable(map(find, runs)), limit))
        rows = (
            entry_view(access.sole_game, state, *f, access.history)
            for f in index.at(database, decider, state, seqs)
        )
        found = paging.fill(access, rows, paging.PAGE_BYTES)
        found = replace(found, rows=in_their_sessions(access, found.rows))
        return replace(found, next=found.rows[-1].seq) if len(found.rows) == limit else found

    return await asyncio.to_thread(look)


async def _tags(access: Access, wanted: Wanted) -> list[Iterable[str]]:
    tags: list[Iterable[str]] = []
    if wanted.type:
        topics.check_type(access.head.decider, wanted.type)
        tags.append([wanted.type.lower()])
    if wanted.topic:
        tags.append(topics.of_topic(access.sole_game, wanted.topic))
    if name := wanted.character:
        voided = name in access.campaign.cast
        tags.append([name if voided else await characters.find(access, name, access.campaign)])
    return tags


async def _names(access: Access) -> dict[str, str]:
    """What the reader sees each player, person and character called."""
    state, database = access.state, access.ledger.database
    seats = await asyncio.to_thread(lambda: list(texts.first_names(database, [state.id])))
    refs = [seat.ref for seat in seats]
    if isinstance(state, League):
        refs += (person.name for person in state.people.values())
    shown = json.loads(await access.app.show(access.viewer, json.dumps(refs)))
    called = {
        r: name for r, name in zip(refs, shown, strict=True) if name not in (ERASED, WITHHELD)
    }
    if isinstance(state, Campaign):
        for id, name in state.every_name().items():
            called[id] = called.get(name, "") if is_player(name) else name
    return called


async def hits(access: Access, entries: Sequence[EntryView]) -> list[Hit]:
    """Each with its dice, and with what a correction has put in its place."""
    state = access.state
    if not isinstance(state, Campaign):
        return [Hit(entry=entry, dice=[], now=None) for entry in entries]

    def look() -> list[Hit]:
        database, decider = access.ledger.database, access.head.decider
        seqs = {entry.corrected_by for entry in entries if entry.corrected_by}
        corrections = [each.entry for each in index.at(database, decider, state, sorted(seqs))]
        recorded = (f.entry for f in index.at(database, decider, state, [e.seq for e in entries]))
        corrected = with_revisions(access.game.rules, recorded, corrections)
        return [
            Hit(
                entry=entry,
                dice=thrown(state, each.steps or [each.entry]),
                now=instead(access.game, state, each),
            )
            for entry, each in zip(entries, corrected, strict=True)
        ]

    return await asyncio.to_thread(look)
