"""A season's results, worked out from a campaign's gains, or from its log alone to check them."""

from collections.abc import Sequence

from domain.campaign.state import Campaign
from domain.decider import History
from domain.league.results import Finals
from domain.league.state import League, Season
from projections.game import Game
from projections.league import cast, scoring, tallies
from projections.league.counting import Counting, counting
from projections.league.nights import nights


def finals_of(
    campaign: str,
    checkpoint: str,
    roster: cast.Roster,
    gains: Sequence[tallies.Gain],
    counting: Counting,
    *,
    with_nights: bool,
) -> Finals:
    counted = counting.counted(gains)
    return Finals(
        campaign=campaign,
        checkpoint=checkpoint,
        results=tuple(scoring.results(roster, scoring.add({}, counted), counting)),
        nights=nights(counted, counting.final) if with_nights else None,
    )


def follows(
    game: Game,
    league: League,
    zones: tallies.Zones,
    season: Season,
    history: History[Campaign],
    size: int,
    recorded: Finals,
) -> bool:
    """From the first `size` entries, with what `league` has adjusted, struck and accepted."""
    campaign = history.state_at(size)
    gains = tallies.gains_of(tallies.tallies_of(game, zones, history, size))
    roster, counted = cast.roster(game, campaign), counting(league, campaign.id, season)
    nights = recorded.nights is not None
    return recorded == finals_of(
        campaign.id, recorded.checkpoint, roster, gains, counted, with_nights=nights
    )
