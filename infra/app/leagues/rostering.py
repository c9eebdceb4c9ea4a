"""The organiser's work on the roster: adding a list of names, and seeing whose seats are whose."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from domain import names
from domain.league.nights import is_gm_seat
from domain.league.people import AddPerson
from domain.league.state import League
from domain.model import Command
from domain.refusal import Refusal
from infra.app.access.admission import Access
from infra.app.leagues import views
from infra.app.writing import recording
from infra.ledger.draft import Draft
from infra.store.database import Reads
from infra.views import people, places, player_names
from infra.views.board_rows import ALL_TIME
from infra.views.people import PeopleBoard
from projections.game import View
from projections.league import namesakes, points, roster
from projections.league.namesakes import Somebody, Suggestion
from projections.league.roster import PersonView, SeatView

# Whether a name that is on the roster, or in the list already, is left out or is somebody else's.
Repeats = Literal["skip", "add"]


class NamesToCheck(Refusal):
    """Nobody can be taken off a roster, so a list is shown as it was read before it is added."""

    def __init__(self, new: Sequence[str], repeated: Sequence[str]) -> None:
        super().__init__("unconfirmed", "Look at the names, and then confirm them.")
        self.new, self.repeated = new, repeated


async def add_all(access: Access, listed: Sequence[AddPerson], repeats: Repeats | None) -> None:
    stream = access.league.id

    def sift(draft: Draft) -> Sequence[Command]:
        league = draft.league(stream)
        refs = [league.text_for(each.name) for each in league.people.values()]
        there = {names.folded(name) for name in draft.texts(stream).words(refs).values()}
        new, repeated = list[AddPerson](), list[AddPerson]()
        for each in listed:
            (repeated if names.folded(each.name) in there else new).append(each)
            there.add(names.folded(each.name))
        if repeats == "add":
            return listed
        if not new or (repeats is None and listed[1:]):
            raise NamesToCheck([each.name for each in new], [each.name for each in repeated])
        return new

    await recording.record(access, listed, prepare=sift)


class Double(View):
    person: PersonView
    into: PersonView


class Roll(View):
    """All that there is to do on the roster. Each list is in the order of its names."""

    people: list[PersonView]
    suggestions: list[Suggestion]
    doubles: list[Double]
    # The seats and the GMs' chairs that are nobody's.
    unlinked: list[SeatView]


async def roll(access: Access) -> Roll:
    league, database = access.league, access.ledger.database
    return await views.read(access.app, league, lambda: _roll(database, league))


def _roll(reads: Reads, league: League) -> Roll:
    tables = [*places.rosters(reads, league, None)]
    players = player_names.by_seat(reads, [*{*tables, *league.links}])
    called = player_names.of_people(reads, league, league.people)
    listed = {each.id: each for each in roster.people(league, called, players).people}
    sat, seats = defaultdict[str, set[object]](set), {s for s in players if s[0] in tables}
    for who, campaign, seat, *session in people.sittings(reads, PeopleBoard(league.id, ALL_TIME)):
        seats.add((campaign, seat))
        if not is_gm_seat(seat):
            sat[who].add((campaign, *session))
    loose = (roster.seat_view(league, players, *s) for s in seats if not league.whose(*s))
    unlinked = sorted(loose, key=lambda s: (names.folded(s.player), s.campaign, s.seat))
    everybody = {id: Somebody(each.name, sat[id]) for id, each in listed.items()}
    played = [
        (each, sat[points.who(each.campaign_id, each.seat, None)])
        for each in unlinked
        if not is_gm_seat(each.seat)
    ]
    return Roll(
        people=sorted(listed.values(), key=lambda each: names.folded(each.name)),
        suggestions=namesakes.suggestions(played, everybody),
        doubles=[Double(person=listed[a], into=listed[b]) for a, b in namesakes.doubles(everybody)],
        unlinked=unlinked,
    )
