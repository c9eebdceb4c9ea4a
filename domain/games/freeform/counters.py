"""Counters: added, renamed, gained, lost and handed over."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import limits, model, names
from domain.checks import Length
from domain.fields import Amount, CharacterRef, Label, Name, Ref, SignedAmount
from domain.frozen import replace
from domain.games.freeform.state import COUNTERS, SCORE, Table, check_names
from domain.play.act import Act
from domain.play.characters import NumberAdjusted
from domain.refusal import Refusal
from domain.senders import GM, player_of

CounterRef = Annotated[Label, Ref("counter")]


class Award(model.Command):
    """Add to a counter of some characters, or take from it."""

    type: Literal["award"] = "award"
    characters: Annotated[tuple[CharacterRef, ...], Length(limits.CHARACTERS, least=1)]
    counter: CounterRef = SCORE
    by: Annotated[SignedAmount, Field(title="Change (+ or −)")]

    sender = GM


class Pay(model.Command):
    """Spend some of a counter, or hand it to another character. The score cannot be paid."""

    type: Literal["pay"] = "pay"
    character: CharacterRef
    counter: CounterRef
    amount: Amount
    to: Annotated[CharacterRef | None, Field(description="blank if it is spent")] = None

    sender = player_of("character")


class AddCounter(model.Command):
    """Count something more. Everybody starts with none of it."""

    type: Literal["add_counter"] = "add_counter"
    name: Name

    sender = GM


class RenameCounter(model.Command):
    """Give a counter another name. Its numbers and statements stay."""

    type: Literal["rename_counter"] = "rename_counter"
    counter: CounterRef
    name: Name

    sender = GM


Command = Award | Pay | AddCounter | RenameCounter


class Counted(model.Event):
    type: Literal["counted"] = "counted"
    character: str
    field: str
    label: str
    by: int


class Paid(model.Event):
    type: Literal["paid"] = "paid"
    character: str
    field: str
    label: str
    amount: int
    to: str | None = None


class CounterAdded(model.Made):
    type: Literal["counter_added"] = "counter_added"


class CounterRenamed(model.Event):
    type: Literal["counter_renamed"] = "counter_renamed"
    counter: str
    name: str
    former: str


Event = Counted | Paid | CounterAdded | CounterRenamed | NumberAdjusted


def decide(act: Act[Table], command: Command) -> None:
    table = act.state
    match command:
        case Award():
            if not command.by:
                raise Refusal("no_change", "An award must change the number.", field="by")
            for id in dict.fromkeys(command.characters):
                label = check(table, table.living(id).id, command.counter, command.by)
                act.emit(Counted(character=id, field=command.counter, label=label, by=command.by))
        case Pay():
            id, field, to = table.present(command.character).id, command.counter, command.to
            label = check(table, id, field, -command.amount)
            if field == SCORE:
                raise Refusal("score_not_paid", f"{label} is the score, so only the GM moves it.")
            if to:
                check_receiver(table, id, to)
            act.emit(Paid(character=id, field=field, label=label, amount=command.amount, to=to))
        case AddCounter():
            if len(table.counters()) >= COUNTERS:
                raise Refusal("too_many_counters", f"The limit is {COUNTERS} counters.")
            _check_free((*table.options.counters, command.name))
            act.emit(CounterAdded(id=act.new_id("counter", command.name), name=command.name))
        case RenameCounter():
            id, former = command.counter, _label(table, command.counter)
            if former == command.name:
                raise Refusal("no_change", f"It is called {former} already.", field="name")
            _check_free(tuple({**table.counters(), id: command.name}.values()))
            act.emit(CounterRenamed(counter=id, name=command.name, former=former))
        case _:
            assert_never(command)


def _label(table: Table, counter: str) -> str:
    known = table.counters()
    return known[names.find("field", counter, known)]


def check(table: Table, id: str, counter: str, by: int) -> str:
    """That the counter can change by so much. Returns its name."""
    label, character = _label(table, counter), table.characters[id]
    if counter != SCORE and (has := character.counts.get(counter, 0)) + by < 0:
        raise Refusal("below_zero", f"{character.name} has {has} {label} and cannot lose {-by}.")
    return label


def check_receiver(table: Table, giver: str, to: str) -> None:
    if table.living(to).id == giver:
        raise Refusal("same_character", f"That takes someone besides {table.characters[to].name}.")


def _check_free(counters: tuple[str, ...]) -> None:
    try:
        check_names(counters)
    except ValueError as fault:
        raise Refusal("name_taken", f"The counters {fault}.", field="name") from None


def evolve(table: Table, event: Event) -> Table:
    match event:
        case Counted() | NumberAdjusted():
            return _changed(table, event.character, event.field, event.by)
        case Paid():
            table = _changed(table, event.character, event.field, -event.amount)
            return _changed(table, event.to, event.field, event.amount) if event.to else table
        case CounterAdded():
            return _named(table, event.id, event.name, (*table.added, event.id))
        case CounterRenamed():
            return _named(table, event.counter, event.name, table.added)
        case _:
            assert_never(event)


def _changed(table: Table, id: str, counter: str, by: int) -> Table:
    character = table.characters[id]
    counts = {**character.counts, counter: character.counts.get(counter, 0) + by}
    return table.with_characters(replace(character, counts=counts))


def _named(table: Table, counter: str, name: str, added: tuple[str, ...]) -> Table:
    counters = tuple({**table.counters(), counter: name}.values())
    options = table.options.model_copy(update={"counters": counters})
    # Every sheet now reads otherwise, and what is drawn of one is kept until it is replaced.
    table = table.with_characters(*map(replace, table.characters.values()))
    return replace(table, options=options, added=added)
