"""Hands entries to views. Each is read and folded once, however many views take it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from domain.campaign.decider import CampaignDecider
from domain.campaign.state import Campaign
from domain.entry import Entry
from domain.pending_history import PendingHistory
from infra.log.view import NewEntry, View
from projections.audit.changes import Change, changes

# Each view, with the last entry that it has had.
Takers = Sequence[tuple[View, int]]
# One step is taken for this many bytes of entries before the next, which keeps its code in the
# processor's cache.
_STRETCH_BYTES = 128 * 1024


def feed(views: Takers, history: PendingHistory, lines: Iterable[bytes]) -> None:
    decider = history.decider
    # A stretch holds each entry's state, and each of a league's has its own list of campaigns.
    most = _STRETCH_BYTES if isinstance(decider, CampaignDecider) else 0
    for stretch in _stretches(lines, most):
        read = [(decider.parse(line), line) for line in stretch]
        for corrects, alike in groupby(read, lambda each: bool(decider.rewrites_from(each[0]))):
            if corrects:
                for entry, line in alike:
                    _correct([view for view, at in views if at < entry.seq], history, entry, line)
            else:
                _hand_over(views, [_fold(history, *each) for each in alike])


def _stretches(lines: Iterable[bytes], most_bytes: int) -> Iterator[list[bytes]]:
    stretch, size = [], 0
    for line in lines:
        stretch.append(line)
        if (size := size + len(line)) >= most_bytes:
            yield stretch
            stretch, size = [], 0
    yield stretch


def _fold(history: PendingHistory, entry: Entry, line: bytes) -> tuple[NewEntry, Change | None]:
    decider, before, change, after = history.decider, history.state, None, None
    if isinstance(decider, CampaignDecider) and isinstance(before, Campaign):
        [change] = changes(decider.game, history, before.story, entry)
        after = decider.after(before, entry, change.now.after)
    history.add(entry, line, after)
    return NewEntry.of(entry, line, before, history), change


def _hand_over(views: Takers, folded: Sequence[tuple[NewEntry, Change | None]]) -> None:
    for view, at in views:
        for new, change in folded[max(at + 1 - folded[0][0].entry.seq, 0) :]:
            if change:
                view.change(change, new)
            view.follow(new)


def _correct(views: Sequence[View], history: PendingHistory, entry: Entry, line: bytes) -> None:
    """Its changes may be very many, so they are never all held at once."""
    decider, before = history.decider, history.state
    assert isinstance(decider, CampaignDecider) and isinstance(before, Campaign)
    history.add(entry, line)
    new = NewEntry.of(entry, line, before, history)
    for change in changes(decider.game, history, before.story, entry):
        for view in views:
            view.change(change, new)
    for view in views:
        view.follow(new)
