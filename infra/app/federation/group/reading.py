"""What a campaign's members see of a league on another server."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime

from domain.refusal import Refusal
from infra.app.access.admission import Access, as_spectator, outside_tie
from infra.app.federation.group import calling, delivering, own_names
from infra.app.federation.group.calling import M, league_of
from infra.app.transfer import exports
from infra.errors import Unavailable
from infra.outbound.caller import parsed
from infra.store import subscriptions
from projections.game import View
from projections.league.between_servers import SHARED, SHARED_ELSEWHERE, News
from projections.league.breakdown import Breakdown
from projections.league.notices import Notice, Notices
from projections.league.overview import LeagueView, SeasonView
from projections.league.scoring import Board
from projections.league.standings import Standings

_ROWS = 50
# A page falls back on the standings that were last heard, so it need not wait long.
_PAGE_SECONDS = 4


class LinkView(View):
    """How a campaign stands with a league on another server."""

    league: str
    name: str
    # Only the server's name. None where exports are carried by hand.
    host: str | None
    is_member: bool
    entries: int
    # How many of them the league has signed for, when, and with which key.
    witnessed: int
    witnessed_at: datetime | None
    witness_key: str
    # Whether that is still the key that the campaign's log recorded at its joining.
    same_key: bool
    # How many entries the league's copy has that this server has lost.
    lost: int
    trouble_code: str | None
    trouble: str | None
    heard_at: datetime | None


@dataclass(frozen=True)
class LeaguePage:
    seasons: list[SeasonView]
    season: SeasonView | None
    standings: Standings | None
    notices: list[Notice]
    # Whether the league did not answer, and these are the standings that were last heard.
    is_old: bool = False


async def shared_with(access: Access, league: str) -> list[str]:
    tie = (await as_spectator(access.app, access.state.id)).campaign.tie_to(league)
    return [*SHARED, *(SHARED_ELSEWHERE if tie and tie.witness else ())]


async def link_of(access: Access) -> LinkView | None:
    if (tie := outside_tie(access)) is None:
        return None
    database, campaign = access.ledger.database, access.campaign
    receipt, id = await exports.receipt(access), calling.subscription_id(campaign.id, tie.league)
    link = await delivering.link_to(access.app, campaign.id, tie.league)
    calls = await asyncio.to_thread(subscriptions.find, database, id)
    news, key = delivering.news_of(link), receipt.key if receipt else tie.witness or ""
    return LinkView(
        league=tie.league,
        name=news.standings.league if news and news.standings else tie.name,
        host=parsed(calls.url).host if calls else None,
        is_member=tie.until is None,
        entries=tie.until or campaign.seq,
        witnessed=receipt.checkpoint.size if receipt else 0,
        witnessed_at=receipt.at if receipt else None,
        witness_key=key,
        same_key=key == tie.witness,
        lost=max(link.held - campaign.seq, 0) if link.trouble_code == "behind" else 0,
        trouble_code=link.trouble_code,
        trouble=link.trouble,
        heard_at=datetime.fromtimestamp(int(link.heard_at), UTC) if link.heard_at else None,
    )


async def send_now(access: Access) -> None:
    access.keeper(access.campaign)
    subscription = await calling.subscription_of(access.app, access.state.id, league_of(access))
    await delivering.catch_up(access.app, subscription)


async def _get(access: Access, model: type[M], path: str, **query: object) -> M:
    to = await calling.subscription_of(access.app, access.state.id, league_of(access))
    path = f"/leagues/{to.topics}{path}"
    said = await calling.call(access.app, to, "GET", path, query=query, seconds=_PAGE_SECONDS)
    return calling.read(model, said)


async def _with_own_rows(access: Access, standings: Standings) -> Standings:
    """The league knows which campaign is asking, but not who in it."""
    campaign, player = access.campaign, access.by.player
    standings = await asyncio.to_thread(
        own_names.by_reference, access.ledger.database, campaign, standings
    )
    own = {c.id for c in campaign.story.characters.values() if c.player == player}
    subjects = {"party", access.by.seat, *own}
    rows = [
        row.model_copy(update={"you": row.campaign_id == campaign.id and row.subject in subjects})
        for row in standings.rows
    ]
    said = standings.model_copy(update={"rows": rows}).model_dump_json()
    return Standings.model_validate_json(await access.app.show(access.viewer, said))


async def standings(
    access: Access, season: str | None, board: Board, limit: int, after: str | None, *, mine: bool
) -> Standings:
    asked = {"season": season, "board": board, "limit": limit, "after": after, "mine": mine}
    return await _with_own_rows(access, await _get(access, Standings, "/leaderboard", **asked))


async def breakdown(
    access: Access, campaign: str, subject: str, season: str | None
) -> tuple[Breakdown, SeasonView | None]:
    asked = {"campaign_id": campaign, "subject": subject, "season": season}
    row, league = await asyncio.gather(
        _get(access, Breakdown, "/breakdown", **asked), _get(access, LeagueView, "")
    )
    return row, next((each for each in league.seasons if each.id == season), None)


async def page(
    access: Access, wanted: str | None, board: Board | None, after: str | None, *, mine: bool
) -> LeaguePage:
    """With no season `wanted`, the one that the league's own link shows."""
    try:
        news = await _get(access, News, "/news")
        named = next((each for each in news.seasons if each.id == wanted), None)
        id = season.id if (season := named if wanted else news.season) else None
        board = board or ("people" if season and season.terms.ranks_people() else "players")
        rows, notices = await asyncio.gather(
            standings(access, id, board, _ROWS, after, mine=mine),
            _get(access, Notices, "/notices", season=id),
        )
        return LeaguePage(news.seasons, season, rows, notices.notices)
    except (Unavailable, Refusal) as error:
        if mine and error.code == "not_ranked":
            return await page(access, wanted, board, None, mine=False)
    link = await delivering.link_to(access.app, access.state.id, league_of(access))
    heard = delivering.news_of(link)
    top = await _with_own_rows(access, heard.standings) if heard and heard.standings else None
    return LeaguePage([], heard.season if heard else None, top, [], is_old=True)
