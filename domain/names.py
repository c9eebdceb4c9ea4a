"""How things are named, told apart and found."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache

from domain.refusal import Refusal

# An id names the entry that made the thing: `treasure-12`, then `treasure-12.2` for its second.
ID = re.compile(r"[a-z]+-\d+(?:\.\d+)?")
_CALLED_BY_ID = re.compile(rf"no ([\w ]+) called {ID.pattern}(?=\.)")
# Phones curl quotes as they are typed.
_STRAIGHT = str.maketrans("\u2018\u2019\u201c\u201d\u201e", '\'\'"""')


def make_id(kind: str, seq: int, nth: int) -> str:
    return f"{kind}-{seq}" if nth == 1 else f"{kind}-{seq}.{nth}"


def made_by(id: str) -> int:
    """The entry that an id names."""
    return int(id.partition("-")[2].partition(".")[0])


@lru_cache(10_000)
def folded(name: str) -> str:
    """Names that fold alike are one: case, composition, curly quotes and invisible marks aside."""
    if not name.isascii():
        name = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
        # Twice, as a change of case can leave a letter decomposed.
        name = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
        name = name.translate(_STRAIGHT)
    return " ".join(name.lower().split())


def lookup(wanted: str, known: Mapping[str, str]) -> str | None:
    """The id in `known` (id to name) that `wanted` is, or is the name of."""
    if wanted in known:
        return wanted
    key = folded(wanted)
    return next((id for id, name in known.items() if folded(name) == key), None)


def nearest(wanted: str, names: Iterable[str]) -> str | None:
    by_key = {folded(name): name for name in names}
    close = get_close_matches(folded(wanted), by_key, n=1, cutoff=0.5)
    return by_key[close[0]] if close else None


def near_miss(one: str, other: str) -> bool:
    """Whether two names differ only in accents and marks, or by one slip of the fingers."""
    a, b = letters(one), letters(other)
    if a == b:
        return bool(a)
    if abs(len(a) - len(b)) > 1 or max(len(a), len(b)) < 3:
        return False
    same = _alike_for(a, b)
    a, b = a[same:], b[same:]
    same = _alike_for(a[::-1], b[::-1])
    a, b = a[: len(a) - same], b[: len(b) - same]
    # Guard 1 and Guard 2 are told apart on purpose.
    slip = max(len(a), len(b)) == 1 or (len(a) == 2 and a == b[::-1])
    return slip and not (a + b).isdigit()


def _alike_for(a: str, b: str) -> int:
    differing = (n for n, (x, y) in enumerate(zip(a, b, strict=False)) if x != y)
    return next(differing, min(len(a), len(b)))


@lru_cache(10_000)
def letters(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", folded(name))))


def unknown(kind: str, wanted: str, names: Iterable[str], holder: str | None = None) -> Refusal:
    guess = nearest(wanted, names)
    lack = f"{holder} has no" if holder else "There is no"
    hint = f" Did you mean {guess}?" if guess else ""
    return Refusal(f"unknown_{kind}", f"{lack} {kind} called {wanted}.{hint}", suggestion=guess)


def without_ids(message: str, known: Mapping[str, str]) -> str:
    """A refusal for people, who know a thing by its name even where a form has sent its id."""
    named = ID.sub(lambda id: known.get(id[0], id[0]), message)
    return _CALLED_BY_ID.sub(r"no such \1", named)


def find(kind: str, wanted: str, known: Mapping[str, str], holder: str | None = None) -> str:
    """Like `lookup`, but refuses an unknown name and suggests the nearest."""
    if (id := lookup(wanted, known)) is None:
        raise unknown(kind, wanted, known.values(), holder)
    return id


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *most, last = list(words) or ["nobody"]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def ordinal(place: int) -> str:
    ending = "th" if 11 <= place % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def counted(count: int, one: str, many: str | None = None) -> str:
    return f"{count} {one if abs(count) == 1 else many or one + 's'}"
