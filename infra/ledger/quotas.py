"""How much a log may hold. Whatever is accepted fits an export that `verify` will read."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from domain import archiving, members
from domain.campaign import league_ties
from domain.campaign.erasure import EraseText
from domain.campaign.journeys import FollowErasure
from domain.campaign.league_names import FollowNameErasure
from domain.entry import By
from domain.league.decider import EraseLeagueText
from domain.model import Command
from domain.refusal import TooLarge
from domain.stream import KEEPERS
from infra.proof.archive import LINE_BYTES, MIB

STREAM_BYTES = 128 * MIB
MEMBER_BYTES = 16 * MIB
# Anybody who passes the poster on a club's wall can become a person of its league.
PERSON_BYTES = MIB // 4
WRITE_BYTES = LINE_BYTES
_ERASURES = EraseText | EraseLeagueText | FollowErasure | FollowNameErasure
# In a full log people can still come and go, and erase their words, for this much more.
_UPKEEP = members.Command | league_ties.Command | _ERASURES | archiving.Command
RESERVE = 1 / 8
# The most that a log can come to, and so that a copy of one may.
LOG_BYTES = int(STREAM_BYTES * (1 + RESERVE)) + WRITE_BYTES


@dataclass(frozen=True)
class Usage:
    """The bytes that each member has written, up to an entry."""

    seq: int = 0
    by_member: Mapping[int, int] = field(default_factory=dict)

    def extended(self, seq: int, added: dict[int, int]) -> "Usage":
        before = self.by_member
        return Usage(seq, {**before, **{id: before.get(id, 0) + n for id, n in added.items()}})

    def total(self) -> int:
        return sum(self.by_member.values())

    def check(self, command: Command, by: By, kind: str) -> None:
        """It goes by what is stored already, so it refuses before any die is rolled."""
        stretch = 1 + RESERVE if isinstance(command, _UPKEEP) else 1
        if self.total() >= STREAM_BYTES * stretch:
            raise TooLarge(
                "log_full",
                f"This {kind} has reached its limit of {STREAM_BYTES // MIB} MiB. "
                "It can still be read and exported. Go on in a new one.",
                limit=STREAM_BYTES,
            )
        limited = by.member and by.role not in KEEPERS
        share = PERSON_BYTES if by.role == "person" else MEMBER_BYTES
        if limited and self.by_member.get(by.member or 0, 0) >= share * stretch:
            raise TooLarge(
                "share_used_up",
                f"You have written the {share / MIB:g} MiB that one member may. "
                "Ask for a new invitation.",
                limit=share,
            )


def check_write(size: int) -> None:
    if size > WRITE_BYTES:
        raise TooLarge(
            "write_too_large",
            f"This would record more than {WRITE_BYTES // MIB} MiB at once. Do it in parts.",
            limit=WRITE_BYTES,
        )
