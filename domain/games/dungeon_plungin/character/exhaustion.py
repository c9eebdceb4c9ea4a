"""What a fight takes out of you: Exhaustion, Dungeon Fatigue, and the rest that mends it."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.fields import Amount, CharacterRef, Count
from domain.frozen import replace
from domain.games.dungeon_plungin.character import rolls
from domain.games.dungeon_plungin.state import Party
from domain.games.dungeon_plungin.versions import VERSIONS
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM, player_of

TURNS_A_DEGREE = 2


class RollExhaustion(rolls.AbilityCall):
    """After a fight, roll under Ability and Constitutional Fortitude or become Exhausted."""

    type: Literal["roll_exhaustion"] = "roll_exhaustion"

    sender = player_of("character")


class Rest(model.Command):
    """Sit one character down, or all the Exhausted: two Dungeon Turns remove a degree."""

    type: Literal["rest"] = "rest"
    character: Annotated[
        CharacterRef | None, Field(title="Character", description="blank for all the Exhausted")
    ] = None

    sender = player_of("character")


class StopResting(model.Command):
    """Get one character up, or everyone. An unfinished degree is lost."""

    type: Literal["stop_resting"] = "stop_resting"
    character: Annotated[
        CharacterRef | None, Field(title="Character", description="blank for everyone")
    ] = None

    sender = player_of("character")


class Therapy(model.Command):
    """Record the therapy that removes degrees of Dungeon Fatigue."""

    type: Literal["therapy"] = "therapy"
    character: CharacterRef
    degrees: Amount = 1
    price: Count = 0

    sender = GM


Command = RollExhaustion | Rest | StopResting | Therapy


class BreathCaught(model.Event):
    type: Literal["breath_caught"] = "breath_caught"
    character: str


class RollStillOwed(model.Event):
    """It follows an event that under the first rules let them off."""

    type: Literal["roll_still_owed"] = "roll_still_owed"
    character: str
    rolls: int


class Exhausted(model.Event):
    type: Literal["exhausted"] = "exhausted"
    character: str
    degrees: int
    cause: Literal["fight", "escape"]


class Fatigued(model.Event):
    type: Literal["fatigued"] = "fatigued"
    character: str


class Energized(model.Event):
    type: Literal["energized"] = "energized"
    character: str


class RestBegan(model.Event):
    type: Literal["rest_began"] = "rest_began"
    character: str


class TurnRested(model.Event):
    type: Literal["turn_rested"] = "turn_rested"
    character: str
    recovered: bool


class RestDisturbed(model.Event):
    type: Literal["rest_disturbed"] = "rest_disturbed"
    character: str


class RestEnded(model.Event):
    type: Literal["rest_ended"] = "rest_ended"
    character: str


class FatigueTreated(model.Event):
    type: Literal["fatigue_treated"] = "fatigue_treated"
    character: str
    degrees: int
    price: int


Event = (
    BreathCaught
    | RollStillOwed
    | Exhausted
    | Fatigued
    | Energized
    | RestBegan
    | TurnRested
    | RestDisturbed
    | RestEnded
    | FatigueTreated
)


def decide(act: Act[Party], command: Command) -> None:
    party = act.state
    match command:
        case RollExhaustion():
            _roll(act, command)
        case Rest():
            party.delving()
            party.check_no_fight()
            meant = [party.active(command.character)] if command.character else party.standing()
            if not (weary := [c for c in meant if c.exhaustion and not c.resting]):
                raise Refusal("not_exhausted", "Rest is for the Exhausted who are still up.")
            for character in weary:
                act.emit(RestBegan(character=character.id))
        case StopResting():
            meant = [party.living(command.character)] if command.character else party.at_hand()
            if not any(character.resting for character in meant):
                raise Refusal("not_resting", "There is no such rest to stop.")
            for character in meant:
                get_up(act, character.id)
        case Therapy():
            patient, degrees = party.living(command.character), command.degrees
            if degrees > patient.fatigue:
                raise Refusal(
                    "not_fatigued",
                    f"{patient.name}'s Dungeon Fatigue is {patient.fatigue}, not {degrees}.",
                )
            patient.check_coins(command.price)
            act.emit(FatigueTreated(character=patient.id, degrees=degrees, price=command.price))
        case _:
            assert_never(command)


def _roll(act: Act[Party], command: RollExhaustion) -> None:
    id = command.character
    act.state.check_no_fight()
    rolled = rolls.roll_under(act, command, "exhaustion", "Constitutional Fortitude")
    if rolled.roll.faces == rolls.SIXES:
        act.emit(Fatigued(character=id))
    elif rolled.roll.faces == rolls.ONES:
        act.emit(Energized(character=id))
    elif not rolled.success:
        act.emit(Exhausted(character=id, degrees=1, cause="fight"))
    if owed := act.state.characters[id].winded:
        act.emit(BreathCaught(character=id))
        keep_owed(act, id, owed - 1)


def keep_owed(act: Act[Party], id: str, rolls: int) -> None:
    if rolls and VERSIONS[act.version].limits_players:
        act.emit(RollStillOwed(character=id, rolls=rolls))


def get_up(act: Act[Party], id: str) -> None:
    if act.state.characters[id].resting:
        act.emit(RestEnded(character=id))


def pass_turn(act: Act[Party]) -> None:
    for character in (c for c in act.state.at_hand() if c.resting):
        recovered = character.rest_turns + 1 == TURNS_A_DEGREE
        if character.exhaustion:
            act.emit(TurnRested(character=character.id, recovered=recovered))
        if not act.state.characters[character.id].exhaustion:
            get_up(act, character.id)


def disturb(act: Act[Party]) -> None:
    for character in act.state.at_hand():
        if character.rest_turns:
            act.emit(RestDisturbed(character=character.id))


def evolve(party: Party, event: Event) -> Party:
    who = party.characters[event.character]
    match event:
        case BreathCaught():
            who = replace(who, winded=0)
        case RollStillOwed():
            who = replace(who, winded=event.rolls)
        case Exhausted():
            who = replace(who, exhaustion=who.exhaustion + event.degrees)
        case Fatigued():
            who = replace(who, fatigue=who.fatigue + 1)
        case Energized():
            who = replace(who, energized=True)
        case RestBegan():
            who = replace(who, resting=True)
        case TurnRested():
            turns = 0 if event.recovered else who.rest_turns + 1
            who = replace(who, rest_turns=turns, exhaustion=who.exhaustion - event.recovered)
        case RestDisturbed():
            who = replace(who, rest_turns=0)
        case RestEnded():
            who = replace(who, resting=False, rest_turns=0)
        case FatigueTreated():
            who = replace(who, fatigue=who.fatigue - event.degrees).with_coins(-event.price)
        case _:
            assert_never(event)
    return party.with_characters(who)
