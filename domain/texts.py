"""Prose lives beside the log. An entry holds only a reference: a kind and a salted hash."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from hashlib import sha256
from typing import Literal, Protocol, get_args

TextKind = Literal["text", "sealed", "player"]

REFERENCE = re.compile(r"(?:text|sealed|player):[0-9a-f]{64}")
# A search leaps to a fixed start, so these three take a third of the time that the one does.
_BY_KIND = [re.compile(f"{kind}:[0-9a-f]{{64}}".encode()) for kind in get_args(TextKind)]
SALT_BYTES = 16
# A name that is copied to another log keeps this much of its salt, as a mark. So an erasure finds
# the copy whatever a restore has made the logs forget, and leaves no trace of the mark.
MARK_BYTES = 8
# What stands in for a text that is not shown.
ERASED, SEALED, WITHHELD = "[erased]", "[sealed]", "[withheld]"


@dataclass(frozen=True)
class SaltedText:
    ref: str
    salt: bytes
    text: str


def reference(kind: TextKind, salt: bytes, text: str) -> str:
    return f"{kind}:{sha256(salt + text.encode()).hexdigest()}"


def matches(ref: str, salt: bytes, text: str) -> bool:
    return ref.partition(":")[2] == reference("text", salt, text).partition(":")[2]


def is_sealed(ref: str) -> bool:
    return ref.startswith("sealed:")


def is_player(ref: str) -> bool:
    return ref.startswith("player:")


def references_in(lines: Iterable[bytes]) -> set[str]:
    return {ref.decode() for line in lines for kind in _BY_KIND for ref in kind.findall(line)}


def may_refer(payload: str) -> bool:
    return "text:" in payload or "sealed:" in payload or "player:" in payload


def withhold(payload: str) -> str:
    """For output that has no viewer."""
    return REFERENCE.sub(WITHHELD, payload)


def seat_id(player: str) -> str:
    """A player is the reference to their name. This handle on it outlives the name's erasure."""
    return f"seat_{player.removeprefix('player:')[:12]}"


def of_seat(seat: str) -> str:
    """How the reference to its player begins."""
    return f"player:{seat.removeprefix('seat_')}"


class TextWriter(Protocol):
    """Takes prose away for keeping, and hands back its reference."""

    def text(self, text: str, *, sealed: bool) -> str: ...

    def player(self, name: str, *, create: bool) -> str:
        """The player with this name or seat id. A new name makes a new seat, if `create`."""

    def names_of(self, player: str) -> list[str]:
        """Each that they have had and that is not erased, the latest first."""

    def words(self, refs: Collection[str]) -> dict[str, str]:
        """Of those that are kept here and not erased."""

    def repeats(self, ref: str) -> set[str]:
        """Every text that has the same words, itself included."""
