"""Taking a seat and giving it up, and the devices that members hold."""

from dataclasses import dataclass
from functools import partial
from typing import get_args

from domain import members
from domain.decider import Decision
from domain.entry import HOST, By
from domain.refusal import Refusal
from domain.senders import Role
from domain.stream import Kind, Stream
from infra.app import invitations
from infra.app.access import Access, check_kind
from infra.app.application import Application
from infra.app.invitations import Invitation
from infra.app.recording import record
from infra.app.tokens import Grant
from infra.ledger.draft import Draft
from infra.store.invitations import delete_issued_by


@dataclass(frozen=True)
class Admitted:
    kind: Kind
    stream: str
    token: str


def issue_token(draft: Draft, decision: Decision[Stream]) -> Admitted:
    """The token for the device that an entry added."""
    state = decision.state
    return Admitted(state.kind, state.id, Grant(state.id, state.seq).issue(draft.write))


async def take_seat(
    app: Application, invitation: Invitation, player: str | None = None
) -> Admitted:
    """`player` names the seat, where the invitation left that to the guest."""
    roles: dict[str, Role] = {role: role for role in get_args(Role)}
    if invitation.role not in roles:
        raise Refusal("league_invitation", "This invites a campaign to a league, not a person.")
    stream, role = invitation.stream, roles[invitation.role]

    def work(draft: Draft) -> Admitted:
        invitations.use(invitation, draft)
        texts, seat = draft.texts(stream), invitation.player
        if role == "player" and seat is None:
            seat = texts.player(player or texts.spare_name(), create=True)
            if not texts.written:
                raise Refusal(
                    "seat_needs_invitation",
                    f"{seat} is a seat already. Ask the GM for an invitation to it.",
                    field="player",
                )
        command = members.TakeSeat(role=role, player=seat)
        return issue_token(draft, draft.decide(stream, command, By(role=role, player=seat)))

    return await app.ledger.transact([stream], work)


async def remove(access: Access, member: int) -> None:
    await record(access, [members.RemoveMember(member=member)])


async def add_device(access: Access) -> Admitted:
    stream = access.state.id

    def work(draft: Draft) -> Admitted:
        by = access.member_in(draft.state(stream))
        command = members.AddDevice(member=by.member or 0)
        return issue_token(draft, draft.decide(stream, command, by))

    return await access.ledger.transact([stream], work)


async def revoke_device(access: Access, device: int) -> None:
    await record(access, [members.RevokeDevice(device=device)])


async def recover_access(
    app: Application, stream: str, member: int | None = None, kind: Kind | None = None
) -> Admitted:
    """A new token for a GM or an organiser, in place of all their others. The log shows it."""

    def work(draft: Draft) -> Admitted:
        if kind:
            check_kind(draft.state(stream), kind)
        decision = draft.decide(stream, members.RecoverAccess(member=member), HOST)
        # Whoever found the lost token may have invited themselves back in.
        keeper = decision.state.devices[decision.entry.seq]
        draft.also(partial(delete_issued_by, stream, keeper))
        return issue_token(draft, decision)

    return await app.ledger.transact([stream], work)
