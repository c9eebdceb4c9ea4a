"""What earlier imports have put in a campaign's log. It blocks, so use it in a thread."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, pairwise

from domain.campaign.corrected_history import CorrectedEntry, Undone, revisions, with_revisions
from domain.campaign.corrections import RecordedCorrection
from domain.campaign.state import Campaign
from domain.entry import Entry, Step
from domain.model import Command
from domain.play import retirement
from domain.play.characters import ImportRow, NewCharacter, Rename
from domain.play.sessions import StartSession
from infra.app.access.admission import Access
from infra.log import index
from infra.spreadsheets.matching import ImportedRow, Key, RowId

# These say who is in the campaign, and nothing of what happened at the table.
_NOT_PLAY = NewCharacter | Rename | retirement.Command


def key_of(command: Command) -> Key | None:
    """None for all but a row that came from a sheet."""
    if isinstance(command, ImportRow) and (id := RowId.parse(command.row)):
        return Key.of(command.played_on or id.day, command.character, command.changes)
    return None


class Imported:
    def __init__(self, access: Access, campaign: Campaign) -> None:
        self._access, self._campaign = access, campaign
        found = index.corrections(access.ledger.database, access.head.decider, campaign, 1)
        self._corrections = {entry.seq: entry for entry in found}
        # How many outcomes the corrections hold between them.
        self.revised = sum(len(revisions(entry)) for entry in found)
        self._updates = {
            entry.seq
            for entry in found
            if isinstance(entry.command, RecordedCorrection) and entry.command.by_import
        }
        for entry in found:
            if undone := Undone.of(entry):
                self._updates -= {s for s in self._updates if undone.since <= s <= undone.entry}
        # `played` is whether anything has been played at the table, and not only imported.
        before_play, self.played = self._before_play()
        self.before_play = {each.entry.seq for each in before_play}
        # The entries that imports recorded. Their sessions are among them until there is play.
        self.entries = self.tagged("import_row", "import_character") if self.played else before_play
        self.rows = list(self._all_rows())

    def let_go(self) -> None:
        """Keeps only `rows`. An update reads the same entries again, and they may be many."""
        self.entries, self._corrections = [], {}

    def _corrected(self, entries: Iterable[Entry]) -> Iterator[CorrectedEntry]:
        return with_revisions(self._access.game.rules, entries, self._corrections.values())

    def tagged(self, *tags: str) -> list[CorrectedEntry]:
        database, decider = self._access.ledger.database, self._access.head.decider
        found = {
            each.entry.seq: each.entry
            for tag in tags
            for each in index.search(database, decider, self._campaign, tags=[tag])
        }
        corrected = self._corrected(found[seq] for seq in sorted(found))
        return [each for each in corrected if each.is_play]

    def _before_play(self) -> tuple[list[CorrectedEntry], bool]:
        """The imports' entries up to the first play, and whether there is any."""
        log = self._corrected(self._access.history.entries(2, self._campaign.seq))
        found: list[CorrectedEntry] = []
        for each, following in pairwise(chain(log, [None])):
            assert each
            imported = each.entry.command.mark == "import" or _opens_import(each.entry, following)
            allowed = _NOT_PLAY | StartSession if imported else _NOT_PLAY
            commands = [step.command for step in each.steps]
            if not all(c.mark == "import" or isinstance(c, allowed) for c in commands):
                return found, True
            if imported or any(command.mark == "import" for command in commands):
                found.append(each)
        return found, False

    def _all_rows(self) -> Iterator[ImportedRow]:
        parts = self._parts()
        found = [(each, row) for each in self.entries for row in self._rows(each)]
        written = {row.key: self._written(each) for each, row in found if row.standing}
        for each, row in found:
            # A row that was voided by hand is forgotten once it has been imported again.
            if row.standing or written.get(row.key, 0) < max(_changes(each), default=0):
                yield replace(row, id=row.id._replace(part=parts[row.entry]))

    def _parts(self) -> dict[int, int]:
        """The part that each entry is in. An update makes one of all whose rows it changes."""
        parts, part = {}, None
        for each in reversed(self.entries):
            # A session or a new character goes with the row that follows.
            part = next((id.part for id, _ in _sheet_rows([each.entry])), part)
            parts[each.entry.seq] = part or 0
        batches, changed = defaultdict(list), defaultdict(list)
        for each in self.entries:
            batches[each.entry.batch].append(each.entry.seq)
            held = ([key_of(step.command) for step in steps] for steps in each.outcomes)
            for (seq, _), (was, now) in zip(each.revisions, pairwise(held), strict=True):
                if [*filter(None, was)] != [*filter(None, now)]:
                    changed[seq].append(each.entry.seq)
        for update in (self._corrections[seq] for seq in sorted(self._updates)):
            joined = {parts[seq] for seq in changed[update.seq]}
            last = max(joined, default=0)
            if len(joined) > 1:
                parts |= {seq: last for seq in parts if seq < update.seq and parts[seq] in joined}
            # The rows that it adds after its correction name no part.
            parts |= {seq: parts[seq] or last for seq in batches[update.batch or update.seq]}
        return parts

    def _rows(self, corrected: CorrectedEntry) -> Iterator[ImportedRow]:
        sent = list(_sheet_rows(self._as_imported(corrected)))
        for id, key in _sheet_rows(corrected.steps):
            was = next((each for each in sent if each == (id, key)), None)
            was = was or next((each for each in sent if each[0] == id), None)
            yield ImportedRow(corrected.entry.seq, id, was[1] if was else key, key)
            if was:
                sent.remove(was)
        yield from (ImportedRow(corrected.entry.seq, id, key, None) for id, key in sent)

    def _written(self, corrected: CorrectedEntry) -> int:
        """When a sheet last put rows in this entry."""
        return max(self._updates.intersection(_changes(corrected)), default=corrected.entry.seq)

    def _as_imported(self, corrected: CorrectedEntry) -> tuple[Step, ...]:
        """What the sheet put in this entry's place, whatever the GM has made of it by hand."""
        steps: tuple[Step, ...] = (corrected.entry,)
        for seq, event in corrected.revisions:
            undone = Undone.of(self._corrections[seq])
            if undone and undone.since <= corrected.entry.seq:
                return ()
            if seq in self._updates and event.how != "redecided":
                steps = event.steps
        return steps

    def is_in_play(self, character: str) -> bool:
        """Whether anything but a sheet's rows names the character."""
        own = {each.entry.seq for each in self.entries}
        return any(
            each.entry.seq not in own
            or not (key_of(step.command) or isinstance(step.command, NewCharacter | StartSession))
            for each in self.tagged(character)
            for step in each.steps
        )

    def spellings(self) -> Mapping[str, str]:
        """The character that each of the sheets' spellings has stood for."""
        known = self._campaign.story.characters
        return {
            row.id.spelling: row.key.character for row in self.rows if row.key.character in known
        }


def _changes(corrected: CorrectedEntry) -> Iterator[int]:
    return (seq for seq, event in corrected.revisions if event.how != "redecided")


def _opens_import(entry: Entry, following: CorrectedEntry | None) -> bool:
    if not (isinstance(entry.command, StartSession) and following):
        return False
    after = following.entry
    # Format 1 has no batches, but gave the entries of one request one time.
    together = after.batch or (after.format == 1 and after.recorded_at == entry.recorded_at)
    return bool(together) and after.command.mark == "import"


def _sheet_rows(steps: Iterable[Step]) -> Iterator[tuple[RowId, Key]]:
    for command in (step.command for step in steps):
        if (
            isinstance(command, ImportRow)
            and (id := RowId.parse(command.row))
            and (key := key_of(command))
        ):
            yield id, key
