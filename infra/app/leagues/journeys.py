"""Taking a character to another table of a league, and finding where one is."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from domain import limits
from domain.campaign import binding, journeys, namesakes
from domain.campaign.corrected_history import is_play
from domain.campaign.state import Campaign
from domain.entry import By
from domain.league.people import AddPerson, PersonAdded, RecordLink, name_refused
from domain.league.state import League
from domain.play.journeys import Elsewhere, SetOut, TakeIn, find, met, traveller_of
from domain.play.story import Character, Place
from domain.refusal import Forbidden, Refusal
from domain.texts import ERASED, is_player, seat_id
from infra.app.access import retries
from infra.app.access.admission import Access, admit
from infra.app.access.application import Application
from infra.app.access.speaking import Word, word_of
from infra.app.access.tokens import Grant
from infra.ledger import travellers
from infra.ledger.draft import Draft, local_time
from infra.ledger.threads import for_play
from infra.views import tallies
from infra.views.standings import Play
from projections.game import View
from projections.league import windfalls
from projections.league.counting import counting
from projections.league.tallies import UNDOS, carried
from projections.table.tonight import evening_of
from projections.viewer import outsider


class Journeyed(View):
    # Their id and name at the new table.
    character: str
    name: str
    seat: str
    person: str
    departure: Elsewhere
    arrival: Elsewhere


async def sender(
    access: Access, grants: Iterable[Grant], campaign: str, seat: str
) -> Access | None:
    """The first of somebody's ways into the league that may send that seat's characters."""
    for grant in grants:
        with suppress(Refusal):
            way = await admit(access.app, grant, access.league.id)
            home = (await way.ledger.head(grant.stream)).state
            word = await for_play(word_of, way.app, grant, home, way.league)
            if word.covers(way.league, campaign, seat):
                return way
    return None


def destinations(league: League, campaign: str) -> list[Place]:
    others = (id for id in league.campaigns if id != campaign and league.playing(id))
    others = (id for id in others if league.game_of(id) == league.game_of(campaign))
    here = (
        Place(campaign=id, name=league.campaigns[id].name)
        for id in others
        if not league.outside(id)
    )
    return sorted(here, key=lambda place: place.name.casefold())


@retries.once
async def send(
    access: Access, campaign: str, character: str, to: str, name: str | None = None
) -> Journeyed:
    league, home = access.league.id, access.grant.stream
    campaign, to = map(access.league.campaign_called, (campaign, to))

    def work(draft: Draft) -> Journeyed:
        state = draft.state(home)
        if access.grant.league or access.grant.device in state.read_only:
            raise Forbidden("read_only", "This token can read, but not write.")
        if home != league and not draft.league(league).holds(state):
            raise Refusal("league_changed", "The campaign has just changed its league.")
        word = word_of(access.app, access.grant, state, draft.league(league))
        return move(access.app, draft, league, word, campaign, character, to, name)

    tables = (id for id in (campaign, to) if access.league.playing(id))
    return await retries.transact(access.ledger, [league, home, *tables], work)


def move(
    app: Application,
    draft: Draft,
    league_id: str,
    word: Word,
    campaign: str,
    character: str,
    to: str,
    name: str | None = None,
) -> Journeyed:
    """A whole journey, within a write that holds the league. It blocks."""
    league = draft.league(league_id)
    if word == Word():
        raise _not_theirs("A character")
    old, new = (table_in(draft, league, id) for id in (campaign, to))
    as_called = namesakes.spelt_out(old.story, draft.texts(campaign))
    who = old.story.characters[binding.character_id(as_called, character)]
    if not word.covers(league, campaign, who.seat):
        raise _not_theirs(who.name)
    journeys.check_alike(app.games[old.game].rules, old, new)
    unearned = _windfalls(app, league, old, who)

    def by(player: str) -> By:
        return By(role="organiser") if word.organiser else By(role="player", player=player)

    leaving = SetOut(
        character=who.id,
        destination=Place(campaign=to, name=new.name),
        after_hours=not (who.absent or _is_being_run(app, draft, old)),
        note=word.note,
    )
    departure = draft.decide(campaign, leaving, by(who.player)).entry
    left = journeys.departure_in([departure])
    assert left
    linker = word.organiser or By(role="player")
    person = _person(draft, league_id, campaign, who, linker)
    player = seat_for(draft, league_id, to, person, find(new.story, left.traveller), linker)
    taking_in = TakeIn(
        departure=travellers.elsewhere(old, departure),
        traveller=left.traveller,
        leg=left.leg,
        sheet=left.sheet,
        lore=left.lore,
        player=player,
        name=name,
        # A player cannot seat themselves from home, in the midst of a session or after one.
        absent=not word.organiser and new.story.session.number > 0,
        windfalls=unearned,
        note=word.note,
    )
    try:
        arrival = draft.decide(to, taking_in, by(player)).entry
    except Refusal as refusal:
        refusal.message = f"At {new.name}: {refusal.message}"
        refusal.facts.setdefault("field", "name" if refusal.code == "name_taken" else "to")
        raise
    travellers.carry_texts(draft, campaign, to, journeys.texts_on(left.sheet))
    arrived = find(draft.campaign(to).story, left.traveller)
    assert arrived
    return Journeyed(
        character=arrived.id,
        name=arrived.name,
        seat=seat_id(player),
        person=person,
        departure=taking_in.departure,
        arrival=travellers.elsewhere(new, arrival),
    )


def _is_being_run(app: Application, draft: Draft, table: Campaign) -> bool:
    """Whether a GM has played there this evening. A session's date may be old, or missing."""
    history, now = draft.history(table.id), local_time(table, draft.now)
    for seq in range(table.seq, 0, -1):
        [entry] = history.entries(seq, seq)
        if evening_of(entry.recorded_at.astimezone(now.tzinfo)) < evening_of(now):
            break
        if entry.by.role == "gm" and is_play(app.games[table.game].rules, entry.command):
            return True
    return False


def _not_theirs(name: str) -> Forbidden:
    return Forbidden(
        "not_yours", f"{name} travels only on their player's word, or the organiser's."
    )


def table_in(draft: Draft, league: League, id: str) -> Campaign:
    name = league.entrant(id).name
    if league.outside(id):
        raise journeys.another_server(name)
    if not league.playing(id) or not (table := draft.reach(id)) or not league.holds(table):
        raise Refusal("not_in_league", f"{name} is not in this league now.")
    return table


def _windfalls(app: Application, league: League, old: Campaign, who: Character) -> dict[str, int]:
    if not (worth := carried(app.games[old.game], old.story, who.id)):
        return {}
    reads = app.ledger.database
    app.ledger.follower.catch_up(old.id, Play)
    undos = {each.seq for each in tallies.named(reads, old.id, UNDOS)}
    wealth = tallies.wealth(reads, old.id)
    return windfalls.taken_along(counting(league, old.id, None), wealth, undos, who.id, worth)


def _person(draft: Draft, league: str, campaign: str, who: Character, by: By) -> str:
    """A seat that is nobody's becomes a new person's, so that both tables' gains share a row."""
    seat = who.seat
    if person := draft.league(league).whose(campaign, seat):
        return person
    ref = draft.campaign(campaign).text_for(who.player)
    nameless = "A traveller" if is_player(who.name) else f"Player of {who.name}"[: limits.NAME]
    name = draft.texts(campaign).words([ref]).get(ref, ERASED)
    name = nameless if name_refused(name) else name
    with draft.texts(league).copying(draft.texts(campaign).mark(who.player)):
        [added] = draft.decide(league, AddPerson(name=name), by).entry.events
    assert isinstance(added, PersonAdded)
    link = RecordLink(campaign=campaign, seat=seat, person=added.person)
    draft.decide(league, link, by)
    return added.person


def players_of(draft: Draft, league: League, table: str, person: str) -> list[str]:
    """A person's seats at a table, but for a GM's chair."""
    own = [seat for seat in league.links.get(table, {}) if league.whose(table, seat) == person]
    found = []
    for seat in own:
        with suppress(Refusal):
            found.append(draft.texts(table).player(seat, create=False))
    # A player may have been named like a seat's id.
    return [player for player in found if seat_id(player) in own]


def seat_for(
    draft: Draft, league_id: str, to: str, person: str, returning: Character | None, by: By
) -> str:
    """The person's player at a table. A namesake's seat is never taken for theirs."""
    league, texts = draft.league(league_id), draft.texts(to)
    seated = {member.player for member in draft.campaign(to).members.values()}
    if own := players_of(draft, league, to, person):
        return max(own, key=lambda p: (bool(returning and returning.player == p), p in seated))
    ref = league.text_for(league.people[person].name)
    name = draft.texts(league_id).words([ref]).get(ref, ERASED)
    with texts.copying(draft.texts(league_id).mark(league.people[person].name)):
        player = texts.new_player(name)
    link = RecordLink(campaign=to, seat=seat_id(player), person=person)
    draft.decide(league_id, link, by)
    return player


class Whereabouts(View):
    # The id by which every table knows them.
    traveller: str
    name: str
    campaign_id: str
    campaign: str
    # Their id there. None where that table's log is not this league's to read, or is missing.
    character: str | None = None
    seat: str | None = None
    dead: bool = False
    retired: bool = False


async def table_of(app: Application, league: League, id: str) -> Campaign | None:
    """A campaign that has played in the league, on this server."""
    if id not in league.campaigns or league.outside(id) or not await app.ledger.holds(id):
        return None
    state = (await app.ledger.head(id)).state
    return state if isinstance(state, Campaign) else None


async def whereabouts(
    app: Application, league: League, table: Campaign, character: Character
) -> Whereabouts:
    """A table that has left the league is named, and nothing is told of what happened there."""
    traveller = traveller_of(table.story, character)
    while to := character.away:
        there = await table_of(app, league, to.campaign)
        found = met(there.story, character) if there else None
        if not (there and found) or not (league.holds(there) or _stays_in(league, found)):
            name = character.name
            return Whereabouts(
                traveller=traveller, name=name, campaign_id=to.campaign, campaign=to.name
            )
        table, character = there, found
    return Whereabouts(
        traveller=traveller,
        name=character.name,
        campaign_id=table.id,
        campaign=table.name,
        character=character.id,
        seat=character.seat,
        dead=character.dead,
        retired=character.retired,
    )


def _stays_in(league: League, character: Character) -> bool:
    return character.away is not None and character.away.campaign in league.campaigns


async def _named(app: Application, league: League, home: Campaign, now: Whereabouts) -> Whereabouts:
    """One who is called as their player is has a reference for a name, which a table must read."""
    if not is_player(now.name):
        return now
    table = await table_of(app, league, now.campaign_id) if now.character else None
    return now.model_copy(update={"name": await app.show(outsider(table or home), now.name, str)})


async def characters_of(
    app: Application, league: League, seats: Collection[tuple[str, str]]
) -> list[Whereabouts]:
    """Where each character of these seats is now, once. A seat is a campaign's id and its own."""
    found: dict[str, Whereabouts] = {}
    for campaign, seat in seats:
        table = await table_of(app, league, campaign)
        if table and league.holds(table):
            for character in table.story.characters.values():
                if character.seat == seat:
                    now = await whereabouts(app, league, table, character)
                    if now.seat is None or (now.campaign_id, now.seat) in seats:
                        found[now.traveller] = await _named(app, league, table, now)
    return list(found.values())
