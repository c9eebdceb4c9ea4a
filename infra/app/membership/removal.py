"""Putting a member or a device out, which must not end a dispute."""

from domain import limits
from domain.campaign.state import Campaign
from domain.entry import By, Entry
from domain.league import appeals
from domain.members import RemoveMember, RevokeDevice
from infra.app.access import retries
from infra.app.access.admission import Access
from infra.app.membership.entering import league_here
from infra.ledger.draft import Draft

# With the appeals that were made, and every dispute that can be open. No GM may fill the desk.
MOST_OPEN = 2 * limits.OPEN_DISPUTES


def concerns_of(draft: Draft, stream: str, seq: int) -> tuple[int, ...]:
    [subject] = draft.history(stream).entries(seq, seq)
    return appeals.concerns(subject)


async def remove_member(access: Access, member: int) -> None:
    await _put_out(access, RemoveMember(member=member))


async def revoke_device(access: Access, device: int) -> None:
    await _put_out(access, RevokeDevice(device=device))


@retries.once
async def _put_out(access: Access, command: RemoveMember | RevokeDevice) -> None:
    stream = access.state.id
    tie = access.campaign.league if access.state.kind == "campaign" else None
    league = await league_here(access.ledger, tie)

    def work(draft: Draft) -> None:
        before = draft.state(stream)
        decision = draft.decide(stream, command, access.member_in(before))
        if league and isinstance(before, Campaign):
            refer_disputes(draft, league, before, decision.entry)

    await retries.transact(access.ledger, filter(None, (stream, league)), work)


def refer_disputes(draft: Draft, league: str, before: Campaign, entry: Entry) -> None:
    """Whoever the GM leaves with no way in cannot appeal, so their disputes go to the organiser."""
    if not isinstance(entry.command, RemoveMember | RevokeDevice):
        return
    stream, by = before.id, entry.by
    out = set(before.devices.values()) - {by.member, *draft.state(stream).devices.values()}
    for dispute in before.in_question(entry.recorded_at):
        open = [a for a in draft.league(league).appeals.values() if a.campaign == stream]
        if len(open) >= MOST_OPEN:
            return
        heard = any(dispute.entry in (a.entry, a.about) for a in open)
        if dispute.by.member in out and not heard and draft.league(league).holds(before):
            referral = appeals.OpenAppeal(
                campaign=stream,
                seat=dispute.by.seat,
                entry=dispute.entry,
                concerns=concerns_of(draft, stream, dispute.entry),
            )
            draft.decide(league, referral, By(role=by.role))
