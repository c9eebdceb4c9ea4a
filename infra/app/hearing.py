"""Appeals, on the league's server. They are written in the league's log alone."""

import asyncio
from collections.abc import Iterator
from datetime import datetime

from domain import limits
from domain.campaign.disputes import check_entry
from domain.campaign.state import Campaign
from domain.entry import By, Entry
from domain.league import appeals
from domain.members import RemoveMember, RevokeDevice
from domain.senders import Role
from domain.texts import seat_id
from infra.app.application import Application
from infra.ledger.draft import Draft
from infra.store.database import Reads
from infra.views import hearings
from infra.views.hearings import Hearing
from infra.views.streams import Head, StoredHistory
from projections.disputes import AppealThread, Verdict
from projections.viewer import outsider

# With the appeals that were made, and every dispute that can be open. No GM may fill the desk.
MOST_OPEN = 2 * limits.OPEN_DISPUTES


def seat_of(by: By) -> str | None:
    return seat_id(by.player) if by.player else None


def _concerns(draft: Draft, stream: str, seq: int) -> tuple[int, ...]:
    [subject] = draft.history(stream).entries(seq, seq)
    return appeals.concerns(subject)


def open_appeal(
    reads: Reads, draft: Draft, league: str, appeal: appeals.OpenAppeal, role: Role
) -> int:
    """Finds what it concerns. Returns its `seq` in the league's log."""
    stream = appeal.campaign
    check_entry(draft.campaign(stream), appeal.entry)
    [found] = draft.history(stream).entries(appeal.entry, appeal.entry)
    appeals.check_appealable(found)
    concerns = _concerns(draft, stream, appeals.subject_of(found))
    heard = hearings.appeals_of(reads, stream, concerns[0])
    dismissed = [each for where, each in heard if where == league and each.upheld == 0]
    hearings.check_not_repeated(reads, league, dismissed, appeal.reason or "", "appeal")
    command = appeal.model_copy(update={"concerns": concerns})
    return draft.decide(league, command, By(role=role)).entry.seq


def refer_disputes(draft: Draft, league: str, before: Campaign, entry: Entry) -> None:
    """Whoever the GM leaves with no way in cannot appeal, so their disputes go to the organiser."""
    if not isinstance(entry.command, RemoveMember | RevokeDevice):
        return
    stream, by = before.id, entry.by
    out = set(before.devices.values()) - {by.member, *draft.state(stream).devices.values()}
    for dispute in before.in_question(entry.recorded_at):
        open = [a for a in draft.league(league).appeals.values() if a.campaign == stream]
        if len(open) >= MOST_OPEN:
            return
        heard = any(dispute.entry in (a.entry, a.about) for a in open)
        if dispute.by.member in out and not heard and draft.league(league).holds(before):
            referral = appeals.OpenAppeal(
                campaign=stream,
                seat=seat_of(dispute.by),
                entry=dispute.entry,
                concerns=_concerns(draft, stream, dispute.entry),
            )
            draft.decide(league, referral, By(role=by.role))


async def thread(app: Application, league: Head, appeal: Hearing) -> AppealThread:
    """With the league's texts put in, as it will be shown among a campaign's."""
    history = StoredHistory(app.ledger.streams, league.state.id, league.decider)

    def read() -> Iterator[Entry]:
        for seq in filter(None, (appeal.seq, appeal.ruling)):
            yield from history.entries(seq, seq)

    opening, *ruled = (entry.command for entry in await asyncio.to_thread(list, read()))
    assert isinstance(opening, appeals.OpenAppeal), opening
    ruling = next((each for each in ruled if isinstance(each, appeals.RuleAppeal)), None)
    found = AppealThread(
        league=league.state.id,
        seq=appeal.seq,
        entry=appeal.entry,
        concerns=sorted({appeal.entry, *(opening.concerns or ())}),
        seat=opening.seat,
        reason=appeal.reason,
        erasable=appeal.reason is not None and appeal.reason not in league.state.erased,
        ruling=Verdict(seq=appeal.ruling, upheld=ruling.upheld, reason=ruling.reason)
        if ruling and appeal.ruling
        else None,
        ruled_at=datetime.fromisoformat(appeal.ruled_at) if appeal.ruled_at else None,
        struck=bool(ruling and ruling.strike),
    )
    shown = await app.show(outsider(league.state), found.model_dump_json())
    return AppealThread.model_validate_json(shown)
