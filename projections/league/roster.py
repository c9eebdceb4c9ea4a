"""A league's people, and the seats that are theirs."""

from collections import defaultdict
from collections.abc import Mapping

from domain.league.nights import is_gm_seat
from domain.league.state import League
from domain.texts import WITHHELD
from projections.game import View

# What players are called, by their campaign and their seat.
SeatNames = Mapping[tuple[str, str], str]


class SeatView(View):
    campaign_id: str
    campaign: str
    seat: str
    player: str


class PersonView(View):
    id: str
    name: str
    seats: list[SeatView]
    # The ids of those who have been merged into them.
    merged: list[str]


class People(View):
    people: list[PersonView]


def seat_name(league: League, names: SeatNames, campaign: str, seat: str) -> str:
    if is_gm_seat(seat):
        return f"The GM of {league.campaigns[campaign].name}"
    return names.get((campaign, seat), WITHHELD)


def people(league: League, names: Mapping[str, str], players: SeatNames) -> People:
    seats, merged = defaultdict[str, list[SeatView]](list), defaultdict[str, list[str]](list)
    for (campaign, seat), person in league.linked_seats().items():
        table, player = league.campaigns[campaign].name, seat_name(league, players, campaign, seat)
        seats[person].append(
            SeatView(campaign_id=campaign, campaign=table, seat=seat, player=player)
        )
    for id in league.people:
        if (person := league.person(id)) != id:
            merged[person].append(id)
    standing = (id for id in league.people if league.person(id) == id)
    return People(
        people=[
            PersonView(id=id, name=names[id], seats=seats[id], merged=merged[id]) for id in standing
        ]
    )
