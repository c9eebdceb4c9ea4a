"""What an entry is found by. Case and accents do not matter, and a word's start is enough."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from domain.campaign.corrected_history import CorrectedEntry
from domain.campaign.state import Campaign
from domain.league.state import League
from domain.stream import Stream
from domain.texts import REFERENCE, is_player
from projections.game import Game
from projections.wording import league
from projections.wording.narration import narrate

# A term's first letter says what it is. Names change, so an entry holds only whom it names.
_WORD, _SEALED, _NAMED, _TAG = "wsnt"
# The words and names of a deed's sentence are there a second time, as these.
_DEED_WORD, _DEED_NAMED = "de"
Within = Literal["open", "sealed too", "deeds"]
_KINDS = {
    "open": ((_WORD,), _NAMED),
    "sealed too": ((_WORD, _SEALED), _NAMED),
    "deeds": ((_DEED_WORD,), _DEED_NAMED),
}
# As `GameViews.nouns`, for the events of any game.
_NOUNS = {
    "entry_revised": "corrections",
    "number_adjusted": "rulings",
    "thing_granted": "rulings",
    "row_imported": "imports",
    "dispute_opened": "disputes",
}
_LONGEST = 40
_LETTERS = re.compile(r"[^\W_]+")
_AS_TYPED = re.compile(r"((?:[^\W_]|[\u0300-\u036f])+)")
_STANDS_FOR = re.compile(rf"({REFERENCE.pattern}|character-\d+(?:\.\d+)?)")
# Thai, Lao, Myanmar, Khmer, kana and Han put no space between words, so a word may start anywhere.
_UNSPACED = re.compile(
    "([\u0e01-\u0e4e\u0e81-\u0ecf\u1000-\u103f\u1780-\u17d3\u3005-\u3007\u3041-\u30fa"
    "\u30fc-\u30ff\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U0003ffff]+)"
)
# How many letters of such a script make one term.
_STRETCH = 6
# Unicode takes these for letters of their own, and not for letters with accents.
_STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})


class Term(NamedTuple):
    text: str
    is_prefix: bool = False


# An entry is found if it has some term of every group.
Query = list[list[Term]]


def _by_script(text: str) -> tuple[list[str], list[str]]:
    """Its words, and its runs of a script that has no spaces. In those, marks are no accents."""
    runs: list[str] = []
    if not text.isascii():
        pieces = _UNSPACED.split(unicodedata.normalize("NFKC", text))
        runs, spaced = pieces[1::2], unicodedata.normalize("NFKD", " ".join(pieces[::2]))
        letters = unicodedata.normalize("NFKD", spaced.casefold())
        kept = (each for each in letters if unicodedata.category(each) not in ("Mn", "Mc", "Cf"))
        text = "".join(kept).translate(_STROKED)
    return [word[:_LONGEST] for word in _LETTERS.findall(text.lower())], runs


def words(text: str) -> list[str]:
    """All that a search may match the start of."""
    spaced, runs = _by_script(text)
    return spaced + [run[n : n + _STRETCH] for run in runs for n in range(len(run))]


def typed_words(q: str) -> set[str]:
    return {word for found in _by_script(q) for word in found}


def _sought(q: str) -> list[str]:
    spaced, runs = _by_script(q)
    for run in runs:
        last = max(len(run) - _STRETCH, 0)
        spaced += (run[n : n + _STRETCH] for n in (*range(0, last, _STRETCH // 2), last))
    return list(dict.fromkeys(spaced))


def marked(text: str, q: str) -> Iterator[tuple[str, bool]]:
    """The text in pieces, each with whether it is a word that was searched for."""
    spaced, runs = _by_script(q)
    for nth, part in enumerate(re.split(f"({'|'.join(runs)})", text) if runs else [text]):
        for piece in _AS_TYPED.split(part) if spaced and nth % 2 == 0 else [part]:
            starts = (word.startswith(tuple(spaced)) for word in _by_script(piece)[0])
            yield piece, nth % 2 == 1 or any(starts)


@lru_cache(10_000)
def _exact(kind: str, id: str) -> str:
    return kind + id.replace("_", "").replace("-", "").replace(".", "x").replace(":", "")[:30]


@dataclass(frozen=True)
class Document:
    """An entry's terms, but for those of its prose, which it has by reference."""

    seq: int
    terms: set[str]
    texts: set[str]

    def with_prose(self, prose: Mapping[str, str], is_sealed: Callable[[str], bool]) -> set[str]:
        return self.terms.union(
            (_SEALED if is_sealed(ref) else _WORD) + word
            for ref in self.texts
            for word in words(prose.get(ref, ""))
        )


def documents(
    game: Game, state: Stream, entries: Iterable[tuple[CorrectedEntry, list[str]]]
) -> Iterator[Document]:
    """Of entries with their tags. Each has the words of all that has stood in its place."""
    if isinstance(state, Campaign):
        state = replace(state, cast={}, story=replace(state.story, characters={}))
    for corrected, tags in entries:
        steps = [step for outcome in corrected.outcomes for step in outcome]
        if isinstance(state, Campaign):
            said = [narrate(game, state, steps)]
        else:
            assert isinstance(state, League), state
            said = [league.sentence(game, state, event) for event in corrected.entry.events]
        text = " ".join(filter(None, (*said, *(step.command.note for step in steps))))
        terms, prose = _terms(text, _WORD, _NAMED)
        terms.update(_exact(_TAG, tag) for tag in tags)
        for event in (event for step in steps for event in step.events):
            is_own = isinstance(event, game.rules.events)
            nouns = game.views.nouns(event) if is_own else _NOUNS.get(event.type, "")
            terms.update(_WORD + noun for noun in nouns.split())
            if is_own and any(game.views.doers(event)):
                deed = f"{game.views.sentence(event, str)} {nouns}"
                terms |= _terms(deed, _DEED_WORD, _DEED_NAMED)[0]
        yield Document(corrected.entry.seq, terms, set(map(state.text_for, prose)))


def _terms(text: str, of_word: str, of_name: str) -> tuple[set[str], set[str]]:
    """Those of a text, and its references to prose."""
    pieces = _STANDS_FOR.split(text)
    ids = set(pieces[1::2])
    named = {id for id in ids if is_player(id) or id.startswith("character-")}
    terms = {of_word + word for word in set(words(" ".join(pieces[::2])))}
    return terms.union(_exact(of_name, id) for id in named), ids - named


def query(
    q: str, called: Mapping[str, str], tags: Iterable[Iterable[str]], within: Within
) -> Query:
    """`called` has the name of each character and player. One of each of `tags` will do."""
    parts = {id: words(name) for id, name in called.items()}
    groups = [[Term(_exact(_TAG, tag)) for tag in any_of] for any_of in tags]
    kinds, of_name = _KINDS[within]
    for word in _sought(q):
        whom = (id for id, name in parts.items() if any(part.startswith(word) for part in name))
        groups.append(
            [*(Term(k + word, True) for k in kinds), *(Term(_exact(of_name, id)) for id in whom)]
        )
    return groups


def matches(wanted: Query, terms: set[str]) -> bool:
    def has(term: Term) -> bool:
        return any(t.startswith(term.text) for t in terms) if term.is_prefix else term.text in terms

    return all(any(map(has, group)) for group in wanted)
