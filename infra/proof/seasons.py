"""Works a league's closed seasons out again from its campaigns' exports."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import timedelta, tzinfo
from itertools import takewhile

from domain.campaign.state import Campaign
from domain.entry import OFFSETS, Entry, fixed_zone
from domain.league import finals
from domain.league.decider import LeagueCreated
from domain.league.outside import NoteArrival
from domain.league.references import EntryRef
from domain.league.results import Finals
from domain.league.state import League, Season, arrived_on
from domain.members import KeyChanged
from domain.pending_history import PendingHistory
from infra.proof.merkle import leaf_hash
from infra.proof.notes import BadNote, Verifier, Witness, claimed_in, witness_name
from infra.proof.receipts import Receipt
from infra.proof.verifying import Verdict, roots_at
from infra.zones import zone_called
from projections.game import Game, Games
from projections.league.finals import follows
from projections.league.tallies import Zones

# Play goes on during a closing, and two servers' clocks may differ.
_IN_FLIGHT = timedelta(minutes=10)
# Every time zone's offset is a multiple of this many minutes.
_SMALLEST_STEP = 15


def audit_seasons(games: Games, verdict: Verdict, campaigns: Mapping[str, Verdict]) -> list[str]:
    """Says what was confirmed, and adds to the league's `verdict` what was not."""
    history = verdict.history
    assert history and isinstance(history.state, League)
    if verdict.failures:
        return []
    league = history.state
    records = [(s, *each) for s in league.seasons.values() for each in finals.records(history, s)]
    confirmed = []
    for name, other in campaigns.items():
        if other.failures or not other.history or not other.history.state:
            verdict.fail(f"{name} does not verify: {other.failures[0]}")
            continue
        campaign = other.history.state
        own = [record for record in records if record[2].campaign == campaign.id]
        if not own and isinstance(campaign, Campaign) and _has_journeys_in(league, campaign):
            continue
        if (
            not own
            or not isinstance(campaign, Campaign)
            or campaign.game != league.game_of(campaign.id)
        ):
            verdict.fail(f"{name}: no closed season of this league has {campaign.name} on record.")
            continue
        for season, entry, recorded in own:
            if _is_replaced(league, entry, recorded, other.history):
                confirmed.append(
                    f"Entry {entry.seq} was made from a history of {campaign.name} that the "
                    "organiser has since replaced, so this export cannot confirm it."
                )
            elif fault := _fault(
                games[campaign.game],
                history.state_at(entry.seq),
                season,
                entry,
                recorded,
                other.history,
            ) or _against_receipts(history, season, entry, recorded, other.receipts):
                verdict.fail(f"Entry {entry.seq} gives {campaign.name} {fault} ({name}).")
            else:
                revised = f", as revised by entry {entry.seq}," * (entry.seq != season.records[0])
                confirmed.append(
                    f"{campaign.name}'s standings in {season.name}{revised} "
                    "follow from its own log."
                )
    return confirmed


def _has_journeys_in(league: League, campaign: Campaign) -> bool:
    """If so, there is something to check of it before any season has closed."""
    return bool(campaign.travel.last and campaign.tie_to(league.id))


def _is_replaced(league: League, entry: Entry, recorded: Finals, log: PendingHistory) -> bool:
    outside = league.outside(recorded.campaign)
    firsts = [fork.first for fork in (outside.accepted if outside else ()) if fork.seq > entry.seq]
    with suppress(BadNote):
        signed = claimed_in(recorded.checkpoint)
        if firsts and min(firsts) <= signed.size:
            return roots_at(log.lines, [signed.size])[1].get(signed.size) != signed.root
    return False


def _against_receipts(
    history: PendingHistory, season: Season, entry: Entry, recorded: Finals, all: Sequence[Receipt]
) -> str | None:
    """A league cannot say that entries came later than its own receipts for them do."""
    league: League = history.state_at(entry.seq)
    if not (outside := league.outside(recorded.campaign)):
        return None
    signers = set(_witness_keys(history, league.id))
    size, zone = claimed_in(recorded.checkpoint).size, fixed_zone(entry.utc_offset or 0)
    for receipt in (r for r in all if r.key in signers and r.at < entry.recorded_at - _IN_FLIGHT):
        seen = receipt.checkpoint.size
        if seen > size and entry.seq == season.records[0] and league.playing(recorded.campaign):
            return f"a checkpoint that leaves out its entry {size + 1}, which the league had"
        # An hour to spare, as the league's offset from UTC may have changed in between.
        by = (receipt.at + timedelta(hours=1)).astimezone(zone).date()
        if (arrived_on(outside.arrivals, min(seen, size)) or by) > by:
            return f"a later day of arrival for its entry {min(seen, size)} than the receipt has"
    return None


def _witness_keys(history: PendingHistory, league: str) -> Iterator[str]:
    for entry in history.entries(1, history.seq):
        if isinstance(entry.command, NoteArrival) and entry.command.witness:
            yield entry.command.witness
        for event in entry.events:
            # Under earlier rules, a league cosigned with the key of its own log.
            if isinstance(event, LeagueCreated | KeyChanged):
                yield str(Witness(witness_name(league), Verifier.parse(event.key).public))


def _fault(
    game: Game, league: League, season: Season, entry: Entry, recorded: Finals, log: PendingHistory
) -> str | None:
    try:
        signed = claimed_in(recorded.checkpoint)
    except BadNote:
        return "a checkpoint that cannot be read"
    if signed.size > log.seq:
        return f"a checkpoint of {signed.size} entries, and its export has only {log.seq}"
    if not signed.size or roots_at(log.lines, [signed.size])[1][signed.size] != signed.root:
        return "the checkpoint of another history than its export's"

    def holds(ref: EntryRef) -> bool:
        lines = log.lines.between(ref.seq - 1, min(ref.seq, signed.size))
        return all(leaf_hash(line).hex() == ref.hash for line in lines)

    entrant = league.campaigns[recorded.campaign].holding(holds)
    league = league.with_entrant(recorded.campaign, entrant)

    def follows_from(size: int) -> bool:
        return any(
            follows(game, league, _always(zone), season, log, size, recorded)
            for zone in _zones(league, log, size)
        )

    if league.campaigns[recorded.campaign].left_at(season.id):
        if not league.saw_leave(log.state_at(signed.size)):
            return "a checkpoint that is not of its leaving"
    # An outside campaign's entries may have been recorded long before they arrived.
    elif entry.seq == season.records[0] and not league.outside(recorded.campaign):
        later = log.entries(signed.size + 1, log.seq)
        omitted = list(takewhile(lambda e: e.recorded_at < entry.recorded_at - _IN_FLIGHT, later))
        # In format 1 a clock that was set back looks the same, so it must have made a difference.
        if omitted and (omitted[-1].format > 1 or not follows_from(omitted[-1].seq)):
            return f"a checkpoint that leaves out its entry {omitted[0].seq}, recorded earlier"
    return None if follows_from(signed.size) else "standings that its log does not"


def _always(zone: tzinfo) -> Zones:
    return lambda _: zone


def _zones(league: League, log: PendingHistory, size: int) -> Iterator[tzinfo]:
    """Every way in which entries of format 1, which hold no offset, could have been dated."""
    yield zone_called(league.time_zone)
    undated = list(takewhile(lambda entry: entry.utc_offset is None, log.entries(1, size)))
    zones = map(fixed_zone, OFFSETS[::_SMALLEST_STEP] if undated else ())
    yield from {tuple(e.recorded_on(zone) for e in undated): zone for zone in zones}.values()
