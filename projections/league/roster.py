"""A league's people, and the seats that are theirs."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from domain.league.nights import is_gm_seat
from domain.league.people import number_of
from domain.league.state import League
from domain.names import folded
from domain.texts import WITHHELD
from projections.game import Choice, View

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


def seat_view(league: League, players: SeatNames, campaign: str, seat: str) -> SeatView:
    table, player = league.campaigns[campaign].name, seat_name(league, players, campaign, seat)
    return SeatView(campaign_id=campaign, campaign=table, seat=seat, player=player)


class Belongings(NamedTuple):
    """By person: their seats, each with its campaign, and those who were merged into them."""

    seats: Mapping[str, list[tuple[str, str]]]
    merged: Mapping[str, list[str]]

    def size(self) -> int:
        return sum(map(len, self.seats.values())) + sum(map(len, self.merged.values()))


def belongings(league: League) -> Belongings:
    seats, merged = defaultdict[str, list[tuple[str, str]]](list), defaultdict[str, list[str]](list)
    for seat, person in league.linked_seats().items():
        seats[person].append(seat)
    for id in league.people:
        if (person := league.person(id)) != id:
            merged[person].append(id)
    return Belongings(dict(seats), dict(merged))


def people(league: League, names: Mapping[str, str], players: SeatNames) -> People:
    seats, merged = belongings(league)
    return People(
        people=[
            PersonView(
                id=id,
                name=names[id],
                seats=[seat_view(league, players, *seat) for seat in seats.get(id, ())],
                merged=merged.get(id, []),
            )
            for id in league.people
            if league.person(id) == id
        ]
    )


def choices(listed: People) -> list[Choice]:
    """For a form. Those who share a name have their number and their tables beside it."""
    sharing = Counter(folded(each.name) for each in listed.people)

    def label(person: PersonView) -> str:
        tables = dict.fromkeys(seat.campaign for seat in person.seats)
        apart = ", ".join((f"#{number_of(person.id)}", *tables))
        return f"{person.name} ({apart})" if sharing[folded(person.name)] > 1 else person.name

    return [Choice(p.id, label(p)) for p in sorted(listed.people, key=lambda p: folded(p.name))]
