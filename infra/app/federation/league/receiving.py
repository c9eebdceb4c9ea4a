"""A delivery: part of an outside campaign's log, from its server or as an uploaded export."""

import asyncio
from collections.abc import AsyncIterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from domain.campaign.state import Campaign
from domain.league.entrants import check_status
from domain.league.state import League
from domain.refusal import Forbidden, Malformed, Refusal
from domain.texts import SaltedText, is_player, references_in
from infra.app.access import retries
from infra.app.access.admission import Access, admit, check_credential
from infra.app.access.application import Application
from infra.app.access.tokens import Grant
from infra.app.federation.league import checking, copying, enrolling, forks
from infra.app.membership import entering
from infra.app.membership.invitations import Invitation
from infra.app.membership.members import Admitted
from infra.app.transfer import extending, restoring
from infra.app.transfer.extending import Meeting, Unsound
from infra.errors import Unavailable
from infra.ledger.draft import Draft
from infra.ledger.quotas import LOG_BYTES
from infra.proof import merkle
from infra.proof.archive import AROUND_ENTRY, AROUND_TEXT, Archive
from infra.proof.outcomes import versions_in
from infra.proof.parts import Part
from infra.proof.receipts import Receipt
from infra.store import receipts, texts
from projections.league.between_servers import Delivered, Enrolment
from projections.league.forks import what_differs

_ATTEMPTS = 5


@dataclass(frozen=True)
class _Checked:
    meeting: Meeting
    # The campaign as the copy would end, unless there is no copy and nothing was sent.
    campaign: Campaign | None = None
    texts: Sequence[SaltedText] = ()
    decided: checking.Decided = field(default_factory=dict)
    # Set where it is to be kept as evidence, and refused.
    evidence: forks.Keeping | None = None


def _check(app: Application, league: League, archive: Archive, part: Part) -> _Checked:
    ledger = app.ledger
    meeting = extending.meet(ledger, part)
    new = meeting.new
    stored = (
        ledger.streams.load(part.stream)[1]
        if meeting.size and (meeting.forks or not new.lines)
        else None
    )
    if not new.lines:
        if not isinstance(stored, Campaign):
            return _Checked(meeting)
        return _Checked(meeting, stored, extending.shared_texts(archive, part, stored))
    keeping = partial(forks.keeping, league, new, forks.compare(ledger, league, new))
    try:
        campaign, decided = checking.campaign_after(app, league, league.game_of(new.stream), new)
    except Unsound as fault:
        return _Checked(meeting, evidence=keeping(str(fault)))
    shared = extending.shared_texts(archive, part, campaign)
    if isinstance(stored, Campaign):
        called = {ref for refs in campaign.later_names.values() for ref in refs}
        names = [text for text in shared if is_player(text.ref) or text.ref in called]
        told = what_differs(app.games[campaign.game], stored, campaign)
        return _Checked(meeting, evidence=keeping(told, names))
    return _Checked(meeting, campaign, shared, decided)


def _answer(
    app: Application, league: str, part: Part, size: int, receipt: Receipt | None
) -> Delivered:
    key = receipt.key if receipt else app.ledger.signer.witness_key(league)
    return Delivered(
        size=size,
        ahead=size - part.signed.size,
        receipt=receipt.note if receipt else None,
        witness_key=key,
    )


def _rest(draft: Draft, checked: _Checked, taken: int) -> _Checked:
    """Of a long delivery, once its first entries have been appended."""
    new = checked.meeting.new
    refs, size = references_in(new.lines[:taken]), new.first + taken - 1
    draft.bring_texts(new.stream, (t for t in checked.texts if t.ref in refs))
    root = merkle.root(draft.head(new.stream).frontier)
    rest = [text for text in checked.texts if text.ref not in refs]
    return replace(checked, meeting=Meeting(size, root, new.since(size + 1)), texts=rest)


def _store(
    app: Application, grant: Grant, id: str, checked: _Checked, draft: Draft
) -> Delivered | _Checked | Refusal | None:
    """The answer, or what is left to store. None if it must be checked again.

    A refusal is returned and not raised, as its evidence must be written.
    """
    ledger, new, stream = app.ledger, checked.meeting.new, grant.stream
    check_credential(draft.league(id), grant)
    check_status(draft.league(id), stream, "playing", "expected")
    copying.check_ours(ledger, id, stream)
    if not checked.meeting.holds_in(draft):
        return None
    if checked.evidence:
        return checked.evidence(draft)
    if (campaign := checked.campaign) is None:
        return _answer(app, id, new, 0, None)
    taken = copying.append(ledger, draft, id, new, checked.decided) if new.lines else 0
    if taken < len(new.lines):
        return _rest(draft, checked, taken)
    draft.bring_texts(stream, checked.texts)
    receipt = receipts.latest(ledger.database, stream, id)
    if new.signed.size == campaign.seq:
        if new.lines or (new.key == campaign.key and not _is_for(app, id, receipt, new)):
            receipt = copying.cosign(ledger, draft, id, new)
        copying.follow(draft, id, stream)
    return _answer(app, id, new, campaign.seq, receipt)


async def _check_room(app: Application, checked: _Checked) -> None:
    new, ledger = checked.meeting.new, app.ledger
    used = await ledger.bytes_of(new.stream) if checked.meeting.size else 0

    def weigh() -> None:
        own = references_in(new.lines)
        sizes = {text.ref: len(text.text.encode()) + AROUND_TEXT for text in checked.texts}
        added = sum(len(line) + AROUND_ENTRY for line in new.lines)
        copying.check_room(used + added + sum(size for ref, size in sizes.items() if ref in own))
        # No entry's size takes in a text that came later than it did.
        stored = texts.lengths(ledger.database, new.stream, list(sizes.keys() - own))
        if late := sum(sizes[ref] for ref in sizes.keys() - own - stored.keys()):
            copying.check_room(texts.total_bytes(ledger.database, new.stream) + late)

    await asyncio.to_thread(weigh)


def _is_for(app: Application, league: str, receipt: Receipt | None, part: Part) -> bool:
    key = app.ledger.signer.witness_key(league)
    return receipt is not None and (receipt.checkpoint, receipt.key) == (part.signed, key)


async def _receive(app: Application, grant: Grant, archive: Archive, part: Part) -> Delivered:
    id, ledger = grant.league or "", app.ledger
    if part.stream != grant.stream:
        raise Forbidden("not_yours", "That is the log of another campaign than this link is for.")
    for _ in range(_ATTEMPTS):
        league = (await admit(app, grant, id)).league
        # Most deliveries only ask whether all is still well.
        if not part.lines and league.playing(part.stream):
            receipt = await asyncio.to_thread(receipts.latest, ledger.database, part.stream, id)
            if _is_for(app, id, receipt, part):
                return _answer(app, id, part, part.signed.size, receipt)
        # Before any lock is taken, so that the league's other groups do not wait for it.
        checked = await asyncio.to_thread(_check, app, league, archive, part)
        if not checked.evidence:
            await _check_room(app, checked)
        done: Delivered | _Checked | Refusal | None = checked
        while isinstance(done, _Checked):
            done = await ledger.transact([id, part.stream], partial(_store, app, grant, id, done))
        if isinstance(done, Refusal):
            raise done
        if done:
            return done
    raise Unavailable("busy", "Other deliveries of this campaign keep arriving first.")


def not_an_outsider() -> Forbidden:
    return Forbidden("not_yours", "That is for a group that plays on a server of its own.")


async def receive(access: Access, upload: AsyncIterable[bytes]) -> Delivered:
    if not access.grant.league:
        raise not_an_outsider()
    async with restoring.uploaded(upload) as (archive, _):
        part = await asyncio.to_thread(Part.read, archive, LOG_BYTES)
        return await _receive(access.app, access.grant, archive, part)


async def enrol_by_hand(
    app: Application, invitation: Invitation, upload: AsyncIterable[bytes]
) -> Admitted:
    """Gives the GM a credential, if the export is one that the league could take."""
    league = await entering.inviting(app, invitation)
    async with restoring.uploaded(upload) as (archive, _):
        part = await asyncio.to_thread(Part.read, archive, LOG_BYTES)
    campaign = await asyncio.to_thread(_whole, app, league, part)

    def work(draft: Draft) -> Admitted:
        asking = Enrolment(
            code="-",
            game=campaign.game,
            campaign=campaign.id,
            name=campaign.name,
            credential=retries.secret(),
        )
        enrolling.expect(app, invitation, asking, draft)
        return Admitted("league", league.id, asking.credential)

    return await retries.transact(app.ledger, [league.id, campaign.id], work)


def _whole(app: Application, league: League, part: Part) -> Campaign:
    if part.first > 1 or not part.lines or not part.follows(()):
        raise Malformed("bad_signature", "Its entries are not those that were signed.")
    game = league.game
    if league.takes_any_game():
        game = checking.known_game(app, str(versions_in(part.lines[0]).rules).partition("/")[0])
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
