"""A write in the making: commands decided against locked streams, and nothing stored yet."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NoReturn

from domain import texts
from domain.book import Context
from domain.books import AnyBook
from domain.campaign.state import Campaign
from domain.dice import Chance, Kept
from domain.entry import HOST, By, Entry
from domain.members import ChangeKey, Stream
from domain.model import Command
from domain.refusal import Refusal
from infra.changes import Change, Projector
from infra.proof.signing import Signer
from infra.store.database import Effect
from infra.streams import Head, StoredHistory, Streams
from infra.tail import Tail
from infra.texts import Scribe
from projections.index import Filing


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
    filing: Filing
    # The purposes for which it took new dice.
    rolled: tuple[str, ...] = ()


class Draft:
    def __init__(
        self, streams: Streams, signer: Signer, heads: Mapping[str, Head], kept: Kept, now: datetime
    ) -> None:
        self.change = Change(heads={id: head.state.seq for id, head in heads.items()})
        self.now = now
        self.projectors: dict[str, Projector] = {}
        self.scribes: dict[str, Scribe] = {}
        # The server's dice, to be used again if this draft loses a race and is made afresh.
        self.rolled: Kept = list(kept)
        self._kept = kept
        self._streams = streams
        self._signer = signer
        for id, head in heads.items():
            stored = StoredHistory(streams, id, head.book)
            tail = Tail(head.book, head.state, stored)
            self.projectors[id] = Projector(self.change, tail, head.frontier)

    def begin(self, stream: str, book: AnyBook) -> str:
        """Opens a new stream. Returns the verifier key, for its first command to carry."""
        self.projectors[stream] = Projector(self.change, Tail(book))
        return self._signer.verifier_key(stream)

    def state(self, stream: str) -> Stream:
        return self.projectors[stream].head.state

    def campaign(self, stream: str) -> Campaign:
        state = self.state(stream)
        assert isinstance(state, Campaign), stream
        return state

    def scribe(self, stream: str) -> Scribe:
        if stream not in self.scribes:
            self.scribes[stream] = Scribe(
                self._streams.database, stream, lambda: self.state(stream).players()
            )
        return self.scribes[stream]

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
            scribe=self.scribe(stream),
            chance=chance,
            kept=[] if chance is not_last else list(self._kept),
        )
        decision = tail.book.decide(tail.state, command, context)
        entry = decision.entry
        self.rolled += [(purpose, entry.dice[purpose]) for purpose in decision.rolled]
        filing = projector.append(entry, entry.line(), decision.state)
        return Recorded(entry, filing, tuple(decision.rolled))

    def also(self, effect: Effect) -> None:
        self.change.effects.append(effect)

    def finish(self) -> None:
        for projector in self.projectors.values():
            projector.finish()
        for stream, scribe in self.scribes.items():
            if scribe.written:
                self.change.rows["texts"] += [text.row(stream) for text in scribe.written]
            if any(texts.is_player(text.ref) for text in scribe.written):
                self.also(scribe.check_players)
