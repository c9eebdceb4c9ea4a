"""What each of a tab's columns holds: by the GM's word, or else by its heading and its cells."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import islice

from domain.names import folded, listed
from domain.refusal import Malformed
from infra.spreadsheets.cells import looks_like_a_number
from infra.spreadsheets.columns import RANK, Column, Grid, Vocabulary, heading, letters
from infra.spreadsheets.dates import readings
from infra.spreadsheets.headers import Header, are_numbers, is_date, mostly, sampled
from infra.spreadsheets.questions import Answers


@dataclass(frozen=True)
class Layout:
    # By their place in a row.
    columns: dict[int, Column]
    # The number that is meant where a heading does not say.
    of: str | None
    # Whether the reading depends on being told that.
    needs_of: bool

    def holding(self, *roles: str) -> list[int]:
        return [at for at, column in self.columns.items() if column.holds in roles]


def columns_of(
    header: Header, body: Grid, used: Collection[int], beside: Collection[int], tab: str
) -> dict[int, Column]:
    """As yet with no word of what they hold. `tab` is empty where there is only one."""
    cells = {at: " ".join("".join(header.cells[at : at + 1]).split())[:100] for at in used}
    titles = [folded(cell) for at, cell in cells.items() if at not in beside]
    columns = {}
    for at, cell in cells.items():
        letter, title = letters(at), "" if at in beside else cell
        by_letter = f"{tab}!{letter}" if tab else f"column {letter}"
        filled = [cell] * bool(cell and not title) + sampled(body, at)
        columns[at] = Column(
            heading=title or f"column {letter}",
            letter=letter,
            called=title if title and titles.count(folded(title)) == 1 else by_letter,
            holds="ignore" if at in beside else None,
            samples=[each[:40] for each in islice(dict.fromkeys(filled), 3)],
        )
    return columns


def names_for(column: Column, tab: str, headings: Collection[str]) -> list[str]:
    """What an answer may call it, the most exact first. A heading such as `S` is no letter."""
    letter = column.letter.lower()
    names = [folded(f"{tab}!{letter}"), folded(column.heading), f"column {letter}"]
    return names if letter in headings else [*names, letter]


def state(column: Column, name: str, answer: str, vocabulary: Vocabulary) -> None:
    """Takes the GM's word: one of the roles, or whose numbers these are, or which night's."""
    column.stated, roles, role = True, vocabulary.roles(), vocabulary.role_of(answer)
    if folded(answer) in roles:
        column.holds = folded(answer)
    elif folded(answer) in vocabulary.characters:
        column.holds, column.named = "own", answer
    elif role in roles:
        column.holds = role
    elif is_date(answer):
        column.holds, column.named = "night", answer
    elif not column.titled or name != folded(column.heading):
        column.holds, column.named = "own", answer
    else:
        # With `Gold=lot`, a slip is likelier than a new character.
        can = listed([*roles, "a character's name", "a date"], "or")
        raise Malformed("malformed", f"A column can hold {can}.", field="column")


def lay_out(
    header: Header, body: Grid, columns: dict[int, Column], vocabulary: Vocabulary, answers: Answers
) -> Layout:
    """Fills in what those of `columns` hold that are not settled yet."""
    open = {at: sampled(body, at) for at, column in columns.items() if not column.holds}
    roles = {at: c.holds or _by_heading(c, header, vocabulary) for at, c in columns.items()}
    across = "night" in roles.values()
    if across:
        # Played is then how many nights, and Date stands above the names.
        roles |= {at: None for at in open if roles[at] == "date"}
    if across or not header.cells:
        roles |= _by_cells(columns, open, roles, vocabulary)
    _keep_one(roles, columns)
    named = {role.split(" ")[0] for role in roles.values() if role} & vocabulary.numbers.keys()
    only = named if named and not across else set(vocabulary.numbers)
    of = next(iter(only)) if len(only) == 1 else answers.of
    # With nothing that says who or what, the other headings may be the characters.
    telling = {"character", " gained", " spent", " change"} & {*roles.values()}
    wide = "date" in roles.values() and not (named or telling)
    numeric = [at for at, cells in open.items() if are_numbers(cells, looks_like_a_number)]
    unclear = [at for at in numeric if not roles[at]]
    if answers.of and not header.cells and telling and not (named or across or unclear[1:]):
        roles |= dict.fromkeys(unclear, " change")
    needs_of = False
    for at, cells in open.items():
        column, role = columns[at], roles[at]
        known = folded(column.heading) in vocabulary.characters
        if wide and role != "date" and column.titled and (known or (at in unclear and answers.of)):
            role = "own"
        elif across and role and vocabulary.counts(role):
            # Beside the nights, a total is theirs. Any other number has no date.
            role = "ignore" if role.endswith("balance") or not cells else None
        elif role and role.startswith(" ") and at in numeric:
            needs_of |= len(only) > 1
            role = f"{of}{role}".removesuffix(" change") if of else None
        elif not role or role.startswith(" "):
            role = None if at in numeric else "note" if cells else "ignore"
        elif role in vocabulary.words and answers.as_ != "totals":
            # In a log, a column such as Kind may well say what kind of gain it was.
            role = "note" if across or "date" in roles.values() else role
        column.holds = role
    unknown = {column.holds for at, column in columns.items() if column.titled and not roles[at]}
    # Text under an unknown heading may well be the characters' names.
    needs_of |= wide and None in unknown and "note" not in unknown and len(only) > 1
    if each := [column for column in columns.values() if column.holds in ("own", "night")]:
        needs_of |= len(vocabulary.numbers) > 1
        for column in each:
            says = column.titled and (column.holds == "own" or readings(column.heading))
            column.named = column.named or (column.heading if says else None)
        for at in open:
            # Beside a column for each character, a total is the whole party's.
            if roles[at] == " balance":
                columns[at].holds = "ignore"
    return Layout(columns, answers.of, needs_of)


def _by_heading(column: Column, header: Header, vocabulary: Vocabulary) -> str | None:
    night = header.nights and readings(column.heading)
    return "night" if night else vocabulary.role_of(column.heading)


def _by_cells(
    columns: Mapping[int, Column],
    open: Mapping[int, list[str]],
    roles: Mapping[int, str | None],
    vocabulary: Vocabulary,
) -> dict[int, str]:
    """The date and the character, where no heading names them and only one column can be meant."""
    across = "night" in roles.values()
    free = {at: cells for at, cells in open.items() if roles[at] in (None, "player")}
    dates = [at for at, cells in free.items() if not across and mostly([*map(is_date, cells)])]
    names = [
        at
        for at, cells in free.items()
        if "own" not in roles.values()
        and mostly([folded(cell) in vocabulary.characters for cell in cells])
    ]
    if across and not names:
        texts = [at for at, c in free.items() if c and not are_numbers(c, looks_like_a_number)]
        corner = columns[texts[0]] if len(texts) == 1 else None
        if corner and (not corner.titled or vocabulary.role_of(corner.heading) == "date"):
            names = texts
    return {
        places[0]: role
        for role, places in (("date", dates), ("character", names))
        if len(places) == 1 and role not in roles.values()
    }


def _keep_one(roles: dict[int, str | None], columns: Mapping[int, Column]) -> None:
    """Beside Character, a column called Name holds something else. So does Day beside Date."""
    for role in ("date", "character", "player"):
        ranks = {
            at: -1 if column.stated else RANK.get(heading(column.heading), 0)
            for at, column in columns.items()
            if roles[at] == role
        }
        roles.update({at: None for at, rank in ranks.items() if rank > min(ranks.values())})


def clash(layout: Layout) -> tuple[Column, Column] | None:
    """Two columns that hold one thing. Several may add to a number, but only if the GM says so."""
    seen: dict[str, Column] = {}
    for column in layout.columns.values():
        if column.holds in (None, "note", "ignore", "night"):
            continue
        own = column.holds == "own"
        key = f"own {folded(column.named or column.heading)}" if own else str(column.holds)
        other = seen.setdefault(key, column)
        single = key in ("date", "character", "player") or key.endswith(" balance")
        if other is not column and (single or not (column.stated or other.stated)):
            return other, column
    return None
