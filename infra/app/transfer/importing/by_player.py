"""Finds the character for each row that names only a player."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from domain import limits, names
from domain.play.story import Character, Story
from infra.app.transfer.importing.cast import known_as
from infra.app.transfer.importing.imported import Imported
from infra.ledger.draft_texts import DraftTexts
from infra.spreadsheets.matching import Key
from infra.spreadsheets.questions import Answers, Question
from infra.spreadsheets.reading import Spreadsheet
from infra.spreadsheets.rows import Row


def with_characters(
    sheet: Spreadsheet, story: Story, imported: Imported, texts: DraftTexts, answers: Answers
) -> Spreadsheet:
    """The sheet as if it named both.

    An entry keeps a hash of a row's name for its character, so no player's name may stay there.
    """
    named: dict[tuple[str, bool], list[Row]] = defaultdict(list)
    for row in sheet.rows:
        if row.by_player or names.folded(row.character) not in sheet.players:
            named[names.folded(row.character), row.by_player].append(row)
    if len(named) > 2 * limits.CHARACTERS:
        return sheet
    spelt, plain, changed = imported.spellings(), [], dict[int, Row]()
    seats = {key: texts.seat_called(key) for key, _ in named}
    known = {key for key, _ in named if known_as(key, story, spelt)}
    # Among the names of players alone, a strange one is a player's too.
    all_players = any(seats.values()) and not known
    for (key, by_player), rows in named.items():
        name = rows[0].character
        own = [c for c in story.characters.values() if seats[key] in (c.player, *c.former_players)]
        if not (by_player and own) and (key in known or not (by_player or own or all_players)):
            continue
        settled = _settled(rows, own, imported)
        answer = answers.character.get(key)
        if len(own) == 1 and not answer:
            answer = own[0].name
            plain.append(f"{answer} for {name}")
        elif answer or not all(settled):
            sheet.reading.questions.append(_question(rows[0], own, answer))
        for row, character in zip(rows, settled, strict=True):
            whose = character or answer or name
            # A strange name for one who has a player already is a nickname, or a slip.
            player = name if seats[key] or not known_as(whose, story, spelt) else ""
            changed[id(row)] = replace(row, character=whose, player=player)
    if plain:
        sheet.reading.remarks.append(
            f"A player's rows go to their character: {names.listed(plain)}."
        )
    given = {
        names.folded(row.character): row.player for row in reversed(changed.values()) if row.player
    }
    return replace(
        sheet,
        rows=[changed.get(id(row), row) for row in sheet.rows],
        openings=[
            replace(each, row=changed.get(id(each.row), each.row)) for each in sheet.openings
        ],
        players=given | sheet.players,
    )


def _settled(rows: Sequence[Row], own: Sequence[Character], imported: Imported) -> list[str | None]:
    """A night that was imported stays its character's, although the player has had others."""
    called = {character.id: character.name for character in own}
    nights: dict[date, list[Key]] = defaultdict(list)
    for each in imported.rows:
        if each.key.character in called:
            nights[each.key.day].append(each.key)

    def character(row: Row) -> str | None:
        keys = nights[row.played_on]
        same = [key for key in keys if key == Key.of(key.day, key.character, row.changes)]
        ids = {key.character for key in same or keys}
        return called[ids.pop()] if len(ids) == 1 else None

    return [character(row) for row in rows]


def _question(row: Row, own: Sequence[Character], answer: str | None) -> Question:
    name = row.character[: limits.NAME]
    choices = {f"{name}={character.name}": character.name for character in own}
    return Question(
        code="character_needed",
        text=f"{row.where} names the player {name}. Which character are their rows for?",
        field="character",
        choices=choices or None,
        subject=None if own else name,
        answer=f"{name}={answer}" if own and answer else answer,
    )
