"""Rereading a campaign: its sessions, one chapter of it, and one character's part in it."""

import asyncio
from dataclasses import dataclass

from domain.refusal import NotFound
from infra.app import history
from infra.app.access import Access
from infra.app.campaign_log import CampaignLog
from infra.views import chapters as stored
from projections import chapters, party, statements
from projections.chapters import Chapter, Chapters, Closing
from projections.chronicle import Chronicler, Pages
from projections.statements import Cause

# A long session is read in parts of this many entries.
PART = 300
_CHARTED_SESSIONS = 30
_DEEDS = 20


def _chapters(access: Access, numbers: range) -> list[Chapter]:
    game, campaign = access.game, access.campaign
    wanted = {*numbers, *(number - 1 for number in numbers)}
    closed = stored.closings(access.ledger.database, game, campaign, wanted)
    return [
        chapters.chapter(game, campaign, closed.get(number - 1), closed[number])
        for number in numbers
        if number in closed
    ]


async def sessions(
    access: Access, after: int | None, before: int | None, limit: int, *, newest_first: bool
) -> Chapters:
    """Session 0 is whatever came before the first."""
    end = access.campaign.story.session.number + 1
    numbers = range(0 if after is None else after + 1, end if before is None else min(before, end))
    numbers = numbers[::-1] if newest_first else numbers
    found = await asyncio.to_thread(_chapters, access, numbers[:limit])
    return Chapters(sessions=found, next=numbers[limit - 1] if numbers[limit:] else None)


@dataclass(frozen=True)
class Reading:
    chapter: Chapter
    pages: Pages
    # An entry of the part before this one, and of the part after it, if the session has those.
    earlier: int | None
    later: int | None


async def read(access: Access, session: int | None, at: int | None) -> Reading:
    """The part that has entry `at`, or else a session's first, or else the campaign's last."""
    campaign, log = access.campaign, CampaignLog(access)
    latest = campaign.story.session.number

    def look() -> Reading:
        number = log.session_of(at) if at else latest if session is None else session
        if not (found := _chapters(access, range(number, number + 1))):
            message = f"There is no session {number}; the last is {latest}."
            raise NotFound("unknown_session", message)
        [chapter] = found
        seq = at or (chapter.last if session is None else chapter.first)
        first = seq - (seq - chapter.first) % PART
        last = min(first + PART - 1, chapter.last, campaign.seq)
        frames = log.frames(first, last, "corrected")
        return Reading(
            chapter=chapter,
            pages=Chronicler(access.game, campaign, access.history).pages(frames),
            earlier=first - 1 if first > chapter.first else None,
            later=last + 1 if last < chapter.last else None,
        )

    return await asyncio.to_thread(look)


@dataclass(frozen=True)
class Life:
    # With this one character's sheet.
    party: party.PartyView
    # How sessions ended: all of them, or in a long campaign some at even steps.
    course: list[Closing]
    # Newest first.
    deeds: list[Cause]
    older: int | None


async def life(access: Access, name: str, before: int | None) -> Life:
    game, campaign, database = access.game, access.campaign, access.ledger.database
    id, latest = party.find_character(campaign, name), campaign.story.session.number
    past = campaign.seq + 1 if before is None else min(before, campaign.seq + 1)

    def look() -> tuple[list[Closing], list[Cause]]:
        numbers = {round(latest * n / _CHARTED_SESSIONS) for n in range(_CHARTED_SESSIONS + 1)}
        closed = stored.closings(database, game, campaign, numbers)
        done = stored.deeds(database, access.head.decider, campaign.id, id, past, _DEEDS + 1)
        return [closed[number] for number in sorted(closed)], [
            Cause(
                seq=step.seq,
                session=session,
                corrected_by=None,
                **statements.why(game, campaign, step, step.events[event]),
            )
            for step, event, session in done
        ]

    course, deeds = await asyncio.to_thread(look)
    seqs = list(dict.fromkeys(deed.seq for deed in deeds))
    older = seqs[_DEEDS - 1] if seqs[_DEEDS:] else None
    if deeds:
        deeds = [deed for deed in deeds if deed.seq >= (older or 0)]
    else:
        # Where a game names no deeds, what moved the score will do.
        scored = await history.statement_page(access, id, None, past, _DEEDS, newest_first=True)
        deeds, older = list(scored.lines), scored.next
    return Life(party.party_view(game, campaign, [id]), course, deeds, older)
