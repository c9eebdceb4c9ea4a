"""What the state of every stream has, be it a campaign or a league."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import ClassVar, Literal

from domain.entry import By
from domain.model import Model
from domain.texts import is_sealed

Kind = Literal["campaign", "league"]
# The roles that run a stream.
KEEPERS = ("gm", "organiser")
STREAM_ID = re.compile("[0-9a-f]{16}")


def first_name(player: str) -> str:
    """A reference that shows a renamed player's first name. It is for sentences, not entries."""
    return player.replace("player:", "text:")


class LeagueDevice(Model):
    """A person's device in their league."""

    league: str
    device: int


@dataclass(frozen=True, kw_only=True)
class Stream:
    kind: ClassVar[Kind]

    id: str
    # These three are the last entry's.
    seq: int
    recorded_at: datetime
    rules: str
    name: str
    game: str
    time_zone: str | None = None
    key: str
    members: Mapping[int, By] = field(default_factory=dict)
    # A device is known by the `seq` of the entry that added it, and leads to its member.
    devices: Mapping[int, int] = field(default_factory=dict)
    # The devices that were given a token which cannot write.
    read_only: frozenset[int] = frozenset()
    # Those that a person's sign-in opened. Each is good only while that leads to its seat.
    through: Mapping[int, LeagueDevice] = field(default_factory=dict)
    # What members call themselves, as references. A player goes by their seat's name.
    names: Mapping[int, str] = field(default_factory=dict)
    # A player is the reference to their first name. These are any that they were given since.
    later_names: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    erased: frozenset[str] = frozenset()
    archived: bool = False

    def text_for(self, ref: str) -> str:
        """The text that a reference shows: for a player, their latest name."""
        if later := self.later_names.get(ref):
            return later[-1]
        player = ref.replace("text:", "player:")
        return player if player in self.later_names else ref

    def zone(self) -> str | None:
        """The name of the time zone that new entries are dated in."""
        return self.time_zone

    def revealed(self) -> frozenset[str]:
        """The sealed texts that every member may now read."""
        return frozenset()

    def seals(self, ref: str) -> bool:
        """Whether only the GM may read this text for now."""
        return is_sealed(ref)

    def players(self) -> set[str]:
        return {member.player for member in self.members.values() if member.player}

    def keepers(self) -> list[int]:
        return [id for id, member in self.members.items() if member.role in KEEPERS]
