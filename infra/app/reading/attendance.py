"""Who is here: everybody in the campaign, and where each is tonight."""

import asyncio

from domain import limits, names
from domain.play.story import Character
from infra.app.access import characters
from infra.app.access.admission import Access
from infra.app.reading import chronicle
from infra.ledger.draft import local_time
from projections.game import View


class Name(View):
    id: str
    name: str
    player: str
    # `here` in the session under way, or else `absent`, `elsewhere`, `retired` or `dead`.
    place: str
    # They have sat down for the next.
    waits: bool
    # They came to the latest, whether or not they stayed.
    came: bool


def waiting(access: Access) -> list[Character]:
    """Those who have sat down for a session that is about to start."""
    story, now = access.campaign.story, local_time(access.campaign, access.ledger.clock())
    return [story.characters[id] for id in story.waiting_on(now.date())]


async def everybody(access: Access) -> list[Name]:
    """By name."""
    story = access.campaign.story
    sat = {c.id for c in waiting(access)}
    [latest] = (await chronicle.sessions(access, None, None, 1, newest_first=True)).sessions
    came = {each.id for each in latest.characters if each.present}
    if not story.session.number and len(came) > limits.IN_A_CONTEST:
        # That is a club's list of members, and no party.
        came.clear()
    called = (
        await asyncio.to_thread(characters.spelt_out, access.ledger, access.campaign)
    ).story.names()
    return [
        Name(
            id=c.id,
            name=c.name,
            player=c.player,
            place=c.why_away or "here",
            waits=c.id in sat,
            came=c.in_play and c.id in came,
        )
        for c in sorted(story.characters.values(), key=lambda c: names.folded(called[c.id]))
    ]
