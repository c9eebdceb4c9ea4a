"""League writes that read or write a campaign too, each in one transaction."""

from domain import names
from domain.campaign.corrected_history import EntryRevised
from domain.campaign.disputes import DisputeRuled, check_entry
from domain.campaign.founding import OptionValues
from domain.campaign.league_ties import JoinLeague, LeaveLeague
from domain.deciders import DECIDERS
from domain.entry import HOST, By
from domain.league import entrants, seasons
from domain.league.decider import CreateLeague
from domain.league.state import League, Season
from domain.model import Command
from domain.refusal import Forbidden, Refusal
from domain.texts import seat_id
from infra import membership
from infra.access import Access
from infra.draft import Draft, Recorded, new_stream_id
from infra.leagues import finals
from infra.ledger import Ledger
from infra.membership import Admitted, Invitation
from infra.posting import Posted, post

# The role on an invitation that is for a whole campaign.
CAMPAIGN = "campaign"


def _league(draft: Draft, stream: str) -> League:
    state = draft.state(stream)
    assert isinstance(state, League), stream
    return state


async def create_league(
    ledger: Ledger, name: str, game: str, options: OptionValues, time_zone: str
) -> Admitted:
    def work(draft: Draft) -> Admitted:
        stream = new_stream_id()
        key = draft.begin(stream, DECIDERS["league"])
        command = CreateLeague(name=name, game=game, options=options, time_zone=time_zone, key=key)
        return membership.issue_token(draft, draft.decide(stream, command, HOST))

    return await ledger.transact([], work)


def _check_for_campaign(invitation: Invitation) -> None:
    if invitation.role != CAMPAIGN:
        raise Refusal("not_a_league_invitation", "This invites a person, not a campaign.")


def _join(draft: Draft, invitation: Invitation, stream: str, by: By) -> Recorded:
    invitation.use(draft)
    league, campaign = _league(draft, invitation.stream), draft.campaign(stream)
    joining = JoinLeague(league=league.id, name=league.name, time_zone=league.time_zone)
    recorded = draft.decide(stream, joining, by)
    options = campaign.story.options.model_dump()
    admitting = entrants.AdmitCampaign(
        campaign=stream, name=campaign.name, game=campaign.game, options=options
    )
    draft.decide(league.id, admitting, By(role="gm"))
    return recorded


async def found_in_league(
    ledger: Ledger,
    invitation: Invitation,
    name: str,
    game: str,
    options: OptionValues,
    time_zone: str | None = None,
) -> Admitted:
    """A new campaign, which takes the league's options for any that it leaves out."""
    _check_for_campaign(invitation)

    def work(draft: Draft) -> Admitted:
        league = _league(draft, invitation.stream)
        chosen = {**league.options, **options}
        entrants.check_fits(league, game, chosen)
        made = membership.found_campaign(draft, name, game, chosen, time_zone)
        _join(draft, invitation, made.stream, draft.campaign(made.stream).members[1])
        return made

    return await ledger.transact([invitation.stream], work)


async def join(access: Access, invitation: Invitation) -> None:
    _check_for_campaign(invitation)
    stream = access.campaign.id
    await access.ledger.transact(
        [stream, invitation.stream],
        lambda draft: _join(draft, invitation, stream, access.keeper(draft.state(stream))),
    )


async def _league_here(access: Access) -> str | None:
    """The campaign's league, unless the campaign was restored to a server that lacks it."""
    if (tie := access.campaign.league) is None:
        raise Refusal("not_in_league", "This campaign is not in a league.")
    return tie.league if await access.ledger.holds(tie.league) else None


async def leave(access: Access) -> None:
    stream = access.campaign.id
    access.keeper(access.state)
    league = await _league_here(access)

    def work(draft: Draft) -> None:
        tie = draft.campaign(stream).league
        if tie and tie != access.campaign.league:
            raise Refusal("league_changed", "The campaign has just changed its league.")
        draft.decide(stream, LeaveLeague(), access.keeper(draft.state(stream)))
        if league and _league(draft, league).playing(stream):
            draft.decide(league, entrants.WithdrawCampaign(campaign=stream), By(role="gm"))

    await access.ledger.transact(filter(None, (stream, league)), work)


async def appeal(access: Access, entry: int, reason: str) -> int:
    """Takes a GM's ruling to the organiser. Returns the appeal's `seq` in the league's log."""
    stream = access.campaign.id
    if access.sender(access.state).role == "spectator":
        raise Forbidden("read_only", "You can read this campaign, but not appeal for it.")
    if (league := await _league_here(access)) is None:
        raise Refusal("league_elsewhere", "This campaign's league is not on this server.")

    def work(draft: Draft) -> int:
        by = access.sender(draft.state(stream))
        check_entry(draft.campaign(stream), entry)
        [found] = access.history.entries(entry, entry)
        overruled = any(isinstance(event, DisputeRuled | EntryRevised) for event in found.events)
        if not overruled and found.command.mark != "ruling":
            raise Refusal(
                "not_a_ruling", f"Entry {entry} is not a ruling or a correction. Dispute it first."
            )
        seat = seat_id(by.player) if by.player else None
        command = entrants.OpenAppeal(campaign=stream, seat=seat, entry=entry, reason=reason)
        return draft.decide(league, command, By(role=by.role)).entry.seq

    return await access.ledger.transact([stream, league], work)


async def post_to_league(
    access: Access,
    command: Command,
    *,
    key: str | None = None,
    expect: int | None = None,
    dry_run: bool = False,
) -> Posted:
    ledger, stream = access.ledger, access.league.id
    access.keeper(access.state)
    excluded = command.campaign if isinstance(command, entrants.ExcludeCampaign) else None
    others = [excluded] if excluded and await ledger.holds(excluded) else []

    def decide(draft: Draft, command: Command, by: By) -> Recorded:
        league = _league(draft, stream)
        if isinstance(command, seasons.CloseSeason):
            command = _closing(ledger, draft, league, command)
        elif isinstance(command, seasons.AcceptRevision):
            command = _revision(ledger, draft, league, command)
        elif isinstance(command, entrants.AdjustScore):
            command = _adjustment(ledger, draft, league, command)
        recorded = draft.decide(stream, command, by)
        for other in others:
            if (tie := draft.campaign(other).league) and tie.league == stream:
                draft.decide(other, LeaveLeague(), By(role="organiser"))
        return recorded

    return await post(
        access, [command], key=key, expect=expect, dry_run=dry_run, across=(others, decide)
    )


def _closing(
    ledger: Ledger, draft: Draft, league: League, command: seasons.CloseSeason
) -> seasons.RecordStandings:
    season = league.season(command.season)
    seasons.check_recordable(season, league.day_of(draft.now), revising=False)
    taken = tuple(
        finals.take(ledger.streams, ledger.signer, league, season, id)
        for id in filter(league.playing, league.campaigns)
    )
    return seasons.RecordStandings(season=season.id, finals=taken, note=command.note)


def _on_record(draft: Draft, league: League, season: Season, campaign: str) -> seasons.Finals:
    record = finals.on_record(draft.projectors[league.id].tail, season)
    if campaign not in record:
        name = league.entrant(campaign).name
        raise Refusal("not_on_record", f"{name} was not in the league when {season.name} closed.")
    return record[campaign][1]


def _revision(
    ledger: Ledger, draft: Draft, league: League, command: seasons.AcceptRevision
) -> seasons.RecordStandings:
    season, stream = league.season(command.season), command.campaign
    seasons.check_recordable(season, league.day_of(draft.now), revising=True)
    recorded = _on_record(draft, league, season, stream)
    if (last := finals.readable(ledger.streams, league, recorded)) is None:
        raise finals.elsewhere(league, stream)
    first, size = finals.checkpoint_of(recorded).size, command.through or last
    if not first <= size <= last:
        raise Refusal("unknown_entry", f"`through` is from {first} to {last}.", field="through")
    taken = finals.take(ledger.streams, ledger.signer, league, season, stream, size)
    if finals.scored(taken.results) == finals.scored(recorded.results):
        raise Refusal("no_change", f"That would change no score in {season.name}.")
    return seasons.RecordStandings(
        season=season.id, finals=(taken,), reason=command.reason, note=command.note
    )


def _adjustment(
    ledger: Ledger, draft: Draft, league: League, command: entrants.AdjustScore
) -> entrants.RecordAdjustment:
    entrants.check_adjustable(league, command.campaign, command.season)
    season = league.season(command.season) if command.season else None
    campaign = finals.member(ledger.streams, league, command.campaign)
    known = campaign.story.names() if campaign else {}
    if season and season.records:
        # Of a campaign that has gone, the organiser may learn no name that is not on record.
        recorded = _on_record(draft, league, season, command.campaign)
        known = {result.character: result.name for result in recorded.results} | known
    elif not campaign:
        raise finals.elsewhere(league, command.campaign)
    id = names.find("character", command.character, known)
    fields = command.model_dump(exclude={"type", "character"})
    return entrants.RecordAdjustment(**fields, character=id, name=known[id])
