"""A player's name that is erased at their table goes wherever their league had copied it."""

from domain.campaign.league_names import FollowNameErasure
from domain.campaign.state import Campaign
from domain.entry import HOST, By, Entry
from domain.league.people import FollowSeatErasure
from domain.members import TextsErased
from domain.texts import is_player, seat_id
from infra.ledger.travellers import Tables


def follow(tables: Tables, campaign: Campaign, entry: Entry) -> None:
    """Only copies go, so no GM can erase a name that a person gave the league themselves."""
    erased = (ref for e in entry.events if isinstance(e, TextsErased) for ref in e.texts)
    if not (seats := {(campaign.id, seat_id(ref)) for ref in erased if is_player(ref)}):
        return
    ties = filter(None, (campaign.league, *campaign.former_leagues))
    for id in sorted({tie.league for tie in ties if not tie.witness}):
        if not (league := tables.reach_league(id)):
            continue
        for who, person in league.people.items():
            if person.named_after in seats:
                if person.name not in tables.league(id).erased:
                    tables.decide(id, FollowSeatErasure(person=who), HOST)
                for table, seat in person.seats_named:
                    _erase(tables, table, seat)


def _erase(tables: Tables, stream: str, seat: str) -> None:
    if table := tables.reach(stream):
        for player in tables.texts(stream).named() - table.erased:
            if seat_id(player) == seat:
                tables.decide(stream, FollowNameErasure(player=player), By(role="player"))
