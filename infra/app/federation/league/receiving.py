"""A delivery: part of an outside campaign's log, from its server or as an uploaded export."""

import asyncio
from collections.abc import AsyncIterable, Callable
from contextlib import suppress
from functools import partial

from domain.campaign.state import Campaign
from domain.league.entrants import check_status
from domain.league.state import League
from domain.refusal import Forbidden, Malformed, Refusal
from domain.texts import is_player
from infra.app.access import retries
from infra.app.access.admission import Access, admit, check_credential
from infra.app.access.application import Application
from infra.app.federation.league import checking, copying, enrolling, forks
from infra.app.membership import entering
from infra.app.membership.invitations import Invitation
from infra.app.membership.members import Admitted
from infra.app.transfer import extending, restoring
from infra.app.transfer.extending import Meeting, Unsound
from infra.errors import Unavailable
from infra.ledger.draft import Draft
from infra.ledger.quotas import LOG_BYTES
from infra.proof.archive import Archive
from infra.proof.outcomes import versions_in
from infra.proof.parts import Part
from infra.store import receipts
from projections.league.between_servers import Delivered, Enrolment
from projections.league.forks import what_differs

_ATTEMPTS = 5
# What a checked delivery does under the locks. A long one gives where its rest meets the copy.
# A refusal is returned and not raised, as its evidence must be written.
_Work = Callable[[Meeting, Draft], Meeting | Refusal | None]


def _check(access: Access, archive: Archive, part: Part, used: int) -> tuple[Meeting, _Work]:
    """Before any lock is taken, so that the league's other groups do not wait for it."""
    app, ledger, league, stream = access.app, access.ledger, access.league, part.stream
    new = (met := extending.meet(ledger, part)).new
    if new.lines:
        keeping = partial(forks.keeping, league, new, forks.compare(ledger, league, new))
        try:
            campaign, decided = checking.campaign_after(app, league, league.game_of(stream), new)
        except Unsound as fault:
            return met, keeping(str(fault))
    elif met.size:
        campaign, decided = copying.stored(ledger, stream), {}
    else:
        return met, lambda *_: None
    shared = extending.shared_texts(archive, part, campaign)
    if met.forks:
        called = {ref for refs in campaign.later_names.values() for ref in refs}
        names = [text for text in shared if is_player(text.ref) or text.ref in called]
        told = what_differs(app.games[campaign.game], copying.stored(ledger, stream), campaign)
        return met, keeping(told, names)
    copying.check_room(ledger, used, new, shared)
    return met, partial(copying.extend, ledger, league.id, decided, shared)


def _store(access: Access, work: _Work, met: Meeting, draft: Draft) -> Meeting | Refusal | None:
    league, stream = draft.league(access.league.id), access.grant.stream
    check_credential(league, access.grant)
    check_status(league, stream, "playing", "expected")
    copying.check_ours(access.ledger, league.id, stream)
    if not met.holds_in(draft):
        raise copying.Moved
    return work(met, draft)


async def _receive(access: Access, archive: Archive, part: Part) -> None:
    ledger, id, stream = access.ledger, access.league.id, part.stream
    for _ in range(_ATTEMPTS):
        access = await admit(access.app, access.grant, id)
        # Most deliveries only ask whether all is still well.
        is_idle = not part.lines and access.league.playing(stream)
        if is_idle and await asyncio.to_thread(copying.is_cosigned, ledger, id, part):
            return
        used = await ledger.bytes_of(stream) if await ledger.holds(stream) else 0
        met, work = await asyncio.to_thread(_check, access, archive, part, used)
        with suppress(copying.Moved):
            while left := await ledger.transact([id, stream], partial(_store, access, work, met)):
                if isinstance(left, Refusal):
                    raise left
                met = left
            return
    raise Unavailable("busy", "Other deliveries of this campaign keep arriving first.")


def not_an_outsider() -> Forbidden:
    return Forbidden("not_yours", "That is for a group that plays on a server of its own.")


async def receive(access: Access, upload: AsyncIterable[bytes]) -> Delivered:
    if not access.grant.league:
        raise not_an_outsider()
    ledger, id = access.ledger, access.league.id
    async with restoring.uploaded(upload) as (archive, _):
        part = await asyncio.to_thread(Part.read, archive, LOG_BYTES)
        if part.stream != access.grant.stream:
            message = "That is the log of another campaign than this link is for."
            raise Forbidden("not_yours", message)
        await _receive(access, archive, part)
    receipt = await asyncio.to_thread(receipts.latest, ledger.database, part.stream, id)
    size = await asyncio.to_thread(ledger.streams.last_seq, part.stream)
    return Delivered(
        size=size,
        ahead=size - part.signed.size,
        receipt=receipt.note if receipt else None,
        witness_key=receipt.key if receipt else ledger.signer.witness_key(id),
    )


async def enrol_by_hand(
    app: Application, invitation: Invitation, upload: AsyncIterable[bytes]
) -> Admitted:
    """Gives the GM a credential, if the export is one that the league could take."""
    league = await entering.inviting(app, invitation)
    async with restoring.uploaded(upload) as (archive, _):
        part = await asyncio.to_thread(Part.read, archive, LOG_BYTES)
    campaign = await asyncio.to_thread(_whole, app, league, part)
    asking = Enrolment(
        code="-",
        game=campaign.game,
        campaign=campaign.id,
        name=campaign.name,
        credential=retries.secret(),
    )

    def work(draft: Draft) -> Admitted:
        enrolling.expect(app, invitation, asking, draft)
        return Admitted("league", league.id, asking.credential)

    return await retries.transact(app.ledger, [league.id, campaign.id], work)


def _whole(app: Application, league: League, part: Part) -> Campaign:
    if part.first > 1 or not part.lines or not part.follows(()):
        raise Malformed("bad_signature", "Its entries are not those that were signed.")
    game = checking.game_for(app, league, versions_in(part.lines[0]).decider)
    try:
        campaign, _ = checking.campaign_after(app, league, game, part)
    except Unsound as fault:
        raise Malformed("export_fails_proof", str(fault)) from None
    if not checking.is_tied(campaign, league):
        raise Refusal(
            "not_joined",
            f"{campaign.name} has not joined this league in its own log. Paste the link for a "
            "server with no network into its League page, and then export it again.",
        )
    return campaign
