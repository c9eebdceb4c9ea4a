"""Watching a session. Its outline is worked out once, and each moment from the nearest snapshot."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from domain.campaign.state import Campaign
from infra.app.access.admission import Access
from infra.app.reading.campaign_log import CampaignLog
from infra.ledger.ledger import Ledger
from infra.views import chapters
from projections.sessions.reel import SCENE_ENTRIES, Outline, Reel
from projections.sessions.replay import Telling
from projections.sessions.stage import Stage, stage
from projections.table.party import SessionView

Stride = Literal["entry", "scene"]


@dataclass(frozen=True)
class Showing:
    session: SessionView
    reel: Reel
    stage: Stage


class _Kept(NamedTuple):
    outline: Outline
    # As it stood when the outline was last added to.
    campaign: Campaign
    entries: int


_ENTRIES_KEPT = 200_000
_outlines: WeakKeyDictionary[Ledger, LRUCache[tuple[str, int, Telling], _Kept]] = (
    WeakKeyDictionary()
)


def _weight(kept: _Kept) -> int:
    """Even the shortest holds a campaign's state."""
    return min(kept.entries + 1_000, _ENTRIES_KEPT)


def _holds(kept: _Kept, log: CampaignLog, seqs: Sequence[int]) -> bool:
    """Whether play has only gone on since, with nothing corrected and nobody renamed."""
    then, now = kept.campaign, log.campaign
    is_renamed = any(then.name_of(id) != now.name_of(id) for id in then.cast)
    # A new session takes over the strays of its date.
    is_whole = kept.outline.seq in seqs[kept.entries - 1 : kept.entries]
    is_corrected = any(log._history.corrections(then.seq + 1, now.seq))
    return then.seq <= now.seq and is_whole and not is_renamed and not is_corrected


def _stage(
    access: Access, first: int, last: int, telling: Telling, by: Stride, cast: Sequence[str]
) -> Stage:
    log = CampaignLog(access)
    log.check_seq(last)
    frames = [*log.frames(min(max(first, last - SCENE_ENTRIES + 1), last), last, telling)]
    cut = -1 if by == "entry" else 0
    return stage(access.game, access.campaign, frames[:cut], frames[cut:], cast, access.history)


async def moment(
    access: Access, first: int, last: int, telling: Telling, by: Stride, cast: Sequence[str]
) -> Stage:
    """Entry `last` of the scene that began at `first`, or all of the scene up to there."""
    return await asyncio.to_thread(_stage, access, first, last, telling, by, cast)


async def showing(
    access: Access, step: int | None, session: int | None, telling: Telling, by: Stride
) -> Showing:
    """At `step`, or else at the start of a session: the latest, unless one is named."""
    campaign, log = access.campaign, CampaignLog(access)

    named = campaign.story.session.number if session is None else session
    number = await asyncio.to_thread(log.session_of, step) if step else named
    seqs = await asyncio.to_thread(log.seqs, number, telling)
    shelf = _outlines.setdefault(access.ledger, LRUCache(_ENTRIES_KEPT, getsizeof=_weight))
    # It is off the shelf while it is added to, so no two threads have it at once.
    kept = shelf.pop(key := (campaign.id, number, telling), None)

    def look() -> tuple[Outline, Showing]:
        outline = kept.outline if kept and _holds(kept, log, seqs) else Outline(access.game)
        span = log.span(number)
        for day, frame in log.whole(number, seqs[outline.count :], telling):
            outline.add(campaign, day, frame, strayed=frame.seq not in span)
        reel, end = outline.reel(campaign), step or seqs[0]
        start, stop = outline.scene_at(end)
        end = stop if by == "scene" else end
        # Sessions are numbered as corrected, so in either telling they are named so too.
        closed = chapters.closings(access.ledger.database, access.game, campaign, [number])[number]
        heading = SessionView(number=number, title=closed.title, played_on=closed.played_on)
        cast = [course.id for course in reel.courses]
        return outline, Showing(heading, reel, _stage(access, start, end, telling, by, cast))

    outline, shown = await asyncio.to_thread(look)
    # A copy's history may be replaced by another.
    if not access.head.copy:
        shelf[key] = _Kept(outline, campaign, len(seqs))
    return shown
