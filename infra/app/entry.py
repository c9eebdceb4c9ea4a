"""Looking at one entry, with all that was said and done about it."""

import asyncio
from dataclasses import dataclass

from infra.app.access import Access
from infra.app.campaign_log import CampaignLog
from infra.app.history import search
from projections.disputes import DisputeView, open_disputes
from projections.entries import EntryView
from projections.narration import narrate
from projections.replay import ReplayStep, replay_step


@dataclass(frozen=True)
class EntryInFull:
    entry: EntryView
    step: ReplayStep
    # What stands in its place, if a correction has changed it.
    now: str | None
    disputes: list[DisputeView]
    rulings: list[EntryView]


async def entry_in_full(access: Access, seq: int) -> EntryInFull:
    game, campaign, log = access.game, access.campaign, CampaignLog(access)
    log.check_seq(seq)
    [frame] = await asyncio.to_thread(list, log.frames(seq, seq, "recorded"))
    [entry], corrected = await search(access, after=seq - 1, limit=1), frame[0]
    rulings = await search(access, type="rule_dispute", after=seq)
    changed = corrected.status and corrected.steps
    return EntryInFull(
        entry=entry,
        step=replay_step(game, campaign, frame),
        now=narrate(game, campaign, corrected.steps) if changed else None,
        disputes=[each for each in open_disputes(campaign) if seq in (each.entry, each.seq)],
        rulings=[each for each in rulings if getattr(each.events[0], "entry", None) == seq],
    )
