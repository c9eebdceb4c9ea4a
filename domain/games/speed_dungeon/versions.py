"""What differs between the versions of Speed Dungeon's rules.

An entry is always decided again under the version that it names. So a change that would give the
same state, command and dice another outcome, or refuse them, adds a version here. A released
version is never edited.
"""

from dataclasses import dataclass

from domain.play import versions


@dataclass(frozen=True)
class Version(versions.Version):
    betrayal_penalty: int
    # Words that come with the use of a bond do not replace its description.
    keeps_descriptions: bool


VERSIONS = {
    1: Version(versions.FIRST, betrayal_penalty=3, keeps_descriptions=False),
    2: Version(versions.SECOND, betrayal_penalty=3, keeps_descriptions=True),
}
