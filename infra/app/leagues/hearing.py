"""Appeals, on the league's server. They are written in the league's log alone."""

import asyncio
from collections.abc import Iterator
from datetime import datetime

from domain.campaign.disputes import check_entry
from domain.entry import By, Entry
from domain.league import appeals
from domain.league.state import League
from domain.senders import Role
from infra.app.access.admission import Access
from infra.app.access.application import Application
from infra.app.membership.removal import concerns_of
from infra.app.writing import guards
from infra.ledger.draft import Draft
from infra.ledger.ledger import Ledger
from infra.log.repository import Head, StoredHistory
from infra.views import hearings, references
from infra.views.hearings import Hearing, Hearings
from projections.league.between_servers import HeardAppeal
from projections.viewer import outsider
from projections.wording.disputes import AppealThread, Verdict


def open_appeal(
    ledger: Ledger, draft: Draft, league: str, appeal: appeals.OpenAppeal, role: Role
) -> int:
    """Finds what it concerns. Returns its `seq` in the league's log."""
    stream = appeal.campaign
    check_entry(draft.campaign(stream), appeal.entry)
    [found] = draft.history(stream).entries(appeal.entry, appeal.entry)
    appeals.check_appealable(found)
    concerns = concerns_of(draft, stream, appeals.subject_of(found))
    ledger.follower.catch_up(league, Hearings)
    heard = hearings.appeals_of(ledger.database, stream, concerns[0])
    dismissed = [each for where, each in heard if where == league and each.upheld == 0]
    guards.check_not_repeated(ledger.database, league, dismissed, appeal.reason or "", "appeal")
    ref = references.to_entry(ledger.database, stream, appeal.entry)
    command = appeal.model_copy(update={"concerns": concerns, "ref": ref})
    return draft.decide(league, command, By(role=role)).entry.seq


async def thread(app: Application, league: Head, appeal: Hearing) -> HeardAppeal:
    """With the league's texts put in, as it will be shown among a campaign's."""
    history = StoredHistory(app.ledger.streams, league.state.id, league.decider)

    def read() -> Iterator[Entry]:
        for seq in filter(None, (appeal.seq, appeal.ruling)):
            yield from history.entries(seq, seq)

    opening, *ruled = (entry.command for entry in await asyncio.to_thread(list, read()))
    assert isinstance(opening, appeals.OpenAppeal | appeals.QuestionResult), opening
    # A question's reason is erased in the league, as it may have come from another table.
    own = opening if isinstance(opening, appeals.OpenAppeal) else None
    ruling = next((each for each in ruled if isinstance(each, appeals.RuleAppeal)), None)
    assert isinstance(league.state, League)
    strikes = league.state.campaigns[appeal.campaign].strikes
    found = HeardAppeal(
        league=league.state.id,
        seq=appeal.seq,
        entry=appeal.entry,
        concerns=sorted({appeal.entry, *((own and own.concerns) or ())}),
        seat=own.seat if own else None,
        reason=appeal.reason,
        erasable=bool(own and own.reason) and appeal.reason not in league.state.erased,
        ruling=Verdict(seq=appeal.ruling, upheld=ruling.upheld, reason=ruling.reason)
        if ruling and appeal.ruling
        else None,
        ruled_at=datetime.fromisoformat(appeal.ruled_at) if appeal.ruled_at else None,
        struck=any(each.appeal == appeal.seq for each in strikes),
        ref=opening.ref,
    )
    shown = await app.show(outsider(league.state), found.model_dump_json())
    return HeardAppeal.model_validate_json(shown)


async def about(access: Access, seq: int, most: int) -> list[AppealThread]:
    """The latest appeals that concern one entry."""
    stream, ledger = access.campaign.id, access.ledger
    await asyncio.to_thread(guards.catch_up_hearings, ledger, access.campaign)
    here = await asyncio.to_thread(hearings.appeals_of, ledger.database, stream, seq)
    found = [await thread(access.app, await ledger.head(id), h) for id, h in here[-most:]]
    refs = [each.ref for each in found if each.ref]
    lost = await asyncio.to_thread(references.broken, ledger.database, stream, refs)
    found = [each for each in found if each.ref not in lost]
    elsewhere = await asyncio.to_thread(hearings.appeals_elsewhere, ledger.database, stream)
    found += (each for each in elsewhere if seq in each.concerns)
    return [*found[-most:]]
