"""A write in the making: commands decided against locked streams, and nothing stored yet."""

import secrets
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import NoReturn

from domain.campaign.state import Campaign
from domain.decider import Context, Decision
from domain.dice import Chance, Kept
from domain.entry import HOST, By, Entry
from domain.league.state import League
from domain.members import ChangeKey, TextsErased
from domain.model import Command
from domain.pending_history import PendingHistory
from domain.refusal import Forbidden, Refusal
from domain.stream import Stream
from domain.texts import is_player
from infra.bounded_json import entry_in_parts
from infra.ledger.draft_texts import DraftTexts
from infra.ledger.quotas import Usage, check_write
from infra.proof.archive import AROUND_ENTRY, AROUND_TEXT
from infra.proof.signing import Signer
from infra.store import copies
from infra.store import texts as stored_texts
from infra.store.copies import Copy
from infra.store.database import Effect, Transaction
from infra.store.pending import PendingWrite
from infra.views.projector import Projector
from infra.views.streams import Head, StoredHistory, Streams
from infra.views.view import StoredView
from infra.zones import zone_called


def local_time(state: Stream | None, clock: datetime) -> datetime:
    """The time in a stream's own zone. It never goes back along a log, even if the clock does."""
    return max(clock, state.recorded_at).astimezone(zone_called(state.zone())) if state else clock


def server_dice(_: str, choices: int) -> int:
    return secrets.randbelow(choices)


def not_last(*_: object) -> NoReturn:
    raise Refusal(
        "roll_must_be_last",
        "Only a batch's last command may use the server's dice, "
        "or a refusal after it would be a second try at them.",
    )


def _read_only() -> Forbidden:
    return Forbidden("read_only", "This is a copy. The campaign is played on its own server.")


def _check_no_copy(stream: str, transaction: Transaction) -> None:
    if copies.find(transaction, stream):
        raise _read_only()


def new_stream_id() -> str:
    return secrets.token_hex(8)


class Draft:
    def __init__(
        self,
        streams: Streams,
        views: Sequence[StoredView],
        signer: Signer,
        heads: Mapping[str, Head],
        kept: Kept,
        now: datetime,
        usage: Mapping[str, Usage],
    ) -> None:
        self.write = PendingWrite(heads={id: head.state.seq for id, head in heads.items()})
        self.now = now
        self.projectors: dict[str, Projector] = {}
        self.prose: dict[str, DraftTexts] = {}
        # The server's dice, to be used again if this draft loses a race and is made afresh.
        self.rolled: Kept = list(kept)
        # The bytes that deciding has added to each stream, by member.
        self.added: dict[str, Counter[int]] = defaultdict(Counter)
        self.usage = usage
        self.copies = {id for id, head in heads.items() if head.copy}
        self._kept = kept
        self._batches: dict[str, int] = {}
        self._streams = streams
        self._views = views
        self._signer = signer
        for id, head in heads.items():
            stored = StoredHistory(streams, id, head.decider)
            history = PendingHistory(head.decider, head.state, stored)
            self.projectors[id] = Projector(views, self.write, history, head.frontier)

    def begin(self, stream: str, decider: str) -> str:
        """Opens a new stream. Returns the verifier key, for its first command to carry."""
        history = PendingHistory(self._streams.decider(decider))
        self.projectors[stream] = Projector(self._views, self.write, history)
        return self._signer.verifier_key(stream)

    def keep_copy(self, copy: Copy) -> None:
        self.copies.add(copy.stream)
        self.write.first.append(partial(copies.keep, copy))

    def begin_again(self, stream: str) -> None:
        """Empties a copy, for another history to be appended in its place."""
        clearing = (partial(view.clear, stream=stream) for view in self._views)
        self.write.first += [partial(copies.delete_log, stream), *clearing]
        self.begin(stream, self.history(stream).decider.name)

    def history(self, stream: str) -> PendingHistory:
        return self.projectors[stream].history

    def state(self, stream: str) -> Stream:
        state = self.history(stream).state
        assert state, stream
        return state

    def campaign(self, stream: str) -> Campaign:
        state = self.state(stream)
        assert isinstance(state, Campaign), stream
        return state

    def league(self, stream: str) -> League:
        state = self.state(stream)
        assert isinstance(state, League), stream
        return state

    def texts(self, stream: str) -> DraftTexts:
        if stream not in self.prose:
            self.prose[stream] = DraftTexts(
                self._streams.database, stream, lambda: self.state(stream)
            )
        return self.prose[stream]

    def decide(
        self, stream: str, command: Command, by: By, chance: Chance = not_last
    ) -> Decision[Stream]:
        if stream in self.copies:
            raise _read_only()
        if stream in self.usage:
            self.usage[stream].check(command, by, self.state(stream).kind)
        self.record_key(stream)
        decision = self._decide(stream, command, by, chance)
        self._batches.setdefault(stream, decision.entry.seq)
        return decision

    def record_key(self, stream: str) -> None:
        """A new key is recorded with the first write under it, so that a restore keeps its root."""
        state = self.history(stream).state
        if state and state.key != (key := self._signer.verifier_key(stream)):
            # Until its first write here, another process may make a restored campaign into a copy.
            self.write.first.append(partial(_check_no_copy, stream))
            self._decide(stream, ChangeKey(key=key), HOST, not_last)

    def _decide(self, stream: str, command: Command, by: By, chance: Chance) -> Decision[Stream]:
        history, added, prose = self.history(stream), self.added[stream], self.texts(stream)
        check_write(added.total())
        texts_before = len(prose.written)
        context = Context(
            stream=stream,
            by=by,
            now=local_time(history.state, self.now),
            version=max(history.decider.versions),
            history=history,
            batch=self._batches.get(stream),
            text_writer=prose,
            chance=chance,
            kept=[] if chance is not_last else list(self._kept),
        )
        decision = history.decider.decide(history.state, command, context)
        entry = decision.entry
        line, new_texts = entry.line(), prose.written[texts_before:]
        added[by.member or 0] += (
            len(line) + AROUND_ENTRY + sum(len(t.text.encode()) + AROUND_TEXT for t in new_texts)
        )
        # No refusal may follow the server's dice, and an entry that has some is small.
        if not decision.rolled:
            check_write(added.total())
            # What `verify` would not read is not recorded.
            entry_in_parts(line)
        self.rolled += [(purpose, entry.dice[purpose]) for purpose in decision.rolled]
        self.append(entry, line, decision, is_news=True)
        return decision

    def append(
        self,
        entry: Entry,
        line: bytes,
        decision: Decision[Stream] | None = None,
        *,
        is_news: bool = False,
    ) -> None:
        """Adds an entry that was decided just now, or else one that has been verified."""
        projector = self.projectors[entry.stream]
        projector.project(entry, line, decision, is_news=is_news)
        self.write.append(entry, projector.history.decider.name, line)
        for event in entry.events:
            if isinstance(event, TextsErased):
                stored_texts.erase(self.write, entry.stream, event.texts)

    def also(self, effect: Effect) -> None:
        self.write.effects.append(effect)

    def finish(self) -> None:
        for stream, own in self.prose.items():
            if own.written:
                stored_texts.add(self.write, stream, own.written)
            if any(is_player(text.ref) for text in own.written):
                self.also(own.check_players)
