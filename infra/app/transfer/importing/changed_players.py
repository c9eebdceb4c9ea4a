"""Asks about each name in a sheet's Player column that is not what the campaign has."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from domain import limits, names
from domain.campaign.housekeeping import RenamePlayer
from domain.play.characters import ImportCharacter, ImportRow
from domain.play.story import Story
from domain.refusal import Refusal
from domain.texts import seat_id
from infra.app.transfer.importing.imported import Imported, key_of
from infra.app.transfer.importing.players import Players
from infra.app.transfer.importing.update import Line, Swap, made_in
from infra.ledger.draft_texts import DraftTexts
from infra.spreadsheets.matching import Key
from infra.spreadsheets.questions import Answers, Question


@dataclass
class _Change:
    """All that one name in the file would change. `line` is the first to show it."""

    line: Line
    former: str
    # The characters whom nobody of this name has played, each with the player whom it displaces.
    strange: set[tuple[str, str]] = field(default_factory=set)
    # Imported rows that count for another of their character's players.
    rows: list[Swap] = field(default_factory=list)


class ChangedPlayers:
    def __init__(
        self,
        story: Story,
        imported: Imported,
        texts: DraftTexts,
        players: Players,
        lines: Sequence[Line],
    ) -> None:
        self._story, self._imported, self._texts = story, imported, texts
        self._players = players
        self._changes: dict[str, _Change] = {}
        self._names = {line.row.player for line in lines} - {""}
        # These three follow the answers.
        self.lines = list(lines)
        self.renames: list[RenamePlayer] = []
        self.swaps: list[Swap] = []
        self._find_strangers()
        self._find_moved_rows()

    def _change(self, line: Line, former: str) -> _Change:
        return self._changes.setdefault(names.folded(line.row.player), _Change(line, former))

    def _find_strangers(self) -> None:
        """A name that stands in for a player's throughout. One among others is a bad row."""
        called: dict[tuple[str, str], dict[str, Line]] = defaultdict(dict)
        for line in self.lines:
            if line.row.player and (character := self._story.characters.get(line.key.character)):
                seat = character.id, self._players.of(line) or character.player
                called[seat].setdefault(names.folded(line.row.player), line)
        for (id, player), found in called.items():
            line, *others = found.values()
            if not (others or self._texts.may_be(player, line.row.player)):
                self._change(line, player).strange.add((id, player))

    def _find_moved_rows(self) -> None:
        credited: dict[Key, list[tuple[int, ImportRow, str]]] = defaultdict(list)
        for each in self._imported.entries:
            for command in (step.command for step in each.steps):
                if (
                    isinstance(command, ImportRow)
                    and (player := self._players.credited(each.entry.seq, command))
                    and (key := key_of(command))
                ):
                    credited[key].append((each.entry.seq, command, player))
        moved, unnamed = [], []
        for line in (line for line in self.lines if line.key in credited):
            rows, name = credited[line.key], line.row.player
            if not (name and self._texts.may_be(self._players.of(line) or "", name)):
                unnamed.append(line)
            elif same := next((row for row in rows if self._texts.may_be(row[2], name)), None):
                rows.remove(same)
            else:
                moved.append(line)
        for line in unnamed:
            del credited[line.key][:1]
        for line in moved:
            if credited[line.key]:
                seq, command, player = credited[line.key].pop()
                self._change(line, player).rows.append(Swap(seq, command, line))

    def questions(self, answers: Answers) -> Iterator[Question]:
        for folded, change in self._changes.items():
            row, former = change.line.row, change.former
            name, character = row.player[:100], self._story.characters[change.line.key.character]
            choices, swaps = {}, self._replacing(change)
            if self._may_rename(change):
                choices["rename"] = f"The same person: call {former} {name} from now on"
            if swaps:
                choices["replace"] = f"Another person: it was {name} all along"
            choices["keep"] = f"Keep {former}"
            answer = answers.changed_player.get(folded, "").lower()
            if answer == "keep":
                self._keep(folded, {id for id, _ in change.strange})
            elif answer == "replace":
                self.swaps += swaps
            elif answer == "rename" and answer in choices:
                self.renames.append(RenamePlayer(player=seat_id(former), name=row.player))
            hint = " If they have changed hands, record that first." if change.strange else ""
            yield Question(
                code="player_differs",
                text=f"{row.where} has {name} as {character.name}'s player, where the campaign "
                f"has {former}.{hint} Which is right?",
                field="changed_player",
                choices={f"{name}={value}": label for value, label in choices.items()},
                answer=f"{name}={answer}" if answer in choices else None,
            )

    def _may_rename(self, change: _Change) -> bool:
        name, former = change.line.row.player, change.former
        if change.rows or {player for _, player in change.strange} != {former}:
            return False
        if len(name) > limits.NAME or any(self._texts.may_be(former, n) for n in self._names):
            return False
        try:
            self._texts.player(name, create=False)
        except Refusal:
            return True
        return False

    def _replacing(self, change: _Change) -> list[Swap]:
        """Only a player whom a sheet gave can be put right by a sheet. Otherwise it is empty."""
        name, made = change.line.row.player, []
        if change.strange and (len(name) > limits.NAME or self._players.of(change.line)):
            return []
        for each in self._imported.entries if change.strange else ():
            for step in each.steps:
                old = step.command
                if (
                    isinstance(old, ImportCharacter)
                    and (made_in(step), old.player) in change.strange
                ):
                    new = old.model_copy(update={"player": name, "note": None})
                    made.append(Swap(each.entry.seq, old, new))
        return [*made, *change.rows] if len(made) == len(change.strange) else []

    def _keep(self, name: str, characters: set[str]) -> None:
        self.lines = [
            replace(line, row=replace(line.row, player=""))
            if line.key.character in characters and names.folded(line.row.player) == name
            else line
            for line in self.lines
        ]
