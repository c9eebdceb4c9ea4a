"""Joining a league on another server, by its invitation's link."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from functools import partial
from time import time
from typing import Self

from domain.campaign.league_ties import JoinLeague
from domain.campaign.state import Campaign
from domain.league.entrants import check_campaign_fits
from domain.refusal import Malformed, NotFound
from infra.app.access import retries
from infra.app.access.admission import Access
from infra.app.access.tokens import SECRET_BYTES, hashed
from infra.app.federation.group import calling
from infra.errors import Unavailable
from infra.ledger.draft import Draft
from infra.outbound.caller import parsed
from infra.proof.notes import BadNote, Witness, witness_name
from infra.store import league_links, subscriptions
from infra.store.database import Transaction
from infra.store.subscriptions import Subscription
from infra.zones import zone_names
from projections.league.between_servers import Enrolment, LeagueDetails, must_upgrade, proof_text

_LINK = re.compile(r"(?P<address>[^?#]+)/join(\?league=(?P<league>[\w-]+))?#(?P<code>\w{1,100})")


@dataclass(frozen=True)
class InvitationLink:
    address: str
    code: str
    # Only in a link for a server with no network, which cannot ask for them.
    details: LeagueDetails | None = None
    host: str = ""

    @classmethod
    def parse(cls, url: str) -> Self:
        try:
            if (found := _LINK.fullmatch(url.strip())) is None:
                raise ValueError
            packed = found["league"] and urlsafe_b64decode(found["league"] + "==")
            details = calling.read(LeagueDetails, packed) if packed else None
        except (ValueError, Unavailable):
            message = "That is not the whole link of an invitation. It has /join# and a code in it."
            raise Malformed("bad_link", message, field="url") from None
        return cls(found["address"], found["code"], details, parsed(found["address"]).host)


def path_by_hand(details: LeagueDetails, code: str) -> str:
    packed = urlsafe_b64encode(details.model_dump_json().encode()).decode().rstrip("=")
    return f"/join?league={packed}#{code}"


def _calls(access: Access, link: InvitationLink, league: str = "") -> Subscription:
    stream, maker = access.state.id, access.by.member or 0
    # The same for the same link, so that pasting it again after a lost answer is safe.
    use = f"credential {stream} {link.address} {link.code}"
    credential = access.ledger.signer.digest(use.encode())[:SECRET_BYTES].hex()
    # A sender that is still using an earlier credential notices the other cursor.
    id, cursor = calling.subscription_id(stream, league), hashed(credential)
    return Subscription(
        id, stream, calling.FORMAT, link.address, credential, league, cursor, maker, time()
    )


async def _enrol(access: Access, link: InvitationLink, *, dry_run: bool) -> LeagueDetails:
    campaign, calls = access.campaign, _calls(access, link)
    asking = Enrolment(
        code=link.code,
        campaign=campaign.id,
        name=campaign.name,
        credential=calls.secret,
        game=campaign.game,
        proof=access.ledger.signer.note(campaign.id, proof_text(calls.secret)),
    )
    to, body = calls._replace(secret=""), asking.model_dump_json().encode()
    try:
        reply = await calling.call(
            access.app, to, "POST", "/enrolments", body, query={"dry_run": dry_run}
        )
    except (NotFound, Malformed) as refusal:
        if refusal.code == "bad_invitation":
            raise
        # It lacks the route, or the field `game`. Either way it lacks our rules too.
        raise must_upgrade("league", "The league's server is older than this one.") from None
    return calling.read(LeagueDetails, reply)


def _joining(access: Access, campaign: Campaign, league: LeagueDetails) -> JoinLeague | None:
    """None for a campaign that is in the league already, and only needs a new link to it."""
    try:
        key = Witness.parse(league.witness_key)
    except BadNote:
        key = None
    if not key or key.name != witness_name(league.id) or league.time_zone not in zone_names():
        raise Malformed("bad_link", "That league's key or time zone cannot be read.", field="url")
    if campaign.league and campaign.league.league == league.id and campaign.league.witness:
        return None
    if league.game == campaign.game:
        _check_rules(access, league)
    check_campaign_fits(league, campaign)
    return JoinLeague(
        league=league.id, name=league.name, time_zone=league.time_zone, witness=str(key)
    )


def _check_rules(access: Access, league: LeagueDetails) -> None:
    decider, theirs = access.head.decider, league.latest_rules or league.rules
    known = [f"{decider.name}/{version}" for version in decider.versions]
    is_older = theirs != (ours := decider.latest_rules()) and theirs in known
    if is_older or league.rules not in known:
        why = f"This server plays {ours}, and the league {theirs}."
        raise must_upgrade("league" if is_older else "group", why)


def _record(access: Access, league: LeagueDetails, draft: Draft) -> None:
    stream = access.state.id
    by = access.keeper(draft.state(stream))
    if joining := _joining(access, draft.campaign(stream), league):
        draft.decide(stream, joining, by)


async def details(access: Access, link: InvitationLink) -> LeagueDetails:
    """It uses nothing up, and tells the league only the campaign's name."""
    access.keeper(access.campaign)
    if link.details:
        return link.details
    await access.app.caller.resolve(link.address)
    return await _enrol(access, link, dry_run=True)


async def check(access: Access, league: LeagueDetails) -> None:
    await access.ledger.transact([access.state.id], partial(_record, access, league), dry_run=True)


async def join(access: Access, link: InvitationLink) -> str:
    """Returns the league's id."""
    league, stream = await details(access, link), access.state.id
    await check(access, league)
    if not link.details:
        league = await _enrol(access, link, dry_run=False)
    calls = _calls(access, link, league.id)

    def store(transaction: Transaction) -> None:
        subscriptions.delete(transaction, calls.id)
        league_links.begin(transaction, stream, league.id)
        if not link.details:
            subscriptions.add(transaction, calls)

    def work(draft: Draft) -> str:
        _record(access, league, draft)
        draft.also(store)
        return league.id

    joined = await retries.transact(access.ledger, [stream], work)
    access.app.subscriptions_changed.set()
    return joined
