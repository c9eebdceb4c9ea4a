"""Our own players on a league's board. The league may not have heard yet that a name is erased."""

from collections.abc import Callable, Iterable

from domain.campaign.state import Campaign
from domain.texts import ERASED, is_player
from infra.store import texts
from infra.store.database import Reads
from projections.league.standings import Standing, Standings


def _among(reads: Reads, campaign: Campaign, players: Iterable[str]) -> Callable[[str], str]:
    """Gives the player who has had a name. One that nobody has had may be one that was erased."""
    whose = {ref: p for p in players for ref in (p, *campaign.later_names.get(p, ()))}
    found = list(texts.find(reads, campaign.id, [*whose]))
    # A name that has passed from one player to another is the later one's.
    found.sort(key=lambda text: text.ref == campaign.text_for(whose[text.ref]))
    called = {text.text: whose[text.ref] for text in found} | {p: p for p in whose.values()}
    return lambda name: called.get(name, ERASED if len(found) < len(whose) else name)


def by_reference(reads: Reads, campaign: Campaign, standings: Standings) -> Standings:
    """So that this ledger holds each name in one place, where it can be erased."""
    now = campaign.story.characters.values()
    cast = {*campaign.cast.values(), *(n for c in now for n in (c.name, *c.former_names))}
    player = _among(reads, campaign, (each.ref for each in texts.first_names(reads, [campaign.id])))
    namesake = _among(reads, campaign, filter(is_player, cast))

    def named(row: Standing) -> Standing:
        names = {"player": row.player and player(row.player)}
        names["person"] = row.person and player(row.person)
        if row.character and row.character not in cast:
            names["character"] = namesake(row.character)
        return row.model_copy(update=names)

    rows = [named(row) if row.campaign_id == campaign.id else row for row in standings.rows]
    return standings.model_copy(update={"rows": rows})
