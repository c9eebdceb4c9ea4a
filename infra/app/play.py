"""At the table: how the campaign stands, what can be done, and what a command would do."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from domain.campaign.state import Campaign
from domain.dice import Chance, lowest_dice
from domain.model import Command
from infra.app.access import Access
from infra.app.campaign_log import CampaignLog
from infra.app.recording import Recorded, record
from infra.views import index
from projections import party
from projections.differences import Difference, differences
from projections.game import CharacterView, View

_REMEMBERED = 25
_TRIALS = 20


@dataclass(frozen=True)
class Risk:
    names: list[str]
    # False when it depends on dice that are yet to be rolled.
    certain: bool


async def _campaign_at(access: Access, at: int | None) -> Campaign:
    return access.campaign if at is None else await asyncio.to_thread(CampaignLog(access).at, at)


async def party_view(access: Access, at: int | None = None) -> party.PartyView:
    return party.party_view(access.game, await _campaign_at(access, at))


async def leaderboard(access: Access, at: int | None = None) -> party.Leaderboard:
    return party.leaderboard(access.game, await _campaign_at(access, at))


async def character(access: Access, name: str, at: int | None = None) -> CharacterView:
    campaign = await _campaign_at(access, at)
    id = party.find_character(campaign, name, access.campaign)
    return party.character_view(access.game, campaign, id)


async def advice(access: Access) -> View | None:
    """What the game fills its forms with, from the latest entries of the kinds that it names."""
    views, head = access.game.views, access.head
    recent = (
        event
        for type in views.remembers
        for found in index.search(
            access.ledger.database,
            head.decider,
            head.state,
            tags=[type],
            limit=_REMEMBERED,
            newest_first=True,
        )
        for event in found.entry.events
    )
    return await asyncio.to_thread(views.advice, access.campaign.story, recent)


async def price(access: Access, commands: Sequence[Command]) -> tuple[Recorded, list[Difference]]:
    """What a basket of commands would record, and all that it would change."""
    lines = await record(access, commands, dry_run=True)
    after = lines.viewer.state
    assert isinstance(after, Campaign)
    return lines, differences(access.game, after, access.campaign.story, after.story)


def _stand_ins() -> Iterator[Chance]:
    yield lambda _, choices: choices - 1
    yield lowest_dice
    # Seeded, and no relation of the dice that will be rolled.
    trials = Random(0)
    yield from [lambda _, choices: trials.randrange(choices)] * _TRIALS


async def deaths(access: Access, command: Command) -> Risk | None:
    """Tries the highest dice, the lowest and a sample of others. It may refuse as a write would."""
    return await asyncio.to_thread(_deaths, access, command)


def _deaths(access: Access, command: Command) -> Risk | None:
    campaign = access.campaign
    by = access.member_in(campaign)
    alive = {id for id, character in campaign.story.characters.items() if not character.dead}
    for chance in _stand_ins():
        draft = access.ledger.scratch(access.head)
        rolled = draft.decide(campaign.id, command, by, chance).rolled
        after = draft.campaign(campaign.id).story.characters.values()
        if names := [c.name for c in after if c.dead and c.id in alive]:
            return Risk(names, certain=not rolled)
        if not rolled:
            break
    return None
