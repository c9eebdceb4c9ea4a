"""What else an outside campaign's server asks of its league: news, appeals and erasures."""

import asyncio
from collections.abc import AsyncIterable
from functools import partial

from domain.entry import By
from domain.league import appeals
from domain.refusal import Refusal
from infra.app.access import retries
from infra.app.access.admission import Access, check_credential
from infra.app.federation.league.copying import check_ours
from infra.app.leagues import following, hearing, word
from infra.app.leagues.standings import Onlooker
from infra.app.transfer import extending
from infra.ledger.draft import Draft
from infra.ledger.ledger import Ledger
from infra.proof.parts import Part
from infra.store import texts
from infra.views import hearings
from infra.views.hearings import Hearings
from projections.league.between_servers import Appellant, News, OutsideAppeal
from projections.league.overview import featured, season_view

ROWS = 50
_APPEALS = 100


async def news(access: Access) -> News:
    """A campaign that has gone hears only of its own appeals."""
    app, league, stream = access.app, access.league, access.grant.stream
    heard = await asyncio.to_thread(
        access.read, Hearings, partial(hearings.appeals_of, app.ledger.database, stream)
    )
    own = [each for id, each in heard if id == league.id][-_APPEALS:]
    threads = [await hearing.thread(app, access.head, each) for each in own]
    if not league.playing(stream):
        return News(seasons=[], season=None, standings=None, appeals=threads)
    today = app.today(league)
    season, onlooker = featured(league, today), Onlooker(app, league, None)
    return News(
        seasons=[season_view(each, today) for each in league.calendar()],
        season=season_view(season, today) if season else None,
        standings=await following.top_of(onlooker, season.id if season else None, "players", ROWS),
        appeals=threads,
        word=await asyncio.to_thread(word.for_group, app, league, stream),
    )


async def _streams(access: Access) -> list[str]:
    ledger, league, stream = access.ledger, access.league.id, access.grant.stream
    await asyncio.to_thread(check_ours, ledger, league, stream)
    if not await ledger.holds(stream):
        raise Refusal("campaign_expected", "The league has yet to receive this campaign's log.")
    return [league, stream]


@retries.once
async def appeal(access: Access, new: OutsideAppeal) -> int:
    league = access.league.id

    def work(draft: Draft) -> int:
        check_credential(draft.league(league), access.grant)
        fields = new.model_dump(exclude={"role"})
        command = appeals.OpenAppeal(campaign=access.grant.stream, **fields)
        return hearing.open_appeal(access.ledger, draft, league, command, new.role)

    return await retries.transact(access.ledger, await _streams(access), work)


@retries.once
async def erase_reason(access: Access, appeal: int, who: Appellant) -> None:
    league = access.league.id
    command = appeals.EraseAppealReason(appeal=appeal, campaign=access.grant.stream, seat=who.seat)

    def work(draft: Draft) -> None:
        draft.decide(league, command, By(role=who.role))

    await retries.transact(access.ledger, [league], work)


async def erase(access: Access, refs: set[str]) -> None:
    """A copy ends where its campaign left, and people may take their words back after that."""
    ledger, league, stream = access.ledger, access.league.id, access.grant.stream

    def work(draft: Draft) -> None:
        if draft.league(league).playing(stream):
            raise Refusal("campaign_playing", "A member campaign's erasures come with its entries.")
        if held := {text.ref for text in texts.find(ledger.database, stream, [*refs])}:
            draft.erase(stream, held)

    await ledger.transact(await _streams(access), work)


async def erase_as_exported(access: Access, upload: AsyncIterable[bytes]) -> int:
    """For a server with no network: erases the texts that its export lacks, and says how many."""
    await _streams(access)
    async with extending.uploaded(upload) as part:
        refs = await asyncio.to_thread(_lacking, access.ledger, access.grant.stream, part)
    await erase(access, refs)
    return len(refs)


def _lacking(ledger: Ledger, stream: str, part: Part) -> set[str]:
    # Any other lacks texts that nobody has erased.
    is_own = part.stream == stream and part.first == 1
    if not is_own or (met := extending.meet(ledger, part)).forks or part.signed.size < met.size:
        raise Refusal("other_history", "That export does not hold all of the league's copy.")
    held = {text.ref for text in texts.all_of(ledger.database, part.stream)}
    return held.difference(text.ref for text in part.archive.texts())
