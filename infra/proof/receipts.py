"""Receipts: a campaign's signed checkpoints, each cosigned by a league on another server."""

from dataclasses import dataclass
from datetime import datetime
from typing import Self

from infra.proof.notes import Checkpoint, Witness, claimed_in


@dataclass(frozen=True)
class Receipt:
    note: str
    # The league's witness key. Whether it is the league's is for the reader to know.
    key: str
    checkpoint: Checkpoint
    at: datetime

    @classmethod
    def read(cls, note: str, key: str) -> Self:
        """Raises `BadNote` unless that key cosigned it."""
        witness = Witness.parse(key)
        return cls(note, str(witness), claimed_in(note), witness.saw(note))

    @property
    def witness(self) -> str:
        """The name of its key, which stays the same when the key is changed."""
        return self.key.partition("+")[0]
