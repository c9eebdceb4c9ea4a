"""Statements and histories: why a number is what it is, and where a Treasure or a bond has been.

A statement's lines are differences of the very state that the views show, so it always adds up.
"""

from collections.abc import Iterable
from typing import Any

from domain import names
from domain.campaign.state import Campaign
from domain.games import GAMES
from domain.model import Mark
from domain.refusal import Malformed, NotFound
from projections.game import View
from projections.games import VIEWS
from projections.narration import reason_of, sentence
from projections.walk import Beat, change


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


def _cause(campaign: Campaign, beat: Beat) -> dict[str, Any]:
    reason = reason_of(beat.step)
    return {
        "seq": beat.told.entry.seq,
        "session": beat.after.session.number,
        "text": sentence(campaign, beat.event) + (f" Reason: “{reason}”." if reason else ""),
        "note": beat.step.command.note,
        "mark": beat.step.command.mark,
        "corrected_by": beat.told.corrected_by,
    }


def statement(campaign: Campaign, beats: Iterable[Beat], id: str, of: str | None) -> Statement:
    game = GAMES[campaign.game]
    field, known = (of or game.score).lower(), game.numbers(campaign.story, id)
    if field not in known:
        raise Malformed("unknown_field", f"`of` is one of: {', '.join(known)}.")
    lines = [
        Line(**_cause(campaign, beat), change=found[0], balance=found[1])
        for beat in beats
        if (found := change(game, beat, id, field))
    ]
    return Statement(
        character=campaign.name_of(id),
        of=field,
        label=VIEWS[campaign.game].labels[field],
        balance=lines[-1].balance if lines else 0,
        lines=lines,
    )


def treasures(campaign: Campaign, beats: Iterable[Beat], wanted: str | None) -> Treasures:
    """Who held each Treasure when: all of them, or those with one name or id."""
    found: dict[str, TreasureHistory] = {}
    for beat in beats:
        if trace := VIEWS[campaign.game].trace(beat.event):
            new = TreasureHistory(id=trace.id, name=trace.name, lines=[])
            holder = campaign.name_of(trace.holder) if trace.holder else None
            line = Holding(**_cause(campaign, beat), holder=holder)
            found.setdefault(trace.id, new).lines.append(line)
    matches = [t for t in found.values() if not wanted or names.lookup(wanted, {t.id: t.name})]
    if wanted and not matches:
        raise NotFound.of(names.unknown("treasure", wanted, (t.name for t in found.values())))
    return Treasures(treasures=matches)


def bond(campaign: Campaign, beats: Iterable[Beat], one: str, other: str) -> BondHistory:
    views = VIEWS[campaign.game]
    return BondHistory(
        characters=[campaign.name_of(one), campaign.name_of(other)],
        lines=[Cause(**_cause(campaign, b)) for b in beats if views.bond(b.event) == {one, other}],
    )
