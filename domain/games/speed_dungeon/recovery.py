"""A recovery: its beginning, the STORIES told in it, and its end."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.fields import CharacterRef, Name
from domain.frozen import replace
from domain.games.speed_dungeon import caches, dungeons, offers
from domain.games.speed_dungeon.characters import settle
from domain.games.speed_dungeon.state import Party
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM, player_of


class BeginRecovery(model.Command):
    """Begin the one recovery that a trip into a dungeon allows, leaving it if need be."""

    type: Literal["begin_recovery"] = "begin_recovery"

    sender = GM


class TellStories(model.Command):
    """Another player's character, or a rescued NPC, turns all of one's STORIES into RENOWN."""

    type: Literal["tell_stories"] = "tell_stories"
    character: CharacterRef
    teller: CharacterRef | None = None
    npc: Annotated[Name | None, Field(title="NPC")] = None

    sender = player_of("teller")

    def check_fields(self) -> None:
        if (self.teller is None) == (self.npc is None):
            raise ValueError("name either a teller or an npc")


class EndRecovery(model.Command):
    """End the recovery. Untold STORIES are lost, and LOOT on hand is cached."""

    type: Literal["end_recovery"] = "end_recovery"

    sender = GM


Command = BeginRecovery | TellStories | EndRecovery


class RecoveryBegan(model.Event):
    type: Literal["recovery_began"] = "recovery_began"


class RecoveredUnfinished(model.Event):
    type: Literal["recovered_unfinished"] = "recovered_unfinished"
    character: str
    name: str
    renown: int


class StoriesTold(model.Event):
    type: Literal["stories_told"] = "stories_told"
    character: str
    teller: str | None = None
    npc: str | None = None
    stories: int
    renown: int


class StoriesLost(model.Event):
    type: Literal["stories_lost"] = "stories_lost"
    character: str
    stories: int


class RecoveryEnded(model.Event):
    type: Literal["recovery_ended"] = "recovery_ended"


Event = RecoveryBegan | RecoveredUnfinished | StoriesTold | StoriesLost | RecoveryEnded


def decide(act: Act[Party], command: Command) -> None:
    match command:
        case BeginRecovery():
            _begin(act)
        case TellStories():
            _tell(act, command)
        case EndRecovery():
            _end(act)
        case _:
            assert_never(command)


def _begin(act: Act[Party]) -> None:
    party, dungeon = act.state, act.state.dungeon
    party.check_nothing_open()
    if not party.may_recover or dungeon is None:
        raise Refusal("no_recovery_due", "There is one recovery for each trip into a dungeon.")
    if party.place == "dungeon":
        dungeons.leave(act)
    act.emit(RecoveryBegan())
    penalty = party.options.unfinished_penalty
    for character in party.party():
        if penalty and not dungeon.finished and character.id in dungeon.visitors:
            act.emit(RecoveredUnfinished(character=character.id, name=dungeon.name, renown=penalty))
            settle(act, character.id)


def _tell(act: Act[Party], command: TellStories) -> None:
    party = act.state
    party.check_place("recovery", "Telling STORIES")
    hero = party.present(command.character)
    if command.teller and party.living(command.teller).player == hero.player:
        raise Refusal(
            "own_stories", f"Only another player's character can tell {hero.name}'s STORIES."
        )
    if hero.stories == 0:
        raise Refusal("no_stories", f"{hero.name} has no STORIES to be told.")
    act.emit(
        StoriesTold(
            character=hero.id,
            teller=command.teller,
            npc=command.npc,
            stories=hero.stories,
            renown=hero.stories,
        )
    )
    settle(act, hero.id)


def _end(act: Act[Party]) -> None:
    party = act.state
    party.check_nothing_open()
    party.check_place("recovery", "Ending a recovery")
    for id, character in party.characters.items():
        if character.stories and not character.left_out:
            act.emit(StoriesLost(character=id, stories=character.stories))
    for character in party.party():
        if character.loot:
            act.emit(
                caches.LootCached(
                    character=character.id,
                    place=caches.UNNAMED_PLACE,
                    loot=character.loot,
                    forced=True,
                )
            )
    offers.close(act, lambda offer: offer.kind == "reforge")
    act.emit(RecoveryEnded())


def evolve(party: Party, event: Event) -> Party:
    match event:
        case RecoveryBegan():
            owners = (caches.made_ready(c) for c in party.characters.values() if caches.waits(c))
            return replace(party, place="recovery", may_recover=False).with_characters(*owners)
        case RecoveredUnfinished():
            hero = party.characters[event.character]
            return party.with_characters(replace(hero, renown=hero.renown - event.renown))
        case StoriesTold():
            hero = party.characters[event.character]
            return party.with_characters(
                replace(
                    hero, stories=hero.stories - event.stories, renown=hero.renown + event.renown
                )
            )
        case StoriesLost():
            hero = party.characters[event.character]
            return party.with_characters(replace(hero, stories=hero.stories - event.stories))
        case RecoveryEnded():
            return replace(party, place="town")
        case _:
            assert_never(event)
