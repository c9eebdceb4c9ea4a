"""What differs between the versions of Dungeon Plungin's rules.

An entry is always decided again under the version that it names. So a change that would give the
same state, command and dice another outcome, or refuse them, adds a version here. A released
version is never edited.
"""

from dataclasses import dataclass

from domain.play import versions


@dataclass(frozen=True)
class Version(versions.Version):
    """Each field names one difference."""

    # A score grows by the fresh silver carried out. Before, it was the silver held on getting out.
    scores_fresh_silver: bool
    # A player rolls only what is owed or earned, and an owed roll outlasts leaving and sleep.
    limits_players: bool
    # From a total of 12 on, a skill rises on a 12 and then another.
    skills_pass_twelve: bool
    # A roll names a skill that is on the sheet, or says that it is untrained.
    checks_skills: bool
    # A ranged weapon shoots: its target defends with Ability, and does not hit back.
    shoots: bool
    # Heading home ends no encounter, and a find waits for its award through going back in.
    escapes_leave_the_gm_be: bool
    # Items go by their ordinary names, several to a line; any may have uses; treasure is plain.
    reads_ordinary_names: bool
    # A kind of enemy is kept for reuse, and a second batch is numbered on.
    remembers_enemies: bool
    # Silver that a spreadsheet takes away leaves the score alone, as spending in play does.
    imported_spending_keeps_score: bool


VERSIONS = {
    1: Version(versions.FIRST, False, False, False, False, False, False, False, False, False),
    2: Version(versions.SECOND, True, True, True, True, True, True, True, True, False),
    3: Version(versions.THIRD, True, True, True, True, True, True, True, True, True),
}
