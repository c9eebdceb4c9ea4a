"""Giving an outside campaign's server its credential, in return for an invitation."""

from contextlib import suppress
from functools import partial

from domain.campaign.state import Campaign
from domain.league.outside import ExpectCampaign, NoteArrival, check_takes_outsiders
from domain.league.state import ANY_GAME, League
from domain.refusal import Forbidden, Refusal, Unauthenticated
from domain.stream import Stream
from infra.app.access.admission import admit
from infra.app.access.application import Application
from infra.app.access.tokens import Grant, hashed
from infra.app.federation.league.checking import game_for, oldest_rules
from infra.app.federation.league.copying import ITS_SERVER
from infra.app.membership import invitations
from infra.app.membership.entering import check_for_campaign
from infra.app.membership.invitations import Invitation
from infra.ledger.draft import Draft
from infra.proof.notes import BadNote, Verifier
from infra.store import copies, receipts, tokens
from infra.store.copies import Copy
from projections.league.between_servers import Enrolment, LeagueDetails, proof_text


def details(app: Application, league: League, game: str | None = None) -> LeagueDetails:
    """To a campaign whose `game` it knows, a league of any games answers as a league of that."""
    check_takes_outsiders(league)
    game = game if league.takes_any_game() else league.game
    return LeagueDetails(
        id=league.id,
        name=league.name,
        game=game or ANY_GAME,
        options=dict(league.options),
        time_zone=league.time_zone,
        rules=oldest_rules(app, game) if game else ANY_GAME,
        latest_rules=app.ledger.streams.decider(game).latest_rules() if game else None,
        witness_key=app.ledger.signer.witness_key(league.id),
    )


async def enrolled(app: Application, asking: Enrolment) -> LeagueDetails | None:
    """For a repeat, whose invitation is used up."""
    grant = await app.tokens.grant(hashed(asking.credential))
    with suppress(Unauthenticated):
        if grant and grant.league and grant.stream == asking.campaign:
            league = (await admit(app, grant, grant.league)).league
            return details(app, league, league.game_of(grant.stream))
    return None


async def enrol(
    app: Application, invitation: Invitation, asking: Enrolment, *, dry_run: bool = False
) -> LeagueDetails:
    work = partial(expect, app, invitation, asking)
    return await app.ledger.transact([invitation.stream, asking.campaign], work, dry_run=dry_run)


def expect(
    app: Application, invitation: Invitation, asking: Enrolment, draft: Draft
) -> LeagueDetails:
    check_for_campaign(invitation)
    invitations.use(invitation, draft)
    database, league, id = app.ledger.database, draft.league(invitation.stream), asking.campaign
    told = details(app, league, game_for(app, league, asking.game))
    if tokens.find(database, hashed(asking.credential)):
        raise Refusal("credential_used", "That credential has been used. Make another.")
    command = ExpectCampaign(campaign=id, name=asking.name, rules=told.rules)
    held, copy = draft.state(id) if draft.holds(id) else None, copies.find(database, id)
    _check_claim(app, league, invitation, asking, held, copy)
    seq = draft.decide(league.id, command, ITS_SERVER).entry.seq
    # Entries that came by a restore, or for another league, reach this one only now.
    if held and not league.playing(id) and (copy is None or copy.league != league.id):
        receipt = receipts.latest(database, id, league.id)
        if (seen := receipt.checkpoint.size if receipt else 0) < held.seq:
            draft.decide(league.id, NoteArrival(campaign=id, first=seen + 1), ITS_SERVER)
    draft.keep_copy(Copy(id, league.id))
    Grant(id, seq, league.id).issue(draft.write, asking.credential)
    return told


def _check_claim(
    app: Application,
    league: League,
    invitation: Invitation,
    asking: Enrolment,
    held: Stream | None,
    copy: Copy | None,
) -> None:
    """A campaign's id is no secret, so an invitation alone must not win another group's place."""
    ledger, id = app.ledger, asking.campaign
    # One that was only restored here still has its own server's key, and may become a copy.
    written_here = held and not copy and held.key == ledger.signer.verifier_key(id)
    if written_here or isinstance(held, League):
        raise Refusal(
            "campaign_hosted",
            "The league's server hosts this campaign itself, so it cannot also keep a copy.",
        )
    if held and held.game != (game := game_for(app, league, asking.game)):
        raise Refusal("other_game", f"This league plays {game}, and that is {held.game}.")
    if invitation.player not in (None, id):
        raise Forbidden("not_yours", "This invitation is for another campaign.")
    other = ledger.streams.load(copy.league)[1] if copy and copy.league != league.id else None
    if isinstance(other, League) and other.playing(id):
        raise Refusal(
            "already_in_league",
            "This campaign is in another league on that server. If it has left, the news has "
            "yet to arrive.",
        )
    vouched = invitation.player == id and not other
    if (held or league.playing(id)) and not vouched and not _proves(held, asking):
        raise Forbidden(
            "unproved_campaign",
            "The league knows this campaign by another server's key. "
            "Ask the organiser for a link that is made for this campaign.",
        )


def _proves(held: object, asking: Enrolment) -> bool:
    with suppress(BadNote):
        if isinstance(held, Campaign) and asking.proof:
            return Verifier.parse(held.key).open(asking.proof) == proof_text(asking.credential)
    return False
