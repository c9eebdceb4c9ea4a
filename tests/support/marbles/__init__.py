"""The smallest of games, to show that one needs only its own folder and its place in the list."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from api.games.installed import InstalledGame
from domain import model
from domain.dice import Throw
from domain.fields import CharacterRef, RealFaces
from domain.frozen import replace
from domain.play import characters, story
from domain.play.game import GameRules
from domain.play.versions import SECOND, Version
from domain.senders import GM_OR_PLAYER, player_of
from projections.game import CharacterView, GameViews, Move, View, identity
from projections.referee import Referee


@dataclass(frozen=True, kw_only=True)
class Player(story.Character):
    marbles: int = 0


@dataclass(frozen=True, kw_only=True)
class Yard(story.Story[Player]):
    characters: dict[str, Player] = field(default_factory=dict)


class CreateCharacter(characters.NewCharacter):
    """Join in."""

    type: Literal["create_character"] = "create_character"

    sender = GM_OR_PLAYER


class Shoot(model.Command):
    """Win a die's worth of marbles."""

    type: Literal["shoot"] = "shoot"
    character: CharacterRef
    knocked: Annotated[RealFaces, Field(title="Marbles knocked out")] = None

    sender = player_of("character")


class Joined(characters.CharacterMade):
    type: Literal["character_created"] = "character_created"


class Won(model.Event):
    type: Literal["won"] = "won"
    character: str
    by: int


class Rules(GameRules[Yard]):
    id, title, credit = "marbles", "Marbles", "Marbles is traditional."
    versions = {1: Version(SECOND)}  # noqa: RUF012
    story_type, options_type = Yard, story.Options
    commands, events = CreateCharacter | Shoot, Joined | Won | characters.NumberAdjusted
    score, importable = "marbles", ("marbles",)

    def decide(self, act, command):
        if isinstance(command, Shoot):
            act.state.living(command.character)
            roll = act.dice.roll(Throw("shot", 1, faces=command.knocked))
            act.emit(Won(character=command.character, by=roll.total))
        else:
            id = characters.admit(act, command.name)
            self.create_imported(act, id, command.name, command.player)

    def evolve(self, story, event):
        if isinstance(event, Joined):
            return story.with_characters(Player(id=event.id, name=event.name, player=event.player))
        winner = story.characters[event.character]
        return story.with_characters(replace(winner, marbles=winner.marbles + event.by))

    def resolve(self, story, mention):
        return mention.value

    def numbers(self, story, character):
        return {"marbles": story.characters[character].marbles}

    def score_source(self, event):
        return getattr(event, "mark", "dungeons")

    def adjust(self, act, character, field, by, mark):
        act.emit(characters.NumberAdjusted(character=character, field=field, by=by, mark=mark))

    def create_imported(self, act, id, name, player):
        act.emit(Joined(id=id, name=name, player=player))

    def attend(self, act, arrived, left):
        pass


class MarblesCharacter(CharacterView):
    marbles: int


class Views(GameViews[Yard]):
    character_type, party_type = MarblesCharacter, View
    labels = {"marbles": "marbles"}  # noqa: RUF012

    def character(self, story, id):
        player = story.characters[id]
        return MarblesCharacter(**identity(player), condition="able", marbles=player.marbles)

    def party(self, story):
        return View()

    def sentence(self, event, name):
        if isinstance(event, Joined):
            return f"{event.name} joined in."
        return f"{name(event.character)} won {event.by}."

    def moves(self, story):
        for player in story.party():
            yield Move(
                "shoot", f"{player.name} shoots", {"character": player.id}, "now", ("knocked",)
            )


class Demo:
    GROUPS = ("The Schoolyard",)

    async def begin(self, stage, group):
        await stage.do("create_character", name="Pip", player="North")

    async def evening(self, stage, number, *, finish=True):
        await stage.do("shoot", character="Pip", knocked=[number])


GAME = InstalledGame(Rules(), Views(), Referee(), folder=Path(__file__).parent, demo=Demo())
