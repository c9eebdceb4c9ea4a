"""What differs between the versions of Speed Dungeon's rules.

An entry is always decided again under the version that it names. So a change that would give the
same state, command and dice another outcome, or refuse them, adds a version here. A released
version is never edited.
"""

from dataclasses import dataclass

from domain.play import versions


@dataclass(frozen=True)
class Version(versions.Version):
    # Words that come with the use of a bond do not replace its description.
    keeps_descriptions: bool
    # The GM can declare a dying character dead.
    declares_deaths: bool
    # A pool can say which stats it used.
    names_stats: bool


VERSIONS = {
    1: Version(versions.FIRST, keeps_descriptions=False, declares_deaths=False, names_stats=False),
    2: Version(versions.SECOND, keeps_descriptions=True, declares_deaths=True, names_stats=True),
    3: Version(versions.THIRD, keeps_descriptions=True, declares_deaths=True, names_stats=True),
}
