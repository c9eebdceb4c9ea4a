"""Characters who are called as a player is.

Such a name is that player's reference, so it follows their renaming and goes with their erasure.
The rules compare references. Only what people type is compared with the words.
"""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from domain import names
from domain.frozen import replace
from domain.model import Command
from domain.play import reports
from domain.play.characters import NewCharacter, Rename, check_name_free
from domain.play.reports import ReportRow, ReportSession
from domain.play.story import Character, Story
from domain.texts import TextWriter, is_player, seat_id

C = TypeVar("C", bound=Command)
S = TypeVar("S", bound=Story)
Naming = TypeVar("Naming", bound=NewCharacter | Rename | ReportRow)


def is_namesake(character: Character) -> bool:
    """Now, or by a former name."""
    return any(map(is_player, (character.name, *character.former_names)))


def in_words(name: str, texts: TextWriter) -> list[str]:
    """All that it has read as, the latest first. An erased name stays a reference."""
    return (texts.names_of(name) if is_player(name) else None) or [name]


def spelt_out(story: S, texts: TextWriter) -> S:
    """For finding characters by what people call them. Nothing is decided on it."""

    def spelt(character: Character) -> Character:
        ever = (character.name, *character.former_names)
        name, *former = (word for each in ever for word in in_words(each, texts))
        return replace(character, name=name, former_names=tuple(former))

    namesakes = [spelt(c) for c in story.characters.values() if is_namesake(c)]
    return story.with_characters(*namesakes) if namesakes else story


def by_reference(story: Story, command: C, texts: TextWriter, later_names: Iterable[str]) -> C:
    """The bound command, with a reference for each new name that is a player's."""
    if not isinstance(command, NewCharacter | Rename | ReportSession):
        return command

    def called(players: Iterable[str]) -> dict[str, str]:
        # A form that amends an erased name gives the seat's id for it.
        ways = ((ref, (seat_id(ref), in_words(ref, texts)[0])) for ref in players)
        return {names.folded(way): ref for ref, both in ways for way in both}

    @cache
    def taken() -> dict[str, str]:
        """These become references too, so that the rules see the clash."""
        return called(filter(is_player, (*story.names().values(), *later_names)))

    def named(part: Naming, player: str) -> Naming:
        key = names.folded(part.name or "")
        ref = key and (called([player]).get(key) or taken().get(key))
        return part.model_copy(update={"name": ref}) if ref else part  # type: ignore[return-value]

    if isinstance(command, NewCharacter):
        return named(command, command.player)
    if isinstance(command, Rename):
        return named(command, story.characters[command.character].player)
    playing = reports.playing(story)
    for nth, row in enumerate(command.rows):
        if row.player and not row.name and row.player not in playing:
            with reports.in_row(nth):
                check_name_free(story, in_words(row.player, texts)[0])
    rows = tuple(named(row, row.player) if row.player else row for row in command.rows)
    return command.model_copy(update={"rows": rows})
