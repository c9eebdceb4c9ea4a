"""The prose of a draft, on its way to the table beside the log."""

import secrets
from collections.abc import Callable
from functools import cached_property
from itertools import count

from domain import names, texts
from domain.refusal import Malformed
from domain.texts import ERASED, SEALED, WITHHELD, SaltedText
from infra.errors import Conflict
from infra.store import texts as stored
from infra.store.database import Database, Reads, Transaction


def _players(reads: Reads, stream: str) -> dict[str, str]:
    return {player.ref: player.name for player in stored.player_names(reads, [stream])}


class DraftTexts:
    """Salts the prose of the commands being decided, and holds it until they are committed."""

    def __init__(self, database: Database, stream: str, seated: Callable[[], set[str]]) -> None:
        self._database = database
        self._stream = stream
        self._seated = seated
        self.written: list[SaltedText] = []

    @cached_property
    def _players(self) -> dict[str, str]:
        return _players(self._database, self._stream)

    def _keep(self, kind: texts.TextKind, text: str) -> str:
        salt = secrets.token_bytes(texts.SALT_BYTES)
        self.written.append(SaltedText(texts.reference(kind, salt, text), salt, text))
        return self.written[-1].ref

    def text(self, text: str, *, sealed: bool) -> str:
        return self._keep("sealed" if sealed else "text", text)

    def player(self, name: str, *, create: bool) -> str:
        by_seat = {texts.seat_id(ref): ref for ref in {*self._players, *self._seated()}}
        named = {ref: known for ref, known in self._players.items() if known != ERASED}
        if ref := by_seat.get(name) or names.lookup(name, named):
            return ref
        if not create:
            raise names.unknown("player", name, named.values())
        if name in (ERASED, SEALED, WITHHELD):
            raise Malformed("reserved_name", f"{name} stands for a hidden text.", field="player")
        ref = self._keep("player", name)
        self._players[ref] = name
        return ref

    def may_be(self, player: str, name: str) -> bool:
        """Whether that is the player's name, as far as anyone can still tell."""
        known = self._players.get(player, ERASED)
        return known == ERASED or names.folded(known) == names.folded(name)

    def unsaved(self) -> dict[str, str]:
        return {text.ref: text.text for text in self.written}

    def spare_name(self) -> str:
        """For a guest who gave none."""
        numbered = (f"Player {n}" for n in count(len(self._players) + 1))
        return next(name for name in numbered if not names.lookup(name, self._players))

    def check_players(self, transaction: Transaction) -> None:
        """An invitation names a seat without an entry, so no version guards against a twin."""
        new = {text.ref: text.text for text in self.written if texts.is_player(text.ref)}
        old = {r: n for r, n in _players(transaction, self._stream).items() if r not in new}
        if any(names.lookup(name, old) for name in new.values() if name != ERASED):
            raise Conflict
