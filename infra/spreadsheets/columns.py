"""What a column can hold, and the headings that say so."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, tzinfo
from functools import cached_property
from itertools import product

from pydantic import BaseModel

from infra.spreadsheets.cells import plain

Grid = list[list[str]]

HEADER_WITHIN = 100
COLUMNS = 600

# Of two headings for the same thing, the earlier one here has it.
_HEADINGS = {
    "date": ("date", "date played", "session date", "game date", "played on", "played", "day",
             "when", "date time", "datetime", "timestamp"),
    "character": ("character", "character name", "pc", "pc name", "player character", "char",
                  "hero", "adventurer", "name", "who"),
    "player": ("player", "player name", "played by"),
    "note": ("note", "notes", "comment", "comments", "description", "details", "reason", "memo"),
}  # fmt: skip
RANK = {name: n for names in _HEADINGS.values() for n, name in enumerate(names)}
_OTHER_NAMES = {
    "exp": ("xp", "experience"),
    "stories": ("story",),
    "silver": ("sp", "s", "silver piece", "silver pieces"),
    "primary": ("primary background",),
    "secondary": ("secondary background",),
}
_SENSES = {
    "gained": ("+", "gained", "gain", "gains", "in", "earned", "found", "received", "income"),
    "spent": ("-", "spent", "spend", "spending", "out", "lost", "loss", "paid", "used", "expenses"),
    "balance": ("balance", "total", "running total", "running balance", "remaining", "left"),
    "change": ("", "change", "changes", "+ -", "±", "amount", "points"),
}
_SENSE_OF = {word: sense for sense, words in _SENSES.items() for word in words}


@dataclass(frozen=True)
class Vocabulary:
    """What the campaign brings to the reading of a file."""

    # The numbers that may be imported, each with what the game calls it.
    numbers: Mapping[str, str]
    words: Sequence[str] = ()
    # The folded names that its characters have, or had.
    characters: Collection[str] = ()
    zone: tzinfo | None = None
    today: date = date.max
    # The number that boards rank by.
    score: str | None = None

    @cached_property
    def _known(self) -> dict[str, str]:
        known = {word: f" {sense}" for word, sense in _SENSE_OF.items() if word}
        for number in self.numbers:
            for name, (word, sense) in product(self.names_of(number), _SENSE_OF.items()):
                role = f"{number} {sense}".removesuffix(" change")
                known[f"{name} {word}".strip()] = known[f"{word} {name}".strip()] = role
                known[f"{number} {name} {word}".strip()] = role
        for role, names in (*_HEADINGS.items(), *((w, names_of(w)) for w in self.words)):
            known |= dict.fromkeys(names, role)
        return known

    def names_of(self, number: str) -> tuple[str, ...]:
        return (*names_of(number), *filter(None, [heading(self.numbers[number])]))

    @cached_property
    def called(self) -> dict[str, str]:
        """Each number as a message names it. A campaign's own counter is not known by its id."""
        return {n: n if heading(label) == n else label for n, label in self.numbers.items()}

    @property
    def listed(self) -> str:
        return ", ".join(self.called.values())

    def role_of(self, cell: str) -> str | None:
        """What a heading says. A bare `Spent` gives ` spent`, as it does not say of what."""
        return self._known.get(heading(cell))

    def counts(self, role: str) -> bool:
        return role.startswith(" ") or role.split(" ")[0] in self.numbers

    def roles(self) -> dict[str, str]:
        """All that a column can hold, each with its description."""
        roles = {"date": "The date", "character": "The character", "player": "The player"}
        for number, label in self.numbers.items():
            roles[number] = f"{label}, + or −"
            roles |= {f"{number} {s}": f"{label} {s}" for s in ("gained", "spent", "balance")}
        roles |= {word: f"The character's {word}" for word in self.words}
        return roles | {
            "own": "One character's number",
            "night": "One night's number",
            "note": "Part of the note",
            "ignore": "Left out",
        }


class Column(BaseModel):
    # Such as `column C`, where it has none.
    heading: str
    letter: str
    # What to call it in an answer, so that no other column of its tab is meant.
    called: str
    # One of `Vocabulary.roles`. None if it holds numbers that are not understood.
    holds: str | None
    # The character of an `own` column, or the date of a `night`.
    named: str | None = None
    # Whether the GM said so.
    stated: bool = False
    samples: list[str]

    @property
    def titled(self) -> bool:
        return self.heading != f"column {self.letter}"


def names_of(field: str) -> tuple[str, ...]:
    return (field, *_OTHER_NAMES.get(field, ()))


def heading(cell: str) -> str:
    text = re.sub(r"(?<=\w)-(?=\w)", " ", plain(cell[:100]))
    return " ".join(re.findall(r"[^\W_]+|[-+±]", text))


def is_note(column: Column) -> bool:
    """Whether its text needs no heading to explain it."""
    return heading(column.heading) in _HEADINGS["note"]


def letters(index: int) -> str:
    return (letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
