"""Backgrounds: the skills, possessions and special rule that a player enters and the GM allows."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model, names
from domain.fields import GM_ONLY, CharacterRef, Name, Text
from domain.frozen import replace
from domain.games.dungeon_plungin import lore
from domain.games.dungeon_plungin.character import skills
from domain.games.dungeon_plungin.character.characters import Items, Skills
from domain.games.dungeon_plungin.character.sheet import Background, Character
from domain.games.dungeon_plungin.items import gear, inventory
from domain.games.dungeon_plungin.items.item_events import SilverBrought
from domain.games.dungeon_plungin.state import Party
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM, player_of


class EnterBackground(model.Command):
    """Enter a background for the GM to approve. One that the table knows needs only its name."""

    type: Literal["enter_background"] = "enter_background"
    character: CharacterRef
    name: Annotated[Name, Field(title="Background", json_schema_extra={"x-names": "background"})]
    skills: Annotated[Skills | None, Field(title="Skills and spells")] = None
    items: Annotated[Items | None, Field(title="Possessions")] = None
    special: Annotated[Text | None, Field(title="Special rule")] = None
    approved: Annotated[bool, GM_ONLY, Field(title="Approve it at once")] = False

    sender = player_of("character")


class RuleOnBackground(model.Command):
    """Approve the background that a player entered, or send it back."""

    type: Literal["rule_on_background"] = "rule_on_background"
    character: CharacterRef
    approved: bool

    sender = GM


Command = EnterBackground | RuleOnBackground


class BackgroundEntered(model.Event):
    type: Literal["background_entered"] = "background_entered"
    character: str
    background: Background
    possessions: tuple[inventory.TakenFor, ...] = ()


class BackgroundRuledOn(model.Event):
    type: Literal["background_ruled_on"] = "background_ruled_on"
    character: str
    name: str
    approved: bool
    # The id under which the table keeps it for others, if it is new.
    kept_as: str | None = None


Event = BackgroundEntered | BackgroundRuledOn


def decide(act: Act[Party], command: Command) -> None:
    character = act.state.living(command.character)
    match command:
        case EnterBackground():
            # Nor may one that waits be swapped, or the GM could approve what they had not read.
            if had := character.background or character.proposed:
                raise Refusal("has_background", f"{character.name} has already entered {had.name}.")
            background = _entered(act, command)
            things = inventory.read(act, background.items)
            taken = tuple(inventory.taken_for(act.state, thing) for thing in things)
            act.emit(
                BackgroundEntered(character=character.id, background=background, possessions=taken)
            )
            if command.approved:
                _approve(act, character, background)
        case RuleOnBackground():
            if not (proposed := character.proposed):
                raise Refusal("no_background", f"No background of {character.name}'s is waiting.")
            if command.approved:
                _approve(act, character, proposed)
            else:
                id, name = character.id, proposed.name
                act.emit(BackgroundRuledOn(character=id, name=name, approved=False))
        case _:
            assert_never(command)


def _entered(act: Act[Party], command: EnterBackground) -> Background:
    known = act.state.backgrounds
    if not (command.skills or command.items or command.special):
        return known[names.find("background", command.name, {i: b.name for i, b in known.items()})]
    ranks, items = skills.read(act, command.skills or {}), command.items or ()
    return Background(name=command.name, skills=ranks, items=items, special=command.special)


def _approve(act: Act[Party], character: Character, background: Background) -> None:
    id, name, known = character.id, background.name, act.state.backgrounds
    kept_as = lore.id_for(act, "background", name, known) if lore.is_new(name, known) else None
    act.emit(BackgroundRuledOn(character=id, name=name, approved=True, kept_as=kept_as))
    for skill, rank in background.skills.items():
        own = character.skill_named(skill)
        if not own or character.skills[own].rank < rank:
            skills.set_rank(act, id, skill, rank)
    for thing in inventory.read(act, background.items):
        if thing.kind == gear.COINS:
            act.emit(SilverBrought(character=id, silver=thing.uses or 0))
        else:
            inventory.gain(act, id, thing, "kit")


def evolve(party: Party, event: Event) -> Party:
    who = party.characters[event.character]
    match event:
        case BackgroundEntered():
            return party.with_characters(replace(who, proposed=event.background))
        case BackgroundRuledOn():
            taken = who.proposed if event.approved else None
            if taken and event.kept_as:
                party = replace(party, backgrounds={**party.backgrounds, event.kept_as: taken})
            return party.with_characters(replace(who, background=taken, proposed=None))
        case _:
            assert_never(event)
