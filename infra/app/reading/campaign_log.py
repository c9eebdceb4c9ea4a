"""Feeds a campaign's stored history to the projections. It blocks, so use it in a thread."""

from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from datetime import date
from functools import cache, cached_property, partial
from itertools import groupby, tee

from domain.campaign.corrected_history import Window, as_recorded
from domain.campaign.state import Campaign
from domain.play import rules
from domain.play.story import Story
from domain.refusal import NotFound
from infra.app.access.admission import Access
from infra.app.reading import paging
from infra.log import index
from infra.views import chapters
from infra.views.chapters import Chapters
from projections.sessions import recap, replay
from projections.sessions.chapters import Closing, closing
from projections.sessions.replay import Frame, Replay, Telling
from projections.sessions.strays import OWN, Strays, Told

# Reading past this many entries is quicker than starting again from a snapshot.
_GAP = 100


def _runs(seqs: Sequence[int], gap: int = 1) -> list[range]:
    """Stretches that take in these entries, which are in order."""
    if isinstance(seqs, range):
        return [seqs] if seqs else []
    runs: list[range] = []
    for seq in seqs:
        first = runs.pop().start if runs and seq - runs[-1][-1] <= gap else seq
        runs.append(range(first, seq + 1))
    return runs


def stored_closings(access: Access, numbers: Collection[int]) -> dict[int, Closing]:
    """Only within a read of `Chapters`."""
    ledger = access.ledger
    return chapters.closings(ledger.database, ledger.cache, access.game, access.campaign, numbers)


def _strays(access: Access, campaign: Campaign, *among: int) -> Strays:
    return access.read(Chapters, partial(chapters.strays, access.ledger.database, campaign, *among))


def stretches(
    access: Access, session: int | None, after: int, before: int | None, *, newest_first: bool
) -> list[range]:
    """The entries between two others: all of them, or those of one session."""
    state, database = access.state, access.ledger.database
    seqs: Sequence[int] = range(1, state.seq + 1)
    if session is not None:
        seqs = span = index.session_span(database, state, session)
        if isinstance(state, Campaign):
            seqs = _strays(access, state).entries(session, span, whole=True)
    end = None if before is None else bisect_right(seqs, before - 1)
    runs = _runs(seqs[bisect_right(seqs, after) : end])
    return runs[::-1] if newest_first else runs


def in_their_sessions(access: Access, lines: Sequence[Told]) -> list[Told]:
    """The stored views know only the session during which each was recorded."""
    seqs = [each.seq for each in lines if each.mark in ("import", "report") or each.corrected_by]
    if not seqs:
        return list(lines)
    strays = _strays(access, access.campaign, min(seqs), max(seqs))
    return list(map(strays.told, lines))


class CampaignLog:
    def __init__(self, access: Access) -> None:
        self.campaign = access.campaign
        self._access = access
        self._game = access.game
        self._history = access.history
        self._database = access.ledger.database
        # What was recorded during a session. Finding it takes dozens of queries.
        self.span = cache(partial(index.session_span, self._database, self.campaign))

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

    def window(self, first: int, last: int) -> Window:
        return Window(self._game.rules, self._history, first, last, self.campaign.seq)

    def story_after(self, seq: int, telling: Telling) -> Story:
        self.check_seq(seq)
        if telling == "recorded":
            return self.at(seq).story
        if seq == self.campaign.seq:
            return self.campaign.story
        return self.window(seq + 1, seq).story_before()

    @cached_property
    def strays(self) -> Strays:
        return _strays(self._access, self.campaign)

    def closings(self, numbers: Collection[int]) -> dict[int, Closing]:
        return self._access.read(Chapters, partial(stored_closings, self._access, numbers))

    def session_at(self, seq: int) -> int:
        """The one that was under way."""
        self.check_seq(seq)
        return index.session_of(self._database, self.campaign.id, seq)

    def session_of(self, seq: int) -> int:
        return home.session if (home := self.strays.home(seq)) else self.session_at(seq)

    def seqs(self, session: int, telling: Telling) -> Sequence[int]:
        """The entries of a session, and of the dates that follow it."""
        entries = partial(self.strays.entries, session, self.span(session))
        # One that an update put in has no entry of its own as recorded.
        if not (seqs := entries(whole=telling == "recorded") or entries()):
            last = self.campaign.story.session.number
            raise NotFound("unknown_session", f"There is no session {session}; the last is {last}.")
        return seqs

    def dated(
        self, session: int, seqs: Sequence[int], telling: Telling
    ) -> Iterator[tuple[date, Frame]]:
        """Some of those, in the log's order. The session's own have the date `OWN`."""
        span, wanted = self.span(session), seqs if isinstance(seqs, range) else set(seqs)
        for run in _runs(seqs, _GAP):
            for frame in self.frames(run[0], run[-1], telling):
                if (seq := frame.seq) not in wanted:
                    continue
                if telling == "corrected":
                    yield from self.strays.parts(self._game.rules, session, span, frame)
                else:
                    yield home.day if (home := self.strays.home(seq)) else OWN, frame

    def whole(
        self, session: int, seqs: Sequence[int], telling: Telling
    ) -> Iterator[tuple[date, Frame]]:
        """The same, with one frame for each entry even where it has rows of several dates."""
        for _, group in groupby(self.dated(session, seqs, telling), lambda each: each[1].seq):
            days, frames = zip(*group, strict=True)
            steps = tuple(step for frame in frames for step in frame.steps)
            yield days[0], frames[0]._replace(steps=steps, after=frames[-1].after)

    def recap(self, session: int, until: int | None = None) -> recap.Recap:
        """As corrected: all of a session, or as far as entry `until`."""
        game, campaign, seqs = self._game, self.campaign, self.seqs(session, "corrected")
        closed = self.closings([session - 1, session])
        previous, own, strays = closed.get(session - 1), closed[session], self.strays
        if until:
            own = closing(game, self.story_after(until, "corrected"), until)
            seqs, strays = seqs[: bisect_right(seqs, until)], _strays(self._access, self.at(until))
        began, stories = previous.last if previous else 1, None
        if self.strays.characters or not seqs or (seqs[0] - 1, seqs[-1]) != (began, own.last):
            stories = self.story_after(began, "corrected"), self.story_after(own.last, "corrected")
        frames = self.dated(session, seqs, "corrected")
        return recap.recap(game, campaign, strays, (previous, own), stories, frames)

    def frames(self, first: int, last: int, telling: Telling) -> Iterator[Frame]:
        if first > last:
            return
        window = self.window(first, last)
        if telling == "corrected":
            story = window.story_before()
            for corrected in window:
                before, story = story, rules.fold(self._game.rules, story, corrected.steps)
                yield Frame(
                    corrected, corrected.steps or (corrected.entry,), before, story, self._history
                )
            return
        before, (own, again) = self.at(max(first - 1, 1)).story, tee(window)
        entries = (corrected.entry for corrected in again)
        stories = as_recorded(self._game.rules, self._history, before, entries, stored=True)
        for corrected, story in zip(own, stories, strict=True):
            yield Frame(corrected, (corrected.entry,), before, story, self._history)
            before = story

    def replay(self, session: int | None, telling: Telling, after: int, limit: int) -> Replay:
        session = self.campaign.story.session.number if session is None else session
        seqs = self.seqs(session, telling)
        frames = self.whole(session, seqs[bisect_right(seqs, after) :][:limit], telling)
        every_step = (replay.replay_step(self._game, self.campaign, frame) for _, frame in frames)
        steps = paging.fill(self._access, every_step, paging.PAGE_BYTES).rows
        more = steps and steps[-1].seq < seqs[-1]
        return Replay(
            session=session, telling=telling, steps=steps, next=steps[-1].seq if more else None
        )
