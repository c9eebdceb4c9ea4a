"""Taking what a GM decided to the organiser, on this server or on another."""

from domain.campaign.disputes import check_entry
from domain.entry import By
from domain.league import appeals
from domain.refusal import Forbidden, Refusal
from infra.app.access import retries
from infra.app.access.admission import Access
from infra.app.federation.group import appealing
from infra.app.leagues import hearing
from infra.app.membership.entering import league_here
from infra.ledger.draft import Draft


def _appellant(access: Access) -> By:
    if (by := access.member_in(access.state)).role == "spectator":
        raise Forbidden("read_only", "You can read this campaign, but not appeal for it.")
    return by


@retries.once
async def appeal(access: Access, entry: int, reason: str) -> int:
    """Returns the appeal's `seq` in the league's log."""
    stream, tie, by = access.campaign.id, access.campaign.league, _appellant(access)
    if tie is None:
        raise Refusal("not_in_league", "This campaign is not in a league.")
    if tie.witness:
        check_entry(access.campaign, entry)
        return await appealing.appeal(access, tie.league, by, entry, reason)
    if (league := await league_here(access.ledger, tie)) is None:
        raise Refusal("league_elsewhere", "This campaign's league is not on this server.")

    def work(draft: Draft) -> int:
        by = access.member_in(draft.state(stream))
        command = appeals.OpenAppeal(campaign=stream, seat=by.seat, entry=entry, reason=reason)
        return hearing.open_appeal(access.ledger, draft, league, command, by.role)

    return await retries.transact(access.ledger, [stream, league], work)


@retries.once
async def erase_reason(access: Access, appeal: int, league: str | None = None) -> None:
    """An appellant takes their own words back, also from a league that the campaign has left."""
    campaign = access.campaign
    tie = campaign.tie_to(league) if league else campaign.latest_tie()
    if tie and tie.witness:
        await appealing.erase_reason(access, tie.league, _appellant(access), appeal)
        return
    if (here := await league_here(access.ledger, tie)) is None:
        raise Refusal("not_in_league", "This campaign has been in no such league on this server.")

    def work(draft: Draft) -> None:
        by = access.member_in(draft.state(campaign.id))
        seat = by.seat
        command = appeals.EraseAppealReason(appeal=appeal, campaign=campaign.id, seat=seat)
        draft.decide(here, command, By(role=by.role))

    await retries.transact(access.ledger, [campaign.id, here], work)
