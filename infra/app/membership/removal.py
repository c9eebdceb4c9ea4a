"""Putting a member or a device out, which must not end a dispute or lock the last keeper out."""

from functools import partial

from domain import limits
from domain.campaign.state import Campaign
from domain.entry import By, Entry
from domain.league import appeals
from domain.members import RemoveMember, RevokeDevice
from domain.refusal import Refusal
from domain.stream import KEEPERS, Stream
from infra.app.access import retries
from infra.app.access.admission import Access
from infra.app.membership.entering import league_here
from infra.ledger.draft import Draft
from infra.store import tokens
from infra.store.database import Transaction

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
        if decision.entry.by.role in KEEPERS and access.grant.device not in decision.state.devices:
            draft.also(partial(_check_way_in, access, decision.state))
        if league and isinstance(before, Campaign):
            refer_disputes(draft, league, before, decision.entry, decision.state)

    await retries.transact(access.ledger, filter(None, (stream, league)), work)


def _check_way_in(access: Access, after: Stream, transaction: Transaction) -> None:
    """The log counts devices that let nobody in: an unopened link, or those of a restored log."""
    held = tokens.devices_of(transaction, after.id) - after.read_only
    able = {member for device, member in after.devices.items() if device in held}
    if access.grant.cookie:
        # Their other device may be a lost phone or a bot. Doing it from there shows otherwise.
        able -= {access.by.member or 0}
    if able.isdisjoint(after.keepers()):
        raise Refusal(
            "last_keeper",
            "That would leave nobody in charge who can get in. Do it from your other device, "
            "or once a successor has taken their seat.",
        )


def refer_disputes(
    draft: Draft, league: str, before: Campaign, entry: Entry, after: Stream
) -> None:
    """Whoever the GM leaves with no way in cannot appeal, so their disputes go to the organiser."""
    stream, by = before.id, entry.by
    out = set(before.devices.values()) - {by.member, *after.devices.values()}
    for dispute in before.in_question(entry.recorded_at):
        open = appeals.own_appeals(draft.league(league), stream)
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
