"""Statements and the dice report. They are one view, as both come of one walk through the story."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from domain.campaign.corrected_history import CorrectedEntry, is_play
from domain.campaign.state import Campaign
from domain.play.story import Story
from domain.stream import Stream
from infra.store.pending import PendingWrite
from infra.views import dice, statements
from infra.views.view import NewEntry, StoredView
from projections.audit.applied_events import apply_events
from projections.audit.dice_report import Count, counts
from projections.audit.statements import movements
from projections.game import Game, Games


class _Account(NamedTuple):
    """What one entry adds, and the story after it."""

    lines: list[statements.Stored]
    counts: list[Count]
    story: Story


class Accounts(StoredView):
    name = "accounts"
    version = 1
    tables = (*statements.TABLES, *dice.TABLES)

    def __init__(self, games: Games) -> None:
        self._games = games

    def apply(
        self, before: Stream | None, new: NewEntry, after: Stream, write: PendingWrite
    ) -> None:
        if not isinstance(before, Campaign):
            return
        game, entry = self._games[before.game], new.entry
        if is_play(game.rules, entry.command):
            played = CorrectedEntry(entry, is_play=True)
            known = new.decision.stories if new.decision else ()
            account = _account(game, before.story, played, known)
            statements.add(write, played, entry.seq, account.lines)
            dice.add(write, after.id, entry.seq, account.counts, 1)
            dice.note_players(write, after.id, entry.seq, played.steps)
        elif new.rewritten:
            _correct(game, after.id, entry.seq, *new.rewritten, write)


def _account(
    game: Game, story: Story, corrected: CorrectedEntry, known: Sequence[Story] = ()
) -> _Account:
    places = ((s, e) for s, step in enumerate(corrected.steps) for e in range(len(step.events)))
    lines = []
    for applied in apply_events(game.rules, story, [corrected], known):
        story = applied.after
        where = corrected.corrected_by, *next(places), story.session.number
        lines += [statements.Stored(*where, *each) for each in movements(game.rules, applied)]
    return _Account(lines, list(counts(game, corrected, story)), story)


def _correct(
    game: Game,
    stream: str,
    correction: int,
    story: Story,
    window: Iterable[CorrectedEntry],
    write: PendingWrite,
) -> None:
    """Tells the story with and without the correction, and writes only where the two differ."""
    old_story, parted = story, False
    gone: list[tuple[int, statements.Stored]] = []
    for corrected in (each for each in window if each.is_play):
        seq, revised = corrected.entry.seq, corrected.corrected_by == correction
        was = replace(corrected, revisions=corrected.revisions[:-1]) if revised else corrected
        parted |= revised
        new = _account(game, story, corrected)
        old = _account(game, old_story, was) if parted else new
        story, old_story = new.story, old.story
        if revised or new.lines != old.lines:
            gone += [(seq, line) for line in old.lines]
            statements.add(write, corrected, correction, new.lines)
        if new.counts != old.counts:
            dice.add(write, stream, seq, old.counts, -1)
            dice.add(write, stream, seq, new.counts, 1)
        if revised:
            dice.note_players(write, stream, seq, corrected.steps)
    write.effects.append(partial(statements.take_away, stream, correction, gone))
