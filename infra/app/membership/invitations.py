"""Inviting a person to a campaign or a league, or a campaign to a league."""

import asyncio
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple

from domain import members
from domain.league import outside
from domain.refusal import NotFound, Refusal
from domain.stream import Stream
from infra.app.access import retries
from infra.app.access.admission import Access
from infra.app.access.application import Application
from infra.app.access.tokens import hashed
from infra.ledger.draft import Draft
from infra.store import invitations as stored
from infra.store.database import Transaction
from infra.store.invitations import Invitation as Invitation
from projections.viewer import Viewer, outsider
from projections.wording.members import InvitationView

INVITATION_HOURS = 7 * 24
LONGEST_INVITATION_HOURS = 90 * 24
OPEN_INVITATIONS = 1_000
# The role on an invitation that is for a whole campaign.
CAMPAIGN = "campaign"
# The role on a link that adds a device to a seat, or lets its holder back in.
DEVICE = "device"


class NewlyInvited(NamedTuple):
    code: str
    invitation: InvitationView


def _bad_invitation() -> NotFound:
    message = "This invitation is unknown, expired, cancelled or already used. Ask for a new one."
    return NotFound("bad_invitation", message)


def _view(invitation: Invitation) -> InvitationView:
    return InvitationView(
        id=invitation.hash[:16],
        role=invitation.role,
        player=None if invitation.role == CAMPAIGN else invitation.player,
        expires_at=datetime.fromtimestamp(invitation.expires_at, UTC),
    )


@retries.once
async def invite(
    access: Access,
    role: str,
    player: str | None = None,
    hours: int = INVITATION_HOURS,
    campaign: str | None = None,
) -> NewlyInvited:
    """The code, which is shown only now, and the invitation that it opens.

    One for a `campaign` vouches for its holder as that outside campaign's GM, whatever their key.
    """
    stream, code = access.state.id, retries.secret()

    def work(draft: Draft) -> NewlyInvited:
        state = draft.state(stream)
        issuer = access.keeper(state).member or 0
        seat = draft.texts(stream).player(player, create=True) if player else None
        if campaign:
            outside.known_outside(draft.league(stream), campaign)
        members.check_seat_free(state, seat)
        return NewlyInvited(
            code, _view(_issue(draft, code, stream, issuer, role, hours, seat or campaign))
        )

    return await retries.transact(access.ledger, [stream], work)


def for_device(draft: Draft, stream: str, device: int) -> str:
    """The code of a link that gives this device its token, once."""
    member, code = draft.state(stream).devices[device], retries.secret()
    _issue(draft, code, stream, member, DEVICE, INVITATION_HOURS, device=device)
    return code


def _issue(
    draft: Draft,
    code: str,
    stream: str,
    issuer: int,
    role: str,
    hours: int,
    player: str | None = None,
    device: int | None = None,
) -> Invitation:
    expires_at = int((draft.now + timedelta(hours=hours)).timestamp())
    invitation = Invitation(hashed(code), stream, issuer, role, player, expires_at, device)
    draft.also(partial(_add, invitation, int(draft.now.timestamp())))
    return invitation


def _add(invitation: Invitation, now: int, transaction: Transaction) -> None:
    if stored.add(transaction, invitation, now) > OPEN_INVITATIONS:
        raise Refusal("too_many_invitations", f"The limit is {OPEN_INVITATIONS} open invitations.")


async def find(app: Application, code: str) -> Invitation:
    """Looks without using it up."""
    hash, now = hashed(code.strip()), int(app.ledger.clock().timestamp())
    if invitation := await asyncio.to_thread(stored.find, app.ledger.database, hash, now):
        return invitation
    raise _bad_invitation()


async def invitee(app: Application, invitation: Invitation) -> Viewer:
    state = (await app.ledger.head(invitation.stream)).state
    _check_alive(invitation, state)
    return outsider(state)


def _check_alive(invitation: Invitation, state: Stream) -> None:
    if invitation.issuer not in state.members or invitation.device not in (None, *state.devices):
        raise _bad_invitation()


def use(invitation: Invitation, draft: Draft) -> None:
    """Uses it up with the draft. It dies with its issuer's seat, or with its device."""

    def delete(transaction: Transaction) -> None:
        if not stored.delete(transaction, invitation.hash):
            raise _bad_invitation()

    _check_alive(invitation, draft.state(invitation.stream))
    draft.also(delete)


async def for_newcomers(app: Application, state: Stream) -> list[Invitation]:
    now = int(app.ledger.clock().timestamp())
    found = await asyncio.to_thread(stored.all_of, app.ledger.database, state.id, now)
    return [each for each in found if each.issuer in state.members and not each.device]


async def _open(access: Access) -> list[Invitation]:
    access.keeper(access.state)
    return await for_newcomers(access.app, access.state)


async def open_invitations(access: Access) -> list[InvitationView]:
    return list(map(_view, await _open(access)))


@retries.once
async def withdraw(access: Access, id: str) -> None:
    for invitation in await _open(access):
        if _view(invitation).id == id:
            return await retries.transact(
                access.ledger, [invitation.stream], partial(use, invitation)
            )
    raise _bad_invitation()
