"""Taking what a GM decided to the organiser, on this server or on another."""

import asyncio

from domain import members
from domain.campaign.disputes import check_entry
from domain.campaign.state import Campaign
from domain.entry import By
from domain.league import appeals
from domain.refusal import Forbidden, Refusal
from infra.app import hearing, retries
from infra.app.access import Access
from infra.app.leagues import league_here
from infra.app.linked import appealing
from infra.ledger.draft import Draft
from infra.views import hearings
from projections.disputes import AppealThread


def _appellant(access: Access) -> By:
    if (by := access.member_in(access.state)).role == "spectator":
        raise Forbidden("read_only", "You can read this campaign, but not appeal for it.")
    return by


async def appeal(access: Access, entry: int, reason: str) -> int:
    """Returns the appeal's `seq` in the league's log."""
    stream, tie, by = access.campaign.id, access.campaign.league, _appellant(access)
    if tie is None:
        raise Refusal("not_in_league", "This campaign is not in a league.")
    if tie.witness:
        check_entry(access.campaign, entry)
        return await appealing.appeal(access, tie.league, by, entry, reason)
    if (league := await league_here(access.ledger, tie)) is None:
        raise Refusal("league_elsewhere", "This campaign's league is not on this server.")

    def work(draft: Draft) -> int:
        by = access.member_in(draft.state(stream))
        command = appeals.OpenAppeal(
            campaign=stream, seat=hearing.seat_of(by), entry=entry, reason=reason
        )
        return hearing.open_appeal(access.ledger.database, draft, league, command, by.role)

    return await retries.transact(access.ledger, [stream, league], work)


async def erase_reason(access: Access, appeal: int, league: str | None = None) -> None:
    """An appellant takes their own words back, also from a league that the campaign has left."""
    campaign = access.campaign
    tie = campaign.tie_to(league) if league else campaign.latest_tie()
    if tie and tie.witness:
        await appealing.erase_reason(access, tie.league, _appellant(access), appeal)
        return
    if (here := await league_here(access.ledger, tie)) is None:
        raise Refusal("not_in_league", "This campaign has been in no such league on this server.")

    def work(draft: Draft) -> None:
        by = access.member_in(draft.state(campaign.id))
        seat = hearing.seat_of(by)
        command = appeals.EraseAppealReason(appeal=appeal, campaign=campaign.id, seat=seat)
        draft.decide(here, command, By(role=by.role))

    await retries.transact(access.ledger, [campaign.id, here], work)


async def about(access: Access, seq: int, most: int) -> list[AppealThread]:
    """The latest appeals that concern one entry."""
    stream, ledger = access.campaign.id, access.ledger
    here = await asyncio.to_thread(hearings.appeals_of, ledger.database, stream, seq)
    found = [await hearing.thread(access.app, await ledger.head(id), h) for id, h in here[-most:]]
    elsewhere = await asyncio.to_thread(hearings.appeals_elsewhere, ledger.database, stream)
    return [*found, *(each for each in elsewhere if seq in each.concerns)][-most:]


async def remove_member(access: Access, member: int) -> None:
    await _put_out(access, members.RemoveMember(member=member))


async def revoke_device(access: Access, device: int) -> None:
    await _put_out(access, members.RevokeDevice(device=device))


async def _put_out(access: Access, command: members.RemoveMember | members.RevokeDevice) -> None:
    stream = access.state.id
    tie = access.campaign.league if access.state.kind == "campaign" else None
    league = await league_here(access.ledger, tie)

    def work(draft: Draft) -> None:
        before = draft.state(stream)
        decision = draft.decide(stream, command, access.member_in(before))
        if league and isinstance(before, Campaign):
            hearing.refer_disputes(draft, league, before, decision.entry)

    await retries.transact(access.ledger, filter(None, (stream, league)), work)
