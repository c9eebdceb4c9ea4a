"""Dungeon Plungin's views, gathered."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from domain import model
from domain.dice import Roll
from domain.games.dungeon_plungin.character import characters, health, rolls, skills
from domain.games.dungeon_plungin.combat import attacks, npcs, spells, tactics, versus
from domain.games.dungeon_plungin.dungeon import doors, escape
from domain.games.dungeon_plungin.items import hands, item_events
from domain.games.dungeon_plungin.state import Fighter, Party
from projections.game import (
    CharacterView,
    Choice,
    GameViews,
    Headline,
    Move,
    Namer,
    Open,
    Sample,
    Scene,
    Trace,
    View,
)
from projections.games.dungeon_plungin import (
    choices,
    chronicle,
    costs,
    headlines,
    item_moves,
    matters,
    moves,
    narration,
    perils,
    sheets,
    table,
    words,
)

_EVENS = Fraction(1, 2)


def _player_of(fighter: Fighter | None) -> str | None:
    return fighter.id if fighter and not fighter.name else None


def _rolls(event: model.Event) -> list[tuple[str | None, str, Roll | None]]:
    """Who threw each of the event's dice, and for what kind of roll."""
    match event:
        case rolls.AbilityRolled():
            return [(event.character, "roll under", event.roll)]
        case attacks.UnawareAttacked():
            return [(_player_of(event.attacker), "roll under", event.roll)]
        case doors.DoorBattered():
            return [(None, "roll under", event.roll)]
        case rolls.LuckTested():
            return [(event.character, "Luck", event.roll)]
        case attacks.VersusRolled():
            sides = ((event.attacker, event.roll), (event.target, event.target_roll))
            return [(_player_of(side), "roll versus", roll) for side, roll in sides]
        case npcs.DamageRolled():
            return [(_player_of(event.striker), "damage", event.roll)]
        # A token's one throw is told once for each whom it hurt, and is nobody's own.
        case health.StaminaChanged() | health.LuckChanged() if event.cause != "token":
            return [(event.character, "healing", event.roll)]
        case skills.AdvancementRolled():
            return [(event.character, "advancement", roll) for roll in (event.roll, event.again)]
        case skills.LearningRolled():
            return [(event.character, "advancement", event.roll)]
        case versus.ContestRolled():
            theirs = (_player_of(event.target), "roll versus", event.target_roll)
            return [(event.character, "roll versus", event.roll), theirs]
        # Counting only the better roll would make an archer's dice look loaded.
        case tactics.AimUsed():
            return [(_player_of(event.fighter), "roll versus", event.discarded)]
        case tactics.KnockedOut():
            return [(None, "damage", event.roll)]
        case hands.RetrievalRolled():
            return [(event.character, "getting an item out", event.roll)]
        case spells.OopsRolled():
            return [(event.character, "Oops!", event.roll)]
        case characters.CharacterCreated():
            return [(event.id, "new character", roll) for roll in event.rolls.values()]
        case escape.EscapeRolled() | escape.SlotRolled() | escape.AftermathSet():
            return [(event.character, "escape", event.roll)]
    return []


class DungeonPlunginViews(GameViews[Party]):
    character_type = sheets.DungeonPlunginCharacter
    party_type = table.DungeonPlunginTable
    labels = words.LABELS
    labels_of_one = words.LABELS_OF_ONE
    burdens = ("exhaustion", "fatigue")
    open_kinds = ("background", "skill")
    topics = chronicle.TOPICS

    def character(self, story: Party, id: str) -> CharacterView:
        return sheets.sheet(story, id)

    def party(self, story: Party) -> View:
        return table.table(story)

    def open(self, story: Party) -> Iterable[Open]:
        return matters.open_matters(story)

    def sentence(self, event: model.Event, name: Namer) -> str:
        return narration.sentence(event, name)

    def samples(self, event: model.Event) -> Iterable[Sample]:
        """A hit is a d6 showing 1 to 3, whichever way the roll wanted it."""
        for who, kind, roll in _rolls(event):
            if roll and roll.sides == 6:
                low = sum(face <= 3 for face in roll.faces or ())
                yield Sample(who, kind, roll.source, roll.dice, low, _EVENS)

    def trace(self, event: model.Event) -> Trace | None:
        match event:
            case item_events.ItemGained() if event.worth:
                return Trace(event.id, event.name, event.character)
            case item_events.ItemGiven() if event.worth:
                return Trace(event.item, event.name, event.to)
            case item_events.ItemLost() if event.worth:
                return Trace(event.item, event.name, None)
        return None

    def choices(self, story: Party, kind: str) -> Iterable[Choice]:
        return choices.choices(story, kind)

    def moves(self, story: Party) -> Iterable[Move]:
        return moves.moves(story)

    def sheet_moves(self, story: Party, id: str) -> Iterable[Move]:
        return item_moves.left_behind(story, story.characters[id])

    def headline(self, events: Sequence[model.Event], name: Namer) -> Headline | None:
        return headlines.headline(events, name)

    def scene_of(self, story: Party) -> Scene | None:
        return chronicle.scene_of(story)

    def scene_outcome(self, scene: Scene, events: Sequence[model.Event], name: Namer) -> Headline:
        return chronicle.outcome(events)

    def doers(self, event: model.Event) -> Iterable[str]:
        return chronicle.doers(event)

    def nouns(self, event: model.Event) -> str:
        return chronicle.nouns(event)

    def costs(
        self, story: Party, command: model.Command, events: Sequence[model.Event]
    ) -> Iterable[str]:
        return costs.costs(story, command)

    def may_die(self, story: Party, command: model.Command) -> Iterable[str]:
        return perils.may_die(story, command)
