"""A league's state. It knows players by seat id only, so erasing a name reaches it too."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from domain import names
from domain.campaign.state import Campaign
from domain.model import Model
from domain.refusal import Refusal
from domain.stream import Stream


class Terms(Model):
    """What a season counts."""

    starts: date
    ends: date
    # The last day on which an entry may be recorded and still count.
    deadline: date
    cap: int | None = None
    best_dates: int | None = None
    min_attendance: int | None = None


@dataclass(frozen=True)
class Season:
    id: str
    name: str
    terms: Terms
    # The entries that recorded its final standings: the closing, then each accepted revision.
    records: tuple[int, ...] = ()


class Adjustment(Model):
    seq: int
    season: str | None = None
    character: str
    by: int
    reason: str


@dataclass(frozen=True)
class Entrant:
    name: str
    status: Literal["playing", "left", "excluded"] = "playing"
    adjustments: tuple[Adjustment, ...] = ()


@dataclass(frozen=True)
class Appeal:
    seq: int
    campaign: str
    entry: int
    reason: str


@dataclass(frozen=True, kw_only=True)
class League(Stream):
    kind = "league"

    options: Mapping[str, bool | int | str]
    time_zone: str
    published: bool = False
    campaigns: Mapping[str, Entrant] = field(default_factory=dict)
    seasons: Mapping[str, Season] = field(default_factory=dict)
    # Only the open ones.
    appeals: Mapping[int, Appeal] = field(default_factory=dict)

    def entrant(self, campaign: str) -> Entrant:
        if campaign not in self.campaigns:
            raise Refusal("unknown_campaign", f"No campaign {campaign} has been in this league.")
        return self.campaigns[campaign]

    def playing(self, campaign: str) -> bool:
        return campaign in self.campaigns and self.campaigns[campaign].status == "playing"

    def holds(self, campaign: Stream) -> bool:
        """Both logs must say so, as either could have been restored from an older export."""
        tie = campaign.league if isinstance(campaign, Campaign) else None
        return tie is not None and tie.league == self.id and self.playing(campaign.id)

    def season(self, wanted: str) -> Season:
        known = {id: season.name for id, season in self.seasons.items()}
        return self.seasons[names.find("season", wanted, known)]
