"""What differs between the versions of Dungeon Plungin's rules.

An entry is always decided again under the version that it names. So a change that would give the
same state, command and dice another outcome, or refuse them, adds a version here. A released
version is never edited.
"""

from dataclasses import dataclass, replace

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
    # A roll names a skill that is on the sheet, or says that it is untrained. Before, rank 0.
    checks_skills: bool
    # A ranged weapon shoots: its target defends with Ability, and does not hit back.
    # Before, it was swung like any other.
    shoots: bool
    # Heading home ends no encounter, and a find waits for its award through going back in.
    escapes_leave_the_gm_be: bool
    # Items go by their ordinary names, several to a line; any may have uses; treasure is plain.
    # Before, each was what its name ended in, and only lights and food had uses.
    reads_ordinary_names: bool
    # A kind of enemy is kept for reuse, and a second batch is numbered on.
    remembers_enemies: bool
    # Silver that a spreadsheet takes away leaves the score alone, as spending in play does.
    imported_spending_keeps_score: bool
    # Whatever is left blank of a known enemy comes from its kind, even with both numbers typed.
    fills_in_enemies: bool = False
    # A weapon does not shoot once its counted ammunition is gone, and never parries.
    limits_shooters: bool = False
    # Nothing is done or handed across the dungeon's threshold.
    keeps_the_threshold: bool = False
    # Only the GM lets anyone escape from an encounter.
    encounters_hold_players: bool = False
    # Only the GM writes down the table's own things, and can take one off again.
    gm_keeps_the_lore: bool = False
    # Silver among items is coins, plate and slings are known, and a potion has one use.
    reads_more_names: bool = False
    # An entry says when the last light goes out, and when a load passes 12 or 18 slots.
    marks_turning_points: bool = False


FIRST = Version(versions.FIRST, False, False, False, False, False, False, False, False, False)
SECOND = Version(versions.SECOND, True, True, True, True, True, True, True, True, False)
THIRD = replace(
    SECOND,
    shared=versions.THIRD,
    imported_spending_keeps_score=True,
    fills_in_enemies=True,
    limits_shooters=True,
    keeps_the_threshold=True,
    encounters_hold_players=True,
    gm_keeps_the_lore=True,
    reads_more_names=True,
    marks_turning_points=True,
)
VERSIONS = {1: FIRST, 2: SECOND, 3: THIRD}
