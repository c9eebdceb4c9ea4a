"""When a player leaves: their character retires, or passes to somebody else."""

from typing import Annotated, Literal, TypeVar, assert_never

from pydantic import Field

from domain import model
from domain.fields import CharacterRef, Player
from domain.frozen import replace
from domain.play.act import Act
from domain.play.characters import check_room
from domain.play.game import GameRules
from domain.play.sessions import AttendanceChanged
from domain.play.story import Character, Story
from domain.refusal import Refusal
from domain.senders import GM

S = TypeVar("S", bound=Story)


class Retire(model.Command):
    """Take a character out of play. They keep all they have, and their player may make another."""

    type: Literal["retire"] = "retire"
    character: CharacterRef

    sender = GM


class Unretire(model.Command):
    """Bring a retired character back to the table."""

    type: Literal["unretire"] = "unretire"
    character: CharacterRef

    sender = GM


class HandOver(model.Command):
    """Give a character to another player from now on."""

    type: Literal["hand_over"] = "hand_over"
    character: CharacterRef
    player: Annotated[Player, Field(title="New player")]

    sender = GM
    slow = True


Command = Retire | Unretire | HandOver


class RetirementChanged(model.Event):
    type: Literal["retirement_changed"] = "retirement_changed"
    character: str
    player: str
    retired: bool


class CharacterHandedOver(model.Event):
    type: Literal["character_handed_over"] = "character_handed_over"
    character: str
    player: str
    former: str
    # The part of the character's score that was gained while `former` played them.
    share: int


Event = RetirementChanged | CharacterHandedOver


def decide(game: GameRules[S], act: Act[S], command: Command) -> None:
    character = act.state.character(command.character)
    id, name, player = character.id, character.name, character.player
    if character.dead and not isinstance(command, Unretire):
        raise Refusal("character_dead", f"{name} is dead.")
    match command:
        case Retire():
            character.check_not_retired()
            act.emit(RetirementChanged(character=id, player=player, retired=True))
            game.attend(act, [], [] if character.absent else [id])
        case Unretire():
            if not character.retired:
                raise Refusal("no_change", f"{name} has not retired.")
            check_room(act)
            act.emit(RetirementChanged(character=id, player=player, retired=False))
            act.emit(AttendanceChanged(character=id, absent=False))
            game.attend(act, [id], [])
        case HandOver():
            if command.player == player:
                raise Refusal("no_change", f"{player} already plays {name}.", field="player")
            hand_over(game, act, character, command.player)
        case _:
            assert_never(command)


def hand_over(game: GameRules[S], act: Act[S], character: Character, to: str) -> None:
    id, former = character.id, character.player
    character.check_room_for(to)
    share = character.shares(game.numbers(act.state, id)[game.score])[former]
    act.emit(CharacterHandedOver(character=id, player=to, former=former, share=share))


def evolve(story: S, event: Event) -> S:
    character = story.characters[event.character]
    match event:
        case RetirementChanged():
            # The retired are absent from every session, so no game needs a rule about them.
            return story.with_characters(replace(character, retired=event.retired, absent=True))
        case CharacterHandedOver():
            former = {**character.former_players, event.former: event.share}
            former.pop(event.player, None)
            return story.with_characters(
                replace(character, player=event.player, former_players=former)
            )
        case _:
            assert_never(event)
