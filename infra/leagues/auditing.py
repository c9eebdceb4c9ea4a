"""Works a league's closed seasons out again from its campaigns' exports."""

from collections.abc import Mapping
from datetime import timedelta

from domain.campaign.state import Campaign
from domain.entry import Entry
from domain.league.seasons import Finals
from domain.league.state import League, Season
from domain.pending_history import PendingHistory
from infra.leagues import finals
from infra.proof.notes import BadNote
from infra.proof.verifying import Verdict, roots_at

# Play goes on during a closing, and two servers' clocks may differ.
_IN_FLIGHT = timedelta(minutes=10)


def audit_seasons(verdict: Verdict, campaigns: Mapping[str, Verdict]) -> list[str]:
    """Says what was confirmed, and adds to the league's `verdict` what was not."""
    history = verdict.tail
    assert history and isinstance(history.state, League)
    if verdict.failures:
        return []
    league = history.state
    records = [(s, *each) for s in league.seasons.values() for each in finals.records(history, s)]
    confirmed = []
    for name, other in campaigns.items():
        if other.failures or not other.tail or not other.tail.state:
            verdict.fail(f"{name} does not verify: {other.failures[0]}")
            continue
        campaign = other.tail.state
        own = [record for record in records if record[2].campaign == campaign.id]
        if not own or not isinstance(campaign, Campaign) or campaign.game != league.game:
            verdict.fail(f"{name}: no closed season of this league has {campaign.name} on record.")
            continue
        for season, entry, recorded in own:
            if fault := _fault(history.state_at(entry.seq), season, entry, recorded, other.tail):
                verdict.fail(f"Entry {entry.seq} gives {campaign.name} {fault} ({name}).")
            else:
                revised = f", as revised by entry {entry.seq}," * (entry.seq != season.records[0])
                confirmed.append(
                    f"{campaign.name}'s standings in {season.name}{revised} "
                    "follow from its own log."
                )
    return confirmed


def _fault(
    league: League, season: Season, entry: Entry, recorded: Finals, log: PendingHistory
) -> str | None:
    try:
        signed = finals.checkpoint_of(recorded)
    except BadNote:
        return "a checkpoint that cannot be read"
    if signed.size > log.seq:
        return f"a checkpoint of {signed.size} entries, and its export has only {log.seq}"
    if not signed.size or roots_at(log.lines, [signed.size])[1][signed.size] != signed.root:
        return "the checkpoint of another history than its export's"
    if entry.seq == season.records[0]:
        for omitted in log.entries(signed.size + 1, signed.size + 1):
            if omitted.recorded_at < entry.recorded_at - _IN_FLIGHT:
                return f"a checkpoint that leaves out its entry {omitted.seq}, recorded earlier"
    if tuple(finals.work_out(league, season, log, signed.size).results) != recorded.results:
        return "standings that its log does not"
    return None
