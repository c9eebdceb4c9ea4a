"""Works a league's closed seasons out again from its campaigns' exports."""

from collections.abc import Mapping

from domain.league.state import League
from infra.leagues import finals
from infra.proof.verifying import Verdict, roots_at


def audit_seasons(verdict: Verdict, campaigns: Mapping[str, Verdict]) -> list[str]:
    """Says what was confirmed, and adds to the league's `verdict` what was not."""
    history = verdict.tail
    assert history and isinstance(history.state, League)
    league = history.state
    confirmed = []
    for name, other in campaigns.items():
        if other.failures or not other.tail or not other.tail.state:
            verdict.fail(f"{name} does not verify: {other.failures[0]}")
            continue
        id, title = other.tail.state.id, other.tail.state.name
        records = [(s, finals.on_record(history, s).get(id)) for s in league.seasons.values()]
        if not any(record for _, record in records):
            verdict.fail(f"{name}: no closed season of this league has {title} on record.")
        for season, (seq, recorded) in ((s, record) for s, record in records if record):
            signed = finals.checkpoint_of(recorded)
            if roots_at(other.tail.lines, [signed.size])[1].get(signed.size) != signed.root:
                verdict.fail(f"{name} does not begin with the log that {season.name} closed on.")
                continue
            worked = finals.work_out(history.state_at(seq), season, other.tail, signed.size)
            if tuple(worked.results) == recorded.results:
                confirmed.append(f"{title}'s standings in {season.name} follow from its own log.")
            else:
                verdict.fail(f"Entry {seq} gives {title} standings that its log does not.")
    return confirmed
