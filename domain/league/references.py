"""How a league points into a campaign's log, whose entries may come to be numbered otherwise."""

from collections.abc import Callable
from itertools import chain

from domain import names
from domain.campaign.corrected_history import revisions
from domain.campaign.state import Campaign
from domain.decider import History
from domain.fields import Label, Seq
from domain.model import Made, Model


class EntryRef(Model):
    """One entry of a campaign. In a history that has another under its number, it means nothing."""

    seq: Seq
    # Its Merkle leaf hash, in hex.
    hash: Label


# Whether a reference still means an entry of the history in hand.
Holds = Callable[[EntryRef], bool]


def origin_of(history: History[Campaign], character: str, size: int) -> int | None:
    """The entry that stands for a character: the one that made them, or a correction that did."""
    seq = names.made_by(character)
    for entry in chain(history.entries(seq, min(seq, size)), history.corrections(seq, size)):
        steps = (entry, *(step for revised in revisions(entry) for step in revised.steps))
        if any(isinstance(e, Made) and e.id == character for step in steps for e in step.events):
            return entry.seq
    return None
