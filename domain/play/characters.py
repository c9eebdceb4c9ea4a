"""What any game's characters undergo: being made, renamed, ruled on and imported."""

from collections.abc import Mapping
from datetime import date
from operator import not_
from typing import Annotated, Literal, TypeVar, assert_never

from pydantic import Field

from domain import model, names
from domain.checks import Length
from domain.entry import Entry
from domain.fields import (
    CharacterName,
    CharacterRef,
    KnownPlayer,
    Label,
    Name,
    Player,
    SignedAmount,
    Text,
)
from domain.frozen import replace
from domain.play.act import Act
from domain.play.game import AnyRules, GameRules
from domain.play.sessions import AttendanceChanged
from domain.play.story import Story
from domain.play.versions import require
from domain.refusal import Refusal
from domain.senders import GM, player_of

S = TypeVar("S", bound=Story)

# How many of a character's old names still find them.
FORMER_NAMES = 20

Words = Annotated[dict[Label, Name], Length(20)]


class NewCharacter(model.Command):
    name: CharacterName
    player: Player

    slow = True


class NewAtTable(NewCharacter):
    """The base of each game's `create_character`. One who is `absent` joins nothing under way."""

    absent: Annotated[bool, Field(title="Not at the table now", exclude_if=not_)] = False


class CharacterMade(model.Made):
    """The base of each game's `character_created`."""

    player: str


class NumberAdjusted(model.Event):
    """What a ruling or an import did. Each game emits and folds it, as the numbers are its own."""

    type: Literal["number_adjusted"] = "number_adjusted"
    character: str
    field: str
    by: int
    mark: model.Mark
    # Its name at the time, where the campaign names its own numbers.
    label: str | None = None


class TwoPlayers(model.Command):
    """A command that needs another's consent. A player's becomes an offer; the GM's is done."""

    offer: bool = False

    def counterpart(self) -> str | None:
        """The character whose player must agree, if this one needs anybody to."""
        raise NotImplementedError


class Rename(model.Command):
    """Give a character another name from now on."""

    type: Literal["rename"] = "rename"
    character: CharacterRef
    name: CharacterName

    sender = player_of("character")


class Adjust(model.Command):
    """Overrule a number, as a GM's ruling."""

    type: Literal["adjust"] = "adjust"
    character: CharacterRef
    field: Annotated[Label, Field(title="Number", json_schema_extra={"x-names": "number"})]
    by: Annotated[SignedAmount, Field(title="Change (+ or −)")]
    reason: Text

    sender = GM
    mark = "ruling"


class ImportCharacter(NewCharacter):
    """Make a character whom a spreadsheet names."""

    type: Literal["import_character"] = "import_character"
    described: Words | None = None
    absent: Annotated[bool | None, Field(title="Absent from the session under way")] = None

    sender = GM
    mark = "import"


class ImportRow(model.Command):
    """Record one row of a spreadsheet. `row` identifies it, so that it is imported only once."""

    type: Literal["import_row"] = "import_row"
    character: CharacterRef
    changes: Annotated[dict[Label, SignedAmount], Length(20)]
    row: Label
    played_on: Annotated[date | None, Field(title="Date played")] = None
    player: Annotated[
        KnownPlayer | None,
        Field(title="Played then by", description="blank for the usual", exclude_if=not_),
    ] = None
    totals: Annotated[
        bool | None,
        Field(title="It brings totals up to date", exclude_if=lambda totals: totals is None),
    ] = None
    described: Words | None = None

    sender = GM
    mark = "import"


def row_date(command: model.Command) -> date | None:
    return command.played_on if isinstance(command, ImportRow) else None


Command = Rename | Adjust | ImportCharacter | ImportRow


class CharacterRenamed(model.Event):
    type: Literal["character_renamed"] = "character_renamed"
    character: str
    name: str
    former: str


class RowImported(model.Event):
    type: Literal["row_imported"] = "row_imported"
    character: str
    row: str
    # Where the row is from another player's time: who that is, and what it adds to their share.
    player: str | None = None
    share: int | None = None
    # It has the date of the session under way, which the character therefore attended.
    attends: Annotated[bool, Field(exclude_if=not_)] = False


Event = CharacterRenamed | RowImported


def goes_by_date(game: AnyRules, entry: Entry) -> bool:
    """What earlier rules imported is part of the session that was under way, as play is."""
    return game.versions[int(entry.rules.rpartition("/")[2])].shared.rows_attend_their_date


def admit(act: Act[S], name: str) -> str:
    """Checks that there is room for a new character of this name, and returns their id."""
    check_room(act)
    if len(act.state.characters) >= (most := act.shared.characters):
        raise Refusal("party_full", f"The limit is {most:,} characters in a campaign.")
    check_name_free(act.state, name)
    return act.new_id("character", name)


def make_absent(game: GameRules[S], act: Act[S], command: NewAtTable) -> None:
    require(act.shared.calls_the_roll)
    game.decide(act, command)
    [made] = (event for event in act.events if isinstance(event, CharacterMade))
    act.emit(AttendanceChanged(character=made.id, absent=True))


def check_room(act: Act[S]) -> None:
    most = act.shared.living_characters
    if sum(c.in_play for c in act.state.characters.values()) >= most:
        raise Refusal("party_full", f"The limit is {most} living characters.")


def check_name_free(story: Story, name: str, bearer: str | None = None) -> None:
    if (taken := story.called(name)) and taken != bearer:
        other = story.characters[taken].name
        raise Refusal(
            "name_taken", f"There is already a character called {other}. Choose another name."
        )


def decide(game: GameRules[S], act: Act[S], command: Command) -> None:
    match command:
        case Rename():
            character = act.state.character(command.character)
            check_name_free(act.state, command.name, character.id)
            act.emit(
                CharacterRenamed(character=character.id, name=command.name, former=character.name)
            )
        case Adjust():
            act.state.character(command.character)
            if command.by == 0:
                raise Refusal("no_change", "A ruling must change the number.")
            field = game.number_called(act.state, command.field)
            game.adjust(act, command.character, field, command.by, "ruling")
        case ImportCharacter():
            id = admit(act, command.name)
            game.create_imported(act, id, command.name, command.player)
            _describe(game, act, id, command.described)
            if command.absent and act.shared.imports_leave_play_alone:
                act.emit(AttendanceChanged(character=id, absent=True))
        case ImportRow():
            _import_row(game, act, command)
        case _:
            assert_never(command)


def _import_row(game: GameRules[S], act: Act[S], command: ImportRow) -> None:
    before, id = act.state, command.character
    character = before.character(id)
    other = None if command.player == character.player else command.player
    of_session = command.played_on is not None and command.played_on == before.session.played_on
    attends = act.shared.rows_attend_their_date and of_session and not command.totals
    imported = RowImported(character=id, row=command.row, attends=attends)
    if not other:
        act.emit(imported)
    _describe(game, act, id, command.described)
    importable = game.importable_in(before)
    for field, by in command.changes.items():
        field = names.lookup(field, game.counters(before)) or field
        if field not in importable:
            raise names.unknown("field", field, importable)
        game.adjust(act, id, field, by, "import")
    if other:
        character.check_room_for(other)
        share = game.numbers(act.state, id)[game.score] - game.numbers(before, id)[game.score]
        act.emit(imported.model_copy(update={"player": other, "share": share}))


def _describe(game: GameRules[S], act: Act[S], id: str, words: Mapping[str, str] | None) -> None:
    if words:
        if strange := words.keys() - game.describable:
            raise names.unknown("field", min(strange), game.describable)
        game.describe(act, id, words)


def evolve(story: S, event: Event) -> S:
    match event:
        case CharacterRenamed():
            character = story.characters[event.character]
            former = tuple(dict.fromkeys((event.former, *character.former_names)))[:FORMER_NAMES]
            return story.with_characters(replace(character, name=event.name, former_names=former))
        case RowImported():
            if event.attends:
                story = replace(story, on_the_sheet=story.on_the_sheet | {event.character})
            if event.player is None or event.share is None:
                return story
            character = story.characters[event.character]
            shares = dict(character.former_players)
            shares[event.player] = shares.get(event.player, 0) + event.share
            return story.with_characters(replace(character, former_players=shares))
        case _:
            assert_never(event)
