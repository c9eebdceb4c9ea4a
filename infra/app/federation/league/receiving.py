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
from infra.app.transfer import extending
from infra.app.transfer.extending import Meeting, Unsound
from infra.errors import Unavailable
from infra.ledger.draft import Draft
from infra.log.follower import BATCH
from infra.proof.outcomes import versions_in
from infra.proof.parts import Part
from infra.store import receipts
from projections.league.between_servers import Delivered, Enrolment
from projections.league.forks import what_differs

_ATTEMPTS = 5
# What a checked delivery does under the locks. It returns a refusal, whose evidence is written.
_Work = Callable[[Draft], Refusal | None]


def _check(access: Access, part: Part, met: Meeting) -> _Work:
    """Before any lock is taken, so that the league's other groups do not wait for it."""
    app, ledger, league, new = access.app, access.ledger, access.league, met.new
    checked = None
    if len(new.lines) > BATCH:
        # The part before goes first. Side by side in one interpreter, both would be slower.
        ledger.follower.advance(new.stream)
    if new.lines:
        keeping = partial(forks.keeping, league, new, forks.compare(ledger, league, new))
        try:
            checked = checking.check(app, league, league.game_of(new.stream), new)
        except Unsound as fault:
            return keeping(fault.message)
    elif not met.size:
        return lambda _: None
    campaign = checked.campaign if checked else copying.stored(ledger, new.stream)
    shared = extending.shared_texts(part, campaign)
    if met.forks:
        called = {ref for refs in campaign.later_names.values() for ref in refs}
        names = [text for text in shared if is_player(text.ref) or text.ref in called]
        told = what_differs(app.games[campaign.game], copying.stored(ledger, new.stream), campaign)
        return keeping(told, names)
    return partial(copying.extend, ledger, league.id, new, checked, shared)


def _store(access: Access, met: Meeting, work: _Work, draft: Draft) -> Refusal | None:
    league, stream = draft.league(access.league.id), access.grant.stream
    check_credential(league, access.grant)
    check_status(league, stream, "playing", "expected")
    copying.check_ours(access.ledger, league.id, stream)
    if met.frontier != (draft.head(stream).frontier if draft.holds(stream) else ()):
        raise copying.Moved
    return work(draft)


async def _receive(access: Access, part: Part) -> None:
    ledger, id, stream = access.ledger, access.league.id, part.stream
    for _ in range(_ATTEMPTS):
        access = await admit(access.app, access.grant, id)
        # Most deliveries only ask whether all is still well.
        is_idle = not part.lines and access.league.playing(stream)
        if is_idle and await asyncio.to_thread(copying.is_cosigned, ledger, id, part):
            return
        met = await asyncio.to_thread(extending.meet, ledger, part)
        work = await asyncio.to_thread(_check, access, part, met)
        with suppress(copying.Moved):
            if refusal := await ledger.transact([id, stream], partial(_store, access, met, work)):
                raise refusal
            return
    raise Unavailable("busy", "Other deliveries of this campaign keep arriving first.")


def not_an_outsider() -> Forbidden:
    return Forbidden("not_yours", "That is for a group that plays on a server of its own.")


async def receive(access: Access, upload: AsyncIterable[bytes]) -> Delivered:
    if not access.grant.league:
        raise not_an_outsider()
    ledger, id = access.ledger, access.league.id
    async with extending.uploaded(upload) as part:
        if part.stream != access.grant.stream:
            message = "That is the log of another campaign than this link is for."
            raise Forbidden("not_yours", message)
        await _receive(access, part)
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
    async with extending.uploaded(upload) as part:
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
    campaign = checking.check(app, league, game, part).campaign
    if not checking.is_tied(campaign, league):
        raise Refusal(
            "not_joined",
            f"{campaign.name} has not joined this league in its own log. Paste the link for a "
            "server with no network into its League page, and then export it again.",
        )
    return campaign
