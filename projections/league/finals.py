"""A season's results, worked out from a campaign's log alone, to check a closing."""

from domain.campaign.state import Campaign
from domain.decider import History
from domain.league.seasons import Result
from domain.league.state import League, Season
from projections.game import Game
from projections.league import scoring, tallies
from projections.league.counting import counting


def work_out(
    game: Game,
    league: League,
    zones: tallies.Zones,
    season: Season,
    history: History[Campaign],
    size: int,
) -> tuple[Result, ...]:
    """From the first `size` entries, with what `league` has adjusted, struck and accepted."""
    campaign = history.state_at(size)
    gains = tallies.gains_of(tallies.tallies_of(game, zones, history, size))
    roster = tallies.roster(game, campaign)
    return tuple(scoring.results_of(roster, gains, counting(league, campaign.id, season)))
