"""A campaign: the story, and the things around it that no correction can touch."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Generic

from typing_extensions import TypeVar

from domain.entry import By
from domain.play.story import Story
from domain.stream import Stream
from domain.texts import is_sealed

S = TypeVar("S", bound=Story, default=Story, covariant=True)

# How long after a ruling its evidence is kept from the GM's erasing.
EVIDENCE_KEPT = timedelta(days=14)


@dataclass(frozen=True)
class DisputeStatement:
    seq: int
    by: By
    text: str
    note: str | None = None


@dataclass(frozen=True)
class Dispute:
    seq: int
    entry: int
    by: By
    reason: str
    # Only those among the campaign's latest. The log has them all.
    statements: tuple[DisputeStatement, ...] = ()
    statement_count: int = 0
    note: str | None = None


@dataclass(frozen=True)
class RuledDispute:
    seq: int
    entry: int
    by: By
    ruled_at: datetime


@dataclass(frozen=True)
class LeagueTie:
    league: str
    time_zone: str
    since: int
    until: int | None = None
    # Only where the league is on another server: the key of its receipts, at the joining.
    witness: str | None = None
    name: str = ""
    # The league's zone, if it has been mended since the joining.
    mended_zone: str | None = None


@dataclass(frozen=True)
class Travel:
    """A campaign's dealings with the other tables of its leagues."""

    # The latest entry that is a journey, or a correction that followed one.
    last: int = 0
    # Where characters have gone from here.
    tables: frozenset[str] = frozenset()
    # The texts on travellers' sheets: those that were written here, and the others.
    sent: frozenset[str] = frozenset()
    brought: frozenset[str] = frozenset()


@dataclass(frozen=True, kw_only=True)
class Campaign(Stream, Generic[S]):
    kind = "campaign"

    story: S
    # Only the open ones, so that state stays small however long the log grows.
    disputes: Mapping[int, Dispute] = field(default_factory=dict)
    # Each is dropped by the first ruling that comes after its evidence has stopped being kept.
    ruled_disputes: tuple[RuledDispute, ...] = ()
    # For each of the latest reports: who has agreed with it, and in which entry.
    agreed: Mapping[int, Mapping[str, int]] = field(default_factory=dict)
    league: LeagueTie | None = None
    former_leagues: tuple[LeagueTie, ...] = ()
    # Every character ever made, as the entries of a voided one still need a name.
    cast: Mapping[str, str] = field(default_factory=dict)
    # The player whom each was made for.
    first_players: Mapping[str, str] = field(default_factory=dict)
    # Each text that is sealed until these secrets are revealed. See `sealing.py`.
    asides: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    revealed_with_asides: frozenset[str] = frozenset()
    travel: Travel = Travel()

    def zone(self) -> str | None:
        tie = self.league
        return (tie.mended_zone or tie.time_zone) if tie else self.time_zone

    def revealed(self) -> frozenset[str]:
        return self.revealed_with_asides if self.asides else self.story.revealed

    def seals(self, ref: str) -> bool:
        return (is_sealed(ref) or ref in self.asides) and ref not in self.revealed()

    def players(self) -> set[str]:
        return super().players() | {c.player for c in self.story.characters.values()}

    def name_of(self, id: str) -> str:
        character = self.story.characters.get(id)
        return character.name if character else self.cast.get(id, id)

    def every_name(self) -> dict[str, str]:
        return {**self.cast, **self.story.names()}

    def lately_ruled(self, now: datetime) -> tuple[RuledDispute, ...]:
        return tuple(d for d in self.ruled_disputes if now < d.ruled_at + EVIDENCE_KEPT)

    def in_question(self, now: datetime) -> list[Dispute | RuledDispute]:
        """The disputes whose evidence is kept."""
        return [*self.disputes.values(), *self.lately_ruled(now)]

    def latest_tie(self) -> LeagueTie | None:
        return self.league or next(reversed(self.former_leagues), None)

    def tie_to(self, league: str) -> LeagueTie | None:
        """The latest, whether or not the campaign has left since."""
        ties = filter(None, (self.league, *reversed(self.former_leagues)))
        return next((tie for tie in ties if tie.league == league), None)

    def tie_at(self, seq: int) -> LeagueTie | None:
        """The league that the campaign was in when that entry was recorded."""
        ties = filter(None, (*self.former_leagues, self.league))
        return next((tie for tie in ties if tie.since <= seq <= (tie.until or seq)), None)
