"""A season's results, worked out from a campaign's log alone: at a closing, and to check one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import tzinfo

from domain.campaign.corrected_history import corrected_since
from domain.campaign.state import Campaign
from domain.decider import History
from domain.league.seasons import Result
from domain.league.state import League, Season
from projections.game import Game, View
from projections.league import scoring, tallies
from projections.league.tallies import Gain


@dataclass(frozen=True)
class Scorecard:
    """One campaign's results on a board, with what they were worked out from."""

    campaign: Campaign
    gains: Sequence[Gain]
    results: Sequence[Result]
    measures: Mapping[str, int]


class PendingRevision(View):
    """A campaign whose log or adjustments now give other results than those on record."""

    campaign: str
    campaign_id: str
    recorded: list[Result]
    now: list[Result]
    # The last of the campaign's entries that `now` takes in.
    through: int


class PendingRevisions(View):
    revisions: list[PendingRevision]


def work_out(
    game: Game,
    league: League,
    zone: tzinfo,
    season: Season | None,
    history: History[Campaign],
    size: int,
) -> Scorecard:
    """From the first `size` entries, with the adjustments that `league` has made so far."""
    campaign = history.state_at(size)
    story, window = corrected_since(game.rules, history, 1, size)
    tally = tallies.tally(game, campaign, league.id, zone, story, window)
    measures: Counter[str] = Counter()
    for (_, name), amount in tally.measures.items():
        measures[name] += amount
    return scorecard(game, league, season, campaign, tally.gains, measures)


def scorecard(
    game: Game,
    league: League,
    season: Season | None,
    campaign: Campaign,
    gains: Sequence[Gain],
    measures: Mapping[str, int],
) -> Scorecard:
    results = tallies.roster(game, campaign)
    if season:
        results = scoring.season_results(results, gains, season.terms)
    adjustments = league.campaigns[campaign.id].adjustments
    results = scoring.adjusted(results, adjustments, season.id if season else None)
    return Scorecard(campaign, gains, results, measures)
