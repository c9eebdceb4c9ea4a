"""The histories that a league refused or replaced, for its organiser."""

from collections.abc import Mapping
from typing import Literal

from domain.campaign.state import Campaign
from domain.league.outside import FORK_FLAG
from domain.league.state import League
from projections.game import Game, View
from projections.league.flags import Flags
from projections.table.party import scores


class ForkView(View):
    # The league's entry about it.
    seq: int
    campaign: str
    campaign_id: str
    # The campaign's entry from which it differs.
    first: int
    # A history that `was_replaced` is the one that the league had witnessed before.
    status: Literal["waits", "breaks_rules", "was_replaced"]
    told: str


class Forks(View):
    forks: list[ForkView]


def what_differs(game: Game, copy: Campaign, other: Campaign) -> str:
    was, now = ({c.name_of(id): n for id, n in scores(game, c).items()} for c in (copy, other))
    moved = [
        f"{name}: {was.get(name, 'none')} → {now.get(name, 'none')}."
        for name in {**was, **now}
        if was.get(name) != now.get(name)
    ]
    sizes = f"It reaches entry {other.seq} so far, and the league's copy has {copy.seq}."
    return " ".join([sizes, *(moved or ["No score differs."])])


def fork_views(league: League, told: Mapping[int, str]) -> Forks:
    """`told` has each that this server keeps."""
    found = []
    for id, entrant in league.campaigns.items():
        if outside := entrant.outside:
            for fork in (*outside.accepted, *outside.refused):
                status = "waits" if fork.sound else "breaks_rules"
                fields = {"campaign": entrant.name, "campaign_id": id, "told": told.get(fork.seq)}
                fields["status"] = "was_replaced" if fork in outside.accepted else status
                if fork.seq in told:
                    found.append(ForkView.model_validate({**dict(fork), **fields}))
    return Forks(forks=sorted(found, key=lambda each: -each.seq))


def pressing(league: League, forks: Forks, flags: Flags) -> list[ForkView]:
    """Those that could be accepted, until the organiser has looked into their flag."""
    seen = {
        each.campaign_id
        for each in flags.campaigns
        if any(measure.name == FORK_FLAG and measure.looked_into for measure in each.measures)
    }
    return [
        fork
        for fork in forks.forks
        if fork.status == "waits"
        and fork.campaign_id not in seen
        and league.campaigns[fork.campaign_id].status in ("playing", "expected")
    ]
