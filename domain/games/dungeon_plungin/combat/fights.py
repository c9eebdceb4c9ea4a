"""Fights: the combat stack, its rounds, and the fight that was played on paper."""

from collections import Counter
from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import limits, model
from domain.checks import Length
from domain.dice import Source
from domain.fields import REAL_DICE, CharacterRef, Count, Label, Ref, Text
from domain.frozen import replace
from domain.games.dungeon_plungin.character import exhaustion, health, rolls
from domain.games.dungeon_plungin.dungeon import encounters
from domain.games.dungeon_plungin.state import END_OF_ROUND, ENEMY, Fight, Fighter, Party
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM

TOKENS_EACH = 2

InitiativeRef = Annotated[Label, Ref("initiative")]
Losses = Annotated[dict[CharacterRef, Count], Length(limits.IN_A_CONTEST)]


class StartFight(model.Command):
    """Form the combat stack from everyone who is here."""

    type: Literal["start_fight"] = "start_fight"

    sender = GM


class DrawInitiative(model.Command):
    """Draw from the combat stack, or report the token: a name, `enemy` or `end_of_round`."""

    type: Literal["draw_initiative"] = "draw_initiative"
    token: Annotated[InitiativeRef | None, REAL_DICE] = None

    sender = GM


class EndFight(model.Command):
    """End the fight, whoever is left. Each fighter then rolls for Exhaustion."""

    type: Literal["end_fight"] = "end_fight"

    sender = GM


class RecordFight(model.Command):
    """Record only the result of a fight played on paper: the Stamina and Luck that each lost."""

    type: Literal["record_fight"] = "record_fight"
    title: Text | None = None
    fighters: Annotated[tuple[CharacterRef, ...], Length(limits.IN_A_CONTEST)] = ()
    stamina: Annotated[Losses | None, Field(title="Stamina lost")] = None
    luck: Annotated[Losses | None, Field(title="Luck lost")] = None

    sender = GM


Command = StartFight | DrawInitiative | EndFight | RecordFight


class FightBegan(model.Event):
    type: Literal["fight_began"] = "fight_began"
    on_paper: bool
    title: str | None = None


class FightJoined(model.Event):
    type: Literal["fight_joined"] = "fight_joined"
    character: str
    tokens: int


class RoundBegan(model.Event):
    type: Literal["round_began"] = "round_began"
    round: int
    stack: dict[str, int]


class InitiativeDrawn(model.Event):
    type: Literal["initiative_drawn"] = "initiative_drawn"
    token: str
    source: Source
    # The character or henchman whose turn it is.
    fighter: Fighter | None = None
    # False for the token of someone who has fallen, left or is knocked out, and for End of Round.
    acts: bool


class FightEnded(model.Event):
    type: Literal["fight_ended"] = "fight_ended"
    # Those who live to roll for Exhaustion.
    fighters: tuple[str, ...]


Event = FightBegan | FightJoined | RoundBegan | InitiativeDrawn | FightEnded


def decide(act: Act[Party], command: Command) -> None:
    party = act.state
    match command:
        case StartFight():
            party.check_no_fight()
            party.check_anyone()
            party.check_unboarded()
            party.check_no_blow()
            act.emit(FightBegan(on_paper=False))
            _begin_round(act)
        case DrawInitiative():
            _draw(act, command.token)
        case EndFight():
            end(act)
        case RecordFight():
            _record(act, command)
        case _:
            assert_never(command)


def _join(act: Act[Party], id: str) -> None:
    energized = act.state.characters[id].energized
    exhaustion.get_up(act, id)
    if energized:
        act.emit(rolls.EnergySpent(character=id, on="fight"))
    act.emit(FightJoined(character=id, tokens=TOKENS_EACH + energized))


def _begin_round(act: Act[Party]) -> None:
    for character in act.state.at_hand():
        if character.id not in act.state.fighting().fighters:
            _join(act, character.id)
    fight = act.state.fighting()
    stack = Counter({c.id: fight.fighters[c.id] for c in act.state.at_hand()})
    for npc in act.state.npcs.values():
        stack[npc.token] += npc.initiative
    act.emit(RoundBegan(round=fight.round + 1, stack={**stack, END_OF_ROUND: 1}))


def _draw(act: Act[Party], reported: str | None) -> None:
    party, fight = act.state, act.state.fighting()
    party.check_anyone()
    party.check_no_blow()
    if reported and not fight.stack.get(reported):
        raise Refusal("token_not_in_stack", "No such token is left in the combat stack.")
    draw = act.dice.draw("initiative", fight.stack, reported)
    token = draw.token
    acts = bool(party.actors(token))
    fighter = None if token in (ENEMY, END_OF_ROUND) else party.fighter(token)
    act.emit(InitiativeDrawn(token=token, source=draw.source, fighter=fighter, acts=acts))
    if token == END_OF_ROUND:
        health.end_round(act)
        if act.state.at_hand():
            _begin_round(act)


def end(act: Act[Party]) -> None:
    party = act.state
    living = (id for id in party.fighting().fighters if not party.characters[id].dead)
    act.emit(FightEnded(fighters=tuple(living)))


def _record(act: Act[Party], command: RecordFight) -> None:
    party, stamina, luck = act.state, command.stamina or {}, command.luck or {}
    party.check_no_fight()
    party.check_anyone()
    named = command.fighters or tuple(c.id for c in party.at_hand())
    exhaustion.disturb(act)
    act.emit(FightBegan(on_paper=True, title=command.title))
    for fighter in map(party.here, dict.fromkeys((*named, *stamina, *luck))):
        _join(act, fighter.id)
        if (spent := luck.get(fighter.id, 0)) > fighter.luck:
            raise Refusal("below_zero", f"{fighter.name} has {fighter.luck} Luck, not {spent}.")
        if spent:
            act.emit(health.LuckChanged(character=fighter.id, by=-spent, cause="fight"))
        if lost := stamina.get(fighter.id):
            health.change_stamina(act, fighter.id, -lost, "fight")
    end(act)


def evolve(party: Party, event: Event) -> Party:
    fight = party.fight or Fight()
    match event:
        case FightBegan():
            return replace(party, fight=Fight(), blows=())
        case FightJoined():
            fighters = {**fight.fighters, event.character: event.tokens}
            return replace(party, fight=replace(fight, fighters=fighters))
        case RoundBegan():
            return replace(party, fight=Fight(event.round, fight.fighters, event.stack))
        case InitiativeDrawn():
            stack = {**fight.stack, event.token: fight.stack[event.token] - 1}
            if event.token == END_OF_ROUND:
                waking = {id: replace(p, out=max(p.out - 1, 0)) for id, p in party.postures.items()}
                party = replace(party, postures=waking)
            turn = event.token if event.acts else None
            return replace(party, fight=replace(fight, stack=stack, turn=turn), blows=())
        case FightEnded():
            living = (party.characters[id] for id in event.fighters)
            winded = (replace(who, winded=who.winded + 1) for who in living)
            return replace(encounters.cleared(party).with_characters(*winded), fight=None)
        case _:
            assert_never(event)
