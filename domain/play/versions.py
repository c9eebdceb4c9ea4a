"""What differs between versions in the rules that every game shares."""

from dataclasses import dataclass

from domain.refusal import Refusal


@dataclass(frozen=True)
class Shared:
    # An entry that is void cannot be voided again.
    refuses_second_void: bool
    # An import changes neither the current session nor who is at the table.
    imports_leave_play_alone: bool
    # While an entry is in question, the GM cannot erase it or what others said of it.
    protects_evidence: bool
    # A free roll may be written as chat bots take it.
    reads_bots_dice: bool
    # Undo puts back the very outcomes that stood before, and decides nothing again.
    undoes_exactly: bool
    # A campaign may depart from the book, and the GM can change an option during play.
    has_house_rules: bool
    # The GM can make a roll whose result is sealed.
    rolls_in_secret: bool


FIRST = Shared(False, False, False, False, False, False, False)
SECOND = Shared(True, True, True, True, True, True, True)


@dataclass(frozen=True)
class Version:
    """One version of a game's rules. The game's own `versions.py` adds what differs in it."""

    shared: Shared


def require(allowed: bool) -> None:
    """Only a correction or a forgery can fail this, as new play uses the latest version."""
    if not allowed:
        raise Refusal(
            "not_in_these_rules", "That entry was played under rules that had no such thing."
        )
