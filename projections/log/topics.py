"""What a log can be filtered by: topics in the game's own words, and types for programs."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import get_args

from domain import members, names
from domain.campaign import disputes
from domain.decider import AnyDecider
from domain.model import Command, Event
from domain.play import journeys
from domain.refusal import Malformed
from projections.game import Game


def _types_in(annotation: object) -> Iterator[str]:
    if isinstance(annotation, type) and issubclass(annotation, Command | Event):
        yield annotation.model_fields["type"].default
    for each in get_args(annotation):
        yield from _types_in(each)


_SHARED = {
    "Journal": ("journal",),
    "Free rolls": ("free_roll", "secret_roll", "reveal_roll"),
    "Rulings and imports": ("number_adjusted", "thing_granted", "row_imported"),
    "Reports": ("report_session", "agree_report"),
    "Corrections": ("entry_revised",),
    "Journeys": tuple(_types_in(journeys.Command)),
    "Disputes": tuple(_types_in(disputes.Command)),
    "Seats and devices": tuple(_types_in(members.Command)),
}


def topics(game: Game) -> Mapping[str, tuple[str, ...]]:
    """Each with the types of command and event that belong to it."""
    return {**game.views.topics, **_SHARED}


@cache
def types(decider: AnyDecider) -> frozenset[str]:
    fields = decider.entry_type.model_fields
    return frozenset(
        t for name in ("command", "events") for t in _types_in(fields[name].annotation)
    )


def check_type(decider: AnyDecider, type: str) -> None:
    if type.lower() not in types(decider):
        raise _unknown("type", "command or event", type, sorted(types(decider)))


def of_topic(game: Game | None, topic: str) -> tuple[str, ...]:
    known = topics(game) if game else {}
    if topic not in known:
        raise _unknown("topic", "topic", topic, list(known))
    return known[topic]


def _unknown(field: str, what: str, wanted: str, known: list[str]) -> Malformed:
    guess = names.nearest(wanted, known)
    hint = f" Did you mean {guess}?" if guess else ""
    message = f"There is no {what} called {wanted}.{hint}"
    return Malformed(f"unknown_{field}", message, suggestion=guess)
