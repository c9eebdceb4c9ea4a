"""What new entries add to the database: themselves, and the rows of every view."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial

from eventsourcing.persistence import StoredEvent

from domain.campaign.corrected_history import corrected_since
from domain.campaign.state import Campaign
from domain.entry import Entry
from domain.game_list import GAMES
from domain.league.state import League
from domain.members import Stream, TextsErased
from domain.pending_history import PendingHistory
from infra import texts
from infra.leagues import tables
from infra.proof import merkle
from infra.store.database import Effect, Row, Transaction
from infra.streams import Head, snapshot_row
from projections import index


@dataclass
class PendingWrite:
    """Stored together or not at all, in the order of these fields."""

    entries: list[StoredEvent] = field(default_factory=list)
    first: list[Effect] = field(default_factory=list)
    rows: dict[str, list[Row]] = field(default_factory=lambda: defaultdict(list))
    effects: list[Effect] = field(default_factory=list)
    erases: bool = False
    # The last entry of each stream that it was decided on.
    heads: dict[str, int] = field(default_factory=dict)


class Projector:
    """Follows one stream. Live writes, restores and rebuilds all make their views here."""

    def __init__(
        self, change: PendingWrite, tail: PendingHistory, frontier: merkle.Frontier = ()
    ) -> None:
        self.tail = tail
        self._before = tail.state
        self._change = change
        self._frontier = frontier
        self._corrected: list[int] = []

    @property
    def head(self) -> Head:
        assert self.tail.state
        return Head(self.tail.decider, self.tail.state, self._frontier)

    def append(self, entry: Entry, line: bytes, state: Stream | None = None) -> index.IndexRow:
        self._change.entries.append(
            StoredEvent(entry.stream, entry.seq, self.tail.decider.name, line)
        )
        return self.project(entry, line, state)

    def project(self, entry: Entry, line: bytes, state: Stream | None = None) -> index.IndexRow:
        tail, change, stream = self.tail, self._change, entry.stream
        state = tail.add(entry, line, state)
        leaf = merkle.leaf_hash(line)
        self._frontier, hashes = merkle.append(self._frontier, entry.seq - 1, leaf)
        session = state.story.session.number if isinstance(state, Campaign) else 0
        row = index.index_row(entry, line, session)
        change.rows["entry_index"].append(
            (stream, entry.seq, b"".join(hashes), session, row.tags, None, None)
        )
        if entry.seq == 1:
            change.rows["streams"].append((stream, tail.decider.name, state.name))
        if tail.milestones and tail.milestones[-1] is state:
            change.rows["snapshots"].append(snapshot_row(tail.decider, state))
        if first := tail.decider.rewrites_from(entry):
            self._corrected.append(first)
            change.rows["corrections"].append((stream, entry.seq))
        for event in entry.events:
            if isinstance(event, TextsErased):
                change.effects.append(partial(texts.erase, stream=stream, refs=event.texts))
                change.erases = True
        return row

    def finish(self) -> None:
        """The views that follow from all the new entries together."""
        tail, before = self.tail, self._before
        if not tail.lines:
            return
        if isinstance(tail.state, League):
            entries = tail.entries(tail.base + 1, tail.seq)
            self._change.effects.append(tables.league_effect(tail.state, entries))
        elif isinstance(tail.state, Campaign):
            self._finish_campaign(before if isinstance(before, Campaign) else None, tail.state)

    def _finish_campaign(self, before: Campaign | None, campaign: Campaign) -> None:
        effects, starts = self._change.effects, list(self._corrected)
        tie, old_tie = campaign.league, before.league if before else None
        if old_tie and old_tie != tie:
            effects.append(partial(tables.forget_campaign, old_tie.league, campaign.id))
        if tie:
            # A campaign that joins brings its whole past.
            starts.append(self.tail.base + 1 if tie == old_tie else 1)
        if not starts:
            return
        story, window = corrected_since(GAMES[campaign.game], self.tail, min(starts), campaign.seq)
        if self._corrected:
            rows = list(index.reindex(story.session.number, window))
            effects.append(partial(_reindex, campaign.id, rows))
        if tie and (effect := tables.campaign_effect(before, campaign, story, window)):
            effects.append(effect)


def _reindex(stream: str, rows: list[index.IndexRow], transaction: Transaction) -> None:
    transaction.execute_many(
        "UPDATE entry_index SET session = ?, tags = ?, status = ?, corrected_by = ? "
        "WHERE stream = ? AND seq = ?",
        [(f.session, f.tags, f.status, f.corrected_by, stream, f.seq) for f in rows],
    )
