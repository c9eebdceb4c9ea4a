"""Finding the character whom a reader names, who may be called as their player is."""

import asyncio

from domain.campaign import namesakes
from domain.campaign.state import Campaign
from domain.frozen import replace
from infra.app.access.admission import Access
from infra.ledger.draft_texts import DraftTexts
from infra.ledger.ledger import Ledger
from projections.table.party import find_character


def spelt_out(ledger: Ledger, campaign: Campaign, head: Campaign | None = None) -> Campaign:
    """With the names that its namesakes have at the `head`. It blocks, if it has any."""
    texts = DraftTexts(ledger.database, campaign.id, lambda: head or campaign)
    return replace(campaign, story=namesakes.spelt_out(campaign.story, texts))


def look_up(access: Access, name: str, campaign: Campaign, head: Campaign | None = None) -> str:
    """As `find_character`. It blocks."""
    return campaign.story.called(name) or find_character(
        spelt_out(access.ledger, campaign, head), name, head and spelt_out(access.ledger, head)
    )


async def find(access: Access, name: str, campaign: Campaign, head: Campaign | None = None) -> str:
    id = campaign.story.called(name)
    return id or await asyncio.to_thread(look_up, access, name, campaign, head)
