"""Turns a spreadsheet's rows into commands, and decides them on a draft."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from hashlib import sha256

from pydantic import ValidationError

from domain import names
from domain.campaign import namesakes
from domain.campaign.corrections import RecordedCorrection, Replacement
from domain.entry import By, Entry
from domain.model import Command
from domain.play.characters import ImportCharacter, ImportRow
from domain.play.sessions import StartSession
from domain.play.story import Story
from domain.refusal import Refusal
from domain.texts import seat_id
from infra.app.transfer.importing.cast import Cast
from infra.app.transfer.importing.players import Players
from infra.app.transfer.importing.sheet_texts import SheetTexts
from infra.app.transfer.importing.update import Item, Line, Update
from infra.ledger.draft import Draft
from infra.spreadsheets.matching import Key, RowId, spelling
from infra.spreadsheets.rows import Fault, Row
from projections.game import Game
from projections.log.index import IndexRow, session_of
from projections.wording.retelling import Reteller

_CONFLICTS_TOLD = 5


def is_played_by(draft: Draft, stream: str, character: str, player: str) -> bool:
    """Whether a player of that name plays the character, or ever did."""
    found = draft.campaign(stream).story.characters[character]
    return any(draft.texts(stream).may_be(p, player) for p in (found.player, *found.former_players))


def with_sessions(lines: Iterable[Line], after: date | None) -> Iterator[Item]:
    """Each date after that one begins a session."""
    for line in lines:
        if after is None or line.key.day > after:
            yield (after := line.key.day)
        yield line


class Recorder:
    """It goes on past a bad row, so that one reply lists them all."""

    def __init__(
        self,
        draft: Draft,
        stream: str,
        by: By,
        cast: Cast,
        players: Players,
        texts: SheetTexts,
        *,
        played: bool,
        game: Game,
    ) -> None:
        self.recorded: list[tuple[Entry, IndexRow]] = []
        self.faults: list[Fault] = []
        # Of the commands as they were sent, to tell whether this is the import that was previewed.
        self.digest = sha256()
        self._draft, self._stream, self._by = draft, stream, by
        self._cast, self._players, self.texts, self._played = cast, players, texts, played
        self._game, self._has_namesakes = game, game.rules.players_play_themselves
        self._existing = frozenset(self.story.characters)
        self._known = set(self._existing)

    @property
    def story(self) -> Story:
        return self._draft.campaign(self._stream).story

    def decide(self, command: Command) -> None:
        decision = self._draft.decide(self._stream, command, self._by)
        entry = decision.entry
        self.recorded.append((entry, IndexRow(entry.seq, session_of(decision.state))))
        self.digest.update(command.model_dump_json().encode())

    @contextmanager
    def _noting(self, row: Row) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.faults.append(row.fault(refusal.message))
        except ValidationError as error:
            fault = error.errors()[0]
            message = fault["msg"].removeprefix("Value error, ")
            self.faults.append(row.fault(f"{fault['loc'][0]}: {message}."))

    def check_players(self, lines: Iterable[Line]) -> None:
        for line in lines:
            character, player = line.key.character, line.row.player
            if character in self._existing:
                right = not player or is_played_by(self._draft, self._stream, character, player)
            else:
                first = self._cast.players.get(character, "")
                right = not player or names.folded(player) == names.folded(first)
            if not right:
                name = self._cast.name(character)
                self.faults.append(line.row.fault(f"{name[:100]} is not played by {player[:100]}."))

    def append(self, items: Sequence[Item], part: int) -> None:
        session = None
        for item in items:
            if isinstance(item, date):
                session = StartSession(played_on=item, imported=True)
                continue
            with self._noting(item.row):
                if session:
                    opening, session = session, None
                    self.decide(opening)
                made = self._make(item)
                self.decide(self._row(item, part, describes=not made))

    def append_totals(
        self, lines: Sequence[Line], part: int, numbers: Callable[[Story, str], Mapping[str, int]]
    ) -> None:
        """Each row holds totals, and what is recorded is how far off the ledger is."""
        self.texts.match(lines, totals=True)
        for line in lines:
            with self._noting(line.row):
                self._make(line)
                id = self.story.called(line.key.character) or names.find(
                    "character",
                    line.key.character,
                    namesakes.spelt_out(self.story, self._draft.texts(self._stream)).names(),
                )
                held = numbers(self.story, id)
                changes = {n: total - held[n] for n, total in line.row.numbers.items()}
                words = {
                    word: text
                    for word, text in line.row.words.items()
                    if getattr(self.story.characters[id], word) != text
                }
                step = Line(replace(line.row, words=words), Key.of(line.key.day, id, changes))
                if step.key.changes or words:
                    row = self._row(step, part, describes=True)
                    self.decide(row.model_copy(update={"totals": True}))

    def update(self, update: Update) -> None:
        changes = []
        for seq, items in update.replaced.items():
            commands = tuple(command for item in items for command in self._in_place(item))
            changes.append(Replacement(entry=seq, replace=commands))
        if changes and not self.faults:
            reason = "The spreadsheet was changed"
            try:
                self.decide(
                    RecordedCorrection(reason=reason, changes=tuple(changes), by_import=True)
                )
            except Refusal as refusal:
                raise _explained(refusal, update, self._quoted) from None

    def _quoted(self, seq: int) -> str:
        campaign, history = self._draft.campaign(self._stream), self._draft.history(self._stream)
        return Reteller(self._game, campaign, history).in_marks(seq)

    def _in_place(self, item: Item | Command) -> Iterator[Command]:
        if isinstance(item, Command):
            yield item
        elif isinstance(item, date):
            yield StartSession(played_on=item, imported=True)
        else:
            with self._noting(item.row):
                if made := self._made(item):
                    yield made
                self._known.add(item.key.character)
                yield self._row(item, 0, describes=not made, in_place=True)

    def _make(self, line: Line) -> ImportCharacter | None:
        if made := self._made(line):
            self.decide(made)
        self._known.add(line.key.character)
        return made

    def _made(self, line: Line) -> ImportCharacter | None:
        name = line.key.character
        if name in self._known:
            return None
        if not self._cast.players.get(name):
            raise Refusal("player_needed", f"{name[:100]} is new, so needs a player.")
        words, player = line.row.words or None, self.texts.player(name, self._cast.players)
        return ImportCharacter(
            name=name, player=player, described=words, absent=self._played or None
        )

    def _spelling(self, line: Line) -> str:
        """It has no salt, so one of a player's name would give that away after its erasure."""
        name, player = line.row.character, self._cast.players.get(line.key.character, "")
        is_players = self._has_namesakes and (
            names.folded(name) == names.folded(player)
            or self._draft.texts(self._stream).seat_called(name)
        )
        return spelling("" if is_players else name)

    def _row(self, line: Line, part: int, *, describes: bool, in_place: bool = False) -> ImportRow:
        row, key, player = line.row, line.key, self._players.of(line)
        # A row that takes an old entry's place may land on either side of a hand-over.
        if player and not in_place and player == self.story.characters[key.character].player:
            player = None
        command = ImportRow(
            character=key.character,
            changes={n: by for n in row.numbers if (by := dict(key.changes).get(n))},
            row=str(RowId(key.day, self._spelling(line), part)),
            played_on=key.day,
            player=player and seat_id(player),
            described=(row.words or None) if describes else None,
            note=row.note or None,
        )
        return self.texts.with_note(command, line)


def _explained(refusal: Refusal, update: Update, quoted: Callable[[int], str]) -> Refusal:
    conflicts = refusal.facts.get("conflicts")
    if not isinstance(conflicts, list):
        return refusal
    told = []
    for conflict in conflicts[:_CONFLICTS_TOLD]:
        assert isinstance(conflict, dict)
        seq = conflict["entry"]
        assert isinstance(seq, int)
        rows = [item.row.where for item in update.replaced.get(seq, ()) if isinstance(item, Line)]
        place = f"{rows[0]}{' or one after it' if rows[1:] else ''}" if rows else quoted(seq)
        told.append(f"{place}: {conflict['detail']}")
    message = "Nothing was imported, as the log would not add up with the sheet as it is now."
    return Refusal(refusal.code, " ".join([message, *told]), **refusal.facts)
