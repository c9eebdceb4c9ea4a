"""A page of a league's board."""

from typing import Literal

from pydantic import Field

from domain.league.state import League
from projections.game import View
from projections.league.scoring import Board

# Whose server a campaign plays on, and so who rolls any dice that are not typed in.
Roller = Literal["league", "group"]


def roller(league: League, campaign: str) -> Roller:
    return "group" if league.outside(campaign) else "league"


class Standing(View):
    rank: int
    player: str | None
    character: str | None
    campaign: str
    score: int
    raw: int
    dead: bool
    retired: bool
    campaign_id: str
    # With `campaign_id`, it names the row: a seat, a character, or `party`.
    subject: str
    you: bool
    rolled_by: Roller = "league"


class Standings(View):
    league: str
    season: str | None
    board: Board
    of: str
    rows: list[Standing]
    # Pass it as `after`. The pages that follow show the board as it was at the first.
    next: str | None
    # How many rows after these share the last one's rank.
    more_tied: int = 0
    # Whether this is a closed season's record, and how often that has been revised.
    closed: bool = False
    revisions: int = 0
    # The names that `season` may be, as somebody outside the league has no other list of them.
    seasons: list[str] = Field(default_factory=list)
