"""A part of a log: its entries from some point on, and a signed checkpoint of where they end."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from domain.refusal import Malformed, TooLarge
from domain.stream import STREAM_ID
from infra.proof import merkle
from infra.proof.archive import MIB, Archive, damaged
from infra.proof.notes import BadNote, Checkpoint, Verifier, origin_of


@dataclass(frozen=True)
class Part:
    # What signed it. Anybody can sign one, so it has yet to be compared with the log's own.
    key: str
    note: str
    signed: Checkpoint
    lines: Sequence[bytes]
    # For its texts and receipts, while that is open.
    archive: Archive

    @classmethod
    def read(cls, archive: Archive, most_bytes: int) -> Self:
        try:
            key, note = Verifier.parse(archive.note("key")), archive.note("checkpoint")
            signed = Checkpoint.parse(key.open(note))
        except BadNote as error:
            raise Malformed("bad_signature", f"Its checkpoint does not hold: {error}.") from None
        lines, room = [], most_bytes
        for line in archive.lines():
            if (room := room - len(line)) < 0:
                raise TooLarge("log_full", f"The limit on a log is {most_bytes // MIB} MiB.")
            lines.append(line)
        part = cls(str(key), key.alone(note), signed, lines, archive)
        if not STREAM_ID.fullmatch(part.stream) or key.name != origin_of(part.stream):
            raise damaged("its id is not one that Delvebook makes")
        if part.first < 1 or part.note.partition("\n\n")[0] + "\n" != str(signed):
            raise damaged("it holds more than its checkpoint signs")
        return part

    @property
    def stream(self) -> str:
        return self.signed.origin.removeprefix(origin_of(""))

    @property
    def first(self) -> int:
        return self.signed.size - len(self.lines) + 1

    def since(self, first: int) -> Self:
        return replace(self, lines=self.lines[first - self.first :])

    def follows(self, frontier: merkle.Frontier) -> bool:
        """Whether the checkpoint is that of these entries, after the tree with this frontier."""
        for size, line in enumerate(self.lines, self.first - 1):
            frontier, _ = merkle.append(frontier, size, merkle.leaf_hash(line))
        return merkle.root(frontier) == self.signed.root

    def parts_from(self, leaves: Iterable[bytes]) -> int:
        """Its first entry that is not among these leaves, which begin where it does."""
        seq = self.first
        for line, leaf in zip(self.lines, leaves, strict=False):
            if merkle.leaf_hash(line) != leaf:
                break
            seq += 1
        return seq
