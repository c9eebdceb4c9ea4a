"""The character sheet and the state of the table."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import Field

from domain import texts
from domain.dice import Roll
from domain.games.speed_dungeon import challenge, purchases
from domain.games.speed_dungeon.state import Cache, Character, Offer, Party, Place, Stat, StatDice
from domain.names import counted, listed
from projections.game import CharacterView, Open, View, identity

# Older finished ones are history, and would make the view grow without end.
_LATEST_DUNGEONS = 20
# Among more characters than this, the bonds that nobody has used would swamp a view.
_ALL_BONDS = 50


class TreasureView(View):
    id: str
    name: str
    permanent: bool


class BondView(View):
    other: Annotated[str, Field(serialization_alias="with")]
    description: str | None
    broken: bool
    reroll: bool


class Prices(View):
    die: int
    treasure: int
    keep_treasure: int
    training: int
    renown: dict[int, int]


class SpeedDungeonCharacter(CharacterView):
    kind: str | None
    primary: str | None
    secondary: str | None
    gear: str | None
    level: int
    exp: int
    renown: int
    reviled: bool
    loot: int
    cached: int
    stories: int
    rerolls: int
    max_rerolls: int
    stats: dict[Stat, StatDice]
    pool: int
    treasures: list[TreasureView]
    bonds: list[BondView]
    caches: list[Cache]
    prices: Prices


class DungeonView(View):
    id: str
    name: str
    reward: int
    goal: str | None
    sealed: bool
    finished: bool


class PoolView(View):
    id: str
    character: str
    roll: Roll
    hits: int
    stats: list[Stat]
    cancel: int | None
    success: bool


class ChallengeView(View):
    title: str | None
    gm: Roll
    gm_hits: int
    to_cancel: int
    pools: list[PoolView]


class SideView(View):
    characters: list[str]
    rolled: int
    hits: int
    cancelled: int
    successes: int
    on_turn: bool


class PvpView(View):
    title: str | None
    sides: list[SideView]
    target: str | None
    pools: list[PoolView]


class SpeedDungeonTable(View):
    place: Place
    dungeon: str | None
    dungeons: list[DungeonView]
    challenge: ChallengeView | None
    pvp: PvpView | None


def sheet(party: Party, id: str) -> SpeedDungeonCharacter:
    character = party.characters[id]
    return SpeedDungeonCharacter(
        **identity(character),
        condition=character.condition,
        kind=character.kind,
        primary=character.primary,
        secondary=character.secondary,
        gear=character.gear,
        level=character.level,
        exp=character.exp,
        renown=character.renown,
        reviled=character.reviled,
        loot=character.loot,
        cached=character.cached,
        stories=character.stories,
        rerolls=character.rerolls,
        max_rerolls=character.max_rerolls,
        stats=dict(character.stats),
        pool=character.full_pool,
        treasures=[
            TreasureView(id=t.id, name=t.name, permanent=t.permanent) for t in character.treasures
        ],
        bonds=list(_bonds(party, character)),
        caches=list(character.caches),
        prices=_prices(party, character),
    )


def _bonds(party: Party, holder: Character) -> Iterator[BondView]:
    """A large campaign lists only those with a history, and those within the party."""
    others: Iterable[str] = party.characters
    if len(party.characters) > _ALL_BONDS:
        here = () if holder.absent else party.here_ids()
        others = dict.fromkeys((*(here if len(here) <= _ALL_BONDS else ()), *holder.bonds))
    for other in map(party.anyone, others):
        alive = not (holder.dead or other.dead or holder.away or other.away)
        if other.id != holder.id and (alive or other.id in holder.bonds):
            bond = holder.bond(other.id)
            yield BondView(
                other=other.name,
                description=bond.description,
                broken=bond.broken,
                reroll=alive and holder.bonds_charged and not bond.broken and not bond.given,
            )


def _prices(party: Party, buyer: Character) -> Prices:
    times, options = purchases.price_for(buyer, 1), party.options
    return Prices(
        die=times * options.die_price,
        treasure=times * options.treasure_price,
        keep_treasure=times * options.keeping_price,
        training=times * options.training_price,
        renown={renown: times * price for renown, price in options.renown_prices().items()},
    )


def is_sealed(party: Party, goal: str | None) -> bool:
    return goal is not None and texts.is_sealed(goal) and goal not in party.revealed


def table(party: Party) -> SpeedDungeonTable:
    names, contest, pvp = party.names(), party.challenge, party.pvp
    bids = contest.bids if contest else {}
    pools = [
        PoolView(
            id=id,
            character=names[id],
            roll=pool.roll,
            hits=pool.hits,
            stats=list(pool.stats),
            cancel=bids[id].cancel if id in bids else None,
            success=id in bids and bids[id].success,
        )
        for id, pool in party.pools.items()
    ]
    return SpeedDungeonTable(
        place=party.place,
        dungeon=party.dungeon.name if party.dungeon else None,
        dungeons=[
            DungeonView(
                id=dungeon.id,
                name=dungeon.name,
                reward=dungeon.reward,
                goal=dungeon.goal,
                sealed=is_sealed(party, dungeon.goal),
                finished=dungeon.finished,
            )
            for age, dungeon in enumerate(party.dungeons.values(), -len(party.dungeons))
            if not dungeon.finished or dungeon.id == party.current or age >= -_LATEST_DUNGEONS
        ],
        challenge=ChallengeView(
            title=contest.title,
            gm=contest.gm.roll,
            gm_hits=contest.gm.hits,
            to_cancel=challenge.hits_to_cancel(contest.gm.hits),
            pools=pools,
        )
        if contest
        else None,
        pvp=PvpView(
            title=pvp.title,
            sides=[
                SideView(
                    characters=[names[id] for id in side.characters],
                    rolled=side.rolled,
                    hits=side.hits,
                    cancelled=side.cancelled,
                    successes=side.successes,
                    on_turn=n == pvp.turn,
                )
                for n, side in enumerate(pvp.sides)
            ],
            target=names.get(pvp.target or ""),
            pools=pools,
        )
        if pvp
        else None,
    )


def open_matters(party: Party) -> Iterator[Open]:
    names, here = party.names(), party.party()

    def players(ids: list[str]) -> list[str]:
        return list(dict.fromkeys(party.characters[id].player for id in ids))

    unrolled = [c.id for c in here if c.condition == "able" and c.id not in party.pools]
    if party.challenge:
        waits = f" Yet to roll: {listed(names[id] for id in unrolled)}." if unrolled else ""
        text = (
            f"A challenge is open{f': {title}' if (title := party.challenge.title) else ''}.{waits}"
        )
        yield Open(kind="challenge", text=text, who=[*players(unrolled), "GM"])
    if (pvp := party.pvp) and pvp.turn is None:
        unrolled = [id for id in unrolled if pvp.side_of(id) is not None]
        yield Open(kind="pvp", text="The PvP sides are rolling.", who=[*players(unrolled), "GM"])
    elif pvp and pvp.turn is not None:
        side = pvp.side_of(pvp.target) if pvp.target else pvp.turn
        ids = [id for id in pvp.sides[side or 0].characters if not party.characters[id].dead]
        aimed = f" on {names[pvp.target]}" if pvp.target and ids != [pvp.target] else ""
        doing = f"answer the hit{aimed}" if pvp.target else "take a turn"
        text = f"{listed(names[id] for id in ids)} must {doing}."
        yield Open(kind="pvp", text=text, who=players(ids))
    for offer in party.offers.values():
        yield Open(kind="offer", id=offer.id, text=terms(party, offer), who=players([offer.to]))
    for hero in party.characters.values():
        if hero.stories and not hero.left_out and party.place == "recovery":
            tellers = [c.id for c in here if c.player != hero.player]
            text = f"{hero.name} has {counted(hero.stories, 'untold STORY', 'untold STORIES')}."
            yield Open(kind="stories", text=text, who=[*players(tellers), "GM"])
    for traitor, victim, witnesses in untold_betrayals(party):
        if alive := [c.id for c in here if c.id in witnesses]:
            text = f"Nobody has told how {names[traitor]} betrayed {names[victim]}."
            id = betrayal_id(traitor, victim)
            yield Open(kind="betrayal", id=id, text=text, who=players(alive))


def untold_betrayals(party: Party) -> Iterator[tuple[str, str, set[str]]]:
    """Each traitor and victim once, with all who saw any such betrayal."""
    seen: dict[tuple[str, str], set[str]] = {}
    for betrayal in party.betrayals:
        seen.setdefault((betrayal.traitor, betrayal.victim), set()).update(betrayal.witnesses)
    return ((*pair, witnesses) for pair, witnesses in seen.items())


def betrayal_id(traitor: str, victim: str) -> str:
    return f"betrayal:{traitor}:{victim}"


def terms(party: Party, offer: Offer) -> str:
    maker, taker = party.characters[offer.character], party.characters[offer.to]

    def goods(holder: Character, loot: int, treasure: str | None) -> str:
        held = {t.id: t.name for t in holder.treasures}
        things = [f"{loot} LOOT"] if loot else []
        return listed(things + ([held.get(treasure, "a Treasure now gone")] if treasure else []))

    if offer.kind == "swap":
        gives = goods(maker, offer.loot, offer.treasure)
        what = f"{gives} for {goods(taker, offer.for_loot, offer.for_treasure)}"
    elif offer.kind == "reforge":
        what = "to reforge their bond"
    else:
        # Accepting takes the dice that the giver reported, so the terms must show them.
        faces = ", ".join(map(str, offer.faces or ()))
        reported = faces if offer.hits is None else counted(offer.hits, "hit")
        what = "their bond's re-roll" + (f" (reported: {reported})" if reported else "")
    return f"{maker.name} offers {taker.name} {what}."
