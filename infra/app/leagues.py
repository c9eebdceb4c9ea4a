"""A league's dealings with its campaigns. Each writes to both logs in one transaction."""

from domain.campaign.disputes import check_entry
from domain.campaign.league_ties import JoinLeague, LeaveLeague
from domain.decider import Decision
from domain.entry import By
from domain.league import entrants, finals
from domain.league.seasons import AcceptRevision, CloseSeason
from domain.model import Command
from domain.refusal import Forbidden, Refusal
from domain.stream import Stream
from domain.texts import seat_id
from infra.app import invitations, recording, seasons
from infra.app.access import Access
from infra.app.invitations import Invitation
from infra.ledger.draft import Draft


def check_for_campaign(invitation: Invitation) -> None:
    if invitation.role != invitations.CAMPAIGN:
        raise Refusal("not_a_league_invitation", "This invites a person, not a campaign.")


def enrol(draft: Draft, invitation: Invitation, stream: str, by: By) -> None:
    invitations.use(invitation, draft)
    league, campaign = draft.league(invitation.stream), draft.campaign(stream)
    joining = JoinLeague(league=league.id, name=league.name, time_zone=league.time_zone)
    draft.decide(stream, joining, by)
    options = campaign.story.options.model_dump()
    admitting = entrants.AdmitCampaign(
        campaign=stream, name=campaign.name, game=campaign.game, options=options
    )
    draft.decide(league.id, admitting, By(role="gm"))


async def join(access: Access, invitation: Invitation) -> None:
    check_for_campaign(invitation)
    stream = access.campaign.id
    await access.ledger.transact(
        [stream, invitation.stream],
        lambda draft: enrol(draft, invitation, stream, access.keeper(draft.state(stream))),
    )


async def _league_here(access: Access) -> str | None:
    """The campaign's league, unless the campaign was restored to a server that lacks it."""
    if (tie := access.campaign.league) is None:
        raise Refusal("not_in_league", "This campaign is not in a league.")
    return tie.league if await access.ledger.holds(tie.league) else None


async def leave(access: Access) -> None:
    stream = access.campaign.id
    access.keeper(access.state)
    league = await _league_here(access)

    def work(draft: Draft) -> None:
        tie = draft.campaign(stream).league
        if tie and tie != access.campaign.league:
            raise Refusal("league_changed", "The campaign has just changed its league.")
        draft.decide(stream, LeaveLeague(), access.keeper(draft.state(stream)))
        if league and draft.league(league).playing(stream):
            draft.decide(league, entrants.WithdrawCampaign(campaign=stream), By(role="gm"))

    await access.ledger.transact(filter(None, (stream, league)), work)


async def appeal(access: Access, entry: int, reason: str) -> int:
    """Takes a GM's ruling to the organiser. Returns the appeal's `seq` in the league's log."""
    stream = access.campaign.id
    if access.member_in(access.state).role == "spectator":
        raise Forbidden("read_only", "You can read this campaign, but not appeal for it.")
    if (league := await _league_here(access)) is None:
        raise Refusal("league_elsewhere", "This campaign's league is not on this server.")

    def work(draft: Draft) -> int:
        by = access.member_in(draft.state(stream))
        check_entry(draft.campaign(stream), entry)
        [found] = access.history.entries(entry, entry)
        entrants.check_appealable(found)
        seat = seat_id(by.player) if by.player else None
        command = entrants.OpenAppeal(campaign=stream, seat=seat, entry=entry, reason=reason)
        return draft.decide(league, command, By(role=by.role)).entry.seq

    return await access.ledger.transact([stream, league], work)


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
    others = [excluded] if excluded and await app.ledger.holds(excluded) else []

    def decide(draft: Draft, command: Command, by: By) -> Decision[Stream]:
        league = draft.league(stream)
        if isinstance(command, CloseSeason):
            command = seasons.closing(app, league, command)
        elif isinstance(command, AcceptRevision):
            command = seasons.revision(app, league, draft.history(stream), command)
        elif isinstance(command, entrants.AdjustScore):
            campaign = seasons.member_campaign(app, league, command.campaign)
            command = finals.adjustment(league, draft.history(stream), campaign, command)
        decision = draft.decide(stream, command, by)
        for other in others:
            if (tie := draft.campaign(other).league) and tie.league == stream:
                draft.decide(other, LeaveLeague(), By(role="organiser"))
        return decision

    return await recording.record(
        access, [command], key=key, expect=expect, dry_run=dry_run, across=(others, decide)
    )
