"""What needs an organiser's look: appeals, disputes, and scores that wait to be accepted."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from itertools import islice

from pydantic_core import from_json, to_json

from domain.campaign.corrected_history import revisions
from domain.campaign.state import Campaign
from domain.league.state import Season
from infra.app.access.admission import Access
from infra.app.leagues import revising, standings, views, waiting
from infra.cache import Kind
from infra.log.repository import StoredHistory
from infra.views import hearings, records
from projections.league.breakdown import Breakdown
from projections.league.overview import first_board
from projections.league.standings import Standing
from projections.league.waiting import PendingRevision, PendingRevisions
from projections.viewer import outsider
from projections.wording.narration import narrate, reason_of

_DISPUTES_LISTED = 200
_AMENDMENTS_TOLD = 3
_TOP_ROWS = 5
_LEFT_OUT: Kind[dict[str, list[str]]] = Kind(lambda found: 1_000 + 500 * len(found))


@dataclass(frozen=True)
class OpenDispute:
    campaign: str
    campaign_id: str
    seq: int
    entry: int
    opened_on: date


async def open_disputes(access: Access) -> list[OpenDispute]:
    league, database = access.league, access.ledger.database
    access.keeper(league)
    look = partial(hearings.open_disputes, database, league.id, _DISPUTES_LISTED)
    found = await views.read(access.app, league, look)
    return [
        OpenDispute(league.campaigns[d.campaign].name, d.campaign, d.seq, d.entry, d.span()[0])
        for d in found
        if league.playing(d.campaign)
    ]


async def _in_words(access: Access, stream: str, seqs: Sequence[int]) -> dict[int, dict[str, str]]:
    """Each entry's `text` and `reason`. A campaign that has gone is read as it was on leaving."""
    ledger = access.ledger
    if not await ledger.holds(stream):
        return {}
    head = await ledger.head(stream)
    history, now = StoredHistory(ledger.streams, stream, head.decider), head.state
    if not (isinstance(now, Campaign) and (tie := now.tie_to(access.league.id))):
        return {}
    then = await asyncio.to_thread(history.state_at, tie.until) if tie.until else now
    assert isinstance(then, Campaign)
    game = access.app.games[then.game]

    def tell() -> dict[int, dict[str, str | None]]:
        found = {}
        for entry in (e for seq in seqs for e in history.entries(seq, min(seq, then.seq))):
            reason = reason_of(entry)
            told = [narrate(game, then, [entry]).removesuffix(f" Reason: “{reason}”.")]
            for each in islice((e for e in revisions(entry) if e.steps), _AMENDMENTS_TOLD):
                told.append(f"It now reads: {narrate(game, then, each.steps)}")
            found[entry.seq] = {"text": " ".join(told), "reason": reason}
        return found

    viewer, told = outsider(replace(then, erased=now.erased)), await asyncio.to_thread(tell)
    shown = from_json(await access.app.show(viewer, to_json(told).decode()))
    return {int(seq): words for seq, words in shown.items()}


async def appealed(access: Access) -> dict[int, dict[str, str]]:
    """What each open appeal is about, as the organiser may be unable to open its campaign."""
    access.keeper(league := access.league)
    found: dict[int, dict[str, str]] = {}
    for id in {appeal.campaign for appeal in league.appeals.values()}:
        own = {a.seq: a.about for a in league.appeals.values() if a.campaign == id}
        told = await _in_words(access, id, list(own.values()))
        found |= {seq: told[entry] for seq, entry in own.items() if entry in told}
    return found


async def pending_revisions(access: Access, wanted: str) -> PendingRevisions:
    access.keeper(access.league)
    season = standings.find_season(access.league, wanted)
    assert season
    return PendingRevisions(revisions=(await pending_in(access, [season]))[season.id])


async def pending_in(access: Access, some: Sequence[Season]) -> dict[str, list[PendingRevision]]:
    access.keeper(league := access.league)

    async def told(each: PendingRevision) -> PendingRevision:
        words = await _in_words(access, each.campaign_id, [i.entry for i in each.items if i.entry])
        items = [item.model_copy(update=words.get(item.entry or 0)) for item in each.items]
        return each.model_copy(update={"items": items})

    found = await views.read(access.app, league, partial(waiting.pending, access.app, league, some))
    return {season: [await told(each) for each in own] for season, own in found.items()}


async def left_out(access: Access) -> dict[str, list[str]]:
    """By closed season: those who played in it, and whom an exclusion kept off its record."""
    app, league = access.app, access.league
    access.keeper(league)
    ever = [id for id, entrant in league.campaigns.items() if entrant.excluded_for]

    def missing(season: Season, id: str) -> bool:
        recorded = records.find(app.ledger.database, league.id, season.id, id)
        return not recorded and revising.left_out(app, league, season, id) is not None

    def look() -> dict[str, list[str]]:
        closed = (each for each in league.calendar() if each.records)
        return {each.id: [id for id in ever if missing(each, id)] for each in closed}

    # Working out a record is costly, and only the league's own entries change who is on one.
    return await app.ledger.cache.shared(
        _LEFT_OUT, league.id, league.seq, lambda _: views.read(app, league, look)
    )


async def top_rows(access: Access, season: Season) -> list[tuple[Standing, Breakdown | None]]:
    """Of the board that the season's page opens on. A person's row has no one campaign to open."""
    access.keeper(league := access.league)
    onlooker = standings.Onlooker(access.app, league, access)
    page = await standings.page(onlooker, season.id, first_board(league, season.id), _TOP_ROWS)
    opened = partial(standings.row_breakdown, access, wanted=season.id)
    return [
        (row, None if row.person else await opened(row.campaign_id, row.subject))
        for row in page.rows
    ]
