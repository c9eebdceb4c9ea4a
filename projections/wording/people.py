"""What a league says of its people, in words."""

from typing import assert_never

from domain.league import cards, people, qualifying
from domain.league.nights import is_gm_seat
from domain.league.signing_in import SignedIn
from domain.league.state import League


def sentence(
    league: League, event: people.Event | qualifying.Event | SignedIn | cards.Event
) -> str:
    def name(person: str | None) -> str:
        return league.people[person].name if person else "nobody"

    def table_called(campaign: str) -> str:
        return league.campaigns[campaign].name

    match event:
        case people.PersonAdded():
            return f"{event.name} joined the roster."
        case cards.CardUsed(use=use):
            used = f"The card of {name(event.person)} was used at {table_called(use.campaign)}"
            if use.origin:
                return f"{used}, to fetch a character from {table_called(use.origin)}."
            return f"{used}."
        case cards.CardReplaced():
            return f"The card of {name(event.person)} was replaced."
        case SignedIn():
            return f"{name(event.person)} signed in."
        case people.PersonRenamed():
            return f"A name on the roster was changed to {event.name}."
        case people.SeatLinked():
            seat = "The GM's chair" if is_gm_seat(event.seat) else "A seat"
            seat += f" at {league.campaigns[event.campaign].name}"
            if event.person is None:
                return f"{seat} no longer counts for {name(event.former)}."
            former = f", and no longer for {name(event.former)}" if event.former else ""
            return f"{seat} now counts for {name(event.person)}{former}."
        case people.PersonMerged(into=None):
            return f"{name(event.person)} is a person of their own again."
        case people.PersonMerged():
            return f"{name(event.person)} is the same person as {name(event.into)}."
        case people.PersonAdjusted(adjustment=made):
            season = f" in {league.seasons[made.season].name}" if made.season else ""
            whose = f"The score of {name(event.person)}{season}"
            return f"{whose} was adjusted by {made.by:+}: “{made.reason}”."
        case qualifying.SeasonEntered():
            did = "entered" if event.entered else "withdrew from"
            return f"{name(event.person)} {did} {league.seasons[event.season].name}."
        case qualifying.FinalNamed():
            table, season = league.campaigns[event.campaign].name, league.seasons[event.season].name
            return (
                f"A session of {table} is {'' if event.ref else 'no longer '}the final of {season}."
            )
        case _:
            assert_never(event)
