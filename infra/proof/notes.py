"""Checkpoints in signed notes, to C2SP tlog-checkpoint, signed-note and tlog-cosignature v1."""

import re
from base64 import b64decode, b64encode
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from typing import ClassVar, Self

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from domain import limits
from infra.proof.merkle import HASH_BYTES

_LAST_SECOND = datetime(9000, 1, 1, tzinfo=UTC).timestamp()
_SIGNATURE = re.compile(r"— ([^\s+]+) ([A-Za-z0-9+/]+={0,2})")
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f]")


class BadNote(ValueError):
    """A key, note or checkpoint that is malformed, or a signature that does not hold."""


@dataclass(frozen=True)
class _Key:
    # The kind of signature, which is part of the key's id.
    TYPE: ClassVar[bytes]
    name: str
    public: bytes

    @property
    def id(self) -> bytes:
        return sha256(self.name.encode() + b"\n" + self.TYPE + self.public).digest()[:4]

    def __str__(self) -> str:
        return f"{self.name}+{self.id.hex()}+{b64encode(self.TYPE + self.public).decode()}"

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            name, id, key = text.strip().split("+", 2)
            raw = b64decode(key, validate=True)
        except ValueError:
            raise BadNote("a verifier key has the form name+id+key") from None
        verifier = cls(name, raw[1:])
        if raw[:1] != cls.TYPE or len(raw) != 33 or verifier.id.hex() != id:
            raise BadNote(
                "the verifier key is not an Ed25519 key of the right kind that matches its id"
            )
        return verifier

    def line(self, signature: bytes) -> str:
        return f"— {self.name} {b64encode(self.id + signature).decode()}\n"

    def signatures(self, note: str) -> tuple[str, list[bytes]]:
        """The note's text, and what claims to be this key's signatures. Others' are ignored."""
        text, signatures = split(note)
        own = [raw[4:] for name, raw in signatures if (name, raw[:4]) == (self.name, self.id)]
        if not own:
            raise BadNote(f"it is not signed by the key {self}")
        return text, own

    def check(self, signature: bytes, message: str) -> None:
        try:
            Ed25519PublicKey.from_public_bytes(self.public).verify(signature, message.encode())
        except InvalidSignature:
            raise BadNote("its signature does not match its text") from None


class Verifier(_Key):
    """The key of a log."""

    TYPE = b"\x01"

    def open(self, note: str) -> str:
        """The note's text, if this key signed it."""
        text, signatures = self.signatures(note)
        for signature in signatures:
            self.check(signature, text)
        return text

    def alone(self, note: str) -> str:
        """The note with this key's signature and no other."""
        text, [signature, *_] = self.signatures(note)
        return f"{text}\n{self.line(signature)}"


class Witness(_Key):
    """The key of somebody who says that they saw a log's checkpoint, and when."""

    TYPE = b"\x04"

    def saw(self, note: str) -> datetime:
        text, [signature, *_] = self.signatures(note)
        seconds = int.from_bytes(signature[:8])
        self.check(signature[8:], _cosigned(seconds, text))
        if seconds > _LAST_SECOND:
            raise BadNote("its time is out of range")
        return datetime.fromtimestamp(seconds, UTC)


def _cosigned(seconds: int, text: str) -> str:
    return f"cosignature/v1\ntime {seconds}\n{text}"


def sign(key: Ed25519PrivateKey, name: str, text: str) -> str:
    verifier = Verifier(name, key.public_key().public_bytes_raw())
    return f"{text}\n{verifier.line(key.sign(text.encode()))}"


def cosignature(key: Ed25519PrivateKey, name: str, text: str, at: datetime) -> str:
    """A line to add to the signatures of the note that has this text."""
    witness, seconds = Witness(name, key.public_key().public_bytes_raw()), int(at.timestamp())
    return witness.line(seconds.to_bytes(8) + key.sign(_cosigned(seconds, text).encode()))


def split(note: str) -> tuple[str, list[tuple[str, bytes]]]:
    text, _, tail = note.rpartition("\n\n")
    lines = [_SIGNATURE.fullmatch(line) for line in tail.removesuffix("\n").split("\n")]
    if not text or not tail.endswith("\n") or not all(lines) or _CONTROL.search(note):
        raise BadNote("it is not a signed note")
    try:
        return f"{text}\n", [(line[1], b64decode(line[2], validate=True)) for line in lines if line]
    except ValueError:
        raise BadNote("a signature is not base64") from None


@dataclass(frozen=True)
class Checkpoint:
    origin: str
    size: int
    root: bytes

    def __str__(self) -> str:
        return f"{self.origin}\n{self.size}\n{b64encode(self.root).decode()}\n"

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            origin, size, root, *_ = text.split("\n")
            checkpoint = cls(origin, int(size), b64decode(root, validate=True))
        except ValueError:
            raise BadNote("its text is not a checkpoint") from None
        exact = text.startswith(str(checkpoint)) and len(checkpoint.root) == HASH_BYTES
        if not exact or not origin or not 0 <= checkpoint.size <= limits.SEQ:
            raise BadNote("its text is not a checkpoint")
        return checkpoint


def claimed_in(note: str) -> Checkpoint:
    """The checkpoint in a note, whoever signed it."""
    return Checkpoint.parse(split(note)[0])


def origin_of(stream: str) -> str:
    """A stream's name in its checkpoints. It is the same on whichever server holds it."""
    return f"delvebook/{stream}"


def witness_name(league: str) -> str:
    return f"{origin_of(league)}/witness"
