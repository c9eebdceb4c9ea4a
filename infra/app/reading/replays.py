"""Watching a session. Its outline is worked out once, and each moment from the nearest snapshot."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from domain.campaign.state import Campaign
from infra.app.access.admission import Access
from infra.app.reading.campaign_log import CampaignLog
from infra.cache import Kind
from infra.log import index
from infra.log.repository import Head
from projections.sessions import moments
from projections.sessions.moments import Moment
from projections.sessions.reel import SCENE_ENTRIES, Outline, Reel
from projections.sessions.replay import Telling
from projections.table.party import SessionView

Stride = Literal["entry", "scene"]
# How far back a replay looks for a session in which something happened.
_EMPTY_SESSIONS = 3


@dataclass(frozen=True)
class Showing:
    session: SessionView
    reel: Reel
    moment: Moment
    # This one, between its neighbours.
    sessions: list[SessionView]


class _Kept(NamedTuple):
    outline: Outline
    # When the outline was last added to.
    head: Head


# By campaign, session and telling. Even the shortest holds a campaign's state.
_OUTLINES: Kind[_Kept] = Kind(lambda kept: 100_000 + 200 * kept.outline.count)


def _holds(kept: _Kept, access: Access, seqs: Sequence[int]) -> bool:
    """Whether that same history has only gone on since, with nothing corrected or renamed."""
    outline, then, now = kept.outline, kept.head.state, access.campaign
    assert isinstance(then, Campaign)
    return (
        then.seq <= now.seq
        and index.frontier(access.ledger.database, now.id, then.seq) == kept.head.frontier
        and not access.history.corrections(then.seq + 1, now.seq)
        and then.names == now.names
        and all(then.name_of(id) == now.name_of(id) for id in then.cast)
        # A new session takes over the strays of its date.
        and outline.seq in seqs[outline.count - 1 : outline.count]
    )


def _outline(access: Access, log: CampaignLog, session: int, telling: Telling) -> Outline:
    campaign, cache, seqs = access.campaign, access.ledger.cache, log.seqs(session, telling)
    kept, span = cache.get(_OUTLINES, key := (campaign.id, session, telling)), log.span(session)
    outline = kept.outline.copy() if kept and _holds(kept, access, seqs) else Outline(access.game)
    for day, frame in log.whole(session, seqs[outline.count :], telling):
        outline.add(campaign, day, frame, strayed=frame.seq not in span)
    return cache.put(_OUTLINES, key, _Kept(outline, access.head)).outline


def _moment(
    access: Access, first: int, last: int, telling: Telling, by: Stride, cast: Sequence[str]
) -> Moment:
    log = CampaignLog(access)
    log.check_seq(last)
    frames = [*log.frames(min(max(first, last - SCENE_ENTRIES + 1), last), last, telling)]
    cut = -1 if by == "entry" else 0
    return moments.moment(access.game, access.campaign, frames[:cut], frames[cut:], cast)


async def moment(
    access: Access, first: int, last: int, telling: Telling, by: Stride, cast: Sequence[str]
) -> Moment:
    """Entry `last` of the scene that began at `first`, or all of the scene up to there."""
    return await asyncio.to_thread(_moment, access, first, last, telling, by, cast)


async def showing(
    access: Access, step: int | None, session: int | None, telling: Telling, by: Stride
) -> Showing:
    """At `step`, or else at the start of a session: the one named, or the latest with play."""
    campaign, log = access.campaign, CampaignLog(access)
    named = campaign.story.session.number if session is None else session

    def look() -> Showing:
        number = log.session_of(step) if step else named
        outline = _outline(access, log, number, telling)
        while session is step is None and not outline.has_play:
            if number <= max(named - _EMPTY_SESSIONS, 1):
                break
            outline = _outline(access, log, number := number - 1, telling)
        reel = outline.reel(campaign)
        end = step or reel.first
        start, stop = outline.scene_at(end)
        end = stop if by == "scene" else end
        # Sessions are numbered as corrected, so in either telling they are named so too.
        nearby = {
            n: SessionView(number=n, title=closed.title, played_on=closed.played_on)
            for n, closed in sorted(log.closings(range(number - 1, number + 2)).items())
        }
        cast = [course.id for course in reel.courses]
        shown = _moment(access, start, end, telling, by, cast)
        return Showing(nearby[number], reel, shown, [*nearby.values()])

    return await asyncio.to_thread(look)
