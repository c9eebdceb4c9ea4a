"""The prose of a draft, on its way to the table beside the log."""

import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import chain, count

from domain import limits, names, texts
from domain.campaign.state import Campaign
from domain.refusal import Malformed
from domain.stream import Stream
from domain.texts import ERASED, SEALED, WITHHELD, SaltedText
from infra.errors import Conflict
from infra.store import texts as stored
from infra.store.batch import Batch
from infra.store.database import Database, Transaction


class OneText(str):
    """Words that have one reference, however many commands are given them. It may be an old one."""

    ref: str | None = None


class DraftTexts:
    """Salts the prose of the commands being decided, and holds it until they are committed."""

    def __init__(self, database: Database, stream: str, state: Callable[[], Stream]) -> None:
        self._database = database
        self._stream = stream
        self._state = state
        self.written: list[SaltedText] = []
        # Those that came with entries from elsewhere.
        self.brought: list[SaltedText] = []
        self._mark = b""

    @cached_property
    def _first_names(self) -> dict[str, str]:
        return {each.ref: each.name for each in stored.first_names(self._database, [self._stream])}

    @cached_property
    def _stored_later_names(self) -> dict[str, str]:
        refs = [ref for later in self._state().later_names.values() for ref in later]
        return {text.ref: text.text for text in stored.find(self._database, self._stream, refs)}

    def _name(self, ref: str) -> str:
        if ref in self._state().erased:
            return ERASED
        known = self._first_names.get(ref) or self._stored_later_names.get(ref)
        return known or self.unsaved().get(ref, ERASED)

    def _players(self) -> dict[str, str]:
        """Each seat that has been named, with its name as the draft has it."""
        state = self._state()
        return {
            ref: self._name(state.text_for(ref)) for ref in (*self._first_names, *state.later_names)
        }

    def _keep(self, kind: texts.TextKind, text: str) -> str:
        salt = self._mark + secrets.token_bytes(texts.SALT_BYTES - len(self._mark))
        self.written.append(SaltedText(texts.reference(kind, salt, text), salt, text))
        return self.written[-1].ref

    def mark(self, name: str) -> bytes:
        new = (text.salt[: texts.MARK_BYTES] for text in self.written if text.ref == name)
        return next(new, None) or stored.mark(self._database, self._stream, name)

    @contextmanager
    def copying(self, mark: bytes) -> Iterator[None]:
        """What is written meanwhile is a copy of the name that has this mark."""
        self._mark = mark
        try:
            yield
        finally:
            self._mark = b""

    def text(self, text: str, *, sealed: bool) -> str:
        if isinstance(text, OneText) and not sealed:
            text.ref = text.ref or self._keep("text", str(text))
            return text.ref
        return self._keep("sealed" if sealed else "text", text)

    def player(self, name: str, *, create: bool) -> str:
        players, state = self._players(), self._state()
        # A restore brings no row for an erased name, and an undo may have left it no character.
        first = state.first_players.values() if isinstance(state, Campaign) else ()
        by_seat = {texts.seat_id(ref): ref for ref in {*players, *state.players(), *first}}
        named = {ref: known for ref, known in players.items() if known != ERASED}
        if ref := by_seat.get(name) or names.lookup(name, named):
            return ref
        if not create:
            raise names.unknown("player", name, named.values())
        if name in (ERASED, SEALED, WITHHELD):
            raise Malformed("reserved_name", f"{name} stands for a hidden text.", field="player")
        ref = self._keep("player", name)
        self._first_names[ref] = name
        return ref

    def new_player(self, name: str) -> str:
        """A seat that nobody has had, under that name or as near to it as is free."""
        if name in (ERASED, SEALED, WITHHELD):
            name = self.spare_name()
        return self.player(self.free_name(name), create=True)

    def free_name(self, name: str, holder: str | None = None) -> str:
        """That name, or the nearest that no other player has."""
        others = {ref: known for ref, known in self._players().items() if ref != holder}
        numbered = (f"{name[: limits.NAME - 8]} ({n})" for n in count(2))
        taken = others | {texts.seat_id(ref): "" for ref in others}
        return next(each for each in chain([name], numbered) if not names.lookup(each, taken))

    def named(self) -> set[str]:
        """Every player who has been given a name, if only by an invitation."""
        return set(self._players())

    def seat_called(self, name: str) -> str | None:
        """The player whose name that is, or else was."""
        players, later = self._players(), self._state().later_names
        ever = ((seat, self._name(ref)) for seat in players for ref in (seat, *later.get(seat, ())))
        wanted = names.folded(name) if name != ERASED else None
        return next(
            (s for s, each in (*players.items(), *ever) if names.folded(each) == wanted), None
        )

    def names_of(self, player: str) -> list[str]:
        ever = map(self._name, (player, *self._state().later_names.get(player, ())))
        return [name for name in ever if name != ERASED][::-1]

    def kept(self, refs: Collection[str]) -> dict[str, SaltedText]:
        left = set(refs) - self._state().erased
        found = (*stored.find(self._database, self._stream, [*left]), *self.written, *self.brought)
        return {text.ref: text for text in found if text.ref in left}

    def words(self, refs: Collection[str]) -> dict[str, str]:
        return {ref: text.text for ref, text in self.kept(refs).items()}

    def repeats(self, ref: str) -> set[str]:
        words = self.words([ref]).get(ref)
        return stored.with_words(self._database, self._stream, words) if words else set()

    def lengths(self, refs: Collection[str]) -> dict[str, int]:
        """In bytes. An erased text keeps its length, unless that was on another server."""
        return stored.lengths(self._database, self._stream, [*refs])

    def may_be(self, player: str, name: str) -> bool:
        """Whether that is or was the player's name, as far as anyone can still tell."""
        known = map(self._name, (player, *self._state().later_names.get(player, ())))
        return any(each == ERASED or names.folded(each) == names.folded(name) for each in known)

    def unsaved(self) -> dict[str, str]:
        return {text.ref: text.text for text in self.written}

    def spare_name(self) -> str:
        """For a guest who gave none."""
        players = self._players()
        numbered = (f"Player {n}" for n in count(len(players) + 1))
        return next(name for name in numbered if not names.lookup(name, players))

    def guard_names(self, write: Batch) -> None:
        """An invitation names a seat without an entry, so no version guards against a twin."""

        def check(transaction: Transaction) -> None:
            named = stored.first_names(transaction, [self._stream])
            if any(each.ref not in self._first_names for each in named):
                raise Conflict

        if self.written and "_first_names" in vars(self):
            write.first.append(check)
