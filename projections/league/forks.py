"""The histories that a league refused or replaced, for its organiser."""

from typing import Literal

from domain.campaign.state import Campaign
from projections.game import Game, View
from projections.table.party import scores

# A history that `was_replaced` is the one that the league had witnessed before.
Status = Literal["waits", "breaks_rules", "declined", "was_replaced"]


class ForkView(View):
    # The league's entry about it.
    seq: int
    campaign: str
    campaign_id: str
    # The campaign's entry from which it differs.
    first: int
    status: Status
    told: str
    # What the league has said that would end, if it were accepted.
    lapses: list[str]


class Forks(View):
    forks: list[ForkView]


def what_differs(game: Game, copy: Campaign, other: Campaign) -> str:
    was, now = ({c.name_of(id): n for id, n in scores(game, c).items()} for c in (copy, other))
    moved = [
        f"{name}: {was.get(name, 'none')} → {now.get(name, 'none')}."
        for name in {**was, **now}
        if was.get(name) != now.get(name)
    ]
    sizes = f"It has {other.seq} entries so far, and the league's copy has {copy.seq}."
    return " ".join([sizes, *(moved or ["No score differs."])])
