"""Attacks: the roll versus, the unaware target, and Luck's part in a tie or a damage die."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.dice import Roll, Throw
from domain.fields import GM_ONLY, CharacterRef, Name, RealFace, RealFaces
from domain.frozen import replace
from domain.games.dungeon_plungin import encounters, exhaustion, gear, inventory, npcs, rolls
from domain.games.dungeon_plungin.gear import Kind
from domain.games.dungeon_plungin.inventory import OwnItem
from domain.games.dungeon_plungin.npcs import DamageDie, FighterRef, NpcRef
from domain.games.dungeon_plungin.rolls import ONES, SIXES
from domain.games.dungeon_plungin.state import SLOTS_UNAWARE, Blow, Fighter, Item, Party
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM, player_of

UNAWARE_BONUS = 2
LUCK_BONUS = 2

Result = Literal["won", "lost", "tie", "both_fumbled", "both_shattered"]


class Assault(model.Command):
    """The base of both attacks. `die` is the attacker's damage die, should it be needed."""

    target: FighterRef
    unaware: Annotated[bool, GM_ONLY, Field(title="The target is unaware")] = False
    target_faces: Annotated[
        RealFaces, GM_ONLY, Field(title="The target's faces", description="if real")
    ] = None
    die: DamageDie = None
    target_die: Annotated[
        RealFace, GM_ONLY, Field(title="The target's damage die", description="if real")
    ] = None


class Attack(Assault, rolls.AbilityCall):
    """A character attacks: a roll versus, or a roll under against an unaware target."""

    type: Literal["attack"] = "attack"
    weapon: Annotated[
        OwnItem | None, Field(title="Weapon", description="blank for the one in hand")
    ] = None
    skill: Annotated[Name | None, GM_ONLY] = None

    sender = player_of("character")

    @classmethod
    def needs_gm(cls, given: Mapping[str, object]) -> bool:
        """Only the GM aims an attack at a character."""
        return super().needs_gm(given) or not npcs.is_npc(str(given.get("target")))


class NpcAttack(Assault):
    """An enemy or a henchman attacks: a roll versus, or a roll under against an unaware target."""

    type: Literal["npc_attack"] = "npc_attack"
    npc: Annotated[NpcRef, Field(title="NPC")]
    modifier: Annotated[rolls.Modifier, Field(title="Modifier (+ or −)")] = 0
    faces: RealFaces = None

    sender = GM


class BreakTie(rolls.LuckCall):
    """Test Luck to win a tied roll versus, or decline."""

    type: Literal["break_tie"] = "break_tie"

    sender = player_of("character")


class DealDamage(model.Command):
    """Roll the damage of a character's hit, after testing Luck for +2 if they choose to."""

    type: Literal["deal_damage"] = "deal_damage"
    character: CharacterRef
    test_luck: Annotated[bool, Field(title="Test Luck for +2 damage")] = False
    faces: RealFaces = None
    die: DamageDie = None

    sender = player_of("character")


Command = Attack | NpcAttack | BreakTie | DealDamage


class VersusRolled(model.Event):
    type: Literal["versus_rolled"] = "versus_rolled"
    attacker: Fighter
    target: Fighter
    roll: Roll
    total: int
    target_roll: Roll
    target_total: int
    result: Result


class UnawareAttacked(model.Event):
    type: Literal["unaware_attacked"] = "unaware_attacked"
    attacker: Fighter
    target: Fighter
    roll: Roll
    under: int
    hit: bool


class BlowReadied(model.Event):
    type: Literal["blow_readied"] = "blow_readied"
    blow: Blow


class TieSettled(model.Event):
    type: Literal["tie_settled"] = "tie_settled"
    character: str
    won: bool


class BlowStruck(model.Event):
    type: Literal["blow_struck"] = "blow_struck"
    character: str


Event = VersusRolled | UnawareAttacked | BlowReadied | TieSettled | BlowStruck


@dataclass(frozen=True)
class _Side:
    who: Fighter
    total: int
    weapon: Kind
    dice: Throw
    die: Throw
    item: Item | None = None
    skill: str | None = None


def decide(act: Act[Party], command: Command) -> None:
    match command:
        case Attack() | NpcAttack():
            _attack(act, command)
        case BreakTie():
            if not (blow := _readied(act.state, command.character)) or not blow.tied:
                raise Refusal("no_tie", "There is no tie of theirs to break.")
            won = rolls.test_luck(act, command, "tie")
            act.emit(TieSettled(character=command.character, won=won))
        case DealDamage():
            _deal(act, command)
        case _:
            assert_never(command)


def _readied(party: Party, id: str) -> Blow | None:
    party.able(id)
    return next((blow for blow in party.open_blows() if blow.striker.id == id), None)


def _side(
    party: Party, id: str, dice: Throw, die: Throw, item: str | None, skill: str | None
) -> _Side:
    if id not in party.characters:
        npc = party.npc(id)
        return _Side(party.fighter(id), npc.ability, npc.weapon, dice, die)
    character = party.here(id)
    held = character.item(item) if item else character.weapon
    if held and held.kind not in gear.ROWS:
        raise Refusal("not_a_weapon", f"{held.name} has no row in the damage tables.")
    weapon = held.kind if held else "unarmed"
    skill = skill or character.skill_named(f"{weapon} fighting") or weapon
    total = character.total(skill) - (held.damage if held else 0)
    return _Side(party.fighter(id), total, weapon, dice, die, held, skill)


def _check_chance(party: Party, id: str) -> bool:
    """Checks that it is this fighter's moment. True if they have earned an unaware target."""
    npc = party.npcs.get(id)
    name = npc.name if npc else party.able(id).name
    party.check_no_blow()
    if party.fight:
        party.check_turn(npc.token if npc else id, name)
        return False
    hostile = npc and not npc.henchman
    return encounters.check_opening(party, id, name, "noticed_first" if hostile else "drop")


def _attack(act: Act[Party], command: Attack | NpcAttack) -> None:
    party = act.state
    dice, die = Throw("attack", 2, faces=command.faces), rolls.one_die("damage", command.die)
    if isinstance(command, Attack):
        attacker = _side(party, command.character, dice, die, command.weapon, command.skill)
    else:
        attacker = _side(party, party.npc(command.npc).id, dice, die, None, None)
    dice = Throw("defence", 2, faces=command.target_faces)
    die = rolls.one_die("counter_damage", command.target_die)
    target = _side(party, command.target, dice, die, None, None)
    if attacker.who == target.who:
        raise Refusal("same_character", "Nobody attacks themselves.")
    poised = _check_chance(party, attacker.who.id)
    act.dice.check(attacker.dice, attacker.die, target.dice, target.die)
    bonus = rolls.bonus(act, command) if isinstance(command, Attack) else command.modifier
    attacker = replace(attacker, total=attacker.total + bonus)
    for id in (id for id in (attacker.who.id, target.who.id) if id in party.characters):
        exhaustion.get_up(act, id)
    victim = party.characters.get(target.who.id)
    helpless = victim and (victim.slots >= SLOTS_UNAWARE or victim.condition == "dying")
    if command.unaware or poised or helpless:
        _unaware(act, attacker, target)
    else:
        _versus(act, attacker, target)


def _unaware(act: Act[Party], attacker: _Side, target: _Side) -> None:
    roll = act.dice.roll(attacker.dice)
    hit = rolls.is_under(roll, attacker.total)
    act.emit(
        UnawareAttacked(
            attacker=attacker.who, target=target.who, roll=roll, under=attacker.total, hit=hit
        )
    )
    if hit:
        _hit(act, attacker, _blow(attacker, target, bonus=UNAWARE_BONUS))


def _result(ours: Roll, total: int, theirs: Roll, their_total: int) -> Result:
    if ours.faces == theirs.faces and ours.faces in (ONES, SIXES):
        return "both_fumbled" if ours.faces == ONES else "both_shattered"
    # Double six beats any total, and any total beats double one.
    one = ((ours.faces == SIXES) - (ours.faces == ONES), total)
    other = ((theirs.faces == SIXES) - (theirs.faces == ONES), their_total)
    return "tie" if one == other else "won" if one > other else "lost"


def _versus(act: Act[Party], attacker: _Side, target: _Side) -> None:
    ours, theirs = act.dice.roll(attacker.dice), act.dice.roll(target.dice)
    total, their_total = ours.total + attacker.total, theirs.total + target.total
    result = _result(ours, total, theirs, their_total)
    act.emit(
        VersusRolled(
            attacker=attacker.who,
            target=target.who,
            roll=ours,
            total=total,
            target_roll=theirs,
            target_total=their_total,
            result=result,
        )
    )
    sides = ((attacker, ours, target, theirs, "won"), (target, theirs, attacker, ours, "lost"))
    for side, roll, foe, foe_roll, winning in sides:
        blow = _blow(side, foe, bonus=int(foe_roll.faces == ONES), doubled=roll.faces == SIXES)
        if result == winning:
            _hit(act, side, blow)
        elif result == "both_fumbled":
            # Both land at once, so neither waits on a choice that death could take away.
            _land(act, blow, side.die)
        elif result == "both_shattered":
            _shatter(act, side)
        elif result == "tie" and side.who.id in act.state.characters:
            act.emit(BlowReadied(blow=blow.model_copy(update={"tied": True})))


def _blow(side: _Side, foe: _Side, *, bonus: int, doubled: bool = False) -> Blow:
    return Blow(striker=side.who, target=foe.who, weapon=side.weapon, bonus=bonus, doubled=doubled)


def _hit(act: Act[Party], side: _Side, blow: Blow) -> None:
    """A character's hit waits for their word on Luck, unless its die is already reported."""
    character = act.state.characters.get(side.who.id)
    if character:
        rolls.tick(act, character, side.skill)
    if character and not side.die.reported:
        act.emit(BlowReadied(blow=blow))
    else:
        _land(act, blow, side.die)


def _land(act: Act[Party], blow: Blow, die: Throw, luck: int = 0) -> None:
    target, bonus = blow.target.id, blow.bonus + luck
    npcs.strike(
        act, target, blow.weapon, die, bonus, "fight", striker=blow.striker, doubled=blow.doubled
    )


def _shatter(act: Act[Party], side: _Side) -> None:
    if side.item:
        inventory.lose(act, side.who.id, side.item, "shattered")
    elif side.who.name and side.weapon not in gear.NATURAL:
        act.emit(npcs.NpcDisarmed(npc=side.who.id, name=side.who.name))


def _deal(act: Act[Party], command: DealDamage) -> None:
    if not (blow := _readied(act.state, command.character)) or blow.tied:
        raise Refusal("no_hit", "There is no hit of theirs to roll damage for.")
    striker, die = act.state.characters[command.character], rolls.one_die("damage", command.die)
    act.dice.check(die)
    tests = command.test_luck or command.faces is not None
    lucky = tests and rolls.roll_luck(act, striker, "damage", command.faces).lucky
    act.emit(BlowStruck(character=striker.id))
    _land(act, blow, die, LUCK_BONUS if lucky else 0)


def evolve(party: Party, event: Event) -> Party:
    match event:
        case VersusRolled() | UnawareAttacked():
            party = encounters.opening_taken(party.turn_taken(), event.attacker.id)
            return replace(party, blows=())
        case BlowReadied():
            return replace(party, blows=(*party.blows, event.blow))
        case TieSettled() if event.won:
            own = (blow for blow in party.blows if blow.striker.id == event.character)
            return replace(party, blows=tuple(b.model_copy(update={"tied": False}) for b in own))
        case TieSettled() | BlowStruck():
            others = (blow for blow in party.blows if blow.striker.id != event.character)
            return replace(party, blows=tuple(others))
        case _:
            assert_never(event)
