"""A closed season's record, and what the organiser may still do to it."""

from collections.abc import Iterator, Mapping, Sequence

from domain import names
from domain.campaign.state import Campaign
from domain.decider import History
from domain.entry import Entry
from domain.league import entrants
from domain.league.nights import outcomes
from domain.league.results import Finals, Result
from domain.league.seasons import StandingsRecorded
from domain.league.state import League, Season
from domain.refusal import Refusal
from domain.texts import seat_id


def records(history: History[League], season: Season) -> Iterator[tuple[Entry, Finals]]:
    """All that was ever recorded for a season, oldest first."""
    for seq in season.records:
        for entry in history.entries(seq, seq):
            for event in entry.events:
                if isinstance(event, StandingsRecorded):
                    yield from ((entry, finals) for finals in event.finals)


def on_record(history: History[League], season: Season) -> dict[str, tuple[int, Finals]]:
    """Each campaign's standing record, with the league's entry that holds it."""
    return {finals.campaign: (entry.seq, finals) for entry, finals in records(history, season)}


def record_of(league: League, history: History[League], season: Season, campaign: str) -> Finals:
    if campaign not in (record := on_record(history, season)):
        raise not_on_record(league, season, campaign)
    return record[campaign][1]


def not_on_record(league: League, season: Season, campaign: str) -> Refusal:
    name = league.entrant(campaign).name
    return Refusal("not_on_record", f"{name} was not in the league when {season.name} closed.")


def scores_differ(one: Sequence[Result], other: Sequence[Result]) -> bool:
    """What a revision is about. A death, a retirement or a new name since the closing is not."""

    def scored(results: Sequence[Result]) -> Mapping[str, object]:
        return {r.character: (r.shares or r.seat, r.score, r.raw) for r in results}

    return scored(one) != scored(other)


def records_differ(league: League, season: Season, one: Finals, other: Finals) -> bool:
    moved = outcomes(one.nights or ()) != outcomes(other.nights or ())
    return scores_differ(one.results, other.results) or (moved and league.goes_by_nights(season))


def check_through(through: int, accepted: int, readable: int) -> None:
    """What has been accepted stays accepted."""
    if not accepted <= through <= readable:
        raise Refusal(
            "unknown_entry", f"`through` is from {max(accepted, 1)} to {readable}.", field="through"
        )


def elsewhere(league: League, campaign: str) -> Refusal:
    return Refusal(
        "campaign_elsewhere",
        f"This server lacks the log of {league.campaigns[campaign].name} as the league knows it. "
        "Ask the host to restore its export, or exclude it.",
        campaign=campaign,
    )


def adjustment(
    league: League,
    history: History[League],
    campaign: Campaign | None,
    command: entrants.AdjustScore,
) -> entrants.RecordAdjustment:
    """Finds the character that is meant. `campaign` is None unless the league may read it."""
    assert command.campaign and command.character
    entrants.check_adjustable(league, command.campaign, command.season)
    season = league.season(command.season) if command.season else None
    known = dict(campaign.story.names()) if campaign else {}
    seats = {
        id: [*map(seat_id, (c.player, *c.former_players))]
        for id, c in (campaign.story.characters if campaign else {}).items()
    }
    if season and season.records:
        # Of a campaign that has gone, the organiser may learn no name that is not on record.
        recorded = record_of(league, history, season, command.campaign)
        known = {result.character: result.name for result in recorded.results} | known
        seats |= {r.character: [r.seat, *(s.seat for s in r.shares)] for r in recorded.results}
    elif not campaign:
        raise elsewhere(league, command.campaign)
    id = names.find("character", command.character, known)
    if (seat := command.seat or seats[id][0]) not in seats[id]:
        raise Refusal("unknown_player", f"That player has not played {known[id]}.", field="seat")
    fields = command.model_dump(exclude={"type", "character", "seat", "person"})
    return entrants.RecordAdjustment(**fields, character=id, name=known[id], seat=seat)
