"""A write in the making: commands decided against locked streams, and nothing stored yet."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NoReturn

from domain import texts
from domain.campaign.state import Campaign
from domain.decider import Context
from domain.deciders import AnyDecider
from domain.dice import Chance, Kept
from domain.entry import HOST, By, Entry
from domain.members import ChangeKey, Stream
from domain.model import Command
from domain.pending_history import PendingHistory
from domain.refusal import Refusal
from infra.changes import PendingWrite, Projector
from infra.proof.signing import Signer
from infra.store.database import Effect
from infra.streams import Head, StoredHistory, Streams
from infra.texts import TextWriter
from projections.index import IndexRow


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


@dataclass(frozen=True)
class Recorded:
    entry: Entry
    row: IndexRow
    # The purposes for which it took new dice.
    rolled: tuple[str, ...] = ()


class Draft:
    def __init__(
        self, streams: Streams, signer: Signer, heads: Mapping[str, Head], kept: Kept, now: datetime
    ) -> None:
        self.change = PendingWrite(heads={id: head.state.seq for id, head in heads.items()})
        self.now = now
        self.projectors: dict[str, Projector] = {}
        self.text_writers: dict[str, TextWriter] = {}
        # The server's dice, to be used again if this draft loses a race and is made afresh.
        self.rolled: Kept = list(kept)
        self._kept = kept
        self._streams = streams
        self._signer = signer
        for id, head in heads.items():
            stored = StoredHistory(streams, id, head.decider)
            tail = PendingHistory(head.decider, head.state, stored)
            self.projectors[id] = Projector(self.change, tail, head.frontier)

    def begin(self, stream: str, decider: AnyDecider) -> str:
        """Opens a new stream. Returns the verifier key, for its first command to carry."""
        self.projectors[stream] = Projector(self.change, PendingHistory(decider))
        return self._signer.verifier_key(stream)

    def state(self, stream: str) -> Stream:
        return self.projectors[stream].head.state

    def campaign(self, stream: str) -> Campaign:
        state = self.state(stream)
        assert isinstance(state, Campaign), stream
        return state

    def text_writer(self, stream: str) -> TextWriter:
        if stream not in self.text_writers:
            self.text_writers[stream] = TextWriter(
                self._streams.database, stream, lambda: self.state(stream).players()
            )
        return self.text_writers[stream]

    def decide(self, stream: str, command: Command, by: By, chance: Chance = not_last) -> Recorded:
        state = self.projectors[stream].tail.state
        # Recorded with the first write under a new key, so that a restore keeps its root.
        if state and state.key != (key := self._signer.verifier_key(stream)):
            self._decide(stream, ChangeKey(key=key), HOST, not_last)
        return self._decide(stream, command, by, chance)

    def _decide(self, stream: str, command: Command, by: By, chance: Chance) -> Recorded:
        projector = self.projectors[stream]
        tail = projector.tail
        context = Context(
            stream=stream,
            by=by,
            now=self.now,
            history=tail,
            text_writer=self.text_writer(stream),
            chance=chance,
            kept=[] if chance is not_last else list(self._kept),
        )
        decision = tail.decider.decide(tail.state, command, context)
        entry = decision.entry
        self.rolled += [(purpose, entry.dice[purpose]) for purpose in decision.rolled]
        row = projector.append(entry, entry.line(), decision.state)
        return Recorded(entry, row, tuple(decision.rolled))

    def also(self, effect: Effect) -> None:
        self.change.effects.append(effect)

    def finish(self) -> None:
        for projector in self.projectors.values():
            projector.finish()
        for stream, text_writer in self.text_writers.items():
            if text_writer.written:
                self.change.rows["texts"] += [text.row(stream) for text in text_writer.written]
            if any(texts.is_player(text.ref) for text in text_writer.written):
                self.also(text_writer.check_players)
