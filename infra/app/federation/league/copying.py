"""Storing checked entries in a league's copy, and what the league's own log then says."""

from contextlib import suppress
from functools import partial

from domain.campaign.state import Campaign
from domain.entry import By
from domain.league import entrants
from domain.league.housekeeping import RenameEntrant
from domain.league.outside import NoteArrival, known_outside
from domain.refusal import Refusal, TooLarge
from domain.texts import SaltedText
from infra.app.federation.league.checking import Checked, is_tied
from infra.app.membership import removal
from infra.ledger.draft import Draft, local_time
from infra.ledger.ledger import Ledger
from infra.ledger.quotas import LOG_BYTES, Usage
from infra.proof.archive import AROUND_ENTRY, AROUND_TEXT, MIB
from infra.proof.parts import Part
from infra.proof.receipts import Receipt
from infra.store import copies, receipts, texts
from infra.store.copies import Copy
from infra.views.standings import Play

ITS_SERVER = By(role="gm")


class Moved(Exception):
    """What a delivery was checked against has changed since."""


def stored(ledger: Ledger, stream: str) -> Campaign:
    copy = ledger.streams.load(stream)[1]
    assert isinstance(copy, Campaign)
    return copy


def check_ours(ledger: Ledger, league: str, stream: str) -> None:
    if (copy := copies.find(ledger.database, stream)) is None or copy.league != league:
        raise Refusal(
            "campaign_elsewhere",
            "This server keeps no copy of that campaign for this league. Its GM needs a new link.",
        )


def extend(
    ledger: Ledger,
    id: str,
    new: Part,
    checked: Checked | None,
    shared: list[SaltedText],
    draft: Draft,
) -> None:
    """With nothing `checked`, the delivery has no new entries, but may have texts or a new key."""
    stream = new.stream
    if checked:
        _note_arrival(ledger, draft, id, new)
        if not draft.holds(stream):
            # Its scores are then read with its other views, and not by a second reading.
            draft.also(partial(ledger.follower.begin, stream, [Play]))
        draft.extensions[stream] = checked.extension
        for each in checked.removals:
            removal.refer_disputes(draft, id, *each)
    used = draft.usage.get(stream, Usage()).total()
    # No entry's size takes in a text that came later than it did.
    if draft.bring_texts(stream, shared):
        used = max(used, texts.total_bytes(ledger.database, stream))
    used += sum(len(text.text.encode()) + AROUND_TEXT for text in draft.texts(stream).brought)
    if used + sum(len(line) + AROUND_ENTRY for line in new.lines) > LOG_BYTES:
        raise TooLarge("log_full", f"The limit on a log is {LOG_BYTES // MIB} MiB.")
    if (campaign := draft.campaign(stream)).seq == new.signed.size:
        if checked or (new.key == campaign.key and not is_cosigned(ledger, id, new)):
            cosign(ledger, draft, id, new)
        follow(draft, id, stream)


def _note_arrival(ledger: Ledger, draft: Draft, id: str, new: Part) -> None:
    arrivals = known_outside(league := draft.league(id), new.stream).arrivals
    today, key = local_time(league, draft.now).date(), ledger.signer.witness_key(id)
    if not arrivals or arrivals[-1].on != today or arrivals[-1].first > new.first:
        draft.decide(id, NoteArrival(campaign=new.stream, first=new.first, witness=key), ITS_SERVER)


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
