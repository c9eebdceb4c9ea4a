"""Who may read which text."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from domain.entry import By
from domain.stream import Stream
from domain.texts import ERASED, SEALED


@dataclass(frozen=True)
class Viewer:
    """Somebody reading a stream, as it stands at its head."""

    state: Stream
    by: By
    # Prose that the stream does not store: a dry run's, or for a league its players' names.
    unsaved: Mapping[str, str] = field(default_factory=dict)

    def hidden(self, ref: str) -> str | None:
        """What stands in for this text, if it is not theirs to read."""
        if ref in self.state.erased:
            return ERASED
        if self.by.role != "gm" and self.state.seals(ref):
            return SEALED
        return None


def outsider(state: Stream) -> Viewer:
    """Somebody with an invitation or a public link, who is told no more than any member."""
    return Viewer(state, By(role="spectator"))
