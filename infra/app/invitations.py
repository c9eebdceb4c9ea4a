"""Inviting a person to a campaign or a league, or a campaign to a league."""

import asyncio
from datetime import UTC, datetime, timedelta
from functools import partial

from domain import members
from domain.refusal import NotFound, Refusal
from infra.app.access import Access
from infra.app.application import Application
from infra.app.tokens import hashed, new_secret
from infra.ledger.draft import Draft
from infra.store import invitations as stored
from infra.store.database import Transaction
from infra.store.invitations import Invitation as Invitation
from projections.members import InvitationView
from projections.viewer import Viewer, outsider

INVITATION_HOURS = 7 * 24
LONGEST_INVITATION_HOURS = 90 * 24
OPEN_INVITATIONS = 1_000
# The role on an invitation that is for a whole campaign.
CAMPAIGN = "campaign"


def _bad_invitation() -> NotFound:
    return NotFound("bad_invitation", "This invitation is unknown, expired or already used.")


def _view(invitation: Invitation) -> InvitationView:
    return InvitationView(
        id=invitation.hash[:16],
        role=invitation.role,
        player=invitation.player,
        expires_at=datetime.fromtimestamp(invitation.expires_at, UTC),
    )


async def invite(
    access: Access, role: str, player: str | None = None, hours: int = INVITATION_HOURS
) -> tuple[str, InvitationView]:
    """The code, which is shown only now, and the invitation that it opens."""
    stream, code = access.state.id, new_secret()

    def work(draft: Draft) -> InvitationView:
        state = draft.state(stream)
        issuer = access.keeper(state).member or 0
        seat = draft.texts(stream).player(player, create=True) if player else None
        members.check_seat_free(state, seat)
        expires_at = int((draft.now + timedelta(hours=hours)).timestamp())
        invitation = Invitation(hashed(code), stream, issuer, role, seat, expires_at)
        draft.also(partial(_add, invitation, int(draft.now.timestamp())))
        return _view(invitation)

    return code, await access.ledger.transact([stream], work)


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
    return outsider((await app.ledger.head(invitation.stream)).state)


def use(invitation: Invitation, draft: Draft) -> None:
    """Uses it up with the draft. It dies with the seat of whoever issued it."""

    def delete(transaction: Transaction) -> None:
        if not stored.delete(transaction, invitation.hash):
            raise _bad_invitation()

    if invitation.issuer not in draft.state(invitation.stream).members:
        raise _bad_invitation()
    draft.also(delete)


async def _open(access: Access) -> list[Invitation]:
    access.keeper(access.state)
    now = int(access.ledger.clock().timestamp())
    found = await asyncio.to_thread(stored.all_of, access.ledger.database, access.state.id, now)
    return [invitation for invitation in found if invitation.issuer in access.state.members]


async def open_invitations(access: Access) -> list[InvitationView]:
    return list(map(_view, await _open(access)))


async def withdraw(access: Access, id: str) -> None:
    for invitation in await _open(access):
        if _view(invitation).id == id:
            return await access.ledger.transact([invitation.stream], partial(use, invitation))
    raise _bad_invitation()
