"""Stamina and Luck lost and regained: food, sleep, healing, dying and death."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.dice import Roll, Throw
from domain.fields import CharacterRef, Count, RealFace, RealFaces, Text
from domain.frozen import replace
from domain.games.dungeon_plungin.character import exhaustion, rolls
from domain.games.dungeon_plungin.character.sheet import Character, Condition
from domain.games.dungeon_plungin.dungeon import light
from domain.games.dungeon_plungin.items import inventory
from domain.games.dungeon_plungin.state import Party
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM, player_of

MEALS_A_DAY = 3

Cause = Literal[
    "door", "token", "harm", "fight", "escape", "provision", "sleep", "healing", "revival", "spell"
]
Fate = Literal["stamina", "end_of_round", "not_revived", "treasure", "gm"]


class Eat(model.Command):
    """Eat a provision for 1d6 Stamina, three times a day at most."""

    type: Literal["eat"] = "eat"
    character: CharacterRef
    face: RealFace = None

    sender = player_of("character")


class Sleep(model.Command):
    """Eight hours' sleep, for one or for all: 2d6 Stamina, 2d6 Luck, and no more Exhaustion."""

    type: Literal["sleep"] = "sleep"
    character: Annotated[
        CharacterRef | None, Field(title="Character", description="blank for everyone")
    ] = None
    faces: RealFaces = None

    sender = GM


class Heal(model.Command):
    """Restore Stamina or Luck by a spell, a potion or a shrine, up to the maximum."""

    type: Literal["heal"] = "heal"
    character: CharacterRef
    stamina: Count = 0
    luck: Count = 0

    sender = GM


class Revive(rolls.AbilityCall):
    """Roll under Healing to bring a dying friend to 1 Stamina. Outside a fight it is one try."""

    type: Literal["revive"] = "revive"
    patient: CharacterRef

    sender = player_of("character")


class DeclareDead(model.Command):
    """Record a death that no roll decides, such as that of someone dying with no help near."""

    type: Literal["declare_dead"] = "declare_dead"
    character: CharacterRef
    reason: Text | None = None

    sender = GM
    mark = "ruling"


Command = Eat | Sleep | Heal | Revive | DeclareDead


class StaminaChanged(model.Event):
    type: Literal["stamina_changed"] = "stamina_changed"
    character: str
    by: int
    cause: Cause
    # The token that did it.
    name: str | None = None
    roll: Roll | None = None


class LuckChanged(model.Event):
    type: Literal["luck_changed"] = "luck_changed"
    character: str
    by: int
    cause: Cause
    roll: Roll | None = None


class Slept(model.Event):
    type: Literal["slept"] = "slept"
    character: str
    exhaustion: int


class RevivalTried(model.Event):
    type: Literal["revival_tried"] = "revival_tried"
    character: str
    patient: str


class ConditionChanged(model.Event):
    type: Literal["condition_changed"] = "condition_changed"
    character: str
    condition: Condition
    cause: Fate


Event = StaminaChanged | LuckChanged | Slept | RevivalTried | ConditionChanged


def decide(act: Act[Party], command: Command) -> None:
    match command:
        case Eat():
            _eat(act, act.state.able(command.character), command.face)
        case Sleep():
            _sleep(act, command)
        case Heal():
            patient = act.state.living(command.character)
            stamina = min(command.stamina, patient.max_stamina - patient.stamina)
            luck = min(command.luck, patient.max_luck - patient.luck)
            if not stamina and not luck:
                raise Refusal(
                    "nothing_to_restore", f"That would restore nothing to {patient.name}."
                )
            if luck:
                act.emit(LuckChanged(character=patient.id, by=luck, cause="healing"))
            if stamina:
                change_stamina(act, patient.id, stamina, "healing")
        case Revive():
            _revive(act, command)
        case DeclareDead():
            die(act, act.state.living(command.character).id, "gm")
        case _:
            assert_never(command)


def _eat(act: Act[Party], eater: Character, face: int | None) -> None:
    act.state.check_no_fight()
    if not eater.provisions:
        raise Refusal("no_provisions", f"{eater.name} has no provisions.")
    if eater.meals >= MEALS_A_DAY:
        raise Refusal("eaten_enough", f"{eater.name} has had {MEALS_A_DAY} meals since sleeping.")
    if eater.stamina == eater.max_stamina:
        raise Refusal("nothing_to_restore", f"{eater.name} has all {eater.stamina} Stamina.")
    roll = act.dice.roll(rolls.one_die("provision", face))
    inventory.use_provisions(act, eater.id, 1, eaten=True)
    regained = min(roll.total, eater.max_stamina - eater.stamina)
    change_stamina(act, eater.id, regained, "provision", roll=roll)


def _sleep(act: Act[Party], command: Sleep) -> None:
    act.state.check_no_fight()
    sleepers = [act.state.able(command.character)] if command.character else act.state.standing()
    if not sleepers:
        raise Refusal("nobody_here", "Nobody here is able to sleep.")
    throws = [Throw(f"sleep_{of}:{c.id}", 2) for c in sleepers for of in ("stamina", "luck")]
    rolled = rolls.share_out(act, throws, command.faces)
    for sleeper, stamina, luck in zip(sleepers, rolled[::2], rolled[1::2], strict=True):
        act.emit(Slept(character=sleeper.id, exhaustion=sleeper.exhaustion))
        exhaustion.keep_owed(act, sleeper.id, sleeper.winded)
        regained = min(stamina.total, sleeper.max_stamina - sleeper.stamina)
        change_stamina(act, sleeper.id, regained, "sleep", roll=stamina)
        regained = min(luck.total, sleeper.max_luck - sleeper.luck)
        act.emit(LuckChanged(character=sleeper.id, by=regained, cause="sleep", roll=luck))


def _revive(act: Act[Party], command: Revive) -> None:
    party = act.state
    helper, patient = party.able(command.character), party.living(command.patient)
    if patient.condition != "dying":
        raise Refusal("not_dying", f"{patient.name} has {patient.stamina} Stamina.")
    rolls.check_reach(act, helper.id, patient.id)
    if party.fight:
        party.check_turn(helper.id, helper.name)
    act.emit(RevivalTried(character=helper.id, patient=patient.id))
    if rolls.roll_under(act, command, "revive", "Healing").success:
        change_stamina(act, patient.id, 1, "revival")
    elif not party.fight:
        die(act, patient.id, "not_revived")


def change_stamina(
    act: Act[Party],
    id: str,
    by: int,
    cause: Cause,
    *,
    name: str | None = None,
    roll: Roll | None = None,
) -> None:
    act.emit(StaminaChanged(character=id, by=by, cause=cause, name=name, roll=roll))
    settle(act, id)


def settle(act: Act[Party], id: str) -> None:
    """Records what follows from a character's new Stamina."""
    character = act.state.characters[id]
    condition: Condition = "able" if character.stamina else "dying"
    if character.dead:
        return
    if character.stamina < 0:
        die(act, id, "stamina")
    elif condition != character.condition:
        act.emit(ConditionChanged(character=id, condition=condition, cause="stamina"))


def die(act: Act[Party], id: str, cause: Fate) -> None:
    act.emit(ConditionChanged(character=id, condition="dead", cause=cause))
    light.douse(act, id)


def end_round(act: Act[Party]) -> None:
    for character in act.state.at_hand():
        if character.condition == "dying":
            die(act, character.id, "end_of_round")


def evolve(party: Party, event: Event) -> Party:
    character = party.characters[event.character]
    match event:
        case StaminaChanged():
            character = replace(character, stamina=character.stamina + event.by)
        case LuckChanged():
            character = replace(character, luck=character.luck + event.by)
        case Slept():
            character = replace(character, exhaustion=character.exhaustion - event.exhaustion)
            character = replace(character, meals=0, slept=True, advanced=False, winded=0)
            character = replace(character, resting=False, rest_turns=0)
        case RevivalTried():
            return party.turn_taken(character.id)
        case ConditionChanged():
            character = replace(character, condition=event.condition)
            character = replace(character, resting=False, rest_turns=0, noisy=False)
            if event.condition == "dead":
                if character.inside and (delve := party.delve):
                    party = party.with_delve(replace(delve, fallen=delve.fallen | {character.id}))
                character = replace(character, dead=True, inside=False, winded=0)
                character = replace(
                    character, escape_face=None, finds={}, proposed=None, aftermath=None
                )
        case _:
            assert_never(event)
    return party.with_characters(character)
