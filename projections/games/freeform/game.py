"""The sheets, sentences and moves of a game whose rules are at the table."""

from collections.abc import Iterable
from typing import assert_never

from domain import model
from domain.games.freeform import characters, counters
from domain.games.freeform.game import Event
from domain.games.freeform.state import SCORE, Table
from domain.play.characters import NumberAdjusted
from projections.game import (
    CharacterView,
    Choice,
    GameViews,
    Move,
    Namer,
    Trace,
    View,
    identity,
)
from projections.wording.sentences import adjusted


class Named(View):
    id: str
    name: str


class FreeformCharacter(CharacterView):
    score: int
    # By name. The first is the score.
    counters: dict[str, int]
    items: list[Named]


class FreeformTable(View):
    counters: list[Named]
    # Whether no session is being played here.
    on_paper: bool


class FreeformViews(GameViews[Table]):
    character_type = FreeformCharacter
    party_type = FreeformTable
    labels = {SCORE: "Score"}  # noqa: RUF012
    topics = {  # noqa: RUF012
        "Counters": ("counted", "paid", "counter_added", "counter_renamed"),
        "Items": ("item_gained", "item_moved"),
        "Deaths": ("died",),
    }

    def character(self, story: Table, id: str) -> CharacterView:
        c = story.characters[id]
        return FreeformCharacter(
            **identity(c),
            condition="dead" if c.dead else "able",
            score=c.counts.get(SCORE, 0),
            counters={name: c.counts.get(id, 0) for id, name in story.counters().items()},
            items=[Named(id=item.id, name=item.name) for item in c.items],
        )

    def party(self, story: Table) -> View:
        return FreeformTable(
            counters=[Named(id=id, name=name) for id, name in story.counters().items()],
            on_paper=story.session_imported or not story.session.number,
        )

    def sentence(self, event: model.Event, name: Namer) -> str:
        assert isinstance(event, Event), event
        return _sentence(event, name)

    def doers(self, event: model.Event) -> Iterable[str]:
        if isinstance(event, characters.CharacterCreated):
            return [event.id]
        return filter(None, (getattr(event, "character", None), getattr(event, "to", None)))

    def trace(self, event: model.Event) -> Trace | None:
        match event:
            case characters.ItemGained():
                return Trace(event.id, event.name, event.character)
            case characters.ItemMoved():
                return Trace(event.item, event.name, event.to)
        return None

    def choices(self, story: Table, kind: str) -> Iterable[Choice]:
        if kind == "counter":
            return (Choice(id, name) for id, name in story.counters().items())
        return (Choice(i.id, i.name, c.id) for c in story.characters.values() for i in c.items)

    def moves(self, story: Table) -> Iterable[Move]:
        if story.party():
            yield Move("award", "Award", when="now", ask=("characters", "counter", "by", "note"))
        yield Move("add_counter", "Add a counter")
        yield Move("rename_counter", "Rename a counter")

    def sheet_moves(self, story: Table, id: str) -> Iterable[Move]:
        character, own = story.characters[id], {"character": id}
        if character.absent and not character.dead:
            return
        others = any(c.id != id for c in story.party())
        for item in character.items:
            if others:
                yield Move("give", "Give", {**own, "item": item.id}, on=item.id)
            yield Move("lose_item", "Lose", {**own, "item": item.id}, ask=("note",), on=item.id)
        for counter, name in story.counters().items():
            if counter != SCORE and character.counts.get(counter):
                yield Move("pay", f"Pay {name}", {**own, "counter": counter})
        if not character.dead:
            yield Move("add_item", "Add an item", own)
            yield Move("declare_dead", "Dies", own, ask=("note",))


def _sentence(event: Event, name: Namer) -> str:
    match event:
        case characters.CharacterCreated():
            return f"{event.name} joined the table."
        case characters.ItemGained():
            return f"{name(event.character)} gained {event.name}."
        case characters.ItemMoved() if event.to:
            return f"{name(event.character)} gave {event.name} to {name(event.to)}."
        case characters.ItemMoved():
            return f"{name(event.character)} lost {event.name}."
        case characters.Died():
            return f"{name(event.character)} died."
        case counters.Counted():
            verb = "gained" if event.by > 0 else "lost"
            return f"{name(event.character)} {verb} {abs(event.by)} {event.label}."
        case counters.Paid():
            verb, to = ("paid", f" to {name(event.to)}") if event.to else ("spent", "")
            return f"{name(event.character)} {verb} {event.amount} {event.label}{to}."
        case counters.CounterAdded():
            return f"The table now counts {event.name}."
        case counters.CounterRenamed():
            return f"{event.former} is now called {event.name}."
        case NumberAdjusted():
            return adjusted(name(event.character), event, {})
        case _:
            assert_never(event)
