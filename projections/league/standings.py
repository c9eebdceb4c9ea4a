"""A page of a league's board."""

from typing import Annotated, Literal

from pydantic import Field

from domain.league.state import League
from domain.league.terms import TieBreak
from projections.game import View
from projections.league.scoring import Board

# Whose server a campaign plays on, and so who rolls any dice that are not typed in.
Roller = Literal["league", "group"]
_IF_ANY = Field(exclude_if=lambda value: value is None)


def roller(league: League, campaign: str) -> Roller:
    return "group" if league.outside(campaign) else "league"


class Standing(View):
    rank: int
    player: str | None
    character: str | None
    campaign: str
    # On the people board, to two decimals.
    score: int | float
    raw: int
    dead: bool
    retired: bool
    campaign_id: str
    # With `campaign_id`, it names the row: a seat, a character, or `party`. A person's row has
    # their id, and is of no campaign.
    subject: str
    you: bool
    rolled_by: Roller = "league"
    # The rest are only on the people board.
    person: Annotated[str | None, _IF_ANY] = None
    results: Annotated[int | None, _IF_ANY] = None
    qualifies: Annotated[bool | None, _IF_ANY] = None
    # What parts the row from its neighbours, where the score does not.
    decided_by: Annotated[Literal["final"] | TieBreak | None, _IF_ANY] = None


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
