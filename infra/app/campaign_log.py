"""Feeds a campaign's stored history to the projections. It blocks, so use it in a thread."""

from collections.abc import Iterator
from itertools import islice

from domain.campaign.corrected_history import CorrectedEntry, corrected_between, with_revisions
from domain.campaign.state import Campaign
from domain.entry import Entry
from domain.play.story import Story
from domain.refusal import NotFound
from infra.app import paging
from infra.app.access import Access
from infra.views import index
from projections import replay
from projections.replay import Frame, Replay, Telling


class CampaignLog:
    def __init__(self, access: Access) -> None:
        self.campaign = access.campaign
        self._access = access
        self._game = access.game
        self._history = access.history
        self._database = access.ledger.database

    def at(self, seq: int | None) -> Campaign:
        """The campaign as it stood after that entry, mistakes and all."""
        if seq is None or seq == self.campaign.seq:
            return self.campaign
        self.check_seq(seq)
        state: Campaign = self._history.state_at(seq)
        return state

    def check_seq(self, seq: int) -> None:
        if seq > self.campaign.seq:
            last = self.campaign.seq
            raise NotFound("unknown_entry", f"There is no entry {seq}; the last is {last}.")

    def corrections(self, since: int) -> list[Entry]:
        return index.corrections(self._database, self._access.head.decider, self.campaign, since)

    def entries(self, first: int = 1, last: int | None = None) -> Iterator[CorrectedEntry]:
        entries = self._history.entries(first, last or self.campaign.seq)
        return with_revisions(self._game.rules, entries, self.corrections(first))

    def corrected(self, first: int, last: int) -> tuple[Story, Iterator[CorrectedEntry]]:
        return corrected_between(self._game.rules, self._history, self.corrections, first, last)

    def story_after(self, seq: int, telling: Telling) -> Story:
        self.check_seq(seq)
        return self.at(seq).story if telling == "recorded" else self.corrected(seq + 1, seq)[0]

    def session_of(self, seq: int) -> int:
        self.check_seq(seq)
        return index.session_of(self._database, self.campaign.id, seq)

    def span(self, session: int) -> tuple[int, int]:
        if not (seqs := index.session_span(self._database, self.campaign, session)):
            last = self.campaign.story.session.number
            raise NotFound("unknown_session", f"There is no session {session}; the last is {last}.")
        return seqs[0], seqs[-1]

    def frames(self, first: int, last: int, telling: Telling) -> Iterator[Frame]:
        if first == 1:
            blank = self.at(1).story
            yield next(
                (corrected, (corrected.entry,), blank, blank) for corrected in self.entries(1, 1)
            )
            first = 2
        if first > last:
            return
        if telling == "corrected":
            yield from replay.corrected_frames(
                self._game, self.campaign, *self.corrected(first, last)
            )
            return
        state, decider = self.at(first - 1), self._access.head.decider
        for corrected in self.entries(first, last):
            before, entry = state, corrected.entry
            # Each correction has a snapshot, which is quicker to read than to work out.
            stored = self.at(entry.seq) if decider.rewrites_from(entry) else None
            state = stored or decider.fold(state, [entry], self._history)
            yield corrected, (corrected.entry,), before.story, state.story

    def replay(self, session: int | None, telling: Telling, after: int, limit: int) -> Replay:
        session = self.campaign.story.session.number if session is None else session
        first, last = self.span(session)
        frames = islice(self.frames(max(first, after + 1), last, telling), limit)
        every_step = (replay.replay_step(self._game, self.campaign, frame) for frame in frames)
        steps = paging.fill(self._access, every_step, paging.PAGE_BYTES).rows
        more = steps and steps[-1].seq < last
        return Replay(
            session=session, telling=telling, steps=steps, next=steps[-1].seq if more else None
        )
