"""Rereading a campaign: its sessions, one chapter of it, and one character's part in it."""

import asyncio
from dataclasses import dataclass
from functools import partial

from infra.app.access import characters
from infra.app.access.admission import Access
from infra.app.reading import history
from infra.app.reading.campaign_log import CampaignLog, stored_closings
from infra.views import chapters as stored
from projections.audit import statements
from projections.audit.statements import Cause
from projections.sessions import chapters
from projections.sessions.chapters import Chapter, Chapters, Settled
from projections.sessions.chronicle import Chronicler, Pages
from projections.sessions.strays import Strays
from projections.table import party

# A long session is read in parts of this many entries.
PART = 300
_CHARTED_SESSIONS = 30
# How many others are charted beside a character.
RIVALS = 5
_DEEDS = 20


def _strays(access: Access) -> Strays:
    return stored.strays(access.ledger.database, access.campaign)


def _chapters(access: Access, strays: Strays, numbers: range) -> list[Chapter]:
    ledger = access.ledger
    return stored.told(ledger.database, ledger.cache, access.game, access.campaign, strays, numbers)


async def sessions(
    access: Access, after: int | None, before: int | None, limit: int, *, newest_first: bool
) -> Chapters:
    """Session 0 is whatever came before the first."""
    end = access.campaign.story.session.number + 1
    numbers = range(0 if after is None else after + 1, end if before is None else min(before, end))
    numbers = numbers[::-1] if newest_first else numbers
    found = await asyncio.to_thread(
        access.read, stored.Chapters, lambda: _chapters(access, _strays(access), numbers[:limit])
    )
    return Chapters(sessions=found, next=numbers[limit - 1] if numbers[limit:] else None)


@dataclass(frozen=True)
class Part:
    chapter: Chapter
    pages: Pages
    # An entry of the part before this one, and of the part after it, if the session has those.
    earlier: int | None
    later: int | None


async def read(access: Access, session: int | None, at: int | None) -> Part:
    """The part that has entry `at`, or else a session's first, or else the campaign's last."""
    campaign, log = access.campaign, CampaignLog(access)
    latest = campaign.story.session.number

    def look() -> Part:
        number = log.session_of(at) if at else latest if session is None else session
        seqs = log.strays.by_date(number, log.seqs(number, "corrected"))
        told = partial(_chapters, access, log.strays, range(number, number + 1))
        [chapter] = access.read(stored.Chapters, told)
        nth = seqs.index(at) if at else len(seqs) - 1 if session is None else 0
        first = nth - nth % PART
        frames = log.dated(number, sorted(seqs[first : first + PART]), "corrected")
        return Part(
            chapter=chapter,
            pages=Chronicler(access.game, campaign).pages(frames),
            earlier=seqs[first - 1] if first else None,
            later=seqs[first + PART] if first + PART < len(seqs) else None,
        )

    return await asyncio.to_thread(look)


@dataclass(frozen=True)
class Life:
    # With this one character's sheet.
    party: party.PartyView
    # How sessions ended: all of them, or in a long campaign some at even steps.
    # They have the character and their rivals. The latest also has everybody's score.
    course: list[Settled]
    # Newest first.
    deeds: list[Cause]
    older: int | None


async def life(access: Access, name: str, before: int | None) -> Life:
    game, campaign = access.game, access.campaign
    id, latest = await characters.find(access, name, campaign), campaign.story.session.number

    def look() -> tuple[list[Settled], list[Cause]]:
        numbers = {round(latest * n / _CHARTED_SESSIONS) for n in range(_CHARTED_SESSIONS + 1)}
        closed, strays, score = stored_closings(access, numbers), _strays(access), game.rules.score
        scores = chapters.settled_scores(strays, closed[latest], score)
        charted = {id, *sorted(scores, key=lambda who: -scores[who])[: RIVALS + 1]}
        *earlier, now = (chapters.settled(strays, closed[n], charted) for n in sorted(closed))
        others = {who: {score: own} for who, own in scores.items()}
        course = [*earlier, now._replace(numbers={**others, **now.numbers})]
        return course, _deeds(access, strays, id, before)

    course, deeds = await asyncio.to_thread(access.read, stored.Chapters, look)
    sheet = party.party_view(game, campaign, [id])
    return Life(sheet, course, *await _page_of(access, id, before, deeds))


async def deeds_of(access: Access, id: str, before: int | None) -> tuple[list[Cause], int | None]:
    """Newest first, with the cursor for older ones."""
    deeds = await asyncio.to_thread(
        access.read, stored.Chapters, lambda: _deeds(access, _strays(access), id, before)
    )
    return await _page_of(access, id, before, deeds)


def _past(access: Access, before: int | None) -> int:
    end = access.campaign.seq + 1
    return end if before is None else min(before, end)


def _deeds(access: Access, strays: Strays, id: str, before: int | None) -> list[Cause]:
    """Those of one entry more than a page has."""
    game, campaign, past = access.game, access.campaign, _past(access, before)
    asked = access.ledger.database, access.head.decider, campaign.id, id, past, _DEEDS + 1
    causes = (
        Cause(
            seq=step.seq,
            session=session,
            corrected_by=None,
            **statements.why(game, campaign, step, step.events[event]),
        )
        for step, event, session in stored.deeds(*asked)
    )
    return list(map(strays.told, causes))


async def _page_of(
    access: Access, id: str, before: int | None, deeds: list[Cause]
) -> tuple[list[Cause], int | None]:
    if not deeds:
        # Where a game names no deeds, what moved the score will do.
        past = _past(access, before)
        scored = await history.statement_page(access, id, None, past, _DEEDS, newest_first=True)
        return list(scored.lines), scored.next
    seqs = list(dict.fromkeys(deed.seq for deed in deeds))
    older = seqs[_DEEDS - 1] if seqs[_DEEDS:] else None
    return [deed for deed in deeds if deed.seq >= (older or 0)], older
