"""Storing checked entries in a league's copy, and what the league's own log then says."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from time import monotonic

from domain.campaign.state import Campaign
from domain.entry import By
from domain.league import entrants
from domain.league.housekeeping import RenameEntrant
from domain.league.outside import NoteArrival, known_outside
from domain.refusal import Refusal, TooLarge
from domain.texts import SaltedText, references_in
from infra.app.federation.league.checking import ENTRIES_AT_ONCE, Decided, is_tied
from infra.app.membership import removal
from infra.app.transfer.extending import Meeting
from infra.ledger.draft import Draft, local_time
from infra.ledger.ledger import Ledger
from infra.ledger.quotas import LOG_BYTES
from infra.proof import merkle
from infra.proof.archive import AROUND_ENTRY, AROUND_TEXT, MIB
from infra.proof.parts import Part
from infra.proof.receipts import Receipt
from infra.store import copies, receipts, texts
from infra.store.copies import Copy

ITS_SERVER = By(role="gm")
SECONDS_AT_ONCE = 1


class Moved(Exception):
    """What a delivery was checked against has changed since."""


def stored(ledger: Ledger, stream: str) -> Campaign:
    copy = ledger.streams.load(stream)[1]
    assert isinstance(copy, Campaign)
    return copy


def check_room(ledger: Ledger, used: int, new: Part, shared: Sequence[SaltedText]) -> None:
    sizes = {text.ref: len(text.text.encode()) + AROUND_TEXT for text in shared}
    fresh = sizes.keys() - texts.lengths(ledger.database, new.stream, [*sizes]).keys()
    used += sum(len(line) + AROUND_ENTRY for line in new.lines)
    # No entry's size takes in a text that came later than it did.
    if fresh - references_in(new.lines):
        used = max(used, texts.total_bytes(ledger.database, new.stream))
    if used + sum(sizes[ref] for ref in fresh) > LOG_BYTES:
        raise TooLarge("log_full", f"The limit on a log is {LOG_BYTES // MIB} MiB.")


def check_ours(ledger: Ledger, league: str, stream: str) -> None:
    if (copy := copies.find(ledger.database, stream)) is None or copy.league != league:
        raise Refusal(
            "campaign_elsewhere",
            "This server keeps no copy of that campaign for this league. Its GM needs a new link.",
        )


def extend(
    ledger: Ledger, id: str, decided: Decided, shared: list[SaltedText], met: Meeting, draft: Draft
) -> Meeting | None:
    """Takes only a few entries, as the league's other groups wait meanwhile. Returns the rest."""
    new, stream = met.new, met.new.stream
    if new.lines:
        _append(ledger, draft, id, new, decided)
    campaign = draft.campaign(stream)
    if campaign.seq < new.signed.size:
        refs = references_in(new.lines[: campaign.seq - met.size])
        draft.bring_texts(stream, (text for text in shared if text.ref in refs))
        root = merkle.root(draft.head(stream).frontier)
        return Meeting(campaign.seq, root, new.since(campaign.seq + 1))
    draft.bring_texts(stream, shared)
    if campaign.seq == new.signed.size:
        if new.lines or (new.key == campaign.key and not is_cosigned(ledger, id, new)):
            cosign(ledger, draft, id, new)
        follow(draft, id, stream)
    return None


def _append(ledger: Ledger, draft: Draft, id: str, new: Part, decided: Decided) -> None:
    league, stream, first, began = draft.league(id), new.stream, new.first, monotonic()
    arrivals, today = known_outside(league, stream).arrivals, local_time(league, draft.now).date()
    if not arrivals or arrivals[-1].on != today or arrivals[-1].first > first:
        key = ledger.signer.witness_key(id)
        draft.decide(id, NoteArrival(campaign=stream, first=first, witness=key), ITS_SERVER)
    if not draft.holds(stream):
        draft.begin(stream, league.game_of(stream))
    history = draft.history(stream)
    for seq, line in enumerate(new.lines[:ENTRIES_AT_ONCE], first):
        before = history.state
        entry, after = decided.get(seq) or (history.decider.parse(line), None)
        draft.append(entry, line, after)
        if isinstance(before, Campaign):
            removal.refer_disputes(draft, id, before, entry)
        # One correction can take as long as all the entries that it reaches.
        if monotonic() - began > SECONDS_AT_ONCE:
            break


def is_cosigned(ledger: Ledger, league: str, part: Part) -> bool:
    seen = receipts.latest(ledger.database, part.stream, league)
    return bool(
        seen and (seen.checkpoint, seen.key) == (part.signed, ledger.signer.witness_key(league))
    )


def cosign(ledger: Ledger, draft: Draft, league: str, part: Part) -> None:
    """It commits with the entries, so the league never signs for a history that it has not kept."""
    at = local_time(draft.league(league), draft.now)
    note = part.note + ledger.signer.cosignature(league, part.signed, at)
    receipt = Receipt.read(note, ledger.signer.witness_key(league))
    draft.keep_copy(Copy(part.stream, league, part.key))
    draft.also(partial(receipts.add, part.stream, [receipt]))


def follow(draft: Draft, id: str, stream: str) -> None:
    """Brings the league's log into line with the copy's: its joining, leaving and name."""
    league, campaign = draft.league(id), draft.campaign(stream)
    if not league.playing(stream):
        if is_tied(campaign, league):
            draft.decide(id, entrants.admission(campaign, outside=True), ITS_SERVER)
    elif campaign.tie_to(id) and not is_tied(campaign, league):
        draft.decide(id, entrants.withdrawal(id, campaign), ITS_SERVER)
    elif campaign.name != league.campaigns[stream].name:
        # Past the limit on renames, it keeps the name that it has on the boards.
        with suppress(Refusal):
            draft.decide(id, RenameEntrant(campaign=stream, name=campaign.name), ITS_SERVER)
