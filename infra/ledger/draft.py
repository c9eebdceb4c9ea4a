"""A write in the making: commands decided against locked streams, and nothing stored yet."""

import secrets
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from functools import partial
from typing import NoReturn

from domain.campaign.state import Campaign
from domain.decider import Context, Decision
from domain.dice import Chance, Kept
from domain.entry import HOST, By, Entry
from domain.league.state import League
from domain.members import ChangeKey
from domain.model import Command
from domain.pending_history import PendingHistory
from domain.refusal import Refusal
from domain.stream import Stream
from domain.texts import SaltedText, is_player, references_in
from infra.bounded_json import PART_VALUES, entry_in_parts
from infra.errors import AlsoNeeds
from infra.ledger import guards, travellers
from infra.ledger.draft_texts import DraftTexts
from infra.ledger.extension import Extension
from infra.ledger.long_writes import LongWrite, Unseen
from infra.ledger.quotas import Usage, check_write
from infra.log import index
from infra.log.follower import Follower
from infra.log.index import Index
from infra.log.repository import Head, Repository, no_such_stream
from infra.proof.archive import AROUND_ENTRY, AROUND_TEXT
from infra.proof.signing import Signer
from infra.store import copies, entries, texts, unfinished
from infra.store.batch import Batch, joined
from infra.store.copies import Copy
from infra.store.database import Effect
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


def new_stream_id() -> str:
    return secrets.token_hex(8)


def _state_in(extensions: Mapping[str, Extension], stream: str) -> Stream:
    if stream not in extensions:
        raise no_such_stream()
    state = extensions[stream].history.state
    assert state, stream
    return state


class Draft:
    def __init__(
        self,
        streams: Repository,
        follower: Follower,
        signer: Signer,
        heads: Mapping[str, Head],
        kept: Kept,
        now: datetime,
        usage: Mapping[str, Usage],
    ) -> None:
        self.write = Batch(heads={id: head.state.seq for id, head in heads.items()})
        self.long_write: LongWrite | None = None
        self.now = now
        self.extensions: dict[str, Extension] = {}
        self.prose: dict[str, DraftTexts] = {}
        # The server's dice, to be used again if this draft loses a race and is made afresh.
        self.rolled: Kept = list(kept)
        self.usage = dict(usage)
        self.copies = {id for id, head in heads.items() if head.copy}
        self._kept = kept
        self._batches: dict[str, int] = {}
        self._bytes = 0
        self._replaced: set[str] = set()
        self._streams = streams
        self._follower = follower
        self._signer = signer
        self._unlocked: set[str] = set()
        for head in heads.values():
            self._open(head)

    def _open(self, head: Head) -> None:
        id = head.state.id
        self.extensions[id] = Extension(self._streams, id, head.decider, head.state, head.frontier)

    def reach(self, stream: str) -> Campaign | None:
        """A campaign that is played here, which the write may not have known that it would need."""
        state = self._reach(stream)
        return state if isinstance(state, Campaign) and stream not in self.copies else None

    def reach_league(self, stream: str) -> League | None:
        state = self._reach(stream)
        return state if isinstance(state, League) else None

    def _reach(self, stream: str) -> Stream | None:
        if not self.holds(stream):
            if not self._streams.last_seq(stream):
                return None
            self._unlocked.add(stream)
            self._open(head := self._streams.head(stream))
            self.copies.update([stream] if head.copy else ())
        return self.state(stream)

    def begin(self, stream: str, decider: str) -> str:
        """Opens a new stream. Returns the verifier key, for its first command to carry."""
        streams = self._streams
        self.extensions[stream] = Extension(streams, stream, streams.decider(decider), None, ())
        return self._signer.verifier_key(stream)

    def show(self, unseen: Unseen) -> None:
        """Opens a new stream after whatever was stored of it ahead, unless that was cleared."""
        if seq := entries.last_stored(database := self._streams.database, stream := unseen.stream):
            decider, state = self._streams.load(stream, seq)
            self._open(Head(decider, state, index.frontier(database, stream, seq)))
            unseen.end(self.write)

    def keep_copy(self, copy: Copy) -> None:
        self.copies.add(copy.stream)
        self.write.first.append(partial(copies.keep, copy))

    def begin_again(self, stream: str) -> None:
        """Empties a copy, for another history to be appended in its place."""
        self.write.first += [
            partial(unfinished.check_none, stream),
            partial(entries.delete_after, stream, 0),
            partial(Index.clear, stream=stream),
            partial(self._follower.start_again, stream),
        ]
        self._replaced.add(stream)
        self.usage.pop(stream, None)
        self.begin(stream, self.history(stream).decider.name)

    def holds(self, stream: str) -> bool:
        return stream in self.extensions

    def head(self, stream: str) -> Head:
        return self.extensions[stream].head

    def history(self, stream: str) -> PendingHistory:
        if stream not in self.extensions:
            raise no_such_stream()
        return self.extensions[stream].history

    def state(self, stream: str) -> Stream:
        return _state_in(self.extensions, stream)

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
            # Not through `self`: in a circle, every draft would wait for the garbage collector.
            state = partial(_state_in, self.extensions, stream)
            self.prose[stream] = DraftTexts(self._streams.database, stream, state)
        return self.prose[stream]

    def decide(
        self, stream: str, command: Command, by: By, chance: Chance = not_last
    ) -> Decision[Stream]:
        if stream in self.copies:
            raise guards.read_only()
        if stream in self.usage:
            self.usage[stream].check(command, by, self.state(stream).kind)
        self.record_key(stream)
        decision = self._decide(stream, command, by, chance)
        self._batches.setdefault(stream, decision.entry.seq)
        # Only a correction, an undo or an erasure can have anything to send after a traveller.
        if command.slow and isinstance(state := decision.state, Campaign) and state.travel.tables:
            travellers.follow(self, decision.entry)
        return decision

    def record_key(self, stream: str) -> None:
        """A new key is recorded with the first write under it, so that a restore keeps its root."""
        state = self.history(stream).state
        if state and state.key != (key := self._signer.verifier_key(stream)):
            # Until its first write here, another process may make a restored campaign into a copy.
            self.write.first.append(partial(guards.check_no_copy, stream))
            self._decide(stream, ChangeKey(key=key), HOST, not_last)

    def _decide(self, stream: str, command: Command, by: By, chance: Chance) -> Decision[Stream]:
        history, prose = self.history(stream), self.texts(stream)
        check_write(self._bytes)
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
        self._bytes += (
            len(line) + AROUND_ENTRY + sum(len(t.text.encode()) + AROUND_TEXT for t in new_texts)
        )
        # No refusal may follow the server's dice, and an entry that has some is small.
        if not decision.rolled:
            check_write(self._bytes)
            # What `verify` would not read is not recorded.
            if len(line) > PART_VALUES:
                entry_in_parts(line)
        self.rolled += [(purpose, entry.dice[purpose]) for purpose in decision.rolled]
        before = history.state
        # One guard will do, as time never goes back along a log.
        if isinstance(before, Campaign) and before.league and stream not in self._batches:
            guard = partial(guards.check_not_too_early, before.league.league, entry.recorded_at)
            self.also(guard)
        self.append(entry, line, decision.state)
        return decision

    def append(self, entry: Entry, line: bytes, after: Stream | None = None) -> None:
        """Adds an entry that was decided just now, or else one that has been verified."""
        extension = self.extensions[entry.stream]
        extension.history.add(entry, line, after)
        extension.add(entry, line)

    def bring_texts(self, stream: str, given: Iterable[SaltedText]) -> set[str]:
        """For verified entries, once they are appended. Returns those of earlier entries."""
        extension, state = self.extensions[stream], self.state(stream)
        # An erased text keeps its row, so neither test here lets an old export bring it back.
        found = {text.ref: text for text in given if text.ref not in state.erased}
        new = found.keys() - texts.lengths(self._streams.database, stream, [*found]).keys()
        self.texts(stream).brought += [text for ref, text in found.items() if ref in new]
        if not (new and extension.base):
            return set()
        late = new - (references_in(extension.lines()) - state.revealed())
        if not all(map(is_player, late)):
            self.also(partial(self._follower.start_again, stream, texts=True))
        # Its league's boards show its players' names.
        if late and isinstance(state, Campaign) and (tie := state.latest_tie()):
            self.also(partial(self._follower.interrupt, tie.league))
        return late

    def erase(self, stream: str, refs: Collection[str]) -> None:
        texts.erase(self.write, stream, refs)
        self.also(partial(self._follower.erase, stream, refs))

    def also(self, effect: Effect) -> None:
        self.write.effects.append(effect)

    def finish(self) -> None:
        """Makes `write` whole, but for any `long_write`."""
        if self._unlocked:
            raise AlsoNeeds(self._unlocked)
        parts: list[Batch] = []
        for stream, extension in self.extensions.items():
            prose, before, after = self.texts(stream), extension.before, self.state(stream)
            prose.guard_names(self.write)
            new = [*prose.written, *prose.brought]
            added = extension.finish({text.ref: len(text.text.encode()) for text in new})
            if stream in self.usage:
                self.usage[stream] = self.usage[stream].extended(after.seq, added)
            erased = before.erased if before else frozenset()
            if after.erased is not erased and after.erased - erased:
                self.erase(stream, after.erased - erased)
            # Until the last step, a replaced history must stay as it was.
            if extension.is_long and not self.long_write and stream not in self._replaced:
                # A player's name could be taken up by an invitation, and so waits for the last too.
                self.long_write = LongWrite(
                    stream, extension, [t for t in new if not is_player(t.ref)]
                )
                new = [text for text in new if is_player(text.ref)]
            else:
                parts += extension.batches()
            if new:
                texts.add(self.write, stream, new)
        self.write = joined(self.write, *parts)
