"""A campaign: the story, and the things around it that no correction can touch."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic

from typing_extensions import TypeVar

from domain.entry import By
from domain.play.story import Story
from domain.stream import Stream

S = TypeVar("S", bound=Story, default=Story, covariant=True)


@dataclass(frozen=True)
class DisputeStatement:
    seq: int
    by: By
    text: str


@dataclass(frozen=True)
class Dispute:
    seq: int
    entry: int
    by: By
    reason: str
    statements: tuple[DisputeStatement, ...] = ()


@dataclass(frozen=True)
class LeagueTie:
    league: str
    time_zone: str
    since: int
    until: int | None = None


@dataclass(frozen=True, kw_only=True)
class Campaign(Stream, Generic[S]):
    kind = "campaign"

    story: S
    # Only the open ones, so that state stays small however long the log grows.
    disputes: Mapping[int, Dispute] = field(default_factory=dict)
    league: LeagueTie | None = None
    former_leagues: tuple[LeagueTie, ...] = ()
    # Every character ever made, as the entries of a voided one still need a name.
    cast: Mapping[str, str] = field(default_factory=dict)

    def zone(self) -> str | None:
        return self.league.time_zone if self.league else self.time_zone

    def revealed(self) -> frozenset[str]:
        return self.story.revealed

    def players(self) -> set[str]:
        return super().players() | {c.player for c in self.story.characters.values()}

    def name_of(self, id: str) -> str:
        character = self.story.characters.get(id)
        return character.name if character else self.cast.get(id, id)

    def tie_at(self, seq: int) -> LeagueTie | None:
        """The league that the campaign was in when that entry was recorded."""
        ties = filter(None, (*self.former_leagues, self.league))
        return next((tie for tie in ties if tie.since <= seq <= (tie.until or seq)), None)
