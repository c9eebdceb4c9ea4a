"""A season's results, worked out from a campaign's log alone: at a closing, and to check one."""

from collections.abc import Sequence
from dataclasses import dataclass

from domain.book import History
from domain.campaign.retelling import retell
from domain.campaign.state import Campaign
from domain.games import GAMES
from domain.league.seasons import Finals, Result, StandingsRecorded
from domain.league.state import League, Season
from infra.proof import merkle
from infra.proof.notes import Checkpoint, split
from infra.proof.signing import Signer
from infra.streams import StoredHistory, Streams
from projections.league import scoring, tallies
from projections.league.tallies import Gain


@dataclass(frozen=True)
class Worked:
    campaign: Campaign
    gains: Sequence[Gain]
    results: Sequence[Result]


def work_out(league: League, season: Season, history: History[Campaign], size: int) -> Worked:
    """From the first `size` entries, with the adjustments that `league` has made so far."""
    campaign = history.state_at(size)
    story, window = retell(GAMES[campaign.game], history, 1, size)
    gains = list(tallies.gains(campaign, league.id, story, window))
    results = scoring.season_results(tallies.roster(campaign), gains, season.terms)
    adjustments = league.campaigns[campaign.id].adjustments
    return Worked(campaign, gains, scoring.adjusted(results, adjustments, season.id))


def take(streams: Streams, signer: Signer, league: League, season: Season, stream: str) -> Finals:
    head = streams.head(stream)
    size = head.state.seq
    worked = work_out(league, season, StoredHistory(streams, stream, head.book), size)
    checkpoint = signer.checkpoint(stream, size, merkle.root(head.frontier))
    return Finals(campaign=stream, checkpoint=checkpoint, results=tuple(worked.results))


def on_record(history: History[League], season: Season) -> dict[str, tuple[int, Finals]]:
    """Each campaign's standing record, with the league's entry that holds it."""
    return {
        finals.campaign: (seq, finals)
        for seq in season.records
        for entry in history.entries(seq, seq)
        for event in entry.events
        if isinstance(event, StandingsRecorded)
        for finals in event.finals
    }


def checkpoint_of(finals: Finals) -> Checkpoint:
    return Checkpoint.parse(split(finals.checkpoint)[0])
