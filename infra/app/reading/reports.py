"""The latest reports: those that wait for a player's answer, and the organiser's slips."""

from collections.abc import Iterator, Sequence

from domain.campaign.corrected_history import CorrectedEntry, with_revisions
from infra.app.access.admission import Access
from infra.ledger.threads import for_play
from projections.table import reports
from projections.table.reports import Slip, Told


def _read(access: Access, seqs: Sequence[int]) -> Iterator[CorrectedEntry]:
    """Newest first. It blocks once it is gone through."""
    if seqs:
        entries = (entry for seq in seqs[::-1] for entry in access.history.entries(seq, seq))
        corrections = access.history.corrections(min(seqs), access.campaign.seq)
        yield from with_revisions(access.game.rules, entries, corrections)


async def waiting_for(access: Access) -> list[Told]:
    campaign, game, player = access.campaign, access.game, access.by.player or ""
    seqs = [seq for seq, players in campaign.story.reports.items() if player in players]
    if not seqs or campaign.archived:
        return []
    told = (reports.unanswered(game, campaign, each, player) for each in _read(access, seqs))
    return await for_play(list, filter(None, told))


async def slips(access: Access) -> list[Slip]:
    return await for_play(list, reports.slips(_read(access, [*access.campaign.story.reports])))
