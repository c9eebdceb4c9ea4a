"""Encounters: the noise that brings them, who notices whom, and how far off."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.dice import Roll, Throw
from domain.fields import CharacterRef, RealFaces, choices
from domain.frozen import replace
from domain.games.dungeon_plungin.character import exhaustion, rolls
from domain.games.dungeon_plungin.character.sheet import Character
from domain.games.dungeon_plungin.state import Encounter, Party, Surprise
from domain.names import listed
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM, player_of

Pick = Literal["front", "least_lucky", "luckiest", "random"]
Cause = Literal["end_of_round", "noise", "gm"]


class MarkNoisy(model.Command):
    """Mark a character as noisy, or as quiet again."""

    type: Literal["mark_noisy"] = "mark_noisy"
    character: CharacterRef
    noisy: bool = True

    sender = GM


class Listen(rolls.AbilityCall):
    """Roll under Awareness to hear something. Nobody can while someone is noisy."""

    type: Literal["listen"] = "listen"

    sender = player_of("character")


class TestNoise(rolls.LuckCall):
    """The noisiest of a loud party tests Luck, or there is an encounter."""

    type: Literal["test_noise"] = "test_noise"

    sender = player_of("character")


class TakeLead(model.Command):
    """Walk in front."""

    type: Literal["take_lead"] = "take_lead"
    character: CharacterRef

    sender = player_of("character")


class CheckSurprise(model.Command):
    """Test someone's Luck for who notices whom. The same roll gives the distance."""

    type: Literal["check_surprise"] = "check_surprise"
    character: Annotated[CharacterRef | None, Field(title="Who tests Luck")] = None
    pick: Annotated[
        Pick,
        Field(title="Or choose"),
        choices(
            {
                "front": "Whoever leads",
                "least_lucky": "The least lucky",
                "luckiest": "The luckiest",
                "random": "Someone at random",
            }
        ),
    ] = "front"
    sneaky: Annotated[bool, Field(title="The creature is sneaky")] = False
    waive_distance: Annotated[bool, Field(title="Leave the distance out")] = False
    may_pass_by: Annotated[bool, Field(title="If lucky, the creature passes by")] = False
    decline: Annotated[bool, Field(title="Decline the test, and count as unlucky")] = False
    faces: RealFaces = None

    sender = GM


class TestAwareness(rolls.AbilityCall):
    """With the drop and in reach, roll under Awareness to earn an attack on an unaware target."""

    type: Literal["test_awareness"] = "test_awareness"

    sender = GM


class EndEncounter(model.Command):
    """The encounter is talked through or sneaked past, and its enemies are gone."""

    type: Literal["end_encounter"] = "end_encounter"

    sender = GM


Command = MarkNoisy | Listen | TestNoise | TakeLead | CheckSurprise | TestAwareness | EndEncounter


class NoiseMarked(model.Event):
    type: Literal["noise_marked"] = "noise_marked"
    character: str
    noisy: bool


class LeadTaken(model.Event):
    type: Literal["lead_taken"] = "lead_taken"
    character: str


class EncounterBegan(model.Event):
    type: Literal["encounter_began"] = "encounter_began"
    cause: Cause


class SurpriseChecked(model.Event):
    type: Literal["surprise_checked"] = "surprise_checked"
    character: str
    surprise: Surprise
    distance: int | None = None
    # Rolled for the distance alone, when the test of Luck was declined.
    roll: Roll | None = None


class MomentTested(model.Event):
    type: Literal["moment_tested"] = "moment_tested"
    character: str
    seized: bool


class EncounterEnded(model.Event):
    type: Literal["encounter_ended"] = "encounter_ended"


Event = NoiseMarked | LeadTaken | EncounterBegan | SurpriseChecked | MomentTested | EncounterEnded


def decide(act: Act[Party], command: Command) -> None:
    party = act.state
    match command:
        case MarkNoisy():
            character = party.here(command.character)
            act.emit(NoiseMarked(character=character.id, noisy=command.noisy))
        case Listen():
            party.active(command.character)
            if noisy := [c.name for c in party.at_hand() if c.noisy]:
                raise Refusal("too_noisy", f"Nobody can listen over the noise of {listed(noisy)}.")
            rolls.roll_under(act, command, "listen", "Awareness")
        case TestNoise():
            party.active(command.character)
            party.check_no_fight()
            if not rolls.test_luck(act, command, "noise"):
                begin(act, "noise")
        case TakeLead():
            act.emit(LeadTaken(character=party.active(command.character).id))
        case CheckSurprise():
            _check_surprise(act, command)
        case TestAwareness():
            character = party.active(command.character)
            party.check_no_fight()
            if check_opening(party, character.id, character.name, "drop"):
                raise Refusal("opening_used", f"{character.name} has already earned the attack.")
            seized = rolls.roll_under(act, command, "awareness", "Awareness").success
            act.emit(MomentTested(character=character.id, seized=seized))
        case EndEncounter():
            party.check_no_fight()
            if not is_open(party):
                raise Refusal("no_encounter", "There is no encounter to end.")
            act.emit(EncounterEnded())
        case _:
            assert_never(command)


def is_open(party: Party) -> bool:
    return bool(party.encounter) or bool(party.enemies())


def begin(act: Act[Party], cause: Cause) -> None:
    act.emit(EncounterBegan(cause=cause))
    exhaustion.disturb(act)


def move_on(act: Act[Party]) -> None:
    if act.state.encounter:
        act.emit(EncounterEnded())


def check_opening(party: Party, id: str, name: str, needs: Surprise) -> bool:
    """Checks that this fighter may act before the stack forms. True if the foe is unaware."""
    if not party.encounter or party.encounter.surprise != needs:
        raise Refusal("no_drop", f"{name} does not have the drop on anyone. Start the fight.")
    if id in party.encounter.opened:
        raise Refusal("opening_used", f"{name} has had their one chance. Start the fight.")
    party.check_unboarded()
    return id in party.encounter.poised


def _tester(act: Act[Party], command: CheckSurprise) -> Character:
    party = act.state
    if command.character:
        return party.active(command.character)
    if not (standing := party.standing()):
        raise Refusal("nobody_here", "Nobody here is able to test their Luck.")
    match command.pick:
        case "front":
            return standing[0]
        case "least_lucky":
            return min(standing, key=lambda c: c.luck)
        case "luckiest":
            return max(standing, key=lambda c: c.luck)
        case "random":
            return party.characters[act.dice.draw("tester", {c.id: 1 for c in standing}).token]
        case _:
            assert_never(command.pick)


def _check_surprise(act: Act[Party], command: CheckSurprise) -> None:
    act.state.check_no_fight()
    throw = Throw("distance", 2, faces=command.faces)
    act.dice.check(throw)
    tester = _tester(act, command)
    if not act.state.encounter or act.state.encounter.surprise:
        begin(act, "gm")
    roll: Roll | None
    if command.decline:
        act.emit(rolls.LuckDeclined(character=tester.id, stake="surprise"))
        lucky, roll = False, None if command.waive_distance else act.dice.roll(throw)
    else:
        tested = rolls.roll_luck(act, tester, "surprise", command.faces)
        lucky, roll = tested.lucky, tested.roll
    surprise: Surprise
    if lucky:
        surprise = "passed_by" if command.may_pass_by else "drop"
    else:
        surprise = "noticed_first" if command.sneaky or not tester.luck else "noticed"
    distance = None
    if roll and not command.waive_distance:
        distance = 0 if roll.faces == rolls.ONES else roll.total * (2 if tester.luck else 1)
    act.emit(
        SurpriseChecked(
            character=tester.id,
            surprise=surprise,
            distance=distance,
            roll=roll if command.decline else None,
        )
    )
    if surprise == "passed_by":
        act.emit(EncounterEnded())


def opening_taken(party: Party, id: str) -> Party:
    if not (met := party.encounter) or party.fight:
        return party
    return replace(
        party, encounter=replace(met, opened=met.opened | {id}, poised=met.poised - {id})
    )


def cleared(party: Party) -> Party:
    henchmen = {id: npc for id, npc in party.npcs.items() if npc.henchman}
    return replace(party, encounter=None, npcs=henchmen, blows=(), postures={}, met=())


def evolve(party: Party, event: Event) -> Party:
    match event:
        case NoiseMarked():
            character = party.characters[event.character]
            return party.with_characters(replace(character, noisy=event.noisy))
        case LeadTaken():
            return replace(party, leader=event.character)
        case EncounterBegan():
            return replace(party, encounter=Encounter())
        case SurpriseChecked():
            return replace(party, encounter=Encounter(event.surprise, event.distance))
        case MomentTested():
            if not event.seized:
                return opening_taken(party, event.character)
            met = party.encounter or Encounter()
            return replace(party, encounter=replace(met, poised=met.poised | {event.character}))
        case EncounterEnded():
            return cleared(party)
        case _:
            assert_never(event)
