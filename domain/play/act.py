"""The workbench of one decision."""

from collections.abc import Callable, Collection, Mapping
from itertools import count
from typing import Generic, TypeVar

from domain.dice import Tray
from domain.model import Event
from domain.names import make_id
from domain.play.story import Story
from domain.play.versions import Shared

S = TypeVar("S", bound=Story)


class IdAllocator:
    """Ids for the things that one entry makes.

    When the entry is amended, `earlier` (id to name) is what it made before. A thing keeps its id
    if it keeps its name; otherwise it takes the first id whose thing is not `still_named`, which
    is how a misspelt name is put right without orphaning later entries.
    """

    def __init__(
        self, seq: int, earlier: Mapping[str, str] | None = None, still_named: Collection[str] = ()
    ) -> None:
        self.seq = seq
        self._earlier = earlier or {}
        self._still_named = still_named
        self._used: set[str] = set()

    def __call__(self, kind: str, name: str) -> str:
        old = [id for id, was in self._earlier.items() if was == name and id.startswith(f"{kind}-")]
        numbered = (make_id(kind, self.seq, nth) for nth in count(1))
        free = (id for id in numbered if self._earlier.get(id) not in self._still_named)
        id = next(id for ids in (old, free) for id in ids if id not in self._used)
        self._used.add(id)
        return id


class Act(Generic[S]):
    """Collects a command's events. Each is folded at once, so the next rule sees its effect."""

    def __init__(
        self,
        state: S,
        version: int,
        shared: Shared,
        evolve: Callable[[S, Event], S],
        dice: Tray,
        ids: IdAllocator,
    ) -> None:
        self.state = state
        # Of the game's rules. Its `versions.py` says what each means.
        self.version = version
        self.shared = shared
        self.dice = dice
        self.new_id = ids
        self.events: list[Event] = []
        self._evolve = evolve

    def emit(self, event: Event) -> None:
        self.state = self._evolve(self.state, event)
        self.events.append(event)
