"""The reports that wait for a player to agree with them, or to dispute them."""

from domain.campaign.corrected_history import with_revisions
from infra.app.access.admission import Access
from infra.ledger.threads import for_play
from projections.table import reports
from projections.table.reports import Told


async def waiting_for(access: Access) -> list[Told]:
    """Newest first."""
    campaign, game, player = access.campaign, access.game, access.by.player or ""
    seqs = [seq for seq, players in campaign.story.reports.items() if player in players]
    if not seqs or campaign.archived:
        return []

    def look() -> list[Told]:
        entries = (entry for seq in seqs[::-1] for entry in access.history.entries(seq, seq))
        corrections = access.history.corrections(min(seqs), campaign.seq)
        found = with_revisions(game.rules, entries, corrections)
        return [*filter(None, (reports.unanswered(game, campaign, each, player) for each in found))]

    return await for_play(look)
