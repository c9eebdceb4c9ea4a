"""A season's results, worked out from a campaign's log alone: at a closing, and to check one."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from domain.campaign.corrected_history import corrected_since
from domain.campaign.state import Campaign
from domain.decider import History
from domain.deciders import DECIDERS
from domain.entry import Entry
from domain.game_list import GAMES
from domain.league.seasons import Finals, Result, StandingsRecorded
from domain.league.state import League, Season
from domain.refusal import Refusal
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
    measures: Mapping[str, int] = field(default_factory=dict)


def work_out(
    league: League, season: Season | None, history: History[Campaign], size: int
) -> Worked:
    """From the first `size` entries, with the adjustments that `league` has made so far."""
    campaign = history.state_at(size)
    story, window = corrected_since(GAMES[campaign.game], history, 1, size)
    gains = list(tallies.gains(campaign, league.id, story, window))
    measures: Counter[str] = Counter()
    for _, name, amount in tallies.measures(campaign, story, window):
        measures[name] += amount
    return Worked(campaign, gains, results_of(league, season, campaign, gains), measures)


def results_of(
    league: League, season: Season | None, campaign: Campaign, gains: Sequence[Gain]
) -> list[Result]:
    results = tallies.roster(campaign)
    if season:
        results = scoring.season_results(results, gains, season.terms)
    adjustments = league.campaigns[campaign.id].adjustments
    return scoring.adjusted(results, adjustments, season.id if season else None)


def member(streams: Streams, league: League, stream: str) -> Campaign | None:
    """The campaign, if both logs say that it is in the league. After a restore they may not."""
    if not league.playing(stream) or not streams.last_seq(stream):
        return None
    campaign = streams.load(stream)[1]
    if isinstance(campaign, Campaign) and campaign.league and campaign.league.league == league.id:
        return campaign
    return None


def readable(streams: Streams, league: League, recorded: Finals) -> int | None:
    """How far the league may read a campaign on record: no further than that, once it has gone.

    None where this server lacks the log that the record was made from.
    """
    stream, signed = recorded.campaign, checkpoint_of(recorded)
    if streams.last_seq(stream) < signed.size:
        return None
    if streams.span_hashes(stream, [(0, signed.size)]) != [signed.root]:
        return None
    campaign = member(streams, league, stream)
    return campaign.seq if campaign else signed.size


def elsewhere(league: League, stream: str) -> Refusal:
    return Refusal(
        "campaign_elsewhere",
        f"This server lacks the log of {league.campaigns[stream].name} as the league knows it. "
        "Ask the host to restore its export, or exclude it.",
        campaign=stream,
    )


def take(
    streams: Streams,
    signer: Signer,
    league: League,
    season: Season,
    stream: str,
    size: int | None = None,
) -> Finals:
    """A record of the campaign's first `size` entries, or else of all that a member has."""
    if size is None:
        if (campaign := member(streams, league, stream)) is None:
            raise elsewhere(league, stream)
        size = campaign.seq
    worked = work_out(league, season, StoredHistory(streams, stream, DECIDERS[league.game]), size)
    [root] = streams.span_hashes(stream, [(0, size)])
    checkpoint = signer.checkpoint(stream, size, root)
    return Finals(campaign=stream, checkpoint=checkpoint, results=tuple(worked.results))


def records(history: History[League], season: Season) -> Iterator[tuple[Entry, Finals]]:
    """All that was ever recorded for a season, oldest first."""
    for seq in season.records:
        for entry in history.entries(seq, seq):
            for event in entry.events:
                if isinstance(event, StandingsRecorded):
                    yield from ((entry, finals) for finals in event.finals)


def scored(results: Sequence[Result]) -> dict[str, tuple[str, int, int]]:
    """What a revision is about. A death or a new name since the closing is not."""
    return {result.character: (result.seat, result.score, result.raw) for result in results}


def on_record(history: History[League], season: Season) -> dict[str, tuple[int, Finals]]:
    """Each campaign's standing record, with the league's entry that holds it."""
    return {finals.campaign: (entry.seq, finals) for entry, finals in records(history, season)}


def checkpoint_of(finals: Finals) -> Checkpoint:
    return Checkpoint.parse(split(finals.checkpoint)[0])
