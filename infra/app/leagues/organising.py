"""An organiser's commands, completed with whatever they need from the campaigns' logs."""

from domain.campaign.league_ties import LeaveLeague
from domain.decider import Decision
from domain.entry import By
from domain.league import appeals, entrants, finals
from domain.league.seasons import AcceptRevision, CloseSeason
from domain.model import Command
from domain.refusal import Refusal
from domain.stream import Stream
from infra.app.access.admission import Access
from infra.app.access.application import Application
from infra.app.leagues import seasons, views
from infra.app.writing import recording
from infra.ledger.draft import Draft
from infra.views import tallies


async def record(
    access: Access,
    command: Command,
    *,
    expect: int | None = None,
    dry_run: bool = False,
) -> recording.Recorded:
    app, stream = access.app, access.league.id
    excluded = command.campaign if isinstance(command, entrants.ExcludeCampaign) else None
    # An outside campaign's own server records that, once it hears.
    hosted = excluded and not access.league.outside(excluded) and await app.ledger.holds(excluded)
    others = [excluded] if excluded and hosted else []

    def decide(draft: Draft, command: Command, by: By) -> Decision[Stream]:
        league = draft.league(stream)
        if isinstance(
            command, CloseSeason | AcceptRevision | entrants.AdjustScore | appeals.RuleAppeal
        ):
            views.catch_up(app, league)
        if isinstance(command, CloseSeason):
            command = seasons.closing(app, league, command)
        elif isinstance(command, AcceptRevision):
            command = seasons.revision(app, league, draft.history(stream), command)
        elif isinstance(command, entrants.AdjustScore):
            season = league.season(command.season) if command.season else None
            campaign = seasons.ranked_campaign(app, league, season, command.campaign)
            command = finals.adjustment(league, draft.history(stream), campaign, command)
        if isinstance(command, appeals.RuleAppeal) and command.strike:
            return _strike(app, draft, stream, command, by)
        decision = draft.decide(stream, command, by)
        for other in others:
            assert isinstance(command, entrants.ExcludeCampaign)
            if (tie := draft.campaign(other).league) and tie.league == stream:
                draft.decide(other, LeaveLeague(reason=command.reason), By(role="organiser"))
        return decision

    return await recording.record(
        access, [command], expect=expect, dry_run=dry_run, across=(others, decide)
    )


def _strike(
    app: Application, draft: Draft, stream: str, command: appeals.RuleAppeal, by: By
) -> Decision[Stream]:
    """Open boards follow the verdict by themselves. A closed season's record is revised with it."""
    appeal = appeals.find_open(draft.league(stream), command.appeal)
    moved = tallies.moved(app.ledger.database, appeal.campaign, appeal.about, appeal.about)
    if not any(gain.amount for gain in moved):
        raise Refusal(
            "nothing_to_strike",
            f"Entry {appeal.about} changed no score by itself. "
            "Uphold the appeal without striking, and adjust the score that it led to.",
            field="strike",
        )
    decision = draft.decide(stream, command, by)
    league, history = draft.league(stream), draft.history(stream)
    for revision in seasons.struck(app, league, history, appeal, command.reason):
        draft.decide(stream, revision, by)
    return decision
