"""How a campaign stands, now or after any entry."""

import asyncio

from domain.campaign.state import Campaign
from infra.app.access import characters
from infra.app.access.admission import Access
from infra.app.reading.campaign_log import CampaignLog
from projections.game import CharacterView
from projections.table import party


async def _campaign_at(access: Access, at: int | None) -> Campaign:
    return access.campaign if at is None else await asyncio.to_thread(CampaignLog(access).at, at)


async def party_view(
    access: Access, at: int | None = None, *, present: bool = False
) -> party.PartyView:
    campaign = await _campaign_at(access, at)
    only = campaign.story.here_ids() if present else None
    return party.party_view(access.game, campaign, only, brief=False)


async def leaderboard(access: Access, at: int | None = None) -> party.Leaderboard:
    return party.leaderboard(access.game, await _campaign_at(access, at))


async def character(access: Access, name: str, at: int | None = None) -> CharacterView:
    campaign = await _campaign_at(access, at)
    id = await characters.find(access, name, campaign, access.campaign)
    return party.character_view(access.game, campaign, id)
