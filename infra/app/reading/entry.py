"""Looking at one entry, with all that was said and done about it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from domain import limits
from domain.campaign import agreements, erasure
from domain.campaign.corrected_history import CorrectedEntry
from domain.campaign.disputes import AddStatement, RuleDispute
from infra.app.access.admission import Access
from infra.app.leagues import hearing
from infra.app.reading.campaign_log import CampaignLog
from infra.app.reading.history import search
from infra.views import hearings
from projections.audit.differences import note_of
from projections.log.entries import EntryView
from projections.sessions.replay import ReplayStep, replay_step
from projections.wording.disputes import AppealThread, DisputeView, Thread, thread
from projections.wording.narration import narrate
from projections.wording.retelling import Reteller

# An entry's page shows this many of its disputes, and of its appeals: the latest.
_HEARINGS = 20


@dataclass(frozen=True)
class Erasable:
    """What one erasure takes: a field's text in all its wordings, or else one text of several."""

    field: str
    which: int | None
    label: str
    texts: list[str]


@dataclass(frozen=True)
class EntryInFull:
    entry: EntryView
    headline: str
    step: ReplayStep
    # What stands in its place, if a correction has changed it.
    now: str | None
    note_now: str | None
    disputes: list[Thread]
    in_question: dict[int, str]
    appeals: list[AppealThread]
    # Those whose reason the reader may erase.
    own_appeals: list[int]
    # What the reader could erase, unless it is kept as `evidence`.
    erasable: list[Erasable]
    evidence: bool
    # Of one of the latest reports: each player, and whether they have agreed with it.
    agreed: list[tuple[str, bool]]


async def entry_in_full(access: Access, seq: int) -> EntryInFull:
    game, campaign, log = access.game, access.campaign, CampaignLog(access)
    log.check_seq(seq)
    [frame] = await asyncio.to_thread(list, log.frames(seq, seq, "recorded"))
    [entry], corrected = await search(access, after=seq - 1, limit=1), frame.corrected
    changed = corrected.status and corrected.steps
    # This also catches up the view that the disputes and the evidence are read from.
    heard = await hearing.about(access, seq, _HEARINGS)
    threads = await asyncio.to_thread(_threads, access, corrected)
    agreed = agreements.agreed(campaign, corrected)
    tell = Reteller(game, campaign, access.history).headline
    return EntryInFull(
        entry=entry,
        headline=(await asyncio.to_thread(tell, [corrected.entry])).text,
        step=await asyncio.to_thread(replay_step, game, campaign, frame),
        now=narrate(game, campaign, corrected.steps) if changed else None,
        note_now=note_of(corrected.steps),
        disputes=threads,
        in_question=await in_question(access, threads),
        appeals=heard,
        own_appeals=[each.seq for each in heard if each.erasable and each.is_by(access.by)],
        erasable=_erasable(access, corrected),
        evidence=await asyncio.to_thread(_is_evidence, access, corrected),
        agreed=[
            (player, player in agreed)
            for player in dict.fromkeys(campaign.story.reports.get(seq, ()))
        ],
    )


async def in_question(access: Access, disputes: Sequence[DisputeView]) -> dict[int, str]:
    """By each dispute's `seq`, what its entry said when it was opened."""
    said = Reteller(access.game, access.campaign, access.history).disputed
    return await asyncio.to_thread(lambda: {d.seq: said(d.entry, d.seq) for d in disputes})


def _threads(access: Access, corrected: CorrectedEntry) -> list[Thread]:
    """The dispute that the entry is part of comes whole. Those about it share its limit."""
    campaign, database, entry = access.campaign, access.ledger.database, corrected.entry
    said = entry.command
    own = said.dispute if isinstance(said, AddStatement | RuleDispute) else entry.seq
    about = hearings.disputes_of(database, campaign.id, entry.seq)[-_HEARINGS:]
    found, room = [], limits.DISPUTE_STATEMENTS
    for dispute in (*hearings.dispute(database, campaign.id, own), *reversed(about)):
        statements = hearings.statements(database, campaign, dispute.seq)
        shown = statements[-room:] if room else []
        room -= len(shown)
        seqs = filter(None, (dispute.seq, *shown, dispute.ruling))
        entries = [each for seq in seqs for each in access.history.entries(seq, seq)]
        found.append(thread(entries, len(statements)))
    return sorted(found, key=lambda each: each.seq)


def _erasable(access: Access, corrected: CorrectedEntry) -> list[Erasable]:
    by, erased = access.by, access.campaign.erased
    if by.role != "gm" and not (by.member and by.member == corrected.entry.by.member):
        return []
    labels = {
        name: field.title or name
        for outcome in corrected.outcomes
        for step in outcome
        for name, field in type(step.command).model_fields.items()
    }
    return [
        Erasable(field, which, labels[field], left)
        for field, held in erasure.texts_of(corrected, by).items()
        for which, refs in held.choices()
        if (left := [ref for ref in refs if ref not in erased])
    ]


def _is_evidence(access: Access, corrected: CorrectedEntry) -> bool:
    campaign, ledger = access.campaign, access.ledger
    return access.by.role == "gm" and (
        erasure.is_evidence(campaign, corrected, ledger.clock())
        or hearings.under_appeal(ledger.database, campaign.id, corrected.entry.seq, ledger.clock())
    )
