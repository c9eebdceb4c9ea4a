"""The prose beside the log, and the one filter through which it leaves."""

import asyncio
import json
import secrets
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

from cachetools import LRUCache

from domain import names, texts
from domain.entry import By
from domain.members import Stream
from domain.refusal import Malformed
from infra.errors import Conflict
from infra.store.database import Database, Reads, Row, Transaction, marks

ERASED, SEALED, WITHHELD = "[erased]", "[sealed]", "[withheld]"

_NO_SALT = bytes(texts.SALT_BYTES)
_CACHED_CHARACTERS = 8_000_000
_PAGE = 500


@dataclass(frozen=True)
class Text:
    ref: str
    salt: bytes
    text: str

    def row(self, stream: str) -> Row:
        return stream, self.ref, self.salt, self.text.encode()


def _named_seats(reads: Reads, streams: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    for start in range(0, len(streams), _PAGE):
        page = streams[start : start + _PAGE]
        where = f"stream IN ({marks(page)}) AND ref > 'player:' AND ref < 'player;'"
        for stream, ref, salt, body in reads.query(f"SELECT * FROM texts WHERE {where}", *page):
            yield stream, ref, ERASED if salt == _NO_SALT else body.decode()


def players(reads: Reads, stream: str) -> dict[str, str]:
    """Every seat that has been named: the reference, and the name or `ERASED`."""
    return {ref: name for _, ref, name in _named_seats(reads, [stream])}


def seat_names(reads: Reads, streams: Collection[str]) -> Callable[[str, str], str]:
    """Players' names by campaign and seat: the only texts of a campaign that a league shows."""
    found = {(s, texts.seat_id(ref)): name for s, ref, name in _named_seats(reads, list(streams))}
    return lambda stream, seat: found.get((stream, seat), WITHHELD)


class TextWriter:
    """Salts the prose of the commands being decided, and holds it until they are committed."""

    def __init__(self, database: Database, stream: str, seated: Callable[[], set[str]]) -> None:
        self._database = database
        self._stream = stream
        self._seated = seated
        self.written: list[Text] = []

    @cached_property
    def _players(self) -> dict[str, str]:
        return players(self._database, self._stream)

    def _keep(self, kind: texts.TextKind, text: str) -> str:
        salt = secrets.token_bytes(texts.SALT_BYTES)
        self.written.append(Text(texts.reference(kind, salt, text), salt, text))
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
        old = {r: n for r, n in players(transaction, self._stream).items() if r not in new}
        if any(names.lookup(name, old) for name in new.values() if name != ERASED):
            raise Conflict


def erase(transaction: Transaction, stream: str, refs: Collection[str]) -> None:
    # Zeros of the same length go over the very bytes. A shorter row would make SQLite shuffle its
    # neighbours, and leave stray copies of them that no later erasure could find.
    for ref in refs:
        where = "WHERE stream = ? AND ref = ?"
        for (size,) in transaction.query(f"SELECT length(body) FROM texts {where}", stream, ref):
            sql = f"UPDATE texts SET salt = ?, body = ? {where}"
            transaction.execute(sql, _NO_SALT, bytes(size), stream, ref)


@dataclass(frozen=True)
class Viewer:
    """Somebody reading a stream, as it stands at its head."""

    state: Stream
    by: By
    # A dry run's prose, which is stored nowhere.
    unsaved: Mapping[str, str] = field(default_factory=dict)

    def hidden(self, ref: str) -> str | None:
        """What stands in for this text, if it is not theirs to read."""
        if ref in self.state.erased:
            return ERASED
        if texts.is_sealed(ref) and self.by.role != "gm" and ref not in self.state.revealed():
            return SEALED
        return None


def in_json(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]


def withhold(payload: str) -> str:
    """For output that has no viewer."""
    return texts.REFERENCE.sub(WITHHELD, payload)


class Texts:
    """Views, sentences and errors hold references only. Prose gets out through a `Viewer`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: LRUCache[tuple[str, str], str] = LRUCache(
            _CACHED_CHARACTERS, getsizeof=lambda text: len(text) + 400
        )

    def remember(self, stream: str, written: Sequence[Text]) -> None:
        for text in written:
            self._cache[stream, text.ref] = text.text

    async def show(
        self, viewer: Viewer, payload: str, escape: Callable[[str], str] = in_json
    ) -> str:
        """Swaps each reference for its text, escaped for where it stands, or for why it is not."""
        stream, shown, missing = viewer.state.id, {}, []
        for ref in set(texts.REFERENCE.findall(payload)):
            text = viewer.hidden(ref) or viewer.unsaved.get(ref) or self._cache.get((stream, ref))
            if text:
                shown[ref] = escape(text)
            else:
                missing.append(ref)
        if missing:
            found = await asyncio.to_thread(lambda: list(self.stored(stream, missing)))
            self.remember(stream, found)
            shown |= {text.ref: escape(text.text) for text in found}
        return texts.REFERENCE.sub(lambda match: shown.get(match[0]) or escape(WITHHELD), payload)

    def readable(self, viewer: Viewer) -> Iterator[Text]:
        sql = "SELECT ref, salt, body FROM texts WHERE stream = ? AND ref > ? ORDER BY ref LIMIT ?"
        ref = ""
        while page := self._database.query(sql, viewer.state.id, ref, _PAGE):
            for ref, salt, body in page:
                if salt != _NO_SALT and not viewer.hidden(ref):
                    yield Text(ref, salt, body.decode())

    def stored(self, stream: str, refs: Sequence[str]) -> Iterator[Text]:
        for start in range(0, len(refs), _PAGE):
            page = refs[start : start + _PAGE]
            sql = f"SELECT ref, salt, body FROM texts WHERE stream = ? AND ref IN ({marks(page)})"
            for ref, salt, body in self._database.query(sql, stream, *page):
                if salt != _NO_SALT:
                    yield Text(ref, salt, body.decode())
