"""Watching a session. Its outline is worked out once, and each moment from the nearest snapshot."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from infra.app.access import Access
from infra.app.campaign_log import CampaignLog
from projections.party import SessionView
from projections.reel import SCENE_ENTRIES, Reel, reel
from projections.replay import Telling
from projections.stage import Stage, stage

Stride = Literal["entry", "scene"]


@dataclass(frozen=True)
class Showing:
    session: SessionView
    reel: Reel
    stage: Stage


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

    def look() -> Showing:
        named = campaign.story.session.number if session is None else session
        first, last = log.span(log.session_of(step) if step else named)
        outline = reel(access.game, campaign, log.frames(first, last, telling))
        end = step or first
        start = max((stop + 1 for stop in outline.stops if stop < end), default=first)
        if by == "scene":
            end = min(stop for stop in outline.stops if stop >= end)
        # Sessions are numbered as corrected, so in either telling they are named so too.
        heading = SessionView(**vars(log.story_after(last, "corrected").session))
        cast = [course.id for course in outline.courses]
        return Showing(heading, outline, _stage(access, start, end, telling, by, cast))

    return await asyncio.to_thread(look)
