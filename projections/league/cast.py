"""What a league knows of a campaign's characters: whose each is, and their own score."""

from collections.abc import Container, Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from domain.campaign.state import Campaign
from domain.league.results import Finals, Result
from domain.texts import seat_id
from projections.game import Game
from projections.table.party import scores


class Roster(NamedTuple):
    # Each with the campaign's own score.
    characters: list[Result]
    # The names of those whom a correction unmade. A season past its deadline still ranks them.
    unmade: dict[str, str]
    # Of those who have changed hands, the seat that each was made for.
    first_seats: dict[str, str]


class Line(NamedTuple):
    """One character on a roster. Those whom a correction unmade have no seat."""

    character: str
    seat: str
    # Their order breaks ties.
    nth: int
    name: str
    score: int = 0
    dead: int = 0
    retired: int = 0
    first_seat: str | None = None


def lines(game: Game, campaign: Campaign, only: Container[str] | None = None) -> Iterator[Line]:
    """Of the unmade, and of everybody else or `only` some."""
    score, standing = scores(game, campaign), campaign.story.characters
    for nth, (id, c) in enumerate(standing.items()):
        if only is None or id in only:
            first = seat_id(campaign.first_players[id]) if c.former_players else None
            yield Line(id, seat_id(c.player), nth, c.name, score[id], +c.dead, +c.retired, first)
    for nth, (id, name) in enumerate(campaign.cast.items()):
        if id not in standing:
            yield Line(id, "", nth, name)


def moved_lines(game: Game, before: Campaign, after: Campaign) -> tuple[set[Line], set[Line]]:
    """Those that differ: as they were, and as they are."""
    was, now, only = before.story, after.story, None
    if [*was.characters] == [*now.characters][: len(was.characters)]:
        only = {c.id for c in now.changed_since(was)}
    old, new = (set(lines(game, each, only)) for each in (before, after))
    return old - new, new - old


def roster_of(some: Iterable[Line]) -> Roster:
    found = Roster([], {}, {})
    for id, seat, _, name, score, dead, retired, first in sorted(some, key=attrgetter("nth")):
        if first:
            found.first_seats[id] = first
        if seat:
            found.characters.append(
                Result(
                    character=id,
                    name=name,
                    seat=seat,
                    score=score,
                    raw=score,
                    dead=bool(dead),
                    retired=bool(retired),
                )
            )
        else:
            found.unmade[id] = name
    return found


def roster(game: Game, campaign: Campaign) -> Roster:
    return roster_of(lines(game, campaign))


def on_record(recorded: Finals) -> Roster:
    """Of a campaign that has gone, the organiser may learn no name that is not on record."""
    return Roster(list(recorded.results), {}, {})
