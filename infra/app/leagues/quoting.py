"""A campaign's entries in words, for those of a league's readers who may read that campaign.

The league's own sentences hold nothing of a campaign's. So each quotation is made as it is read,
and passes that campaign's filter: nothing is copied, and an erasure there reaches it at once.
"""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from domain.campaign.state import Campaign
from infra.app.access.admission import Access
from infra.log.repository import StoredHistory
from infra.views import references
from projections.game import View
from projections.league.subjects import Subject, subject_of, was_replaced
from projections.log.entries import EntryView
from projections.viewer import outsider
from projections.wording.retelling import Quotation, Reteller

_QUOTATIONS = TypeAdapter(dict[int, Quotation])


class About(View):
    campaign: str
    campaign_id: str
    entry: int
    quotation: Quotation | None
    # Whether the reader can open it, or may have a seat that can.
    linked: bool


def _may_read(access: Access, campaign: str) -> bool:
    return access.grant.stream == campaign or access.by.role == "organiser"


async def _of_one(access: Access, stream: str, seqs: Collection[int]) -> dict[int, Quotation]:
    """A campaign that has gone is read as it was on leaving."""
    ledger = access.ledger
    if not (_may_read(access, stream) and await ledger.holds(stream)):
        return {}
    head = await ledger.head(stream)
    history, now = StoredHistory(ledger.streams, stream, head.decider), head.state
    if not (isinstance(now, Campaign) and (tie := now.tie_to(access.league.id))):
        return {}
    then = await asyncio.to_thread(history.state_at, tie.until) if tie.until else now
    assert isinstance(then, Campaign)
    quote = Reteller(access.app.games[then.game], then, history).quotation
    told = await asyncio.to_thread(lambda: {seq: quote(seq) for seq in seqs if seq <= then.seq})
    viewer = outsider(replace(then, erased=now.erased))
    shown = await access.app.show(viewer, _QUOTATIONS.dump_json(told).decode())
    return _QUOTATIONS.validate_json(shown)


async def quotations(
    access: Access, wanted: Iterable[tuple[str, int]]
) -> dict[str, dict[int, Quotation]]:
    """By campaign and entry. Any that the reader may not read is left out."""
    seqs: dict[str, set[int]] = defaultdict(set)
    for campaign, seq in wanted:
        seqs[campaign].add(seq)
    return {campaign: await _of_one(access, campaign, own) for campaign, own in seqs.items()}


async def about(access: Access, entries: Sequence[EntryView]) -> dict[int, About]:
    """For each of the league's entries that is about one of a campaign's."""
    league, database = access.league, access.ledger.database

    def stands(subject: Subject, since: int) -> bool:
        if subject.ref:
            return not references.broken(database, subject.campaign, [subject.ref])
        return not was_replaced(league, subject, since)

    def look() -> dict[int, Subject]:
        every = ((e.seq, subject_of(event, access.history)) for e in entries for event in e.events)
        return {seq: subject for seq, subject in every if subject and stands(subject, seq)}

    subjects = await asyncio.to_thread(look)
    told = await quotations(access, ((each.campaign, each.entry) for each in subjects.values()))
    return {
        seq: About(
            campaign=league.campaigns[id].name,
            campaign_id=id,
            entry=entry,
            quotation=told[id].get(entry),
            linked=league.playing(id) and (_may_read(access, id) or not league.outside(id)),
        )
        for seq, (id, entry, _) in subjects.items()
    }
