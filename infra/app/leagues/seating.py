"""A person's one sign-in opens their seat at each table of the league."""

from contextlib import suppress
from dataclasses import dataclass

from domain import members
from domain.campaign.journeys import check_alike
from domain.campaign.state import Campaign
from domain.entry import By
from domain.league import signing_in
from domain.league.people import RecordLink
from domain.league.state import League
from domain.play.characters import NewCharacter
from domain.refusal import Forbidden, Refusal
from domain.stream import LeagueDevice
from domain.texts import seat_id
from infra.app.access import retries
from infra.app.access.admission import Access, opens
from infra.app.access.application import Application
from infra.app.access.tokens import SECRET_BYTES, Grant, bad_token, hashed
from infra.app.leagues import journeys
from infra.app.leagues.journeys import Whereabouts
from infra.app.membership import invitations, sitting
from infra.app.membership.invitations import Invitation
from infra.app.membership.members import Admitted
from infra.ledger.draft import Draft
from infra.store import tokens

_NEWCOMER = By(role="player")


@dataclass(frozen=True)
class Pick:
    """A character to sit down with: a new one, or one who is here or at the table `campaign`."""

    character: str | NewCharacter
    campaign: str | None = None
    # For a traveller whose own is taken here.
    name: str | None = None


async def characters_for(
    app: Application, league: League, person: str, table: Campaign
) -> list[Whereabouts]:
    """Those of a person's characters who could sit at this table. Any who are there come first."""
    seats = {seat for seat, owner in league.linked_seats().items() if owner == person}
    found = []
    for each in await journeys.characters_of(app, league, seats):
        there = await journeys.table_of(app, league, each.campaign_id)
        if there and each.character and not (each.dead or each.retired):
            with suppress(Refusal):
                check_alike(app.games[table.game].rules, there, table)
                found.append(each)
    return sorted(found, key=lambda each: (each.campaign_id != table.id, each.name))


async def sit_down(person: Access, seat: Access, invitation: Invitation, pick: Pick) -> None:
    """A character at another table makes the journey first."""
    character, table = pick.character, seat.state.id
    if isinstance(character, str) and pick.campaign and pick.campaign != table:
        moved = await journeys.send(person, pick.campaign, character, table, pick.name)
        character = moved.character
    await sitting.sit_down(seat, invitation, character)


async def come_in(person: Access, invitation: Invitation, token: str | None = None) -> Admitted:
    """A repeat changes nothing, so it needs no key. The same `token` gives the same token."""
    if person.read_only:
        raise Forbidden("read_only", "This token can read, but not write.")
    league, table = person.league.id, invitation.stream
    credential = token or retries.secret()

    def work(draft: Draft) -> Admitted:
        through = LeagueDevice(league=league, device=person.grant.device)
        if (who := draft.league(league).person_at(through.device)) is None:
            raise bad_token()
        journeys.table_in(draft, draft.league(league), table)
        device = _device(draft, invitation, _player(draft, invitation, through, who), through)
        secret = hashed(f"{credential}/{table}/{device}")[: 2 * SECRET_BYTES]
        if not tokens.find(person.ledger.database, hashed(secret)):
            Grant(table, device).issue(draft.write, secret)
        return Admitted("campaign", table, secret, who)

    return await person.ledger.transact([league, table], work)


def _player(draft: Draft, invitation: Invitation, through: LeagueDevice, person: str) -> str:
    league, campaign = draft.league(through.league), draft.campaign(invitation.stream)
    own = journeys.players_of(draft, league, campaign.id, person)
    if (named := invitation.player) and named not in own:
        signing_in.check_own_seat(league, campaign.id, seat_id(named), person)
        # Linking a seat that has played moves scores, so that is for the organiser.
        if named in campaign.players() or named in campaign.first_players.values():
            raise Refusal(
                "seat_not_linked",
                f"{named} is a seat that has played. Ask the organiser to link it to you.",
            )
        if not own:
            link = RecordLink(campaign=campaign.id, seat=seat_id(named), person=person)
            draft.decide(league.id, link, _NEWCOMER)
            return named
    # After a merge they may have two, and keep to the one that they came to before.
    held = (
        campaign.members[member].player
        for device, member in campaign.devices.items()
        if (way := campaign.through.get(device)) and way.league == league.id
        if league.devices.get(way.device) == league.devices[through.device]
    )
    known = next((player for player in (named, *held) if player in own), None)
    return known or journeys.seat_for(draft, league.id, campaign.id, person, None, _NEWCOMER)


def _device(draft: Draft, invitation: Invitation, player: str, through: LeagueDevice) -> int:
    league, campaign = draft.league(through.league), draft.campaign(invitation.stream)
    invitations.check_alive(invitation, campaign)
    seated = next((by for by in campaign.members.values() if by.player == player), None)
    own = [d for d, member in campaign.devices.items() if seated and member == seated.member]
    for device in own:
        if campaign.through.get(device) == through and device not in campaign.read_only:
            return device
    if not (seated and invitation.shared):
        invitations.use(invitation, draft)
    command = members.TakeSeat(role="player", player=player, through=through)
    # Those that open nothing any more would fill the seat's room for devices.
    for device in own:
        way = campaign.through.get(device)
        if seated and way and way.league == league.id and not opens(league, campaign, device):
            draft.decide(campaign.id, members.RevokeDevice(device=device), seated)
    return draft.decide(campaign.id, command, By(role="player", player=player)).entry.seq
