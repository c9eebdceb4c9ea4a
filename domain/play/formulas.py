"""Dice formulas, read as people and chat bots write them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import reduce
from operator import eq, ge, gt, le, lt

from domain import limits
from domain.refusal import Malformed

# The largest whole number that every reader of JSON holds exactly.
LARGEST = 2**53
# Dice are thrown again at most this often, and never past the limit on dice.
ROUNDS = 20

_COMPARISONS = {
    ">=": (ge, "{} or more"),
    ">": (gt, "over {}"),
    "<=": (le, "{} or less"),
    "<": (lt, "under {}"),
    "=": (eq, "each {}"),
}
_SYMBOLS = str.maketrans(
    {
        **dict.fromkeys("−–—\u2010\u2011", "-"),
        **dict.fromkeys("×·", "*"),
        "÷": "/",
        "≥": ">=",
        "≤": "<=",
        "`": "",
    }
)
_WORD = r"[^\W\d_]+(?:['’-][^\W\d_]+)*"
_A_DIE = r"(?<![^\W\d_])[0-9]*[dw](?:[0-9]+|%)"
_OPERATORS = {"plus": "+", "minus": "-", "times": "*", "divided by": "/"}
_SPELT_OUT = re.compile(rf"\b({'|'.join(_OPERATORS)})(?=\s+(?:[0-9(]|{_A_DIE}))")
_PREFIX = re.compile(rf"\s*(?:[/!.$?%](?:(?!{_A_DIE})[a-z]+)?)?\s*(?:(?!{_A_DIE}){_WORD}[:,]?\s+)*")
_DICE = re.compile(r"\s*([0-9]*)[dw]([0-9]+|%)")
_EXPLODE = re.compile(r"!(?![!<>=0-9])|e([0-9]+)|,?\s+explod(?:ing|es?)(?=\s*(?:$|[,+<>=-]))")
_REROLL = re.compile(
    r"(?:\s*r(?P<how>[ro]?)|,?\s+re-?roll(?:ing)?\s+)(?P<sign>[<>]=?|=?)"
    r"(?:(?P<face>[0-9]+)(?:'?s\b)?|ones\b)(?P<once>\s+once\b)?"
)
_KEEP = re.compile(r"\s*(kh|kl|k|dh|dl|ph|pl)([0-9]*)(?![a-df-np-z])|(d)([0-9]+)|\s*-([lh])\b")
_KEEP_IN_WORDS = re.compile(
    r",?\s+(keep|drop)(?:p?ing)?(?:\s+the)?\s+(?:(highest|best)|lowest|worst)\b(?:\s+([0-9]+))?"
)
_COUNT = re.compile(r"\s*(?:cs)?(>=|<=|>|<|=)\s*([0-9]+)")
_PARITY = re.compile(r"(.*?[0-9%khl)!])\s*(even|odd)s?")
_NUMBER = re.compile(r"\s*([0-9]+)")
_SIGNS = re.compile(r"(?:\s*[+-])+")
_TIMES = re.compile(r"\s*(?:\*|x(?=\s*[0-9(]))")
_DIVIDED = re.compile(r"\s*/\s*([1-9][0-9]*)")
_OPEN, _CLOSE = re.compile(r"\s*\("), re.compile(r"\s*\)")
_TAG = re.compile(r"\[[^][]*\]")
# Words between two terms, as in `1d6 fire + 1d4 cold`.
_BETWEEN = re.compile(rf"(?:\s+{_WORD})+(?=\s*\+|\s+-\s*(?:[0-9]|{_A_DIE}))")
_LABEL = re.compile(r"(?:\s*[:,]|\s+-(?=\s*[^\W\d_]))?\s*[\s(\"“]\s*[(\"“]?[^\W\d_].*|\s*")
_ADVANTAGE = re.compile(r"(?<!\bno )(?<!without )\b(?:(adv)|dis(?:adv)?)(?:antage)?\b")
_HITS = re.compile(r"\s+(even|odd)s?\s+(?:hits|successes|dice|faces)\b")
# Words that may ask for something which has not been read. To pass over them would be a guess.
_UNDONE = re.compile(
    rf"{_A_DIE}|\b(?:r[roa]?|mi|ma|[ekftx]|i[er]|[kdp][hl])[<>=]?[0-9]|[<>=/]\s*[0-9]|[+*]"
    r"|\b(?:keep|drop)\w*\s+(?:the\s+)?(?:[0-9]|one|two|three|low|high|best|worst)"
    r"|\bre-?roll\w*\s+\S|\bexplod|^\s+(?:even|odd)s?\b|\b(?:half|halved|doubled?)\W*$"
)


@dataclass(frozen=True)
class Condition:
    sign: str
    number: int

    def holds(self, value: int) -> bool:
        return bool(_COMPARISONS[self.sign][0](value, self.number))

    def notation(self) -> str:
        return f"{self.sign}{self.number}"

    def __str__(self) -> str:
        return _COMPARISONS[self.sign][1].format(self.number)


@dataclass(frozen=True)
class Dice:
    # As typed, so that it is said back as it came.
    written: str
    count: int
    sides: int
    # A d66 is two d6 read as tens and units, and a d666 three.
    digits: int
    # The faces that call for another die, and for how many rounds.
    again: Condition | None = None
    rounds: int = ROUNDS
    # Whether that die is added, or else takes the place of the first.
    explodes: bool = False
    # Whether to `keep` or `drop`, the `highest` or the `lowest`, and how many.
    select: tuple[str, str, int] | None = None
    against: Condition | None = None

    def values(self, faces: tuple[int, ...]) -> list[int]:
        starts = range(0, len(faces), self.digits)
        read = [int("".join(map(str, faces[at : at + self.digits]))) for at in starts]
        if self.again and not self.explodes:
            for replaced in [*filter(self.again.holds, read)][: len(read) - self.count]:
                read.remove(replaced)
        if not self.select:
            return read
        how, end, count = self.select
        read.sort(reverse=end == "highest")
        return read[:count] if how == "keep" else read[count:]

    def notation(self) -> str:
        again = ""
        if self.explodes:
            # `!>=5` is how some bots explode on other faces, so it is not read.
            again = f"e{self.sides}" if self.against else "!"
        elif self.again:
            again = f"{'ro' if self.rounds == 1 else 'r'}{self.again.notation().lstrip('=')}"
        select = "{:.1}{:.1}{}".format(*self.select) if self.select else ""
        return self.written + again + select + (self.against.notation() if self.against else "")

    def __str__(self) -> str:
        notes = ["exploding"] if self.explodes else []
        if self.again and not self.explodes:
            notes.append(f"roll {self.again} again{' once' if self.rounds == 1 else ''}")
        if self.select:
            notes.append("{} the {} {}".format(*self.select))
        if self.against:
            notes.append(f"count {self.against}")
        return f"{self.written} ({', '.join(notes)})" if notes else self.written


@dataclass(frozen=True)
class Divisor:
    number: int


@dataclass(frozen=True)
class Sum:
    """Each term is a sign and its factors, which are worked from left to right."""

    terms: tuple[tuple[int, tuple["Factor", ...]], ...]

    def dice(self) -> Iterator[Dice]:
        for factor in (factor for _, factors in self.terms for factor in factors):
            if isinstance(factor, Dice):
                yield factor
            elif isinstance(factor, Sum):
                yield from factor.dice()

    def value(self, dice: Iterator[int], *, signed: bool = True) -> int:
        """`dice` has what each of the dice came to, in the order written."""

        def apply(so_far: int, factor: Factor) -> int:
            if isinstance(factor, Divisor):
                return so_far // factor.number
            if isinstance(factor, Sum):
                return so_far * factor.value(dice, signed=signed)
            return so_far * (next(dice) if isinstance(factor, Dice) else factor)

        return sum((sign if signed else 1) * reduce(apply, each, 1) for sign, each in self.terms)

    def notation(self) -> str:
        def written(factor: Factor) -> str:
            if isinstance(factor, Divisor):
                return f"/{factor.number}"
            if isinstance(factor, Sum):
                return f"*({factor.notation()})"
            return f"*{factor.notation() if isinstance(factor, Dice) else factor}"

        return self._joined(written)

    def __str__(self) -> str:
        def said(factor: Factor) -> str:
            if isinstance(factor, Divisor):
                return f"÷{factor.number} (rounded down)"
            return f"×({factor})" if isinstance(factor, Sum) else f"×{factor}"

        return self._joined(said)

    def _joined(self, said: Callable[["Factor"], str]) -> str:
        terms = ("+-"[sign < 0] + "".join(map(said, each))[1:] for sign, each in self.terms)
        return "".join(terms).removeprefix("+")


Factor = int | Dice | Divisor | Sum


@dataclass(frozen=True)
class Formula:
    sum: Sum
    # `even` or `odd`, where such dice are counted and not added.
    parity: str | None
    # Whether it was typed with words that are no part of the roll.
    has_words: bool

    def total(self, faces: list[tuple[int, ...]]) -> int:
        """`faces` has those of each of the dice, in the order written."""
        return self.sum.value(map(self._score, self.sum.dice(), faces))

    def _score(self, dice: Dice, faces: tuple[int, ...]) -> int:
        values = dice.values(faces)
        if dice.against:
            return sum(map(dice.against.holds, values))
        return sum(v % 2 == (self.parity == "odd") for v in values) if self.parity else sum(values)

    def __str__(self) -> str:
        return f"{self.sum} (count {self.parity} dice)" if self.parity else str(self.sum)


def unreadable(typed: str) -> Malformed:
    return Malformed(
        "unreadable_dice",
        f"{typed} is not a roll. Try 2d6+2, d66, 4d6kh3 or 5d6 even, with any words after #.",
    )


class _Reader:
    def __init__(self, typed: str, text: str) -> None:
        self.typed, self.text, self.at = typed, text, 0
        self.passed_words = False

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def sum(self) -> Sum:
        terms = [self._term(self.take(_SIGNS))]
        while not _ADVANTAGE.match(self.text[self.at :].lstrip()):
            before = self.at
            if (words := self.take(_BETWEEN)) and _UNDONE.search(words[0]):
                raise unreadable(self.typed)
            signs = self.take(_SIGNS)
            if not signs or not any(p.match(self.text, self.at) for p in (_DICE, _NUMBER, _OPEN)):
                self.at = before
                break
            self.passed_words |= bool(words)
            terms.append(self._term(signs))
        return Sum(tuple(terms))

    def _term(self, signs: re.Match[str] | None) -> tuple[int, tuple[Factor, ...]]:
        factors = [self._factor()]
        while (divided := self.take(_DIVIDED)) or self.take(_TIMES):
            factors.append(Divisor(int(divided[1])) if divided else self._factor())
        return -1 if signs and signs[0].count("-") % 2 else 1, tuple(factors)

    def _factor(self) -> Factor:
        if dice := self.take(_DICE):
            return self._dice(dice[1], dice[2])
        if number := self.take(_NUMBER):
            return int(number[1])
        if self.take(_OPEN):
            inner = self.sum()
            if self.take(_CLOSE):
                return inner
        raise unreadable(self.typed)

    def _dice(self, count: str, written: str) -> Dice:
        digits = len(written) if written in ("66", "666") else 1
        sides = 100 if written == "%" else 6 if digits > 1 else int(written)
        dice = Dice(f"{count}d{written}", int(count or 1), sides, digits)
        if explode := self.take(_EXPLODE):
            if int(explode[1] or sides) != sides:
                raise unreadable(self.typed)
            dice = replace(dice, again=Condition("=", sides), explodes=True)
        elif reroll := self.take(_REROLL):
            again = Condition(reroll["sign"] or "=", int(reroll["face"] or 1))
            once = reroll["how"] == "o" or reroll["once"]
            dice = replace(dice, again=again, rounds=1 if once else ROUNDS)
        if dice.again and digits > 1:
            raise unreadable(self.typed)
        if keep := self.take(_KEEP_IN_WORDS):
            end = "highest" if keep[2] else "lowest"
            dice = replace(dice, select=(keep[1], end, int(keep[3] or 1)))
        elif keep := self.take(_KEEP):
            how = keep[1] or keep[3] or f"d{keep[5]}"
            end = "highest" if how == "k" or how.endswith("h") else "lowest"
            select = ("keep" if how[0] == "k" else "drop", end, int(keep[2] or keep[4] or 1))
            dice = replace(dice, select=select)
        against = self.take(_COUNT)
        return replace(dice, against=Condition(against[1], int(against[2]))) if against else dice


def read(typed: str) -> Formula:
    text = typed.lower().translate(_SYMBOLS).partition("#")[0].replace("[[", " ").replace("]]", " ")
    # Deciding a stored entry again checks no length, and brackets are read by recursion.
    if text.count("(") > limits.NAME:
        raise unreadable(typed)
    text = _SPELT_OUT.sub(lambda word: _OPERATORS[word[0]], _TAG.sub(" ", text).strip())
    counting = _PARITY.fullmatch(text)
    reader = _Reader(typed, counting[1] if counting else text)
    if (prefix := reader.take(_PREFIX)) and _UNDONE.search(prefix[0]):
        raise unreadable(typed)
    start, found = reader.at, reader.sum()
    hits = reader.take(_HITS)
    parity = hits[1] if hits else counting[2] if counting else None
    if not _LABEL.fullmatch(label := reader.text[reader.at :]) or _UNDONE.search(label):
        raise unreadable(typed)
    if edge := _ADVANTAGE.search(around := f"{reader.text[:start]} {label}"):
        found = _with_advantage(typed, found, "highest" if edge[1] else "lowest")
    if not any(found.dice()):
        raise unreadable(typed)
    _check_limits(found)
    has_words = _ADVANTAGE.sub("", around).strip() or _TAG.search(typed) or "#" in typed
    return Formula(found, parity, reader.passed_words or bool(has_words))


def apart(typed: str) -> tuple[str, str]:
    """The dice alone, and the words. Words among the dice keep the dice with them."""
    if not (formula := read(typed)).has_words:
        return typed, ""
    dice = f"{formula.sum.notation()} {formula.parity or ''}".strip()
    begins = re.match(rf"{' *'.join(map(re.escape, dice))}(?!\w)[ #:,-]*", typed, re.IGNORECASE)
    return dice, typed[begins.end() :] if begins else typed


def _with_advantage(typed: str, found: Sum, end: str) -> Sum:
    (sign, (first, *factors)), *terms = found.terms
    if not isinstance(first, Dice) or first != Dice(first.written, 1, 20, 1):
        raise unreadable(typed)
    twice = Dice("2d20", 2, 20, 1, select=("keep", end, 1))
    return Sum(((sign, (twice, *factors)), *terms))


def _check_limits(found: Sum) -> None:
    for dice in found.dice():
        if not 2 <= dice.sides <= limits.SIDES:
            raise Malformed(
                "impossible_die", f"A die has 2 to {limits.SIDES} sides, not {dice.sides}."
            )
        how, _, number = dice.select or ("keep", "", dice.count)
        if not 1 <= (kept := number if how == "keep" else dice.count - number) <= dice.count:
            raise Malformed("impossible_keep", f"Of {dice.count} dice, {kept} cannot be counted.")
    if sum(dice.count * dice.digits for dice in found.dice()) > limits.DICE:
        raise Malformed("too_many_dice", f"The limit is {limits.DICE} dice in one roll.")
    added = found.value(0 for _ in found.dice())
    most = (limits.DICE * limits.SIDES for _ in found.dice())
    multiplies = any(len(factors) > 1 or isinstance(factors[0], Sum) for _, factors in found.terms)
    if abs(added) > limits.AMOUNT or (multiplies and found.value(most, signed=False) > LARGEST):
        raise Malformed("modifier_too_large", f"The limit on a modifier is {limits.AMOUNT}.")


def plain_dice(typed: str) -> tuple[int, int, int]:
    """The dice, their sides and what is added, of a formula that must be no more than that."""
    if not (plain := re.fullmatch(r"([0-9]*)d(?!666?\b)([0-9]+)(?:\+([0-9]+))?", str(read(typed)))):
        raise Malformed("unreadable_dice", f"{typed} is not plain dice, such as 1d6 or 2d6+1.")
    return int(plain[1] or 1), int(plain[2]), int(plain[3] or 0)
