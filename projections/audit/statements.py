"""Statements and histories: why a number is what it is, and where a Treasure or a bond has been.

A statement's lines are differences of the very state that the views show, so it always adds up.
"""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any, NamedTuple

from domain import names
from domain.campaign.state import Campaign
from domain.entry import Entry, Step
from domain.model import Event, Mark
from domain.play.game import AnyRules
from domain.play.journeys import Brought
from domain.play.reports import own_date
from domain.refusal import Malformed, NotFound
from projections.audit.changes import AppliedEvent
from projections.game import Game, View
from projections.wording.narration import reason_of, sentence


class Cause(View):
    seq: int
    session: int
    text: str
    note: str | None
    mark: Mark | None
    corrected_by: int | None
    # Of an imported row, or a report.
    played_on: date | None = None
    # Where a journey brought the change: the campaign whose statement explains it.
    elsewhere: str | None = None


class Line(Cause):
    change: int
    balance: int


class TakenAway(Cause):
    """A line that stood until the correction or undo `taken_by`. It is in no balance."""

    change: int
    taken_by: int


class Statement(View):
    character: str
    of: str
    label: str
    balance: int
    lines: list[Line]
    taken_away: list[TakenAway]
    # The cursor for the next page, if there is more: pass it as `after`.
    next: int | None = None


class Movement(NamedTuple):
    """What one event did to one number."""

    character: str
    field: str
    change: int


class Holding(Cause):
    holder: str | None


class TreasureHistory(View):
    id: str
    name: str
    lines: list[Holding]


class Treasures(View):
    treasures: list[TreasureHistory]


class BondHistory(View):
    characters: list[str]
    lines: list[Cause]


def movements(game: AnyRules, applied: AppliedEvent) -> Iterator[Movement]:
    before, after = applied.before, applied.after
    for id in (character.id for character in after.changed_since(before)):
        old = game.numbers(before, id) if id in before.characters else {}
        for field, number in game.numbers(after, id).items():
            if change := number - old.get(field, 0):
                yield Movement(id, field, change)


def why(game: Game, campaign: Campaign, step: Step, event: Event) -> dict[str, Any]:
    """A cause's words. They are never stored, as they use the names that characters have now."""
    reason = reason_of(step)
    return {
        "text": sentence(game, campaign, event) + (f" Reason: “{reason}”." if reason else ""),
        "note": step.command.note,
        "mark": step.command.mark,
        "played_on": own_date(step.command),
        "elsewhere": event.origin.campaign if isinstance(event, Brought) else None,
    }


class Deed(NamedTuple):
    """One event, in its entry as that now stands."""

    step: Entry
    event: Event
    session: int
    corrected_by: int | None


def _cause(game: Game, campaign: Campaign, deed: Deed) -> dict[str, Any]:
    place = {"seq": deed.step.seq, "session": deed.session, "corrected_by": deed.corrected_by}
    return place | why(game, campaign, deed.step, deed.event)


def heading(game: Game, campaign: Campaign, id: str, of: str | None) -> Statement:
    """A statement that has no lines yet."""
    rules, story = game.rules, campaign.story
    field, known = rules.number_called(story, of or rules.score), rules.numbers(story, id)
    if field not in known:
        called = (rules.counters(story).get(each, each) for each in known)
        raise Malformed("unknown_field", f"`of` is one of: {', '.join(called)}.")
    return Statement(
        character=campaign.name_of(id),
        of=field,
        label=game.labels(story)[field],
        balance=known[field],
        lines=[],
        taken_away=[],
    )


def treasures(
    game: Game, campaign: Campaign, deeds: Iterable[Deed], wanted: str | None
) -> Treasures:
    """Who held each Treasure when: all of them, or those with one name or id."""
    found: dict[str, TreasureHistory] = {}
    for deed in deeds:
        if trace := game.views.trace(deed.event):
            new = TreasureHistory(id=trace.id, name=trace.name, lines=[])
            holder = campaign.name_of(trace.holder) if trace.holder else None
            line = Holding(**_cause(game, campaign, deed), holder=holder)
            found.setdefault(trace.id, new).lines.append(line)
    matches = [t for t in found.values() if not wanted or names.lookup(wanted, {t.id: t.name})]
    if wanted and not matches:
        raise NotFound.of(names.unknown("treasure", wanted, (t.name for t in found.values())))
    return Treasures(treasures=matches)


def bond(
    game: Game, campaign: Campaign, deeds: Iterable[Deed], one: str, other: str
) -> BondHistory:
    views = game.views
    return BondHistory(
        characters=[campaign.name_of(one), campaign.name_of(other)],
        lines=[
            Cause(**_cause(game, campaign, deed))
            for deed in deeds
            if views.bond(deed.event) == {one, other}
        ],
    )
