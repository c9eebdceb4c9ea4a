"""Taking a seat and giving it up, and the devices that members hold."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import cast

from domain import members
from domain.decider import Decision
from domain.entry import HOST, By
from domain.league import signing_in
from domain.league.state import League
from domain.refusal import Malformed, Refusal
from domain.senders import Role
from domain.stream import KEEPERS, Kind, Stream
from domain.texts import seat_id
from infra.app.access import retries
from infra.app.access.admission import Access, check_kind, league_around
from infra.app.access.application import Application
from infra.app.access.tokens import Grant
from infra.app.membership import invitations
from infra.app.membership.invitations import Invitation
from infra.ledger.draft import Draft
from infra.store import devices
from infra.store.devices import DeviceRow
from infra.store.invitations import delete_issued_by
from projections.viewer import Viewer, outsider
from projections.wording.members import DeviceView, Members, members_view, name_of


@dataclass(frozen=True)
class Admitted:
    kind: Kind
    stream: str
    token: str
    # For somebody on a league's roster.
    person: str | None = None


@dataclass(frozen=True)
class Keeper:
    member: int
    name: str
    # How many of theirs are open. Letting them back in cancels those.
    invitations: int


def issue_token(draft: Draft, decision: Decision[Stream]) -> Admitted:
    """The token for the device that an entry added."""
    return _admit(draft, decision.state, decision.entry.seq)


def _admit(draft: Draft, state: Stream, device: int) -> Admitted:
    token = Grant(state.id, device).issue(draft.write, retries.secret())
    person = state.person_at(device) if isinstance(state, League) else None
    return Admitted(state.kind, state.id, token, person)


def _hand_over(draft: Draft, decision: Decision[Stream], *, as_link: bool) -> str:
    """The new device's token, or the code of a link that gives it."""
    if as_link:
        return invitations.for_device(draft, decision.state.id, decision.entry.seq)
    return issue_token(draft, decision).token


async def members_of(access: Access) -> Members:
    state, by = access.state, access.by
    uses = await access.app.tokens.uses.of(state.id)
    minds_all = by.role in KEEPERS and access.at_home is None
    shown = []
    for device, member in state.devices.items():
        if minds_all or member == by.member:
            name, at = uses[device][2:] if device in uses else (None, None)
            last_used = datetime.fromtimestamp(at, UTC) if at else None
            shown.append(DeviceView(device=device, name=name, last_used=last_used))
    return members_view(state, by, shown)


async def keepers_of(app: Application, stream: str) -> tuple[list[Keeper], Viewer]:
    """Whom the host can let back in. The host is shown no other names."""
    state = (await app.ledger.head(stream)).state
    issuers = [each.issuer for each in await invitations.for_newcomers(app, state)]
    keepers = [Keeper(id, name_of(state, id), issuers.count(id)) for id in state.keepers()]
    return keepers, outsider(state)


async def take_seat(
    app: Application, invitation: Invitation, player: str | None = None, name: str | None = None
) -> Admitted:
    """`player` names the seat, where the invitation does not. `name` is for anyone with none."""
    if invitation.role == invitations.CAMPAIGN:
        raise Refusal("league_invitation", "This invites a campaign to a league, not a person.")
    stream = invitation.stream
    league = await league_around(app, (await app.ledger.head(stream)).state)

    def work(draft: Draft) -> Admitted:
        invitations.use(invitation, draft)
        if invitation.device:
            return _admit(draft, draft.state(stream), invitation.device)
        if invitation.role == invitations.PERSON:
            return issue_token(draft, _sign_in(draft, invitation, name))
        if league and invitation.player:
            signing_in.check_own_seat(league, stream, seat_id(invitation.player))
        texts, seat, role = draft.texts(stream), invitation.player, cast(Role, invitation.role)
        if role == "player" and seat is None:
            seat = texts.player(player or texts.spare_name(), create=True)
            if not texts.written:
                raise Refusal(
                    "seat_needs_invitation",
                    f"{seat} is a seat already. Ask the GM for an invitation to it.",
                    field="player",
                )
        command = members.TakeSeat(role=role, player=seat)
        seated = draft.decide(stream, command, By(role=role, player=seat))
        if name and not seat:
            by = seated.state.members[seated.entry.seq]
            draft.decide(stream, members.NameMember(member=seated.entry.seq, name=name), by)
        return issue_token(draft, seated)

    return await retries.transact(app.ledger, [stream], work)


def _sign_in(draft: Draft, invitation: Invitation, name: str | None) -> Decision[Stream]:
    """A name always makes a new person, as two may share one."""
    if not (invitation.player or name):
        raise Malformed("malformed", "Give your name, for the roster.", field="name")
    command = signing_in.SignIn(person=invitation.player, name=None if invitation.player else name)
    return draft.decide(invitation.stream, command, By(role="person"))


@retries.once
async def take_name(access: Access, name: str) -> None:
    stream = access.state.id

    def work(draft: Draft) -> None:
        by = access.member_in(draft.state(stream))
        draft.decide(stream, members.NameMember(member=by.member or 0, name=name), by)

    await retries.transact(access.ledger, [stream], work)


@retries.once
async def add_device(
    access: Access, name: str | None = None, *, as_link: bool = False, read_only: bool = False
) -> str:
    stream = access.state.id

    def work(draft: Draft) -> str:
        by = access.member_in(draft.state(stream))
        # It ends with the sign-in that this one came by, or it would outlast an unlinking.
        through = draft.state(stream).through.get(access.grant.device)
        command = members.AddDevice(
            member=by.member or 0, scope="read" if read_only else None, through=through
        )
        decision = draft.decide(stream, command, by)
        if name:
            row = DeviceRow(stream, decision.entry.seq, name, None)
            draft.also(lambda transaction: devices.note(transaction, [row]))
        return _hand_over(draft, decision, as_link=as_link)

    return await retries.transact(access.ledger, [stream], work)


@retries.once
async def recover_access(
    app: Application,
    stream: str,
    member: int | None,
    keeper: Access | None = None,
    *,
    kind: Kind | None = None,
    as_link: bool = False,
) -> str:
    """A new device for a member, in place of all their others. With no `keeper`, the host asks."""
    league = await league_around(app, keeper.state) if keeper else None

    def work(draft: Draft) -> str:
        state = draft.state(stream)
        check_kind(state, kind or state.kind)
        by = keeper.keeper(state) if keeper else HOST
        decision = draft.decide(stream, members.RecoverAccess(member=member), by)
        if league and member:
            signing_in.check_own_seat(league, stream, state.members[member].seat)
        # Whoever found the lost device may have invited themselves back in.
        draft.also(partial(delete_issued_by, stream, decision.state.devices[decision.entry.seq]))
        return _hand_over(draft, decision, as_link=as_link)

    return await retries.transact(app.ledger, [stream], work)
