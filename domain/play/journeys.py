"""Leaving for another table, arriving from one, and a correction that follows a traveller.

They are part of the story, and a correction decides them again. But nobody posts, corrects or
undoes one, as each has its other half in another log.
"""

from collections.abc import Mapping
from operator import not_
from typing import Annotated, Any, Literal, TypeVar, assert_never

from pydantic import Field

from domain import model
from domain.fields import Label, Name, Seq
from domain.frozen import replace
from domain.play import characters, retirement, sheets
from domain.play.act import Act
from domain.play.game import GameRules
from domain.play.sessions import AttendanceChanged, WaitingChanged
from domain.play.sheets import Sheet
from domain.play.story import Character, Journey, Place, Story
from domain.play.versions import require
from domain.refusal import Refusal
from domain.senders import HOST_ONLY, Sender
from domain.texts import is_player

S = TypeVar("S", bound=Story)

ITS_PERSON = Sender(("player", "organiser"), seatless=True)
Lore = Annotated[dict[str, Any], Field(default_factory=dict, exclude_if=not_)]


class Elsewhere(model.Model):
    """An entry of another campaign, with its Merkle leaf hash."""

    campaign: Label
    name: Label
    seq: Seq
    hash: Label


class SetOut(model.Command):
    """A character leaves for another table. Their sheet is frozen here."""

    type: Literal["set_out"] = "set_out"
    character: Label
    destination: Place
    # The table's GM has not played tonight, so they go as if the GM had let them leave.
    after_hours: Annotated[bool, Field(exclude_if=not_)] = False

    sender = ITS_PERSON


class TakeIn(model.Command):
    """A character arrives, with the sheet that their `departure` froze."""

    type: Literal["take_in"] = "take_in"
    departure: Elsewhere
    traveller: Label
    leg: Seq
    sheet: Sheet
    lore: Lore
    player: Label
    # Where the sheet's own is taken.
    name: Name | None = None
    absent: Annotated[bool, Field(exclude_if=not_)] = False
    # For the league's referee: how much of the wealth that they bring no dice gave, by its source.
    windfalls: Annotated[dict[Label, Seq], Field(default_factory=dict, exclude_if=not_)]

    sender = ITS_PERSON


class FollowCorrection(model.Command):
    """Another table's `correction` has changed the sheet that left with its entry `departure`."""

    type: Literal["follow_correction"] = "follow_correction"
    character: Label
    correction: Elsewhere
    departure: Seq
    was: Sheet
    now: Sheet
    lore: Lore

    sender = HOST_ONLY


Command = SetOut | TakeIn | FollowCorrection


class CharacterLeft(model.Event):
    type: Literal["character_left"] = "character_left"
    character: str
    destination: Place
    traveller: str
    leg: int
    sheet: Sheet
    lore: Lore


class Brought(model.Event):
    """A sheet from another table. What it changes was gained or lost there, and not here."""

    origin: Place
    sheet: Sheet


class CharacterArrived(Brought, characters.CharacterMade):
    type: Literal["character_arrived"] = "character_arrived"
    traveller: str
    leg: int

    @property
    def character(self) -> str:
        return self.id


class CharacterReturned(Brought):
    type: Literal["character_returned"] = "character_returned"
    character: str
    leg: int


class CorrectionFollowed(Brought):
    type: Literal["correction_followed"] = "correction_followed"
    character: str
    changes: dict[str, int]


Event = CharacterLeft | CharacterArrived | CharacterReturned | CorrectionFollowed


def find(story: Story, traveller: str) -> Character | None:
    """The character whom every table knows by that id, if they have ever been at this one."""
    everyone = story.characters.values()
    return next((c for c in everyone if traveller_of(story, c) == traveller), None)


def met(story: Story, gone: Character) -> Character | None:
    """One who left another table for this one, unless this log lacks their arrival."""
    assert gone.journey
    found = find(story, gone.journey.traveller)
    # Legs only go up, so going from table to table ends.
    is_later = found and found.journey and found.journey.leg >= gone.journey.leg + bool(found.away)
    return found if is_later else None


def traveller_of(story: Story, character: Character) -> str:
    journey = character.journey
    return journey.traveller if journey else sheets.id_abroad(character.id, story.table)


def decide(game: GameRules[S], act: Act[S], command: Command) -> None:
    require(act.shared.lets_characters_travel)
    match command:
        case SetOut():
            _set_out(game, act, command)
        case TakeIn():
            _take_in(game, act, command)
        case FollowCorrection():
            _follow(game, act, command)
        case _:
            assert_never(command)


def _packed(game: GameRules[S], story: S, character: Character, *, defaults: bool = False) -> Sheet:
    packed = game.luggage.packed(story, character)
    # A player's name stays at their table. At the next, their seat has its own.
    packed = replace(packed, name="") if is_player(packed.name) else packed
    sheet: Sheet = sheets.abroad(sheets.write(game, packed, defaults=defaults), story.table)
    return sheet


def _unpacked(game: GameRules[S], story: S, sheet: Sheet, here: Character | None) -> Character:
    character = sheets.read(game, sheets.at(sheet, story.table), here)
    unpacked: Character = game.luggage.unpacked(story, character)
    return unpacked


def _learn(game: GameRules[S], act: Act[S], lore: Mapping[str, Any]) -> None:
    game.luggage.learn(act, {sheets.id_at(id, act.state.table): it for id, it in lore.items()})


def _set_out(game: GameRules[S], act: Act[S], command: SetOut) -> None:
    character = act.state.character(command.character)
    id, table = character.id, act.state.table
    if command.destination.campaign == table:
        raise Refusal("no_change", f"{character.name} is at that table already.", field="to")
    if character.dead:
        raise Refusal("character_dead", f"{character.name} is dead.")
    character.check_not_retired()
    playing = not (character.absent or command.after_hours)
    game.luggage.check_may_leave(act.state, character, playing=playing)
    if not character.absent:
        act.emit(AttendanceChanged(character=id, absent=True))
        game.attend(act, [], [id])
    game.luggage.leave(act, act.state.characters[id])
    if id in act.state.waiting:
        act.emit(WaitingChanged(character=id))
    story = act.state
    character = story.characters[id]
    lore = game.luggage.lore(story, character)
    act.emit(
        CharacterLeft(
            character=id,
            destination=command.destination,
            traveller=traveller_of(story, character),
            leg=character.journey.leg + 1 if character.journey else 1,
            sheet=_packed(game, story, character),
            lore={sheets.id_abroad(id, table): each for id, each in lore.items()},
        )
    )


def _take_in(game: GameRules[S], act: Act[S], command: TakeIn) -> None:
    story, known = act.state, find(act.state, command.traveller)
    origin = Place(campaign=command.departure.campaign, name=command.departure.name)
    come = _unpacked(game, story, command.sheet, known)
    name = command.name or come.name or command.player
    sheet = sheets.write(game, replace(come, name=name))
    if known and not (known.journey and known.away and known.journey.leg < command.leg):
        raise out_of_step(known.name)
    _learn(game, act, command.lore)
    if known is None:
        id, who = characters.admit(act, name), {"player": command.player, "name": name}
        trip = {"traveller": command.traveller, "leg": command.leg, "origin": origin}
        act.emit(CharacterArrived.model_validate({"id": id, "sheet": sheet, **who, **trip}))
    else:
        id = known.id
        characters.check_room(act)
        characters.check_name_free(story, name, id)
        if name != known.name:
            act.emit(characters.CharacterRenamed(character=id, name=name, former=known.name))
        if command.player != known.player:
            retirement.hand_over(game, act, known, command.player)
        act.emit(CharacterReturned(character=id, origin=origin, leg=command.leg, sheet=sheet))
    if not command.absent:
        act.emit(AttendanceChanged(character=id, absent=False))
        game.attend(act, [id], [])


def out_of_step(name: str) -> Refusal:
    return Refusal(
        "journey_broken",
        f"The tables' logs disagree on where {name} is. "
        "One of them is missing, or was restored from an older export than the others.",
    )


def _follow(game: GameRules[S], act: Act[S], command: FollowCorrection) -> None:
    story = act.state
    character = story.character(command.character)
    held = _packed(game, story, character, defaults=True)
    was, now = (
        sheets.write(game, sheets.read(game, each), defaults=True)
        for each in (command.was, command.now)
    )
    merged = sheets.merged(held, was, now, character.name)
    if not merged["name"] or story.called(merged["name"]) not in (None, character.id):
        merged["name"] = character.name
    mended = game.luggage.settled(story, _unpacked(game, story, merged, character))
    after = _packed(game, story, mended, defaults=True)
    sheets.check_not_overdrawn(game, {**held, "name": character.name}, after, now)
    _learn(game, act, command.lore)
    act.emit(
        CorrectionFollowed(
            character=character.id,
            origin=Place(campaign=command.correction.campaign, name=command.correction.name),
            sheet=sheets.write(game, mended),
            changes=_changes(game, story, story.with_characters(mended), character.id),
        )
    )


def _changes(game: GameRules[S], before: S, after: S, id: str) -> dict[str, int]:
    old = game.numbers(before, id) if id in before.characters else {}
    numbers = game.numbers(after, id).items()
    return {field: by for field, number in numbers if (by := number - old.get(field, 0))}


def evolve(game: GameRules[S], story: S, event: Event) -> S:
    if isinstance(event, CharacterArrived):
        journey, character = Journey(event.traveller, event.leg), sheets.read(game, event.sheet)
        character = replace(character, id=event.id, player=event.player, absent=True)
        return _brought(game, story, character, journey)
    character = story.characters[event.character]
    if isinstance(event, CharacterLeft):
        brought = character.journey.brought if character.journey else {}
        journey = Journey(event.traveller, event.leg, event.destination, brought)
        return story.with_characters(replace(character, journey=journey))
    journey = character.journey or Journey(traveller_of(story, character), 0)
    if isinstance(event, CharacterReturned):
        journey = replace(journey, leg=event.leg, to=None)
    return _brought(game, story, sheets.read(game, event.sheet, character), journey)


def _brought(game: GameRules[S], story: S, character: Character, journey: Journey) -> S:
    changes = _changes(game, story, story.with_characters(character), character.id)
    brought = {field: journey.brought.get(field, 0) + by for field, by in changes.items()}
    journey = replace(journey, brought={**journey.brought, **brought})
    return story.with_characters(replace(character, journey=journey))
