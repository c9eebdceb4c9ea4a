"""Rolling and re-rolling a pool, in a challenge or in PvP. Even faces are hits."""

from collections.abc import Mapping
from operator import not_
from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import limits, model
from domain.checks import Between, Length
from domain.dice import Roll, Throw
from domain.fields import CharacterRef, RealFaces, RealHits, Text
from domain.frozen import replace
from domain.games.speed_dungeon import bonds, offers
from domain.games.speed_dungeon.state import STATS, Offer, Party, Pool, Stat
from domain.games.speed_dungeon.versions import VERSIONS
from domain.names import counted, listed
from domain.play.act import Act
from domain.play.characters import TwoPlayers
from domain.play.versions import require
from domain.refusal import Refusal
from domain.senders import player_of


class Dice(model.Input):
    """A roll. With neither `faces` nor `hits`, the server rolls it."""

    dice: Annotated[int, Between(0, limits.DICE)]
    sides: Annotated[int, Between(2, limits.SIDES), Field(title="Sides on a die")] = 6
    faces: RealFaces = None
    hits: RealHits = None

    def throw(self, purpose: str) -> Throw:
        return Throw(purpose, self.dice, self.sides, self.faces, self.hits)


class PoolDice(Dice):
    """A character's roll, which may say the `stats` that its dice come from."""

    stats: Annotated[
        tuple[Stat, ...], Length(len(STATS)), Field(title="Stats used", exclude_if=not_)
    ] = ()


Rolls = Annotated[dict[CharacterRef, PoolDice], Length(limits.IN_A_CONTEST)]


class RollPool(PoolDice, model.Command):
    """Roll a character's pool."""

    type: Literal["roll"] = "roll"
    character: CharacterRef

    sender = player_of("character")


class Reroll(TwoPlayers):
    """Roll a whole pool again, with the character's own re-roll or one from another's bond."""

    type: Literal["reroll"] = "reroll"
    character: CharacterRef
    bond_from: Annotated[CharacterRef | None, Field(title="Whose bond gives the re-roll")] = None
    description: Annotated[Text | None, Field(title="What the bond is")] = None
    faces: RealFaces = None
    hits: RealHits = None

    sender = player_of("bond_from", "character")

    def counterpart(self) -> str | None:
        return self.character if self.bond_from else None


Command = RollPool | Reroll


class PoolRolled(model.Event):
    type: Literal["pool_rolled"] = "pool_rolled"
    character: str
    roll: Roll
    hits: int
    stats: Annotated[tuple[Stat, ...], Field(exclude_if=not_)] = ()


class PoolRerolled(model.Event):
    type: Literal["pool_rerolled"] = "pool_rerolled"
    character: str
    roll: Roll
    hits: int
    discarded: int
    bond_from: str | None = None


class RerollsRefilled(model.Event):
    type: Literal["rerolls_refilled"] = "rerolls_refilled"
    character: str
    rerolls: int


class RerollsLapsed(model.Event):
    type: Literal["rerolls_lapsed"] = "rerolls_lapsed"
    character: str
    why: Literal["left", "returned"]


Event = PoolRolled | PoolRerolled | RerollsRefilled | RerollsLapsed


def hits_of(roll: Roll) -> int:
    return roll.hits or sum(face % 2 == 0 for face in roll.faces or ())


def decide(act: Act[Party], command: Command) -> None:
    match command:
        case RollPool():
            _check_rolling(act.state)
            _check_pool(act, command.character, command)
            _roll(act, command.character, command, "pool")
        case Reroll():
            _ask_reroll(act, command)
        case _:
            assert_never(command)


def _check_rolling(party: Party) -> None:
    if not party.challenge and not party.pvp:
        raise Refusal("no_challenge", "No challenge is open.")
    if party.pvp and party.pvp.turn is not None:
        raise Refusal("pvp_begun", "The dice stand once the first PvP turn has come.")


def _check_pool(act: Act[Party], id: str, pool: PoolDice) -> None:
    party, dice = act.state, pool.dice
    character = party.able(id)
    if party.pvp and party.pvp.side_of(id) is None:
        raise Refusal("not_on_a_side", f"{character.name} is on no side.")
    if id in party.pools:
        raise Refusal("already_rolled", f"{character.name} has rolled. Only a re-roll replaces it.")
    most, using = character.full_pool, ""
    if stats := _used(pool):
        require(VERSIONS[act.version].names_stats)
        if empty := [stat for stat in stats if character.stats[stat].dice == 0]:
            raise Refusal("stat_at_zero", f"{character.name} has no {empty[0]} dice to roll.")
        most = sum(character.stats[stat].dice for stat in stats) + len(character.treasures)
        using = f" with {listed(stats)}"
    if dice > most:
        raise Refusal(
            "pool_too_large",
            f"{character.name} can roll at most {counted(most, 'die', 'dice')}{using}, not {dice}.",
            most=most,
        )


def _used(pool: PoolDice) -> tuple[Stat, ...]:
    return tuple(stat for stat in STATS if stat in pool.stats)


def check_all(act: Act[Party], rolls: Mapping[str, PoolDice]) -> None:
    for id, dice in rolls.items():
        _check_pool(act, id, dice)
        act.dice.check(dice.throw(id))


def roll_all(act: Act[Party], rolls: Mapping[str, PoolDice]) -> None:
    for id, dice in rolls.items():
        _roll(act, id, dice, f"pool:{id}")


def _roll(act: Act[Party], id: str, pool: PoolDice, purpose: str) -> None:
    roll = act.dice.roll(pool.throw(purpose))
    act.emit(PoolRolled(character=id, roll=roll, hits=hits_of(roll), stats=_used(pool)))


def _ask_reroll(act: Act[Party], command: Reroll) -> None:
    id, giver = command.character, command.bond_from
    if command.description:
        if not giver:
            raise Refusal("no_bond_named", "Say whose bond that describes.")
        bonds.call_on(act, giver, id, command.description)
    if not (giver and command.offer):
        reroll(act, id, giver, command.faces, command.hits)
        return
    _check_reroll(act, id, giver, command.faces, command.hits)
    offer = Offer(kind="reroll", character=giver, to=id)
    offers.make(act, replace(offer, faces=command.faces, hits=command.hits))


def _check_reroll(
    act: Act[Party], id: str, giver: str | None, faces: tuple[int, ...] | None, hits: int | None
) -> Throw:
    party = act.state
    _check_rolling(party)
    party.check_place("dungeon", "Re-rolling")
    character = party.able(id)
    if id not in party.pools:
        raise Refusal("not_rolled", f"{character.name} has not rolled yet.")
    if giver:
        bonds.call_on(act, giver, id, None)
        holder = party.able(giver)
        if not holder.bonds_charged or holder.bond(id).given:
            raise Refusal(
                "bond_spent",
                f"{holder.name} has no re-roll left to give {character.name} in this dungeon.",
            )
    elif character.rerolls == 0:
        raise Refusal("no_rerolls_left", f"{character.name} has no re-rolls left.")
    old = party.pools[id].roll
    throw = Throw("reroll", old.dice, old.sides, faces, hits)
    act.dice.check(throw)
    return throw


def reroll(
    act: Act[Party], id: str, giver: str | None, faces: tuple[int, ...] | None, hits: int | None
) -> None:
    roll = act.dice.roll(_check_reroll(act, id, giver, faces, hits))
    if giver:
        offers.close(act, lambda o: (o.kind, o.character, o.to) == ("reroll", giver, id))
        act.emit(bonds.BondRerollGiven(character=giver, other=id))
    discarded = act.state.pools[id].hits
    act.emit(
        PoolRerolled(
            character=id, roll=roll, hits=hits_of(roll), discarded=discarded, bond_from=giver
        )
    )


def lapse(act: Act[Party], id: str, why: Literal["left", "returned"]) -> None:
    character = act.state.characters[id]
    if character.rerolls or character.bonds_charged:
        act.emit(RerollsLapsed(character=id, why=why))


def evolve(party: Party, event: Event) -> Party:
    id, character = event.character, party.characters[event.character]
    match event:
        case PoolRolled():
            pool = Pool(event.roll, event.hits, event.stats)
            return replace(party, pools={**party.pools, id: pool})
        case PoolRerolled():
            pool = Pool(event.roll, event.hits, party.pools[id].stats)
            party = replace(party, pools={**party.pools, id: pool})
            if party.challenge:
                # The bid was made with hits that are gone.
                bids = {who: bid for who, bid in party.challenge.bids.items() if who != id}
                party = replace(party, challenge=replace(party.challenge, bids=bids))
            if event.bond_from:
                return party
            return party.with_characters(replace(character, rerolls=character.rerolls - 1))
        case RerollsRefilled():
            fresh = {other: replace(bond, given=False) for other, bond in character.bonds.items()}
            return party.with_characters(
                replace(character, rerolls=event.rerolls, bonds=fresh, bonds_charged=True)
            )
        case RerollsLapsed():
            return party.with_characters(replace(character, rerolls=0, bonds_charged=False))
        case _:
            assert_never(event)
