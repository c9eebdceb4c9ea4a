"""Statements and histories: why a number is what it is, and where a Treasure or a bond has been.

A statement's lines are differences of the very state that the views show, so it always adds up.
"""

from collections.abc import Iterable
from typing import Any

from domain import names
from domain.campaign.state import Campaign
from domain.model import Mark
from domain.refusal import Malformed, NotFound
from projections.applied_events import AppliedEvent, change
from projections.game import Game, View
from projections.narration import reason_of, sentence


class Cause(View):
    seq: int
    session: int
    text: str
    note: str | None
    mark: Mark | None
    corrected_by: int | None


class Line(Cause):
    change: int
    balance: int


class Statement(View):
    character: str
    of: str
    label: str
    balance: int
    lines: list[Line]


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


def _cause(game: Game, campaign: Campaign, applied: AppliedEvent) -> dict[str, Any]:
    reason = reason_of(applied.step)
    return {
        "seq": applied.corrected.entry.seq,
        "session": applied.after.session.number,
        "text": sentence(game, campaign, applied.event)
        + (f" Reason: “{reason}”." if reason else ""),
        "note": applied.step.command.note,
        "mark": applied.step.command.mark,
        "corrected_by": applied.corrected.corrected_by,
    }


def statement(
    game: Game, campaign: Campaign, applied_events: Iterable[AppliedEvent], id: str, of: str | None
) -> Statement:
    field, known = (of or game.rules.score).lower(), game.rules.numbers(campaign.story, id)
    if field not in known:
        raise Malformed("unknown_field", f"`of` is one of: {', '.join(known)}.")
    lines = [
        Line(**_cause(game, campaign, applied), change=found[0], balance=found[1])
        for applied in applied_events
        if (found := change(game.rules, applied, id, field))
    ]
    return Statement(
        character=campaign.name_of(id),
        of=field,
        label=game.views.labels[field],
        balance=lines[-1].balance if lines else 0,
        lines=lines,
    )


def treasures(
    game: Game, campaign: Campaign, applied_events: Iterable[AppliedEvent], wanted: str | None
) -> Treasures:
    """Who held each Treasure when: all of them, or those with one name or id."""
    found: dict[str, TreasureHistory] = {}
    for applied in applied_events:
        if trace := game.views.trace(applied.event):
            new = TreasureHistory(id=trace.id, name=trace.name, lines=[])
            holder = campaign.name_of(trace.holder) if trace.holder else None
            line = Holding(**_cause(game, campaign, applied), holder=holder)
            found.setdefault(trace.id, new).lines.append(line)
    matches = [t for t in found.values() if not wanted or names.lookup(wanted, {t.id: t.name})]
    if wanted and not matches:
        raise NotFound.of(names.unknown("treasure", wanted, (t.name for t in found.values())))
    return Treasures(treasures=matches)


def bond(
    game: Game, campaign: Campaign, applied_events: Iterable[AppliedEvent], one: str, other: str
) -> BondHistory:
    views = game.views
    return BondHistory(
        characters=[campaign.name_of(one), campaign.name_of(other)],
        lines=[
            Cause(**_cause(game, campaign, b))
            for b in applied_events
            if views.bond(b.event) == {one, other}
        ],
    )
