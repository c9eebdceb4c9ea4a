"""Who won each of a league's closed seasons."""

from datetime import date

from projections.game import View
from projections.league.scoring import Board


class Winner(View):
    name: str
    score: int | float
    # These two name the row, as on the board.
    campaign_id: str
    subject: str


class Title(View):
    season: str
    season_id: str
    ends: date
    # The one that the season's page opens on.
    board: Board
    of: str
    winners: list[Winner]
    # How many more share the title.
    more_tied: int


class Champions(View):
    # The latest season first.
    champions: list[Title]
