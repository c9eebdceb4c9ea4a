"""What differs between versions in the rules that every game shares."""

from dataclasses import dataclass, replace

from domain import limits
from domain.refusal import Refusal


@dataclass(frozen=True)
class Shared:
    # An entry that is void cannot be voided again.
    refuses_second_void: bool = False
    # An import changes neither the current session nor who is at the table.
    imports_leave_play_alone: bool = False
    # While an entry is in question, the GM cannot erase it or what others said of it.
    protects_evidence: bool = False
    # A free roll may be written as chat bots take it.
    reads_bots_dice: bool = False
    # Undo puts back the very outcomes that stood before, and decides nothing again.
    undoes_exactly: bool = False
    # A campaign may depart from the book, and the GM can change an option during play.
    has_house_rules: bool = False
    # The GM can make a roll whose result is sealed.
    rolls_in_secret: bool = False
    # Whatever is typed with a secret is sealed with it, and comes out with it.
    seals_all_of_a_secret: bool = False
    # Erasing a text takes every copy that a correction or an import made of it, and no other text.
    erases_copies: bool = False
    # An imported row attends its own date alone.
    rows_attend_their_date: bool = False
    # A session is known by the entry that started it, so a league can tell two of one date apart.
    sessions_name_their_entry: bool = False
    # A campaign's dates follow its league's time zone when that is mended.
    follows_league_zone: bool = False
    # A session that was played on paper can be reported in one entry.
    takes_reports: bool = False
    # A session can name who is present, and a player can sit down by the table's invitation.
    calls_the_roll: bool = False
    # How many characters a campaign holds, alive and in all.
    living_characters: int = 50
    characters: int = 500
    # A character can move to another table of a league.
    lets_characters_travel: bool = False


FIRST = Shared()
SECOND = Shared(True, True, True, True, True, True, True)
THIRD = replace(
    SECOND,
    seals_all_of_a_secret=True,
    erases_copies=True,
    rows_attend_their_date=True,
    sessions_name_their_entry=True,
    follows_league_zone=True,
    takes_reports=True,
    calls_the_roll=True,
    living_characters=limits.LIVING_CHARACTERS,
    characters=limits.CHARACTERS,
    lets_characters_travel=True,
)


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
