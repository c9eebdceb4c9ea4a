"""Getting in: new campaigns, invitations, and the tokens that members hold."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial

from domain import members
from domain.campaign.founding import CreateCampaign, OptionValues
from domain.deciders import DECIDERS
from domain.entry import HOST, By
from domain.refusal import NotFound, Refusal
from domain.senders import Role
from infra.access import Access
from infra.draft import Draft, Recorded, new_stream_id
from infra.ledger import Ledger
from infra.store.database import Transaction
from infra.tokens import Grant, hashed, new_secret

INVITATION_HOURS = 7 * 24
LONGEST_INVITATION_HOURS = 90 * 24
OPEN_INVITATIONS = 1_000

_COLUMNS = "hash, stream, issuer, role, player, expires_at"


@dataclass(frozen=True)
class Admitted:
    stream: str
    token: str


@dataclass(frozen=True)
class Invitation:
    hash: str
    stream: str
    issuer: int
    # A member's role, or `campaign` for a league's invitation to a group.
    role: str
    player: str | None
    expires: int

    @property
    def id(self) -> str:
        return self.hash[:16]

    @property
    def expires_at(self) -> datetime:
        return datetime.fromtimestamp(self.expires, UTC)

    def use(self, draft: Draft) -> None:
        """Uses it up with the draft. It dies with the seat of whoever issued it."""
        if self.issuer not in draft.state(self.stream).members:
            raise bad_invitation()
        draft.also(partial(_delete_invitation, self.hash))


def bad_invitation() -> NotFound:
    return NotFound("bad_invitation", "This invitation is unknown, expired or already used.")


def _delete_invitation(hash: str, transaction: Transaction) -> None:
    if not transaction.query("DELETE FROM invitations WHERE hash = ? RETURNING 1", hash):
        raise bad_invitation()


def issue_token(draft: Draft, recorded: Recorded) -> Admitted:
    """The token for the device that an entry added."""
    token, row = Grant(recorded.entry.stream, recorded.entry.seq).issue()
    draft.change.rows["tokens"].append(row)
    return Admitted(recorded.entry.stream, token)


def found_campaign(
    draft: Draft, name: str, game: str, options: OptionValues, time_zone: str | None
) -> Admitted:
    stream = new_stream_id()
    key = draft.begin(stream, DECIDERS[game])
    command = CreateCampaign(name=name, game=game, options=options, time_zone=time_zone, key=key)
    return issue_token(draft, draft.decide(stream, command, HOST))


async def create_campaign(
    ledger: Ledger, name: str, game: str, options: OptionValues, time_zone: str | None = None
) -> Admitted:
    return await ledger.transact([], lambda d: found_campaign(d, name, game, options, time_zone))


async def invite(
    access: Access, role: str, player: str | None = None, hours: int = INVITATION_HOURS
) -> tuple[str, Invitation]:
    """The code, which is shown only now, and the invitation that it opens."""
    stream, code = access.state.id, new_secret()

    def work(draft: Draft) -> Invitation:
        state = draft.state(stream)
        issuer = access.keeper(state).member or 0
        seat = draft.text_writer(stream).player(player, create=True) if player else None
        members.check_seat_free(state, seat)
        expires = int((draft.now + timedelta(hours=hours)).timestamp())
        invitation = Invitation(hashed(code), stream, issuer, role, seat, expires)
        draft.change.rows["invitations"].append(tuple(vars(invitation).values()))
        draft.also(partial(_make_room, stream, int(draft.now.timestamp())))
        return invitation

    return code, await access.ledger.transact([stream], work)


def _make_room(stream: str, now: int, transaction: Transaction) -> None:
    transaction.execute("DELETE FROM invitations WHERE stream = ? AND expires_at <= ?", stream, now)
    [(open,)] = transaction.query("SELECT count(*) FROM invitations WHERE stream = ?", stream)
    if open > OPEN_INVITATIONS:
        raise Refusal("too_many_invitations", f"The limit is {OPEN_INVITATIONS} open invitations.")


async def _unexpired(ledger: Ledger, column: str, value: str) -> list[Invitation]:
    sql = f"SELECT {_COLUMNS} FROM invitations WHERE {column} = ? AND expires_at > ? ORDER BY 6"
    now = int(ledger.clock().timestamp())
    return [
        Invitation(*row) for row in await asyncio.to_thread(ledger.database.query, sql, value, now)
    ]


async def find_invitation(ledger: Ledger, code: str) -> Invitation:
    """Looks without using it up."""
    for invitation in await _unexpired(ledger, "hash", hashed(code.strip())):
        return invitation
    raise bad_invitation()


async def open_invitations(access: Access) -> list[Invitation]:
    access.keeper(access.state)
    found = await _unexpired(access.ledger, "stream", access.state.id)
    return [invitation for invitation in found if invitation.issuer in access.state.members]


async def withdraw_invitation(access: Access, id: str) -> None:
    for invitation in await open_invitations(access):
        if invitation.id == id:
            return await access.ledger.transact([invitation.stream], invitation.use)
    raise bad_invitation()


async def join(ledger: Ledger, invitation: Invitation, player: str | None = None) -> Admitted:
    """Takes the invited seat. `player` names it, where the invitation left that to the guest."""
    roles: dict[str, Role] = {role: role for role in ("gm", "player", "spectator", "organiser")}
    if invitation.role not in roles:
        raise Refusal("league_invitation", "This invites a campaign to a league, not a person.")
    stream, role = invitation.stream, roles[invitation.role]

    def work(draft: Draft) -> Admitted:
        invitation.use(draft)
        text_writer, seat = draft.text_writer(stream), invitation.player
        if role == "player" and seat is None:
            seat = text_writer.player(player or text_writer.spare_name(), create=True)
            if not text_writer.written:
                raise Refusal(
                    "seat_needs_invitation",
                    f"{seat} is a seat already. Ask the GM for an invitation to it.",
                    field="player",
                )
        command = members.TakeSeat(role=role, player=seat)
        return issue_token(draft, draft.decide(stream, command, By(role=role, player=seat)))

    return await ledger.transact([stream], work)


async def add_device(access: Access) -> Admitted:
    stream = access.state.id

    def work(draft: Draft) -> Admitted:
        by = access.sender(draft.state(stream))
        return issue_token(
            draft, draft.decide(stream, members.AddDevice(member=by.member or 0), by)
        )

    return await access.ledger.transact([stream], work)


async def recover_access(ledger: Ledger, stream: str, member: int | None = None) -> Admitted:
    """A new token for a GM or an organiser, in place of all their others. The log shows it."""

    def work(draft: Draft) -> Admitted:
        recorded = draft.decide(stream, members.RecoverAccess(member=member), HOST)
        # Whoever found the lost token may have invited themselves back in.
        sql = "DELETE FROM invitations WHERE stream = ? AND issuer = ?"
        keeper = draft.state(stream).devices[recorded.entry.seq]
        draft.also(lambda transaction: transaction.execute(sql, stream, keeper))
        return issue_token(draft, recorded)

    return await ledger.transact([stream], work)


async def hosted(ledger: Ledger, after: str = "", limit: int = 1_000) -> list[tuple[str, str, str]]:
    """The id, book and name of each stream on this server, by id."""
    sql = "SELECT stream, book, name FROM streams WHERE stream > ? ORDER BY stream LIMIT ?"
    return await asyncio.to_thread(ledger.database.query, sql, after, limit)
