"""What a campaign's members see of a league on another server."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime

from domain.campaign.state import Campaign
from domain.refusal import NotFound, Refusal
from infra.app.access.admission import Access, outside_tie
from infra.app.federation.group import calling, delivering, own_names
from infra.app.federation.group.calling import LeagueServer, M
from infra.app.transfer import exports
from infra.errors import Unavailable
from infra.outbound.caller import parsed
from infra.store import league_links, subscriptions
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


def not_linked() -> NotFound:
    return NotFound("not_in_league", "This campaign is in no league on another server.")


async def shared_with(access: Access, league: str) -> list[str]:
    now = (await access.ledger.head(access.state.id)).state
    tie = now.tie_to(league) if isinstance(now, Campaign) else None
    return [*SHARED, *(SHARED_ELSEWHERE if tie and tie.witness else ())]


async def link_of(access: Access) -> LinkView | None:
    if (tie := outside_tie(access)) is None:
        return None
    database, campaign = access.ledger.database, access.campaign
    receipt, id = await exports.receipt(access), calling.subscription_id(campaign.id, tie.league)

    def look() -> LinkView:
        link = league_links.find(database, campaign.id, tie.league)
        link, calls = (
            link or league_links.Link(campaign.id, tie.league),
            subscriptions.find(database, id),
        )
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

    return await asyncio.to_thread(look)


async def send_now(access: Access) -> None:
    access.keeper(access.campaign)
    subscription = await calling.subscription_of(access.app, access.state.id, _league(access))
    await delivering.catch_up(access.app, subscription)


def _league(access: Access) -> str:
    if (tie := outside_tie(access)) is None or tie.until:
        raise not_linked()
    return tie.league


async def _get(access: Access, model: type[M], path: str, **query: object) -> M:
    league = _league(access)
    subscription = await calling.subscription_of(access.app, access.state.id, league)
    server, path = LeagueServer.of(access.app, subscription), f"/leagues/{league}{path}"
    return calling.read(model, await server.call("GET", path, query=query, seconds=_PAGE_SECONDS))


def _with_own_rows(access: Access, standings: Standings) -> Standings:
    """The league knows which campaign is asking, but not who in it."""
    campaign, player = access.campaign, access.by.player
    own = {c.id for c in campaign.story.characters.values() if c.player == player}
    subjects = {"party", access.by.seat, *own}
    rows = [
        row.model_copy(update={"you": row.campaign_id == campaign.id and row.subject in subjects})
        for row in standings.rows
    ]
    return standings.model_copy(update={"rows": rows})


async def standings(
    access: Access, season: str | None, board: Board, limit: int, after: str | None, *, mine: bool
) -> Standings:
    asked = {"season": season, "board": board, "limit": limit, "after": after, "mine": mine}
    found = await _get(access, Standings, "/leaderboard", **asked)
    return _with_own_rows(access, await own_names.less_erased(access, found))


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
        database, stream = access.ledger.database, access.state.id
        link = await asyncio.to_thread(league_links.find, database, stream, _league(access))
    heard = delivering.news_of(link)
    heard = heard and own_names.by_reference(access.campaign, heard)
    if heard is None or heard.standings is None:
        return LeaguePage([], None, None, [], is_old=True)
    return LeaguePage([], heard.season, _with_own_rows(access, heard.standings), [], is_old=True)
