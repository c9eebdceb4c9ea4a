"""Attacks: blows traded hand to hand, shots, grapples, and the unaware target."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from domain import model
from domain.checks import Between, Length
from domain.dice import Roll, Throw
from domain.fields import GM_ONLY, Name, RealFace, RealFaces, choices
from domain.frozen import replace
from domain.games.dungeon_plungin.character import exhaustion, rolls
from domain.games.dungeon_plungin.character.rolls import ONES, SIXES
from domain.games.dungeon_plungin.character.sheet import Item
from domain.games.dungeon_plungin.combat import blows, npcs, tactics, versus
from domain.games.dungeon_plungin.combat.npcs import DamageDie, FighterRef, NpcRef
from domain.games.dungeon_plungin.dungeon import encounters
from domain.games.dungeon_plungin.items import gear, hands, inventory
from domain.games.dungeon_plungin.items.gear import Kind
from domain.games.dungeon_plungin.items.inventory import OwnItem
from domain.games.dungeon_plungin.state import Blow, Fighter, Hold, Party
from domain.games.dungeon_plungin.versions import VERSIONS
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM, player_of

UNAWARE_BONUS = 2
IN_A_MELEE = 12


class Assault(model.Command):
    """The base of both attacks. `die` is the attacker's damage die, should it be needed."""

    target: FighterRef
    unaware: Annotated[bool, GM_ONLY, Field(title="The target is unaware")] = False
    grapple: Annotated[
        Hold | None,
        choices({"floor": "To floor them", "tackle": "To hurt them, and both go down"}),
    ] = None
    cover: Annotated[int, Between(0, 6), Field(title="The target's cover from a shot")] = 0
    melee: Annotated[
        tuple[FighterRef, ...],
        Length(IN_A_MELEE),
        GM_ONLY,
        Field(title="Others in the melee", description="a shot that hits lands on any of them"),
    ] = ()
    target_skill: versus.TargetSkill = None
    aim_faces: Annotated[
        RealFaces, Field(title="An aimed shot's second faces", description="if real")
    ] = None
    target_faces: versus.TargetFaces = None
    die: DamageDie = None
    target_die: Annotated[
        RealFace, GM_ONLY, Field(title="The target's damage die", description="if real")
    ] = None


class Attack(Assault, rolls.AbilityCall):
    """A character strikes, shoots or grapples: a roll versus, or under against the unaware."""

    type: Literal["attack"] = "attack"
    weapon: Annotated[
        OwnItem | None, Field(title="Weapon", description="blank for the one in hand")
    ] = None
    skill: Annotated[Name | None, GM_ONLY] = None
    untrained: rolls.Untrained = False

    sender = player_of("character")

    @classmethod
    def needs_gm(cls, given: Mapping[str, object]) -> bool:
        """Only the GM aims an attack at a character."""
        return super().needs_gm(given) or not npcs.is_npc(str(given.get("target")))


class NpcAttack(Assault):
    """An enemy or a henchman strikes, shoots or grapples, as a character does."""

    type: Literal["npc_attack"] = "npc_attack"
    npc: Annotated[NpcRef, Field(title="NPC")]
    modifier: Annotated[rolls.Modifier, Field(title="Modifier (+ or −)")] = 0
    faces: RealFaces = None

    sender = GM


Command = Attack | NpcAttack

Manner = Literal["shot", "grapple"]


class VersusRolled(model.Event):
    type: Literal["versus_rolled"] = "versus_rolled"
    attacker: Fighter
    target: Fighter
    manner: Manner | None = None
    roll: Roll
    total: int
    target_roll: Roll
    target_total: int
    result: versus.Result


class UnawareAttacked(model.Event):
    type: Literal["unaware_attacked"] = "unaware_attacked"
    attacker: Fighter
    target: Fighter
    manner: Manner | None = None
    roll: Roll
    under: int
    hit: bool


Event = VersusRolled | UnawareAttacked


@dataclass(frozen=True)
class _Side:
    who: Fighter
    total: int
    weapon: Kind
    die: Throw
    item: Item | None = None
    skill: str | None = None


def _side(
    act: Act[Party], id: str, die: Throw, item: str | None, skill: str | None, *, armed: bool = True
) -> _Side:
    party = act.state
    if id not in party.characters:
        npc = party.npc(id)
        total = npc.ability + party.posture(id).penalty
        return _Side(party.fighter(id), total, npc.weapon if armed else "unarmed", die)
    character = party.here(id)
    held = None if not armed else character.item(item) if item else character.weapon
    if held and not gear.is_weapon(held.kind):
        raise Refusal("not_a_weapon", f"{held.name} has no row in the damage tables.")
    ordinary = VERSIONS[act.version].reads_ordinary_names
    skill = skill or versus.weapon_skill(party, character, held, ordinary=ordinary)
    total = versus.fighting_total(party, character, held, skill)
    return _Side(party.fighter(id), total, held.kind if held else "unarmed", die, held, skill)


def _attacker(act: Act[Party], command: Command) -> _Side:
    die, armed = rolls.one_die("damage", command.die), not command.grapple
    if isinstance(command, NpcAttack):
        return _side(act, act.state.npc(command.npc).id, die, None, None, armed=armed)
    if not command.untrained:
        rolls.check_skill(act, act.state.here(command.character), command.skill)
    skill = command.skill or (None if armed else "Wrestling")
    return _side(act, command.character, die, command.weapon, skill, armed=armed)


def _target(act: Act[Party], command: Command, *, shot: bool) -> _Side:
    die, skill = rolls.one_die("counter_damage", command.target_die), command.target_skill
    target = _side(act, command.target, die, None, skill)
    if VERSIONS[act.version].limits_shooters and act.state.row(target.weapon).ranged:
        defender = act.state.characters.get(command.target)
        other = act.state.melee_weapon(defender) if defender else None
        target = _side(
            act, command.target, die, other.id if other else None, skill, armed=bool(other)
        )
    unarmed = versus.resistance(act, command.target, skill)
    if not shot:
        return target
    total = unarmed + command.cover + act.state.posture(command.target).penalty
    return replace(target, total=total, skill=skill)


def check_chance(party: Party, id: str) -> bool:
    """Checks that it is this fighter's moment. True if they have earned an unaware target."""
    party.check_moment(id)
    if party.fight:
        return False
    npc = party.npcs.get(id)
    name, hostile = (npc or party.characters[id]).name, npc and not npc.henchman
    return encounters.check_opening(party, id, name, "noticed_first" if hostile else "drop")


def _check_shot(party: Party, command: Command, shooter: str, *, shot: bool) -> None:
    if not shot and (command.cover or command.melee):
        raise Refusal("not_ranged", "Cover and a melee matter only to a shot.")
    if command.aim_faces is not None and not (shot and party.posture(shooter).aiming):
        raise Refusal("wrong_number_of_faces", "Only an aimed shot is rolled twice.")
    for id in command.melee:
        (party.here if id in party.characters else party.npc)(id)
    if shooter in command.melee:
        raise Refusal("same_character", "Nobody shoots into a melee that they are in.")


def decide(act: Act[Party], command: Command) -> None:
    party, attacker = act.state, _attacker(act, command)
    id = attacker.who.id
    shot = VERSIONS[act.version].shoots and party.row(attacker.weapon).ranged
    target = _target(act, command, shot=shot)
    if attacker.who == target.who:
        raise Refusal("same_character", "Nobody attacks themselves.")
    poised = check_chance(party, id)
    _check_shot(party, command, id, shot=shot)
    tactics.check_ammunition(act, id, attacker.item)
    attack, aim = Throw("attack", 2, faces=command.faces), Throw("aim", 2, faces=command.aim_faces)
    defence = Throw("defence", 2, faces=command.target_faces)
    act.dice.check(attack, aim, attacker.die, defence, target.die)
    bonus = rolls.bonus(act, command) if isinstance(command, Attack) else command.modifier
    attacker = replace(attacker, total=attacker.total + bonus)
    for each in (each for each in (id, target.who.id) if each in party.characters):
        exhaustion.get_up(act, each)
    roll = act.dice.roll(attack)
    if shot and party.posture(id).aiming:
        worse, roll = sorted((roll, act.dice.roll(aim)), key=lambda roll: roll.total)
        act.emit(tactics.AimUsed(fighter=attacker.who, discarded=worse))
    manner: Manner | None = "shot" if shot else "grapple" if command.grapple else None
    clash = _Clash(act, command, attacker, target, manner, roll)
    if command.unaware or poised or versus.is_helpless(party, target.who.id):
        clash.against_the_unaware()
    else:
        clash.against(act.dice.roll(defence))
    if shot and id in party.characters and (quiver := act.state.characters[id].ammunition):
        hands.use(act, id, quiver, in_passing=True)


@dataclass(frozen=True)
class _Clash:
    """An attack whose own dice have been thrown."""

    act: Act[Party]
    command: Command
    attacker: _Side
    target: _Side
    manner: Manner | None
    roll: Roll

    def against_the_unaware(self) -> None:
        under = self.attacker.total - self.command.cover
        hit = rolls.is_under(self.roll, under)
        self.act.emit(
            UnawareAttacked(
                attacker=self.attacker.who,
                target=self.target.who,
                manner=self.manner,
                roll=self.roll,
                under=under,
                hit=hit,
            )
        )
        if hit:
            self._hit(self.attacker, self._blow(UNAWARE_BONUS))

    def against(self, theirs: Roll) -> None:
        act, attacker, target = self.act, self.attacker, self.target
        total, their_total = self.roll.total + attacker.total, theirs.total + target.total
        result = versus.result(self.roll, total, theirs, their_total)
        act.emit(
            VersusRolled(
                attacker=attacker.who,
                target=target.who,
                manner=self.manner,
                roll=self.roll,
                total=total,
                target_roll=theirs,
                target_total=their_total,
                result=result,
            )
        )
        shot, fumbled = self.manner == "shot", int(theirs.faces == ONES)
        if result == "won":
            self._hit(attacker, self._blow(fumbled))
        elif result == "lost" and shot:
            self._tick(target)
        elif result == "lost":
            self._hit(target, self._counter(theirs))
        elif result == "tie":
            ties = [self._blow(fumbled)] if attacker.who.id in act.state.characters else []
            if target.who.id in act.state.characters and not shot:
                ties.append(self._counter(theirs))
            for blow in ties:
                act.emit(blows.BlowReadied(blow=blow.model_copy(update={"tied": True})))
        elif result == "both_fumbled" and not shot:
            # Both land at once, so neither waits on a choice that death could take away.
            blows.land(act, self._blow(fumbled).model_copy(update={"hold": None}), attacker.die)
            blows.land(act, self._counter(theirs), target.die)
        elif result == "both_shattered" and not self.manner:
            _shatter(act, attacker)
            _shatter(act, target)

    def _blow(self, bonus: int) -> Blow:
        party, striker, struck = self.act.state, self.attacker.who, self.target.who
        if self.command.melee:
            melee = dict.fromkeys((struck.id, *self.command.melee), 1)
            struck = party.fighter(self.act.dice.draw("melee", melee).token)
        return Blow(
            striker=striker,
            target=struck,
            weapon=self.attacker.weapon,
            bonus=bonus + party.posture(striker.id).penalty,
            doubled=self.roll.faces == SIXES and not self.command.grapple,
            hold=self.command.grapple,
        )

    def _counter(self, theirs: Roll) -> Blow:
        fumbled, grappled = self.roll.faces == ONES, self.manner == "grapple"
        return Blow(
            striker=self.target.who,
            target=self.attacker.who,
            weapon=self.target.weapon,
            bonus=(fumbled and not grappled) + self.act.state.posture(self.target.who.id).penalty,
            doubled=theirs.faces == SIXES or (fumbled and grappled),
        )

    def _tick(self, side: _Side) -> None:
        if character := self.act.state.characters.get(side.who.id):
            rolls.tick(self.act, character, side.skill)

    def _hit(self, side: _Side, blow: Blow) -> None:
        self._tick(side)
        blows.throw_down(self.act, blow)
        if blow.hold and self.roll.faces == SIXES:
            roll = self.act.dice.roll(Throw("knockout", 1))
            self.act.emit(tactics.KnockedOut(fighter=blow.target, roll=roll, rounds=roll.total))
        blows.deliver(self.act, blow, side.die)


def _shatter(act: Act[Party], side: _Side) -> None:
    if side.item:
        inventory.lose(act, side.who.id, side.item, "shattered")
    elif side.who.name and side.weapon not in gear.NATURAL:
        act.emit(npcs.NpcDisarmed(npc=side.who.id, name=side.who.name))


def chance_taken(party: Party, id: str) -> Party:
    return replace(encounters.opening_taken(party.turn_taken(id), id), blows=())


def evolve(party: Party, event: Event) -> Party:
    return chance_taken(party, event.attacker.id)
