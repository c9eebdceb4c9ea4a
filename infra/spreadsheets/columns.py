"""Finding a tab's header, and what each of its columns holds."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, tzinfo
from functools import cached_property
from itertools import islice, product

from pydantic import BaseModel

from domain.names import folded, listed
from domain.refusal import Malformed
from infra.spreadsheets.cells import is_blank, looks_like_a_number
from infra.spreadsheets.dates import readings
from infra.spreadsheets.questions import Answers

Grid = list[list[str]]

HEADER_WITHIN = 100
COLUMNS = 600
# What a column holds is told from this many of its cells.
_SAMPLED = 100

# Of two headings for the same thing, the earlier one here has it.
_HEADINGS = {
    "date": ("date", "date played", "session date", "game date", "played on", "played", "day",
             "when", "date time", "datetime", "timestamp"),
    "character": ("character", "character name", "pc", "pc name", "player character", "char",
                  "hero", "adventurer", "name", "who"),
    "player": ("player", "player name", "played by"),
    "note": ("note", "notes", "comment", "comments", "description", "details", "reason", "memo"),
}  # fmt: skip
_DIGIT = re.compile(r"\d")
_RANK = {name: n for names in _HEADINGS.values() for n, name in enumerate(names)}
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
            for name, (word, sense) in product(names_of(number), _SENSE_OF.items()):
                role = f"{number} {sense}".removesuffix(" change")
                known[f"{name} {word}".strip()] = known[f"{word} {name}".strip()] = role
                known[f"{number} {name} {word}".strip()] = role
        for role, names in (*_HEADINGS.items(), *((w, names_of(w)) for w in self.words)):
            known |= dict.fromkeys(names, role)
        return known

    def role_of(self, cell: str) -> str | None:
        """What a heading says. A bare `Spent` gives ` spent`, as it does not say of what."""
        return self._known.get(heading(cell))

    def roles(self) -> dict[str, str]:
        """All that a column can hold, each with its description."""
        roles = {"date": "The date", "character": "The character", "player": "The player"}
        for number, label in self.numbers.items():
            roles[number] = f"{label}, + or −"
            roles |= {f"{number} {s}": f"{label} {s}" for s in ("gained", "spent", "balance")}
        roles |= {word: f"The character's {word}" for word in self.words}
        return roles | {
            "own": "One character's number",
            "note": "Part of the note",
            "ignore": "Left out",
        }


class Column(BaseModel):
    heading: str
    # One of `Vocabulary.roles`. None if it holds numbers that are not understood.
    holds: str | None
    # Whether the GM said so.
    stated: bool = False
    samples: list[str]


@dataclass(frozen=True)
class Layout:
    # The header's place in the grid.
    top: int
    # By their place in a row.
    columns: dict[int, Column]
    # Whether the reading depends on being told which number is meant.
    needs_of: bool

    def holding(self, *roles: str) -> list[int]:
        return [at for at, column in self.columns.items() if column.holds in roles]


def names_of(field: str) -> tuple[str, ...]:
    return (field, *_OTHER_NAMES.get(field, ()))


def heading(cell: str) -> str:
    text = folded(cell[:100]).replace("−", "-").replace("–", "-")
    text = re.sub(r"(?<=\w)-(?=\w)", " ", text)
    return " ".join(re.findall(r"[^\W_]+|[-+±]", text))


def is_note(column: Column) -> bool:
    """Whether its text needs no heading to explain it."""
    return heading(column.heading) in _HEADINGS["note"]


def header_rank(row: Sequence[str], vocabulary: Vocabulary, answers: Answers) -> tuple[int, int]:
    """How surely a row is a header, from 0 to 4, and then how many headings it has."""
    cells = [cell[:100] for cell in row[:COLUMNS] if cell.strip()]
    roles = {answers.column.get(folded(cell)) or vocabulary.role_of(cell) for cell in cells}
    keys = roles & {"date", "character"}
    counts = any(role and role.split(" ")[0] in ("", *vocabulary.numbers) for role in roles)
    if len(keys) == 2:
        return 4, len(cells)
    figures = (cell for cell in cells if _DIGIT.search(cell))
    if len(cells) < 2 or any(looks_like_a_number(cell) or readings(cell) for cell in figures):
        return 0, 0
    return 3 if keys and (counts or "player" in roles) else 2 if keys else 1, len(cells)


def find_header(grid: Grid, vocabulary: Vocabulary, answers: Answers) -> tuple[int, int | None]:
    """The header's rank and its place: the first of the surest, and of the widest if in doubt."""
    ranks = [header_rank(row, vocabulary, answers) for row in grid[:HEADER_WITHIN]]
    ranks = [(rank, width if rank < 3 else 0) for rank, width in ranks]
    best = max(ranks, default=(0, 0))
    return best[0], ranks.index(best) if best[0] else None


def _letters(index: int) -> str:
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _filled(body: Grid, at: int) -> Iterator[str]:
    return (row[at].strip() for row in body if at < len(row) and not is_blank(row[at]))


def lay_out(
    top: int, header: list[str], body: Grid, vocabulary: Vocabulary, answers: Answers
) -> Layout:
    used = sorted({at for row in (header, *body) for at, cell in enumerate(row) if cell.strip()})
    if len(used) > COLUMNS:
        raise Malformed("too_many_columns", f"The limit is {COLUMNS} columns.")
    titles = {
        at: " ".join("".join(header[at : at + 1]).split())[:100] or f"column {_letters(at)}"
        for at in used
    }
    stated = {
        at: answers.column[key] for at in used if (key := folded(titles[at])) in answers.column
    }
    roles = {at: stated.get(at) or vocabulary.role_of(titles[at]) for at in used}
    _keep_one(roles, titles, stated)
    named = {role.split(" ")[0] for role in roles.values() if role} & vocabulary.numbers.keys()
    only = named or set(vocabulary.numbers)
    of = next(iter(only)) if len(only) == 1 else answers.of
    # With nothing that says who or what, the other headings may be the characters.
    telling = {"character", " gained", " spent", " change"} & {*roles.values()}
    wide = "date" in roles.values() and not (named or telling)
    needs_of, columns = False, {}
    for at, title in titles.items():
        role, cells = roles[at], list(islice(_filled(body, at), _SAMPLED))
        numeric = 2 * sum(map(looks_like_a_number, cells)) >= len(cells) > 0
        known = folded(title) in vocabulary.characters
        if at in stated:
            pass
        elif wide and role != "date" and (known or (numeric and not role and answers.of)):
            role = "own"
        elif role and role.startswith(" ") and numeric:
            needs_of |= len(only) > 1
            role = f"{of}{role}".removesuffix(" change") if of else None
        elif not role or role.startswith(" "):
            role = None if numeric else "note" if cells else "ignore"
        elif role in vocabulary.words and "date" in roles.values() and answers.as_ != "totals":
            # In a log, a column such as Kind may well say what kind of gain it was.
            role = "note"
        needs_of |= role == "own" and len(vocabulary.numbers) > 1
        samples = [cell[:40] for cell in islice(dict.fromkeys(cells), 3)]
        columns[at] = Column(heading=title, holds=role, stated=at in stated, samples=samples)
    unknown = {columns[at].holds for at in used if not roles[at]}
    # Text under an unknown heading may well be the characters' names.
    needs_of |= wide and None in unknown and "note" not in unknown and len(only) > 1
    if any(column.holds == "own" for column in columns.values()):
        for at, column in columns.items():
            # Beside a column for each character, a total is the whole party's.
            if roles[at] == " balance":
                column.holds = "ignore"
    _check_distinct(columns)
    return Layout(top, columns, needs_of)


def _keep_one(
    roles: dict[int, str | None], titles: Mapping[int, str], stated: Collection[int]
) -> None:
    """Beside Character, a column called Name holds something else. So does Day beside Date."""
    for role in ("date", "character", "player"):
        ranks = {
            at: -1 if at in stated else _RANK[heading(titles[at])]
            for at in roles
            if roles[at] == role
        }
        roles.update({at: None for at, rank in ranks.items() if rank > min(ranks.values())})


def _check_distinct(columns: Mapping[int, Column]) -> None:
    """Several columns may add to one number, but only if the GM says so."""
    seen: dict[str, Column] = {}
    for column in columns.values():
        if column.holds in (None, "note", "ignore"):
            continue
        key = folded(column.heading) if column.holds == "own" else str(column.holds)
        other = seen.setdefault(key, column)
        single = key in ("date", "character", "player") or key.endswith("balance")
        if other is not column and (single or not (column.stated or other.stated)):
            both = listed([other.heading, column.heading])
            raise Malformed(
                "column_twice", f"The columns {both} hold the same thing. Rename or remove one."
            )
