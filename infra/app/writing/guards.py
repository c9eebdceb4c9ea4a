"""Rules that need more than a campaign's own log: the words of a dispute, and a league's appeals.

Each looks at an entry that has been decided, and is not yet stored. They block, so use a thread.
"""

from collections.abc import Sequence
from functools import partial

from domain import names
from domain.campaign import disputes, erasure
from domain.campaign.state import Campaign
from domain.entry import Entry
from domain.members import TextsErased
from domain.refusal import Refusal
from infra.errors import Conflict
from infra.ledger.draft import Draft
from infra.ledger.ledger import Ledger
from infra.log import index
from infra.store import entries, texts
from infra.store.database import Reads, Transaction
from infra.views import hearings
from infra.views.hearings import Hearing, Hearings

Guarded = disputes.OpenDispute | erasure.EraseText


def check(ledger: Ledger, draft: Draft, entry: Entry) -> None:
    match entry.command:
        case disputes.OpenDispute() as command:
            _check_dispute(ledger, draft, draft.campaign(entry.stream), command)
        case erasure.EraseText(entry=int(seq)) if entry.by.role == "gm":
            _check_erasure(ledger, draft, entry, seq)


def catch_up_hearings(ledger: Ledger, campaign: Campaign) -> dict[str, int]:
    """Its disputes, and its appeals. Returns how far the log of each of its leagues was read."""
    ledger.follower.catch_up(campaign.id, Hearings)
    ties = filter(None, (campaign.league, *campaign.former_leagues))
    found = {tie.league: ledger.follower.catch_up(tie.league, Hearings) for tie in ties}
    return {league: at[Hearings.name].seq for league, at in found.items() if Hearings.name in at}


def check_not_repeated(
    reads: Reads, stream: str, dismissed: Sequence[Hearing], words: str, case: str
) -> None:
    """`stream` is the log that they were heard in."""
    earlier = texts.find(reads, stream, [each.reason for each in dismissed if each.reason])
    if any(names.folded(text.text) == names.folded(words) for text in earlier):
        raise Refusal(
            "already_dismissed",
            f"The same {case} has been dismissed. To file it again, say what is new.",
            field="reason",
        )


def _check_dispute(
    ledger: Ledger, draft: Draft, campaign: Campaign, command: disputes.OpenDispute
) -> None:
    database, stream = ledger.database, campaign.id
    ledger.follower.catch_up(stream, Hearings)
    if dismissed := [
        h for h in hearings.disputes_of(database, stream, command.entry) if h.upheld == 0
    ]:
        [(_, row)] = index.at(database, draft.history(stream).decider, campaign, [command.entry])
        since = [each for each in dismissed if (each.ruling or 0) > (row.corrected_by or 0)]
        words = draft.texts(stream).unsaved()[command.reason]
        check_not_repeated(database, stream, since, words, "dispute")


def _check_erasure(ledger: Ledger, draft: Draft, entry: Entry, seq: int) -> None:
    database, stream, now = ledger.database, entry.stream, entry.recorded_at
    for league, seen in catch_up_hearings(ledger, draft.campaign(stream)).items():
        draft.write.first.append(partial(_check_unmoved, league, seen))
    if not (appealed := hearings.appealed(database, stream, now)):
        return
    if hearings.under_appeal(database, stream, seq, now):
        raise erasure.evidence(seq, "an appeal")
    history = draft.history(stream)
    refs = {ref for e in entry.events if isinstance(e, TextsErased) for ref in e.texts}
    in_question = [each for n in sorted(appealed) for each in history.entries(n, n)]
    erasure.check_rows(
        refs, in_question, history.corrections(min(appealed), entry.seq), "an appeal"
    )


def _check_unmoved(league: str, seen: int, transaction: Transaction) -> None:
    """Another process may have taken an appeal meanwhile."""
    if entries.last_seq(transaction, league) != seen:
        raise Conflict
