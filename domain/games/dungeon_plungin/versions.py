"""What differs between the versions of Dungeon Plungin's rules.

An entry is always decided again under the version that it names. So a change that would give the
same state, command and dice another outcome, or refuse them, adds a version here. A released
version is never edited.
"""

from dataclasses import dataclass

from domain.play import versions


@dataclass(frozen=True)
class Version(versions.Version):
    """Each field names one difference. There is none yet."""


VERSIONS = {1: Version(versions.FIRST), 2: Version(versions.SECOND)}
