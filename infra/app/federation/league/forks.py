"""Histories that a league refused: kept as evidence, and accepted only in the open."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from itertools import chain

from domain.campaign.state import Campaign
from domain.decider import Decision
from domain.entry import By
from domain.league.outside import FORKS, AcceptHistory, RefuseHistory, known_outside
from domain.league.state import Fork, League
from domain.model import Command
from domain.refusal import NotFound, Refusal
from domain.stream import Stream
from domain.texts import references_in
from infra.app.access.admission import Access
from infra.app.access.application import Application
from infra.app.federation.league import copying
from infra.app.transfer import exports, extending
from infra.app.writing import recording
from infra.ledger.draft import Draft
from infra.ledger.ledger import Ledger
from infra.ledger.quotas import LOG_BYTES
from infra.proof import archive
from infra.proof.notes import claimed_in
from infra.proof.parts import Part
from infra.store import copies, receipts, texts
from infra.store.copies import KeptFork
from projections.league.forks import Forks, fork_views, what_differs


@dataclass(frozen=True)
class Evidence:
    part: Part
    told: str
    sound: bool
    # The refused histories that it was compared with.
    among: tuple[Fork, ...]
    # The one that it goes on from, and so takes the place of.
    extends: Fork | None
    # None where nothing is to be kept: a longer one is already, or there is no more room.
    packed: bytes | None


@dataclass(frozen=True)
class Comparison:
    """A part, beside the histories that the league has refused. They are read before any lock."""

    new: Part
    among: tuple[Fork, ...]
    # Those that it begins with, or is the beginning of, each with how many entries it has.
    akin: list[tuple[Fork, int]]

    def evidence(self, told: str, *, sound: bool) -> Evidence:
        akin = [(fork, size) for fork, size in self.akin if fork.sound == sound]
        extends = next((fork for fork, size in akin if size < len(self.new.lines)), None)
        is_kept = extends or (not akin and len(self.among) < FORKS)
        packed = self.new.packed() if is_kept else None
        return Evidence(self.new, told, sound, self.among, extends, packed)


def differences(app: Application, campaign: Campaign) -> str:
    copy = app.ledger.streams.load(campaign.id)[1]
    assert isinstance(copy, Campaign)
    return what_differs(app.games[copy.game], copy, campaign)


def _part(kept: KeptFork) -> Part:
    with archive.Archive(BytesIO(kept.part)) as zip:
        return Part.read(zip, LOG_BYTES)


def _refusal(first: int, told: str, *, sound: bool) -> Refusal:
    if not sound:
        return Refusal("export_fails_proof", f"The league refused this history. {told}")
    return Refusal(
        "fork",
        f"From entry {first} on, this history is not the one that the league has witnessed. "
        "Its scores there stay as they were. If the campaign went back to a backup and has played "
        "on since, ask the organiser to accept the new history.",
        entry=first,
    )


def compare(ledger: Ledger, league: League, new: Part) -> Comparison:
    """A server sends a refused history again and again. That is refused here, unchecked."""
    among, akin = known_outside(league, new.stream).refused, []
    for fork in among:
        if fork.first == new.first and (kept := copies.fork(ledger.database, league.id, fork.seq)):
            lines = _part(kept).lines
            if lines == new.lines:
                raise _refusal(fork.first, kept.told, sound=fork.sound)
            if all(a == b for a, b in zip(lines, new.lines, strict=False)):
                akin.append((fork, len(lines)))
    return Comparison(new, among, akin)


def keep(draft: Draft, id: str, evidence: Evidence) -> Refusal | None:
    """None if another has been refused since it was compared."""
    new, sound = evidence.part, evidence.sound
    if known_outside(draft.league(id), new.stream).refused != evidence.among:
        return None
    if evidence.packed:
        refusing = RefuseHistory(
            campaign=new.stream, first=new.first, checkpoint=new.note, sound=sound
        )
        seq = (evidence.extends or draft.decide(id, refusing, copying.ITS_SERVER).entry).seq
        kept = KeptFork(id, seq, new.stream, evidence.told, evidence.packed)
        draft.also(partial(copies.keep_fork, kept))
    return _refusal(new.first, evidence.told, sound=sound)


def _find(ledger: Ledger, league: str, seq: int) -> KeptFork:
    if (kept := copies.fork(ledger.database, league, seq)) is None:
        raise NotFound("unknown_history", f"This server keeps no history for entry {seq}.")
    return kept


async def accept(
    access: Access, command: AcceptHistory, *, expect: int | None, dry_run: bool
) -> recording.Recorded:
    ledger, id, stream = access.ledger, access.league.id, command.campaign
    known_outside(access.league, stream)

    def decide(draft: Draft, command: Command, by: By) -> Decision[Stream]:
        assert isinstance(command, AcceptHistory)
        decision = draft.decide(id, command, by)
        copying.check_ours(ledger, id, stream)
        new = _part(_find(ledger, id, command.refusal))
        # It was checked against the entries before it, which must still be the copy's.
        extending.meet(ledger, new)
        _replace(access.app, draft, id, decision.entry.seq, new)
        return decision

    return await recording.record(
        access, [command], expect=expect, dry_run=dry_run, across=([stream], decide)
    )


def _replace(app: Application, draft: Draft, id: str, seq: int, new: Part) -> None:
    """The group's server is still sending the new history, and so will bring its texts."""
    ledger, stream, old = app.ledger, new.stream, draft.campaign(new.stream)
    lines = list(ledger.streams.lines(stream, 1, old.seq))
    shared, replaced = lines[: new.first - 1], lines[new.first - 1 :]
    if signed := exports.of_copy(ledger.database, stream):
        former = Part(signed.key, signed.note, claimed_in(signed.note), replaced)
        draft.also(partial(copies.keep_fork, KeptFork(id, seq, stream, "", former.packed())))
    draft.also(partial(receipts.delete_past, stream, len(shared)))
    # No entry could ever erase these.
    orphans = references_in(replaced) - references_in(chain(shared, new.lines)) - old.erased
    draft.erase(stream, orphans)
    texts.drop(draft.write, stream, orphans)
    draft.begin_again(stream)
    for line in chain(shared, new.lines):
        draft.append(draft.history(stream).decider.parse(line), line)
    copying.cosign(ledger, draft, id, new)
    copying.follow(draft, id, stream)


async def forks_of(access: Access) -> Forks:
    access.keeper(league := access.league)
    told = await asyncio.to_thread(copies.told_of_forks, access.ledger.database, league.id)
    return fork_views(league, told)


def _whole(ledger: Ledger, league: League, seq: int, part: Part) -> Iterator[bytes]:
    """Its earlier entries were the copy's, and histories accepted since may have replaced some."""
    first, pieces = part.first, [part.lines]
    for later in known_outside(league, part.stream).accepted:
        if later.seq > seq and later.first < first:
            replaced = _part(_find(ledger, league.id, later.seq))
            pieces.insert(0, replaced.lines[: first - replaced.first])
            first = replaced.first
    yield from chain(ledger.streams.lines(part.stream, 1, first - 1), *pieces)


async def export(access: Access, seq: int) -> AsyncIterator[bytes]:
    """That history as its own server signed it, from its first entry, with no texts."""
    ledger, league = access.ledger, access.league
    access.keeper(league)
    kept = await asyncio.to_thread(_find, ledger, league.id, seq)
    part = await asyncio.to_thread(_part, kept)
    await asyncio.to_thread(copying.check_ours, ledger, league.id, part.stream)
    lines = _whole(ledger, league, seq, part)
    return exports.in_turn(archive.pack(part.note, part.key, lines, (), ()))
