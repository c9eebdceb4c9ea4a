"""Inviting a person to a campaign or a league, or a campaign to a league."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple

from domain import members
from domain.league import outside, people, signing_in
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
USES = 10_000
# The role on an invitation that is for a whole campaign.
CAMPAIGN = "campaign"
# The role on one to a league's roster.
PERSON = "person"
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
        player=None if invitation.role in (CAMPAIGN, PERSON) else invitation.player,
        person=invitation.player if invitation.role == PERSON else None,
        expires_at=datetime.fromtimestamp(invitation.expires_at, UTC),
        uses=invitation.uses,
        uses_left=invitation.uses_left,
    )


@retries.once
async def invite(
    access: Access,
    role: str,
    player: str | None = None,
    hours: int = INVITATION_HOURS,
    campaign: str | None = None,
    uses: int = 1,
    person: str | None = None,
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
        if person:
            seat = people.find(draft.league(stream), person, draft.texts(stream).words)
            signing_in.check_not_in(draft.league(stream), seat)
        issued = _issue(draft, code, stream, issuer, role, hours, seat or campaign, uses=uses)
        return NewlyInvited(code, _view(issued))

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
    uses: int = 1,
) -> Invitation:
    expires_at = int((draft.now + timedelta(hours=hours)).timestamp())
    invitation = Invitation(hashed(code), stream, issuer, role, player, expires_at, device, uses)
    draft.also(partial(_add, invitation, int(draft.now.timestamp())))
    return invitation


def _add(invitation: Invitation, now: int, transaction: Transaction) -> None:
    if stored.add(transaction, invitation, now) > OPEN_INVITATIONS:
        raise Refusal("too_many_invitations", f"The limit is {OPEN_INVITATIONS} open invitations.")


async def find(app: Application, code: str) -> Invitation:
    """Looks without using it up. A shared one is found even if it has no use left."""
    hash, now = hashed(code.strip()), int(app.ledger.clock().timestamp())
    if invitation := await asyncio.to_thread(stored.find, app.ledger.database, hash, now):
        return invitation
    raise _bad_invitation()


async def invitee(app: Application, invitation: Invitation) -> Viewer:
    state = (await app.ledger.head(invitation.stream)).state
    check_alive(invitation, state)
    return outsider(state)


def check_alive(invitation: Invitation, state: Stream) -> None:
    if invitation.issuer not in state.members or invitation.device not in (None, *state.devices):
        raise _bad_invitation()


def check_use_left(invitation: Invitation) -> None:
    if not invitation.uses_left:
        raise _bad_invitation()


def use(invitation: Invitation, draft: Draft) -> None:
    """Takes one of its uses with the draft. It dies with its issuer's seat, or with its device."""
    check_alive(invitation, draft.state(invitation.stream))
    check_use_left(invitation)
    _change(stored.count_use if invitation.shared else stored.delete, invitation, draft)


def _change(how: Callable[[Transaction, str], bool], invitation: Invitation, draft: Draft) -> None:
    def change(transaction: Transaction) -> None:
        if not how(transaction, invitation.hash):
            raise _bad_invitation()

    draft.also(change)


async def _alive(app: Application, state: Stream) -> list[Invitation]:
    now = int(app.ledger.clock().timestamp())
    found = await asyncio.to_thread(stored.all_of, app.ledger.database, state.id, now)
    return [each for each in found if each.issuer in state.members and not each.device]


async def for_newcomers(app: Application, state: Stream) -> list[Invitation]:
    return [each for each in await _alive(app, state) if each.uses_left]


async def open_invitations(access: Access) -> list[InvitationView]:
    access.keeper(access.state)
    return list(map(_view, await for_newcomers(access.app, access.state)))


@retries.once
async def withdraw(access: Access, id: str) -> None:
    access.keeper(access.state)
    for invitation in await _alive(access.app, access.state):
        if _view(invitation).id == id:
            return await retries.transact(
                access.ledger, [invitation.stream], partial(_change, stored.delete, invitation)
            )
    raise _bad_invitation()
