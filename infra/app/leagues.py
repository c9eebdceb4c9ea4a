"""A league's dealings with its campaigns. Each writes to both logs in one transaction."""

from domain.campaign.league_ties import JoinLeague, LeaveLeague
from domain.campaign.state import LeagueTie
from domain.decider import Decision
from domain.entry import By
from domain.league import appeals, entrants, finals
from domain.league.outside import AcceptHistory
from domain.league.seasons import AcceptRevision, CloseSeason
from domain.league.state import League
from domain.model import Command
from domain.refusal import Refusal
from domain.stream import Stream
from infra.app import invitations, recording, retries, seasons
from infra.app.access import Access
from infra.app.application import Application
from infra.app.invitations import Invitation
from infra.app.witnessing import forks
from infra.ledger.draft import Draft
from infra.ledger.ledger import Ledger
from infra.views import tallies


def check_for_campaign(invitation: Invitation) -> None:
    if invitation.role != invitations.CAMPAIGN:
        raise Refusal("not_a_league_invitation", "This invites a person, not a campaign.")


async def inviting(app: Application, invitation: Invitation) -> League:
    check_for_campaign(invitation)
    league = (await app.ledger.head(invitation.stream)).state
    assert isinstance(league, League)
    return league


def enrol(draft: Draft, invitation: Invitation, stream: str, by: By) -> None:
    invitations.use(invitation, draft)
    league, campaign = draft.league(invitation.stream), draft.campaign(stream)
    joining = JoinLeague(league=league.id, name=league.name, time_zone=league.time_zone)
    draft.decide(stream, joining, by)
    draft.decide(league.id, entrants.admission(campaign), By(role="gm"))


async def join(access: Access, invitation: Invitation) -> str:
    """Returns the league's id."""
    check_for_campaign(invitation)
    stream = access.campaign.id

    def work(draft: Draft) -> str:
        enrol(draft, invitation, stream, access.keeper(draft.state(stream)))
        return invitation.stream

    return await retries.transact(access.ledger, [stream, invitation.stream], work)


async def league_here(ledger: Ledger, tie: LeagueTie | None) -> str | None:
    """None for a league on another server, and for one that a restored campaign came without."""
    return tie.league if tie and not tie.witness and await ledger.holds(tie.league) else None


async def leave(access: Access) -> None:
    stream = access.campaign.id
    access.keeper(access.state)
    league = await league_here(access.ledger, access.campaign.league)

    def work(draft: Draft) -> None:
        tie = draft.campaign(stream).league
        if tie and tie != access.campaign.league:
            raise Refusal("league_changed", "The campaign has just changed its league.")
        draft.decide(stream, LeaveLeague(), access.keeper(draft.state(stream)))
        if league and draft.league(league).playing(stream):
            draft.decide(league, entrants.withdrawal(league, draft.campaign(stream)), By(role="gm"))

    await retries.transact(access.ledger, filter(None, (stream, league)), work)


async def record(
    access: Access,
    command: Command,
    *,
    key: str | None = None,
    expect: int | None = None,
    dry_run: bool = False,
) -> recording.Recorded:
    """An organiser's command, completed with whatever it needs from the campaigns' logs."""
    app, stream = access.app, access.league.id
    access.keeper(access.state)
    excluded = command.campaign if isinstance(command, entrants.ExcludeCampaign) else None
    # An outside campaign's own server records that, once it hears.
    hosted = excluded and not access.league.outside(excluded) and await app.ledger.holds(excluded)
    others = [excluded] if excluded and hosted else []
    if isinstance(command, AcceptHistory):
        return await forks.accept(access, command, key=key, expect=expect, dry_run=dry_run)

    def decide(draft: Draft, command: Command, by: By) -> Decision[Stream]:
        league = draft.league(stream)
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
        access, [command], key=key, expect=expect, dry_run=dry_run, across=(others, decide)
    )


def _strike(
    app: Application, draft: Draft, stream: str, command: appeals.RuleAppeal, by: By
) -> Decision[Stream]:
    """Open boards follow the verdict by themselves. A closed season's record is revised with it."""
    appeal = appeals.find_open(draft.league(stream), command.appeal)
    if not tallies.moved_a_score(app.ledger.database, appeal.campaign, appeal.about):
        raise Refusal(
            "nothing_to_strike",
            f"Entry {appeal.about} changed no score by itself. "
            "Uphold the appeal without striking, and adjust the score that it led to.",
            field="strike",
        )
    decision = draft.decide(stream, command, by)
    league, history = draft.league(stream), draft.history(stream)
    for revision in seasons.struck(app, league, history, appeal.campaign, command.reason):
        draft.decide(stream, revision, by)
    return decision
