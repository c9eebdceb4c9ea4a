"""Histories that a league refused: kept as evidence, and accepted or declined in the open."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from functools import partial
from io import BytesIO
from itertools import chain

from domain.decider import Decision
from domain.entry import By
from domain.league import outside
from domain.league.lapses import Lapse, lapses, lost_links, lost_seats
from domain.league.outside import FORKS, known_outside
from domain.league.people import RecordLink
from domain.league.references import EntryRef
from domain.league.state import Fork, League
from domain.model import Command
from domain.refusal import NotFound, Refusal
from domain.stream import Stream
from domain.texts import SaltedText, references_in
from infra.app.access.admission import Access
from infra.app.federation.league import copying
from infra.app.transfer import exports, extending
from infra.app.writing import recording
from infra.ledger.draft import Draft
from infra.ledger.ledger import Ledger
from infra.ledger.quotas import LOG_BYTES
from infra.proof import archive
from infra.proof.merkle import leaf_hash
from infra.proof.parts import Part
from infra.store import copies, receipts, texts
from infra.store.copies import KeptFork
from infra.views import hearings, references
from projections.league.forks import Forks, ForkView, Status
from projections.wording.league import lapsing


def _part(ledger: Ledger, league: str, seq: int) -> Part:
    if (kept := copies.fork(ledger.database, league, seq)) is None:
        raise NotFound("unknown_history", f"This server keeps no history for entry {seq}.")
    with archive.Archive(BytesIO(kept.part)) as zip:
        return Part.read(zip, LOG_BYTES)


def _refusal(fork: Fork, told: str) -> Refusal:
    if not fork.sound:
        return Refusal("export_fails_proof", f"The league refused this history. {told}")
    differs = f"From entry {fork.first} on, this history is not the one that the league witnessed."
    if fork.reason:
        way_back = (
            "To play on in the league, go back to a backup from before that entry and take back "
            "the league's entries. Or restore its copy on a new server, and ask for a new link."
        )
        message = f"{differs} The organiser has declined it: “{fork.reason}”. {way_back}"
        return Refusal("history_declined", message, entry=fork.first)
    advice = "If the campaign went back to a backup, ask the organiser to accept the new history."
    return Refusal(
        "fork", f"{differs} Its scores there stay as they were. {advice}", entry=fork.first
    )


def compare(ledger: Ledger, league: League, new: Part) -> list[tuple[Fork, int]]:
    """The refused histories that it begins with, or is the beginning of, with their lengths.

    A server sends a refused history again and again. That is refused here, unchecked.
    """
    known, akin = known_outside(league, new.stream), []
    for fork in (each for each in known.refused + known.declined if each.first == new.first):
        if kept := copies.fork(ledger.database, league.id, fork.seq):
            if (lines := _part(ledger, league.id, fork.seq).lines) == new.lines:
                raise _refusal(fork, kept.told)
            if all(a == b for a, b in zip(lines, new.lines, strict=False)):
                akin.append((fork, len(lines)))
    return akin


def keeping(
    league: League,
    new: Part,
    compared: list[tuple[Fork, int]],
    told: str,
    names: Sequence[SaltedText] | None = None,
) -> Callable[[Draft], Refusal]:
    """A sound history comes with its players' `names`, which a board needs once it is accepted."""
    known, sound = known_outside(league, new.stream), names is not None
    akin, size = next((each for each in compared if each[0].sound == sound), (None, 0))
    # A longer one takes the place of its own beginning.
    is_kept = size < len(new.lines) if akin else len(known.refused) < FORKS
    packed = b"".join(archive.pack(new.note, new.key, new.lines)) if is_kept else None

    def keep(draft: Draft) -> Refusal:
        if known_outside(draft.league(league.id), new.stream) != known:
            raise copying.Moved
        fork = akin or Fork(seq=0, first=new.first, sound=sound)
        if packed:
            refusing = outside.RefuseHistory(
                campaign=new.stream, first=new.first, checkpoint=new.note, sound=sound
            )
            seq = fork.seq or draft.decide(league.id, refusing, copying.ITS_SERVER).entry.seq
            draft.also(
                partial(copies.keep_fork, KeptFork(league.id, seq, new.stream, told, packed))
            )
            if names and not fork.declined_by:
                draft.bring_texts(new.stream, names)
        return _refusal(fork, told)

    return keep


def _lapses(ledger: Ledger, league: League, new: Part) -> tuple[Lapse, ...]:
    def holds(ref: EntryRef) -> bool:
        line = new.lines[ref.seq - new.first :][:1]
        return [leaf_hash(each).hex() for each in line] == [ref.hash]

    copy = copying.stored(ledger, stream := new.stream)
    ledger.follower.catch_up(league.id, hearings.Hearings)

    def stays(entry: int) -> bool:
        return holds(references.to_entry(ledger.database, stream, entry))

    verdicts = {
        seq: Lapse(seq=seq, entry=entry, kind="appeal")
        for seq, entry in hearings.evidence_from(ledger.database, league.id, stream, new.first)
        if not stays(entry)
    }
    kept = chain(ledger.streams.lines(stream, 1, new.first - 1), new.lines)
    links = lost_links(league, stream, new.first, kept, stays)
    return (*lapses(league, copy, new.first, holds), *verdicts.values(), *links)


async def settle(
    access: Access, command: outside.OnHistory, *, expect: int | None, dry_run: bool
) -> recording.Recorded:
    ledger, id, stream = access.ledger, access.league.id, command.campaign
    known_outside(access.league, stream)

    def unlink(draft: Draft, seats: Iterable[str], by: By) -> None:
        for seat in seats:
            draft.decide(id, RecordLink(campaign=stream, seat=seat), by)

    def decide(draft: Draft, given: Command, by: By) -> Decision[Stream]:
        fork = outside.check_waits(league := draft.league(id), command)
        copying.check_ours(ledger, id, stream)
        new = _part(ledger, id, fork.seq)
        if isinstance(given, outside.DeclineHistory):
            others = (f.seq for f in known_outside(league, stream).refused if f != fork)
            kept = [
                *ledger.streams.lines(stream, 1, draft.state(stream).seq),
                *(line for seq in others for line in _part(ledger, id, seq).lines),
            ]
            _forget(draft, stream, new.lines, kept)
            unlink(draft, lost_seats(league, stream, kept), by)
            return draft.decide(id, given, by)
        lapsed = _lapses(ledger, league, new)
        unlink(draft, [each.seat for each in lapsed if each.seat], by)
        decision = draft.decide(id, outside.RecordedAcceptance(**dict(given), lapsed=lapsed), by)
        # It was checked against the entries before it, which must still be the copy's.
        extending.meet(ledger, new)
        _replace(ledger, draft, id, decision.entry.seq, new)
        return decision

    return await recording.record(
        access, [command], expect=expect, dry_run=dry_run, across=([stream], decide)
    )


def _forget(draft: Draft, stream: str, gone: Iterable[bytes], kept: Iterable[bytes]) -> None:
    """The texts that no entry could ever erase."""
    orphans = references_in(gone) - references_in(kept) - draft.state(stream).erased
    draft.erase(stream, orphans)
    texts.drop(draft.write, stream, orphans)


def _replace(ledger: Ledger, draft: Draft, id: str, seq: int, new: Part) -> None:
    """The group's server is still sending the new history, and so will bring its prose."""
    stream = new.stream
    lines = list(ledger.streams.lines(stream, 1, draft.state(stream).seq))
    shared, replaced = lines[: new.first - 1], lines[new.first - 1 :]
    if signed := exports.of_copy(ledger.database, stream):
        former = b"".join(archive.pack(signed.note, signed.key, replaced))
        draft.also(partial(copies.keep_fork, KeptFork(id, seq, stream, "", former)))
    draft.also(partial(receipts.delete_past, stream, len(shared)))
    _forget(draft, stream, replaced, chain(shared, new.lines))
    draft.begin_again(stream)
    for line in chain(shared, new.lines):
        draft.append(draft.history(stream).decider.parse(line), line)
    copying.cosign(ledger, draft, id, new)
    copying.follow(draft, id, stream)


async def forks_of(access: Access) -> Forks:
    """Those that this server keeps, newest first."""
    ledger, league = access.ledger, access.league
    access.keeper(league)

    def look() -> Iterator[ForkView]:
        told = copies.told_of_forks(ledger.database, league.id)
        for id, entrant in league.campaigns.items():
            known = entrant.outside
            for fork in known.accepted + known.refused + known.declined if known else ():
                status: Status = "waits" if fork.sound else "breaks_rules"
                status = "declined" if fork.declined_by else status
                status = "was_replaced" if known and fork in known.accepted else status
                if fork.seq in told:
                    is_open = fork.sound and status != "was_replaced"
                    lapsed = is_open and _lapses(ledger, league, _part(ledger, league.id, fork.seq))
                    yield ForkView(
                        **fork.model_dump(include={"seq", "first"}),
                        campaign=entrant.name,
                        campaign_id=id,
                        status=status,
                        told=told[fork.seq],
                        lapses=lapsing(lapsed or ()),
                    )

    return Forks(forks=await asyncio.to_thread(sorted, look(), key=lambda each: -each.seq))


def _whole(ledger: Ledger, league: League, seq: int, part: Part) -> Iterator[bytes]:
    """Its earlier entries were the copy's, and histories accepted since may have replaced some."""
    first, pieces = part.first, [part.lines]
    for later in known_outside(league, part.stream).accepted:
        if later.seq > seq and later.first < first:
            replaced = _part(ledger, league.id, later.seq)
            pieces.insert(0, replaced.lines[: first - replaced.first])
            first = replaced.first
    yield from chain(ledger.streams.lines(part.stream, 1, first - 1), *pieces)


async def export(access: Access, seq: int) -> AsyncIterator[bytes]:
    """That history as its own server signed it, from its first entry, with no texts."""
    ledger, league = access.ledger, access.league
    access.keeper(league)
    part = await asyncio.to_thread(_part, ledger, league.id, seq)
    await asyncio.to_thread(copying.check_ours, ledger, league.id, part.stream)
    lines = _whole(ledger, league, seq, part)
    return exports.in_turn(archive.pack(part.note, part.key, lines))
