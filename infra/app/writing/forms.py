"""Sending a form at a live table: what is recorded is what it showed, and nothing else is lost."""

import asyncio
from collections.abc import Collection, Sequence
from contextlib import suppress
from hashlib import blake2b
from typing import NamedTuple

from domain import limits
from domain.campaign.corrected_history import is_play
from domain.campaign.state import Campaign
from domain.decider import Decision
from domain.dice import Chance, lowest_dice
from domain.model import Command
from domain.refusal import Refusal
from domain.stream import Stream
from infra.app.access.admission import Access
from infra.app.writing import taking_back, unsent
from infra.app.writing.recording import Recorded, record
from infra.app.writing.unsent import Begun, Filled, Page
from infra.ledger.draft import Draft, not_last
from infra.log import index
from infra.log.repository import Head
from projections.table.forecasts import Drop, Forecast, Ruling, forecast
from projections.table.unsent import ended
from projections.viewer import Viewer

# Each form's commands, in the order in which they would be recorded.
_Forms = Sequence[Sequence[Command]]


class Action(NamedTuple):
    commands: Sequence[Command]
    # With its other forms that are filled in.
    page: Page
    # A bare button takes along the forms that it would drop. A form was filled in without them.
    is_bare: bool = False
    # Its sender has asked for those forms to be recorded now, and for the action to wait.
    waits: bool = False


class Outlook(NamedTuple):
    forms: _Forms
    # Those of the forms that apply.
    commands: Sequence[Command]
    after: Campaign
    forecast: Forecast
    viewer: Viewer
    # The ids of the page's other forms that are among them.
    along: Sequence[str] = ()
    # The moves that it would end, which some page has begun.
    lost: Collection[str] = ()


class Unconfirmed(Refusal):
    """Nothing is recorded until its sender has seen this forecast."""

    def __init__(self, outlook: Outlook, *, changed: bool) -> None:
        super().__init__("unconfirmed", "Look at what this would do, and then confirm it.")
        self.forecast, self.viewer, self.changed = outlook.forecast, outlook.viewer, changed


def _decide(
    access: Access, draft: Draft, forms: _Forms, last: Chance
) -> list[tuple[Command, Decision[Stream]]]:
    stream, decided = access.state.id, []
    for form in forms:
        trimmed = access.game.views.trim(draft.campaign(stream).story, form)
        for nth, command in enumerate(trimmed, 1):
            chance = last if form is forms[-1] and nth == len(trimmed) else not_last
            decided.append((command, draft.decide(stream, command, access.by, chance)))
    return decided


def _try(access: Access, head: Head, forms: _Forms) -> Outlook:
    stream, draft = head.state.id, access.ledger.scratch(head)
    before = draft.campaign(stream)
    commands, decisions = zip(*_decide(access, draft, forms, lowest_dice), strict=True)
    after = draft.campaign(stream)
    foreseen = forecast(access.game, before, decisions, draft.history(stream))
    viewer = Viewer(after, access.by, draft.texts(stream).unsaved())
    return Outlook(forms, commands, after, foreseen, viewer)


def _ready(access: Access, head: Head, forms: Sequence[Filled], room: int) -> list[Filled]:
    """Those that could be recorded together. Only an act's last command may roll, so none does."""
    ready: list[Filled] = []
    for form in forms:
        with suppress(Refusal):
            plays = all(is_play(access.game.rules, command) for command in form.commands)
            if plays and 0 < len(form.commands) <= room:
                together = [each.commands for each in (*ready, form)]
                _decide(access, access.ledger.scratch(head), together, not_last)
                ready.append(form)
                room -= len(form.commands)
    return ready


def _drop(begun: Begun, lost: dict[str, str]) -> Drop:
    marks = [mark for mark in lost if mark in begun.marks]
    id = blake2b(repr((begun.who, marks)).encode(), digest_size=8).hexdigest()
    return Drop(id=id, who=begun.who, moves=[*dict.fromkeys(lost[mark] for mark in marks)])


class _Surroundings:
    """All that an action's forecast takes from beyond the campaign's state. Making it blocks."""

    def __init__(self, access: Access, action: Action) -> None:
        self._access, self._action, page = access, action, action.page
        self._own = dict(zip((form.id for form in page.forms), page.marks(access), strict=True))
        self._others = unsent.elsewhere(access, page)
        old = taking_back.taken_back(access, action.commands[-1])
        in_league = access.campaign.league is not None
        self._ruling = old and Ruling(seq=old.seq, recorded_at=old.recorded_at, in_league=in_league)

    def outlook(self, head: Head) -> Outlook:
        access, action, own = self._access, self._action, self._own
        outlook = _try(access, head, [action.commands])
        lost = self._lost(head, outlook)
        due = [form for form in action.page.forms if own[form.id] & lost.keys()]
        ready = _ready(access, head, due, limits.BATCH - len(action.commands))
        along, forms = [form.id for form in ready], [form.commands for form in ready]
        if action.waits:
            if not ready:
                raise Refusal("nothing_chosen", "What you filled in can no longer be recorded.")
            outlook = _try(access, head, forms)._replace(along=along)
        elif (
            ready
            and action.is_bare
            and is_play(access.game.rules, action.commands[-1])
            # A form that would keep some of its lines is its owner's to send.
            and all(own[id] <= lost.keys() for id in along)
        ):
            with suppress(Refusal):
                outlook = _try(access, head, [*forms, action.commands])._replace(along=along)
        return self._with_drops(head, outlook, first=bool(ready and not outlook.along))

    def _lost(self, head: Head, outlook: Outlook) -> dict[str, str]:
        assert isinstance(head.state, Campaign)
        begun = set[str]().union(*self._own.values(), *(each.marks for each in self._others))
        return ended(self._access.game, head.state, outlook.after, begun)

    def _with_drops(self, head: Head, outlook: Outlook, *, first: bool) -> Outlook:
        left = (marks for id, marks in self._own.items() if id not in outlook.along)
        lost, begun = self._lost(head, outlook), [Begun(None, set[str]().union(*left))]
        drops = [_drop(each, lost) for each in begun + self._others if each.marks & lost.keys()]
        more = {"drops": drops, "may_wait": first, "takes_back": self._ruling}
        return outlook._replace(forecast=outlook.forecast.model_copy(update=more), lost=lost)


async def preview(access: Access, action: Action) -> Outlook:
    access.member_in(access.state)
    return await asyncio.to_thread(lambda: _Surroundings(access, action).outlook(access.head))


def _promised(access: Access, seen: int, forms: _Forms) -> list[str] | None:
    """What they would have done as things stood at that entry. None if they were refused."""
    ledger, stream = access.ledger, access.state.id
    try:
        decider, state = ledger.streams.load(stream, seen)
        then = Head(decider, state, index.frontier(ledger.database, stream, state.seq))
        return _try(access, then, forms).forecast.promise()
    except Refusal:
        return None


async def submit(
    access: Access,
    action: Action,
    *,
    seen: int | None,
    confirmed: bool,
    dropping: Collection[str],
    expect: int | None = None,
) -> tuple[Recorded, Sequence[str]]:
    """What was recorded, and the ids of the page's other forms that went with it.

    `seen` is the last entry that the form took in. Later ones matter only if they alter it.
    `dropping` has the id of each `Drop` that its sender was shown.
    """
    access.member_in(access.state)
    surroundings = await asyncio.to_thread(_Surroundings, access, action)
    along: list[str] = []
    dropped: list[str] = []

    def check(draft: Draft) -> Sequence[Command]:
        head = draft.head(access.state.id)
        outlook = surroundings.outlook(head)
        now, along[:] = outlook.forecast, outlook.along
        changed = bool(
            seen
            and seen != head.state.seq
            and _promised(access, seen, outlook.forms) != now.promise()
        )
        unseen = any(drop.id not in dropping for drop in now.drops)
        if changed or unseen or (now.must_be_confirmed() and not confirmed):
            along.clear()
            raise Unconfirmed(outlook, changed=changed)
        dropped[:] = outlook.lost if any(drop.who for drop in now.drops) else ()
        return outlook.commands

    recorded = await record(access, action.commands, expect=expect, prepare=check)
    if dropped:
        await asyncio.to_thread(unsent.forget, access, dropped)
    return recorded, along
