"""Our own players on a league's board. The league may not have heard yet that a name is erased."""

from pydantic_core import from_json, to_json

from domain.campaign.state import Campaign
from domain.texts import ERASED, seat_id
from infra.app.access.admission import Access
from projections.league.between_servers import News
from projections.league.standings import Standing, Standings


def _players(campaign: Campaign, row: Standing) -> list[str]:
    """Those of ours whom the row may name."""
    if row.campaign_id != campaign.id or row.player is None:
        return []
    characters = campaign.story.characters
    if character := characters.get(row.subject):
        return [character.player, *character.former_players]
    if first := campaign.first_players.get(row.subject):
        return [first]
    ever = (
        *campaign.first_players.values(),
        *(p for c in characters.values() for p in (c.player, *c.former_players)),
        *campaign.erased,
    )
    return [*{player for player in ever if seat_id(player) == row.subject}]


def _named(standings: Standings, names: list[str | None]) -> Standings:
    rows = zip(standings.rows, names, strict=True)
    named = [row.model_copy(update={"player": name}) if name else row for row, name in rows]
    return standings.model_copy(update={"rows": named})


def by_reference(campaign: Campaign, news: News) -> News:
    """As it is kept, so that this ledger holds each name in one place, where it can be erased."""
    if news.standings is None:
        return news
    refs = [next(iter(_players(campaign, row)), None) for row in news.standings.rows]
    return news.model_copy(update={"standings": _named(news.standings, refs)})


async def less_erased(access: Access, standings: Standings) -> Standings:
    erased = access.campaign.erased
    players = [_players(access.campaign, row) for row in standings.rows]
    doubtful = [[] if erased.isdisjoint(refs) else refs for refs in players]
    if not any(doubtful):
        return standings
    called = from_json(await access.app.show(access.viewer, to_json(doubtful).decode()))
    rows = zip(standings.rows, called, strict=True)
    return _named(standings, [ERASED if now and r.player not in now else None for r, now in rows])
