"""What an entry is found by. Case and accents do not matter, and a word's start is enough."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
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
    """What an entry is found by. Any prose is in it only by reference."""

    seq: int
    said: str
    deeds: str
    tags: str
    # The names of a league's people that it holds.
    people: str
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
    starts = tuple(spaced)

    def has_one(piece: str) -> bool:
        return any(word.startswith(starts) for word in _by_script(piece)[0])

    for nth, part in enumerate(re.split(f"({'|'.join(runs)})", text) if runs else [text]):
        if nth % 2 or not has_one(part):
            yield part, nth % 2 == 1
            continue
        end = 0
        for word in (each for each in _AS_TYPED.finditer(part) if has_one(each[0])):
            yield from ((part[end : word.start()], False), (word[0], True))
            end = word.end()
        yield part[end:], False


def _exact(kind: str, id: str) -> str:
    return kind + id.replace("_", "").replace("-", "").replace(".", "x").replace(":", "")[:30]


def document(
    game: Game | None,
    state: Stream,
    seq: int,
    steps: Sequence[Step],
    tags: str,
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
    said += filter(None, [step.command.note for step in steps])
    called, deeds = set[str](), list[str]()
    prose = set(_PROSE.findall(whole := " ".join(said)))
    # Without their references, most entries say just what others do.
    said = [_PROSE.sub(" ", whole) if prose else whole]
    if isinstance(state, League):
        # Like a player, a person is found by what they are called now.
        ids = (id for step in steps for id in ID.findall(step.model_dump_json()))
        called = prose & {each.name for each in map(state.people.get, ids) if each}
    for event in events:
        if not (game and game.rules.owns(type(event))):
            said.append(_NOUNS.get(event.type, ""))
        elif type(event) not in game.views.routine:
            said.append(nouns := game.views.nouns(event))
            if any(game.views.doers(event)):
                deeds += game.views.sentence(event, str), nouns
    texts = sorted(map(state.text_for, prose - called))
    return Document(seq, " ".join(said), " ".join(deeds), tags, " ".join(called), texts)


def masks(documents: Sequence[Document]) -> dict[str, int]:
    """Each term, with one bit for each document that has it."""
    found: dict[str, int] = defaultdict(int)

    def add(texts: Iterable[str], terms_of: Callable[[str], Iterable[str]]) -> None:
        # Entries mostly say the same things, so each text and each piece is taken apart only once.
        alike: dict[str, int] = defaultdict(int)
        for nth, text in enumerate(texts):
            alike[text] |= 1 << nth
        pieces: dict[str, int] = defaultdict(int)
        for text, mask in alike.items():
            for piece in text.split():
                pieces[piece] |= mask
        for piece, mask in pieces.items():
            for term in terms_of(piece):
                found[term] |= mask

    add((each.said for each in documents), partial(_terms, _WORD, _NAMED))
    add((each.deeds for each in documents), partial(_terms, _DEED_WORD, _DEED_NAMED))
    add((each.tags for each in documents), lambda tag: [_exact(_TAG, tag)])
    add((each.people for each in documents), lambda name: [_exact(_NAMED, name)])
    return found


def _terms(of_word: str, of_name: str, piece: str) -> list[str]:
    if piece.isascii() and piece.isalnum():
        return [of_word + piece[:_LONGEST].lower()]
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
