"""A card is no token. It only lets a GM of the league seat its person at that GM's own table.

Whoever has seen one can use it again, so the league's log has each use.
"""

import asyncio
import hmac

from domain import names
from domain.campaign import binding, namesakes
from domain.entry import By
from domain.league import cards
from domain.league.state import CardUse, League
from domain.refusal import Forbidden, NotFound, Refusal
from domain.texts import seat_id
from infra.app.access import retries
from infra.app.access.admission import Access, league_around
from infra.app.access.application import Application
from infra.app.access.speaking import Word
from infra.app.leagues import journeys, seating
from infra.app.leagues.journeys import Whereabouts
from infra.app.leagues.seating import Pick
from infra.app.membership import sitting
from infra.ledger.draft import Draft, local_time
from infra.views import player_names
from projections.game import View
from projections.table import tonight

# Crockford's base 32, which leaves out the letters that are misread. Eight make 40 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_MEANT = str.maketrans("OIL", "011", "- ")
_LENGTH = 8


class Card(View):
    person: str
    name: str
    code: str
    signed_in: bool


class Holder(View):
    person: str
    name: str
    # Those who could sit at this table, wherever they are now.
    characters: list[Whereabouts]
    # Whether the card can fetch one who is at another table.
    fetches: bool


class Seated(Holder):
    # Their seat's id, which a command takes as its `player`.
    seat: str


def _code(app: Application, league: League, person: str) -> str:
    """It is worked out with the server's key, so neither the log nor the database holds it."""
    # By their name's reference, as a restore can give their number to somebody else.
    card = f"card/{league.id}/{league.people[person].name}/{league.cards.get(person, 0)}"
    digest = app.ledger.signer.digest(card.encode())
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest[:_LENGTH])


async def cards_of(organiser: Access) -> list[Card]:
    """By name."""
    app, league = organiser.app, organiser.league
    organiser.keeper(league)

    def look() -> list[Card]:
        standing = (id for id in league.people if league.person(id) == id)
        called = player_names.of_people(app.ledger.database, league, standing)
        signed_in = set(map(league.person_of, league.members))
        codes = {id: _code(app, league, id) for id in called}
        return [
            Card(
                person=id,
                name=called[id],
                code=f"{codes[id][:4]}-{codes[id][4:]}",
                signed_in=id in signed_in,
            )
            for id in sorted(called, key=lambda id: names.folded(called[id]))
        ]

    return await asyncio.to_thread(look)


def bad_card() -> NotFound:
    message = "That is no card of this table's league. It may have been replaced."
    return NotFound("bad_card", message, field="code")


def _person(app: Application, league: League, code: str) -> str:
    typed = code.upper().translate(_AS_MEANT).encode(errors="replace")
    for id in league.people:
        if hmac.compare_digest(_code(app, league, id).encode(), typed):
            return league.person(id)
    raise bad_card()


async def _league(gm: Access) -> League:
    gm.keeper(gm.campaign)
    if (league := await league_around(gm.app, gm.campaign)) is None:
        raise bad_card()
    return league


async def holder(gm: Access, code: str) -> Holder:
    """Looking changes nothing."""
    app, league = gm.app, await _league(gm)
    person = await asyncio.to_thread(_person, app, league, code)
    called = await asyncio.to_thread(player_names.of_people, app.ledger.database, league, [person])
    characters = await seating.characters_for(app, league, person, gm.campaign)
    if not (fetches := cards.may_fetch(league, person)):
        characters = [each for each in characters if each.campaign_id == gm.state.id]
    return Holder(person=person, name=called[person], characters=characters, fetches=fetches)


async def seat(gm: Access, code: str, pick: Pick | None) -> Seated:
    """With no `pick` they get their seat, and nobody sits down. A repeat changes nothing."""
    player, character = await _make_room(gm, code, pick)
    if pick:
        await sitting.seat(gm, player, character or pick.character)
    return Seated(**dict(await holder(gm, code)), seat=seat_id(player))


@retries.once
async def _make_room(gm: Access, code: str, pick: Pick | None) -> tuple[str, str | None]:
    """Their player here, and the id here of any character who has come from another table."""
    app, table, league = gm.app, gm.state.id, (await _league(gm)).id

    def note(
        draft: Draft, person: str, character: str | None = None, origin: str | None = None
    ) -> None:
        today = local_time(draft.league(league), draft.now).date()
        known = {(use.campaign, use.on) for use in cards.uses_of(draft.league(league), [person])}
        if origin or (table, today) not in known:
            use = CardUse(campaign=table, on=today, character=character, origin=origin)
            draft.decide(league, cards.UseCard(person=person, use=use), By(role="gm"))

    def work(draft: Draft) -> tuple[str, str | None]:
        gm.keeper(journeys.table_in(draft, draft.league(league), table))
        person = _person(app, draft.league(league), code)
        if pick and isinstance(pick.character, str):
            source = journeys.table_in(draft, draft.league(league), pick.campaign or table)
            # Another table's names are not this GM's to learn.
            if source.id != table and pick.character not in source.story.characters:
                raise _not_theirs()
            as_called = namesakes.spelt_out(source.story, draft.texts(source.id))
            who = source.story.characters[binding.character_id(as_called, pick.character)]
            if draft.league(league).whose(source.id, who.seat) != person:
                raise _not_theirs()
            if source.id == table:
                note(draft, person)
                return who.player, who.id
            cards.check_may_fetch(draft.league(league), person)
            # A GM who has seen a card once must not pull its holder out of another game.
            if tonight.is_seated(source, local_time(source, draft.now), who.id):
                message = f"They are seated at {source.name}. Ask its GM, or the organiser."
                raise Refusal("seated_elsewhere", message)
            word = Word(person=person, note="By their card.")
            moved = journeys.move(app, draft, league, word, source.id, who.id, table, pick.name)
            note(draft, person, moved.character, source.id)
            return draft.campaign(table).story.characters[moved.character].player, moved.character
        note(draft, person)
        return journeys.seat_for(draft, league, table, person, None, By(role="player")), None

    return await retries.transact(gm.ledger, [league, table], work)


def _not_theirs() -> Forbidden:
    return Forbidden("not_yours", "That character is not the card's holder's.")
