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
from domain.refusal import Malformed, NotFound, Refusal
from infra.app.access import retries
from infra.app.access.admission import Access
from infra.app.access.tokens import SECRET_BYTES, hashed
from infra.app.federation.group import calling
from infra.app.federation.group.calling import LeagueServer
from infra.ledger.draft import Draft
from infra.outbound.caller import parsed
from infra.proof.notes import BadNote, Witness, witness_name
from infra.store import league_links, subscriptions
from infra.store.database import Transaction
from infra.store.league_links import Link
from infra.store.subscriptions import Subscription
from infra.zones import zone_names
from projections.league.between_servers import Enrolment, LeagueDetails, proof_text

_LINK = re.compile(r"(?P<address>[^?#]+)/join(\?league=(?P<league>[\w-]+))?#(?P<code>\w{1,100})")


@dataclass(frozen=True)
class InvitationLink:
    address: str
    code: str
    # Only in a link for a server with no network, which cannot ask for them.
    details: LeagueDetails | None = None

    @classmethod
    def parse(cls, url: str) -> Self:
        try:
            if (found := _LINK.fullmatch(url.strip())) is None:
                raise ValueError
            packed = found["league"] and urlsafe_b64decode(found["league"] + "==")
            said = packed and calling.within_bounds(packed)
            details = LeagueDetails.model_validate_json(said) if said else None
        except ValueError:
            message = "That is not the whole link of an invitation. It has /join# and a code in it."
            raise Malformed("bad_link", message, field="url") from None
        parsed(found["address"])
        return cls(found["address"], found["code"], details)

    @property
    def host(self) -> str:
        return parsed(self.address).host


def path_by_hand(details: LeagueDetails, code: str) -> str:
    packed = urlsafe_b64encode(details.model_dump_json().encode()).decode().rstrip("=")
    return f"/join?league={packed}#{code}"


def _credential(access: Access, link: InvitationLink) -> str:
    """The same for the same link, so that pasting it again after a lost answer is safe."""
    use = f"credential {access.state.id} {link.address} {link.code}"
    return access.ledger.signer.digest(use.encode())[:SECRET_BYTES].hex()


async def _enrol(
    access: Access, link: InvitationLink, *, dry_run: bool, game: str | None = None
) -> LeagueDetails:
    campaign, credential = access.campaign, _credential(access, link)
    asking = Enrolment(
        code=link.code,
        campaign=campaign.id,
        name=campaign.name,
        credential=credential,
        game=game,
        proof=access.ledger.signer.note(campaign.id, proof_text(credential)),
    )
    server, body = LeagueServer(access.app, link.address), asking.model_dump_json().encode()
    try:
        reply = await server.call("POST", "/enrolments", body, query={"dry_run": dry_run})
    except NotFound as refusal:
        if refusal.code == "bad_invitation":
            raise
        raise Refusal(
            "league_must_upgrade",
            "That server takes no groups from other servers. Its host must upgrade Delvebook.",
        ) from None
    except Refusal as refusal:
        # It is said only when asked for, as an older league refuses a field that it does not know.
        if game or refusal.code != "game_needed":
            raise
        return await _enrol(access, link, dry_run=dry_run, game=campaign.game)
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
        who = "league" if is_older else "group"
        raise Refusal(
            f"{who}_must_upgrade",
            f"This server plays {ours}, and the league {theirs}. "
            f"The host of the {who}'s server must upgrade Delvebook.",
        )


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
    id, credential = calling.subscription_id(stream, league.id), _credential(access, link)
    # A sender that is still using an earlier credential notices the other cursor.
    cursor, maker = hashed(credential), access.by.member or 0
    calls = Subscription(
        id, stream, calling.FORMAT, link.address, credential, league.id, cursor, maker, time()
    )

    def store(transaction: Transaction) -> None:
        subscriptions.delete(transaction, id)
        league_links.begin(transaction, Link(stream, league.id))
        if not link.details:
            subscriptions.add(transaction, calls)

    def work(draft: Draft) -> str:
        _record(access, league, draft)
        draft.also(store)
        return league.id

    joined = await retries.transact(access.ledger, [stream], work)
    access.app.subscriptions_changed.set()
    return joined
