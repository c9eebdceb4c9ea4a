"""What an entry is found by. Case and accents do not matter, and a word's start is enough."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from domain.campaign.state import Campaign
from domain.decider import History
from domain.entry import Step
from domain.frozen import replace
from domain.league.state import League
from domain.names import ID
from domain.stream import Stream
from domain.texts import REFERENCE, is_player
from projections.game import Game
from projections.log.index import tags
from projections.wording import league
from projections.wording.retelling import told

# A term's first letter says what it is. Names change, so an entry holds only whom it names.
_WORD, _NAMED, _TAG = "wnt"
# The words and names of a deed's sentence are there a second time, as these.
_DEED_WORD, _DEED_NAMED = "de"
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
_PROSE = re.compile(r"(?:text|sealed):[0-9a-f]{64}")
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


class Sought(NamedTuple):
    """An entry has it if it has one of these terms, or this in a text that the reader may read."""

    terms: list[Term]
    in_prose: str = ""


# An entry is found if it has them all.
Query = list[Sought]


class Document(NamedTuple):
    """An entry's terms, and its prose by reference."""

    seq: int
    terms: set[str]
    texts: list[str]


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


def prose_line(text: str) -> str:
    spaced, runs = _by_script(text)
    return "".join(f" {word}" for word in dict.fromkeys(spaced + runs))


def _sought(q: str) -> dict[str, str]:
    """What a word must start with, and the same as it stands in a `prose_line`."""
    spaced, runs = _by_script(q)
    found = {word: f" {word}" for word in spaced}
    for run in runs:
        last = max(len(run) - _STRETCH, 0)
        found |= {run[n : n + _STRETCH]: run for n in (*range(0, last, _STRETCH // 2), last)}
    return found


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


def document(
    game: Game | None,
    state: Stream,
    seq: int,
    steps: Sequence[Step],
    json: bytes,
    history: History[Any],
) -> Document:
    """Of the steps that stand in one entry's place. `state` is just after they were put there."""
    events = [event for step in steps for event in step.events]
    if isinstance(state, Campaign):
        assert game
        nameless = replace(state, cast={}, story=replace(state.story, characters={}))
        said = [told(game, nameless, steps, history)]
    else:
        assert isinstance(state, League), state
        said = [league.sentence(game, state, event) for event in events]
    text = " ".join(filter(None, (*said, *(step.command.note for step in steps))))
    terms, prose = _terms(text, _WORD, _NAMED), set(_PROSE.findall(text))
    if isinstance(state, League):
        # Like a player, a person is found by what they are called now.
        people = (state.people.get(id) for id in ID.findall(json.decode()))
        called = prose & {each.name for each in people if each}
        terms |= {_exact(_NAMED, ref) for ref in called}
        prose -= called
    terms.update(_tag_terms(tags(steps, json)))
    for event in events:
        views = game.views if game and game.rules.owns(type(event)) else None
        nouns = views.nouns(event) if views else _NOUNS.get(event.type, "")
        if nouns:
            terms |= _terms(nouns, _WORD, _NAMED)
        if views and any(views.doers(event)):
            deed = f"{views.sentence(event, str)} {nouns}"
            terms |= _terms(deed, _DEED_WORD, _DEED_NAMED)
    return Document(seq, terms, sorted(map(state.text_for, prose)))


@lru_cache(2_000)
def _tag_terms(tags: str) -> list[str]:
    return [_exact(_TAG, tag) for tag in tags.split()]


def _terms(text: str, of_word: str, of_name: str) -> set[str]:
    """Of a sentence. Any prose is in it only by reference."""
    return {term for piece in set(text.split()) for term in _terms_of(piece, of_word, of_name)}


@lru_cache(20_000)
def _terms_of(piece: str, of_word: str, of_name: str) -> list[str]:
    parts = _STANDS_FOR.split(piece)
    named = (id for id in parts[1::2] if is_player(id) or id.startswith("character-"))
    found = [of_word + word for word in words(" ".join(parts[::2]))]
    return found + [_exact(of_name, id) for id in named]


def query(q: str, called: Mapping[str, str], tagged: Iterable[Iterable[str]], deeds: bool) -> Query:
    """`called` has the name of each character and player. One of each of `tagged` will do."""
    parts = {id: words(name) for id, name in called.items()}
    found = [Sought([Term(_exact(_TAG, tag)) for tag in any_of]) for any_of in tagged]
    of_word, of_name = (_DEED_WORD, _DEED_NAMED) if deeds else (_WORD, _NAMED)
    for word, in_prose in _sought(q).items():
        whom = (id for id, name in parts.items() if any(part.startswith(word) for part in name))
        terms = [Term(of_word + word, True), *(Term(_exact(of_name, id)) for id in whom)]
        found.append(Sought(terms, "" if deeds else in_prose))
    return found
