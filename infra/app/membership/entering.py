"""A campaign joins a league or leaves it. Each writes to both logs in one transaction."""

from domain.campaign.league_ties import JoinLeague, LeaveLeague
from domain.campaign.state import LeagueTie
from domain.entry import By
from domain.league import entrants
from domain.league.state import League
from domain.refusal import Refusal
from infra.app.access import retries
from infra.app.access.admission import Access
from infra.app.access.application import Application
from infra.app.membership import invitations
from infra.app.membership.invitations import Invitation
from infra.ledger.draft import Draft
from infra.ledger.ledger import Ledger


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


@retries.once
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
