"""Taking what a GM decided to the organiser. An appeal is written in the league's log alone."""

from domain import members
from domain.campaign.disputes import check_entry
from domain.campaign.state import Campaign
from domain.entry import By
from domain.league import appeals
from domain.refusal import Forbidden, Refusal
from domain.texts import seat_id
from infra.app import retries
from infra.app.access import Access
from infra.app.leagues import league_here
from infra.ledger.draft import Draft
from infra.views import hearings


def _seat(by: By) -> str | None:
    return seat_id(by.player) if by.player else None


def _concerns(draft: Draft, stream: str, seq: int) -> tuple[int, ...]:
    [subject] = draft.history(stream).entries(seq, seq)
    return appeals.concerns(subject)


async def appeal(access: Access, entry: int, reason: str) -> int:
    """Returns the appeal's `seq` in the league's log."""
    stream, database = access.campaign.id, access.ledger.database
    if access.member_in(access.state).role == "spectator":
        raise Forbidden("read_only", "You can read this campaign, but not appeal for it.")
    if (league := await league_here(access)) is None:
        raise Refusal("league_elsewhere", "This campaign's league is not on this server.")

    def work(draft: Draft) -> int:
        by = access.member_in(draft.state(stream))
        check_entry(draft.campaign(stream), entry)
        [found] = draft.history(stream).entries(entry, entry)
        appeals.check_appealable(found)
        concerns = _concerns(draft, stream, appeals.subject_of(found))
        heard = hearings.appeals_of(database, stream, concerns[0])
        dismissed = [each for where, each in heard if where == league and each.upheld == 0]
        hearings.check_not_repeated(database, league, dismissed, reason, "appeal")
        command = appeals.OpenAppeal(
            campaign=stream, seat=_seat(by), entry=entry, reason=reason, concerns=concerns
        )
        return draft.decide(league, command, By(role=by.role)).entry.seq

    return await retries.transact(access.ledger, [stream, league], work)


async def erase_reason(access: Access, appeal: int, league: str | None = None) -> None:
    """An appellant takes their own words back, also from a league that the campaign has left."""
    campaign = access.campaign
    ties = [tie.league for tie in (*campaign.former_leagues, campaign.league) if tie]
    league = league or (ties[-1] if ties else None)
    if league is None or league not in ties or not await access.ledger.holds(league):
        raise Refusal("not_in_league", "This campaign has been in no such league on this server.")

    def work(draft: Draft) -> None:
        by = access.member_in(draft.state(campaign.id))
        command = appeals.EraseAppealReason(appeal=appeal, campaign=campaign.id, seat=_seat(by))
        draft.decide(league, command, By(role=by.role))

    await retries.transact(access.ledger, [campaign.id, league], work)


async def remove_member(access: Access, member: int) -> None:
    await _put_out(access, members.RemoveMember(member=member))


async def revoke_device(access: Access, device: int) -> None:
    await _put_out(access, members.RevokeDevice(device=device))


async def _put_out(access: Access, command: members.RemoveMember | members.RevokeDevice) -> None:
    """Whoever the GM leaves with no way in cannot appeal, so their disputes go to the organiser."""
    stream = access.state.id
    tie = access.campaign.league if access.state.kind == "campaign" else None
    league = tie.league if tie and await access.ledger.holds(tie.league) else None

    def work(draft: Draft) -> None:
        before = draft.state(stream)
        by = access.member_in(before)
        draft.decide(stream, command, by)
        if not (league and isinstance(before, Campaign) and draft.league(league).holds(before)):
            return
        out = set(before.devices.values()) - {by.member, *draft.state(stream).devices.values()}
        for dispute in before.in_question(draft.now):
            open = draft.league(league).appeals.values()
            heard = any(a.campaign == stream and dispute.entry in (a.entry, a.about) for a in open)
            if dispute.by.member in out and not heard:
                referral = appeals.OpenAppeal(
                    campaign=stream,
                    seat=_seat(dispute.by),
                    entry=dispute.entry,
                    concerns=_concerns(draft, stream, dispute.entry),
                )
                draft.decide(league, referral, By(role=by.role))

    await retries.transact(access.ledger, filter(None, (stream, league)), work)
