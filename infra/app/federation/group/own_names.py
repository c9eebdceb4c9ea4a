"""Our own players on a league's board. The league may not have heard yet that a name is erased."""

from collections.abc import Callable
from functools import partial

from pydantic_core import from_json, to_json

from domain.campaign.state import Campaign
from domain.texts import ERASED, is_player, seat_id
from infra.app.access.admission import Access
from projections.league.between_servers import News
from projections.league.standings import Standing, Standings


def _players(field: str, campaign: Campaign, row: Standing) -> list[str]:
    """Those of ours whom the row may name."""
    if row.campaign_id != campaign.id or getattr(row, field) is None:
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


def _namesakes(campaign: Campaign, row: Standing) -> list[str]:
    """Those of ours whose name the row's character may have."""
    if row.campaign_id != campaign.id or row.character is None:
        return []
    ever = [
        name
        for c in campaign.story.characters.values()
        if row.subject in (c.id, *map(seat_id, (c.player, *c.former_players)))
        for name in (c.name, *c.former_names)
    ]
    # For a character who has been voided since.
    ever += (
        campaign.cast[id]
        for id, first in campaign.first_players.items()
        if row.subject in (id, seat_id(first))
    )
    return [] if row.character in ever else [*filter(is_player, ever)]


_WHOSE: dict[str, Callable[[Campaign, Standing], list[str]]] = {
    "player": partial(_players, "player"),
    "person": partial(_players, "person"),
    "character": _namesakes,
}


def _named(standings: Standings, field: str, names: list[str | None]) -> Standings:
    rows = zip(standings.rows, names, strict=True)
    named = [row.model_copy(update={field: name}) if name else row for row, name in rows]
    return standings.model_copy(update={"rows": named})


def by_reference(campaign: Campaign, news: News) -> News:
    """As it is kept, so that this ledger holds each name in one place, where it can be erased."""
    if (standings := news.standings) is None:
        return news
    for field, whose in _WHOSE.items():
        refs = [next(iter(whose(campaign, row)), None) for row in standings.rows]
        standings = _named(standings, field, refs)
    return news.model_copy(update={"standings": standings})


async def less_erased(access: Access, standings: Standings) -> Standings:
    erased = access.campaign.erased
    for field, whose in _WHOSE.items():
        players = [whose(access.campaign, row) for row in standings.rows]
        doubtful = [[] if erased.isdisjoint(refs) else refs for refs in players]
        if any(doubtful):
            called = from_json(await access.app.show(access.viewer, to_json(doubtful).decode()))
            said = zip((getattr(row, field) for row in standings.rows), called, strict=True)
            names = [ERASED if now and name not in now else None for name, now in said]
            standings = _named(standings, field, names)
    return standings
