"""Which character each row of a spreadsheet is about."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from domain import limits, names
from domain.play.story import Story
from domain.refusal import Refusal
from infra.app.transfer.importing.imported import Imported
from infra.spreadsheets.matching import Key, spelling
from infra.spreadsheets.questions import Answers, Question
from infra.spreadsheets.reading import Spreadsheet
from infra.spreadsheets.rows import Row

# Whether a character, by id, is played by the player of this name.
SamePlayer = Callable[[str, str], bool]


def _is_near(name: str, other: str) -> bool:
    """One slip apart, or alike but for an aside, as in "Ash (dead)"."""
    own, others = (names.folded(each.partition(" (")[0]) for each in (name, other))
    return own == others or names.near_miss(name, other)


def known_as(name: str, story: Story, spelt: Mapping[str, str]) -> str | None:
    """The character who has or had that name, or whom an earlier sheet called so."""
    return names.lookup(name, story.names()) or spelt.get(spelling(name)) or story.once_called(name)


class Cast:
    """A character is an id here, or else the name of one who is new."""

    def __init__(
        self, story: Story, imported: Imported, sheet: Spreadsheet, answers: Answers
    ) -> None:
        self._story, self._answers = story, answers
        self._spelt = imported.spellings()
        self._rows = {
            (row.id.spelling, row.key.day, row.key.changes): row.key.character
            for row in imported.rows
            if row.key.character in story.characters
        }
        self._first: dict[str, Row] = {}
        for row in sheet.rows:
            self._first.setdefault(names.folded(row.character), row)
        if len(self._first) > limits.CHARACTERS:
            raise Refusal(
                "party_full", f"The limit is {limits.CHARACTERS} characters in a campaign."
            )
        self._meant = {key: self._find(row.character) for key, row in self._first.items()}
        self._sheet_players = sheet.players
        # Of each new character whose player is known.
        self.players = {
            meant: sheet.players[key]
            for key, meant in reversed(self._meant.items())
            if key in sheet.players
        }

    def _known(self, name: str) -> str | None:
        return known_as(name, self._story, self._spelt)

    def _find(self, name: str) -> str:
        name = self._answers.character.get(names.folded(name), name)
        first = self._first.get(names.folded(name))
        return self._known(name) or (first.character if first else name)

    def key(self, row: Row) -> Key:
        """A row that was imported before stays its character's, whoever has that name now."""
        name = names.folded(row.character)
        key = Key.of(row.played_on, self._meant[name], row.changes)
        before = self._rows.get((spelling(name), key.day, key.changes))
        return (
            key._replace(character=before)
            if before and name not in self._answers.character
            else key
        )

    def name(self, character: str) -> str:
        known = self._story.characters.get(character)
        return known.name if known else character

    def questions(self, same_player: SamePlayer) -> Iterator[Question]:
        """About each new name that may be a slip for another."""
        others = dict(self._story.names())
        for key, row in self._first.items():
            name = row.character[: limits.NAME]
            if self._known(name):
                continue
            player = self._sheet_players.get(key)
            near = [
                other
                for id, other in others.items()
                if _is_near(name, other) and (not player or self._plays(player, id, same_player))
            ]
            if near:
                yield self._near_miss(row, name, near[0])
            others[name] = name

    def _plays(self, player: str, character: str, same_player: SamePlayer) -> bool:
        if character in self._story.characters:
            return same_player(character, player)
        other = self._sheet_players.get(names.folded(character), player)
        return names.folded(other) == names.folded(player)

    def _near_miss(self, row: Row, name: str, other: str) -> Question:
        choices = {f"{name}={other}": f"One character, called {other}"}
        if not self._known(other):
            choices[f"{other}={name}"] = f"One character, called {name}"
        choices[f"{name}={name}"] = "Two characters"
        given = ((key, self._answers.character.get(names.folded(key))) for key in (name, other))
        pairs = [
            f"{key}={answer}" for key, answer in given if answer and (key, answer) != (other, other)
        ]
        return Question(
            code="near_miss",
            text=f"{row.where} has {name}. Is that a slip for {other}?",
            field="character",
            choices=choices,
            answer=pairs[0] if pairs else None,
        )

    def players_wanted(self, stated: Mapping[str, str]) -> Sequence[Question]:
        """About each new character whose player the file does not name."""
        named = {
            self._meant[key]
            for key in self._meant
            if key in self._sheet_players and key not in stated
        }
        return [
            Question(
                code="player_needed",
                text=f"Who plays {name[: limits.NAME]}?",
                field="player",
                subject=name[: limits.NAME],
                answer=stated.get(names.folded(name)),
            )
            for name in dict.fromkeys(self._meant.values())
            if name not in self._story.characters and name not in named
        ]
