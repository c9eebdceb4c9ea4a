"""Storing checked entries in a league's copy, and what the league's own log then says."""

from contextlib import suppress
from functools import partial
from time import monotonic

from domain.entry import By
from domain.league import entrants
from domain.league.housekeeping import RenameEntrant
from domain.league.outside import NoteArrival, known_outside
from domain.refusal import Refusal, TooLarge
from infra.app.federation.league.checking import ENTRIES_AT_ONCE, Decided, is_tied
from infra.app.membership import removal
from infra.ledger.draft import Draft, local_time
from infra.ledger.ledger import Ledger
from infra.ledger.quotas import LOG_BYTES
from infra.proof.archive import MIB
from infra.proof.parts import Part
from infra.proof.receipts import Receipt
from infra.store import copies, receipts
from infra.store.copies import Copy

ITS_SERVER = By(role="gm")
SECONDS_AT_ONCE = 1


def check_room(size: int) -> None:
    if size > LOG_BYTES:
        raise TooLarge("log_full", f"The limit on a log is {LOG_BYTES // MIB} MiB.")


def check_ours(ledger: Ledger, league: str, stream: str) -> None:
    if (copy := copies.find(ledger.database, stream)) is None or copy.league != league:
        raise Refusal(
            "campaign_elsewhere",
            "This server keeps no copy of that campaign for this league. Its GM needs a new link.",
        )


def append(ledger: Ledger, draft: Draft, id: str, new: Part, decided: Decided) -> int:
    """Returns how many it took: only a few, as the league's other groups wait meanwhile."""
    league, stream, first, began = draft.league(id), new.stream, new.first, monotonic()
    arrivals, today = known_outside(league, stream).arrivals, local_time(league, draft.now).date()
    if not arrivals or arrivals[-1].on != today or arrivals[-1].first > first:
        key = ledger.signer.witness_key(id)
        draft.decide(id, NoteArrival(campaign=stream, first=first, witness=key), ITS_SERVER)
    if not draft.holds(stream):
        draft.begin(stream, league.game_of(stream))
    history = draft.history(stream)
    for seq, line in enumerate(new.lines[:ENTRIES_AT_ONCE], first):
        before = draft.campaign(stream) if history.state else None
        entry, after = decided.get(seq) or (history.decider.parse(line), None)
        draft.append(entry, line, after)
        if before:
            removal.refer_disputes(draft, id, before, entry)
        # One correction can take as long as all the entries that it reaches.
        if monotonic() - began > SECONDS_AT_ONCE:
            break
    return history.seq - first + 1


def cosign(ledger: Ledger, draft: Draft, league: str, part: Part) -> Receipt:
    """It commits with the entries, so the league never signs for a history that it has not kept."""
    at = local_time(draft.league(league), draft.now)
    note = part.note + ledger.signer.cosignature(league, part.signed, at)
    receipt = Receipt.read(note, ledger.signer.witness_key(league))
    draft.keep_copy(Copy(part.stream, league, part.key))
    draft.also(partial(receipts.add, part.stream, [receipt]))
    return receipt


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
