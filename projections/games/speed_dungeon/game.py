"""Speed Dungeon's views, gathered."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import get_args

from domain import model
from domain.games.speed_dungeon import belongings, bonds, challenge, pools
from domain.games.speed_dungeon.game import Event
from domain.games.speed_dungeon.state import Party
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
from projections.games.speed_dungeon import (
    advice,
    chronicle,
    headlines,
    moves,
    narration,
    outcomes,
    sheets,
)


@cache
def _odds_of_a_hit(sides: int) -> Fraction:
    return Fraction(sides // 2, sides)


class SpeedDungeonViews(GameViews[Party]):
    character_type = sheets.SpeedDungeonCharacter
    party_type = sheets.SpeedDungeonTable
    labels = narration.LABELS
    labels_of_one = narration.LABELS_OF_ONE
    topics = chronicle.TOPICS
    routine = frozenset(get_args(pools.Event | challenge.ChallengeOpened | challenge.Rewarded))
    open_kinds = ("dungeon",)
    remembers = ("challenge_opened", "pool_rolled")

    def character(self, story: Party, id: str) -> CharacterView:
        return sheets.sheet(story, id)

    def party(self, story: Party) -> View:
        return sheets.table(story)

    def party_in_brief(self, story: Party) -> View:
        current = {id: each for id, each in story.dungeons.items() if id == story.current}
        return sheets.table(replace(story, dungeons=current))

    def open(self, story: Party) -> Iterable[Open]:
        return sheets.open_matters(story)

    def sentence(self, event: model.Event, name: Namer) -> str:
        return narration.sentence(event, name)

    def headline(self, events: Sequence[model.Event], name: Namer) -> Headline | None:
        return headlines.headline([event for event in events if isinstance(event, Event)], name)

    def scene_of(self, story: Party) -> Scene | None:
        return chronicle.scene_of(story)

    def scene_outcome(self, scene: Scene, events: Sequence[model.Event], name: Namer) -> Headline:
        return chronicle.outcome(scene, events, name)

    def doers(self, event: model.Event) -> Iterable[str]:
        return chronicle.doers(event)

    def nouns(self, event: model.Event) -> str:
        return chronicle.nouns(event)

    def costs(
        self, story: Party, command: model.Command, events: Sequence[model.Event]
    ) -> Iterable[str]:
        return outcomes.costs(story, command, [e for e in events if isinstance(e, Event)])

    def trim(self, story: Party, commands: Sequence[model.Command]) -> Sequence[model.Command]:
        return outcomes.trim(story, commands)

    def samples(self, event: model.Event) -> Iterable[Sample]:
        match event:
            case challenge.ChallengeOpened():
                who, kind = None, "challenge"
            case pools.PoolRolled():
                who, kind = event.character, "pool"
            case pools.PoolRerolled():
                who, kind = event.character, "re-roll"
            case _:
                return
        roll = event.roll
        yield Sample(who, kind, roll.source, roll.dice, event.hits, _odds_of_a_hit(roll.sides))

    def trace(self, event: model.Event) -> Trace | None:
        match event:
            case belongings.TreasureGained():
                return Trace(event.id, event.name, event.character)
            case belongings.TreasureMoved():
                return Trace(event.treasure, event.name, event.to)
            case belongings.TreasureAssigned() | belongings.TreasureKept():
                return Trace(event.treasure, event.name, event.character)
            case belongings.TreasureLost():
                return Trace(event.treasure, event.name, None)
        return None

    def bond(self, event: model.Event) -> frozenset[str]:
        if isinstance(event, bonds.Event):
            return frozenset((event.character, event.other))
        if isinstance(event, belongings.LootMoved | belongings.TreasureMoved):
            return frozenset((event.character, event.to) if event.how == "theft" else ())
        return frozenset()

    def choices(self, story: Party, kind: str) -> Iterable[Choice]:
        if kind == "dungeon":
            return (Choice(id, dungeon.name) for id, dungeon in story.dungeons.items())
        if kind == "offer":
            return (Choice(id, sheets.terms(story, offer)) for id, offer in story.offers.items())
        everyone = story.characters.values()
        return (Choice(t.id, t.name, holder.id) for holder in everyone for t in holder.treasures)

    def advice(self, story: Party, recent: Iterable[model.Event]) -> View:
        return advice.advice(story, recent)

    def moves(self, story: Party) -> Iterable[Move]:
        return moves.moves(story)

    def sheet_moves(self, story: Party, id: str) -> Iterable[Move]:
        return moves.on_sheet(story, story.characters[id])
