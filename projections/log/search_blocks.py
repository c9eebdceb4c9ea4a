"""A block of entries, turned inside out so that one row says which of them have a term."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, Self

from projections.log import search
from projections.log.search import Document, Query, Sought, prose_line

_ENTRIES = 500
# An erasure writes a block's prose again, and every other write waits for that.
_LETTERS = 32_000


class Block(NamedTuple):
    seqs: str
    # In order, each after a space. Each has a mask, with one bit for each of the `seqs`.
    terms: str
    masks: bytes
    # A line of each for each text: its bit and its reference, and its words. Those are kept
    # apart from the terms, as who may read them changes, and as they may be erased.
    texts: str
    prose: str

    @classmethod
    def of(cls, documents: Sequence[Document], prose: Mapping[str, str]) -> Self:
        masks = search.masks(documents)
        terms, width = sorted(masks), (len(documents) + 7) // 8
        texts = [(n, ref) for n, each in enumerate(documents) for ref in each.texts if ref in prose]
        return cls(
            " ".join(str(each.seq) for each in documents),
            "".join(f" {term}" for term in terms),
            b"".join(masks[term].to_bytes(width) for term in terms),
            "\n".join(f"{nth} {ref}" for nth, ref in texts),
            "\n".join(prose_line(prose[ref]) for _, ref in texts),
        )

    def matching(self, query: Query, hidden: Callable[[str], object]) -> set[int]:
        seqs, terms = self.seqs.split(), self.terms.split()
        found = (1 << len(seqs)) - 1
        for sought in query:
            if not (
                found := found & (self._with_term(terms, sought) | self._in_prose(sought, hidden))
            ):
                return set()
        return {int(seq) for nth, seq in enumerate(seqs) if found >> nth & 1}

    def _with_term(self, terms: Sequence[str], sought: Sought) -> int:
        found, width = 0, len(self.masks) // len(terms)
        for text, is_prefix in sought.terms:
            first = bisect_left(terms, text)
            end = bisect_left(terms, text + ("\U0010ffff" if is_prefix else "\0"))
            for nth in range(first, end):
                found |= int.from_bytes(self.masks[nth * width : (nth + 1) * width])
        return found

    def _in_prose(self, sought: Sought, hidden: Callable[[str], object]) -> int:
        found = 0
        if sought.in_prose and sought.in_prose in self.prose:
            for text, words in zip(self.texts.split("\n"), self.prose.split("\n"), strict=True):
                if sought.in_prose in words:
                    nth, ref = text.split()
                    found |= (not hidden(ref)) << int(nth)
        return found


def in_blocks(documents: Sequence[Document], prose: Mapping[str, str]) -> Iterator[list[Document]]:
    block, letters = list[Document](), 0
    for each in documents:
        block.append(each)
        letters += sum(len(prose.get(ref, "")) for ref in each.texts)
        if len(block) == _ENTRIES or letters >= _LETTERS:
            yield block
            block, letters = [], 0
    if block:
        yield block


def blanked(texts: str, prose: str, refs: Collection[str] | None) -> str:
    """A block's prose without these texts, or without any. It has as many bytes as before."""
    lines = zip(texts.split("\n"), prose.split("\n"), strict=True)
    return "\n".join(
        " " * len(words.encode()) if refs is None or text.partition(" ")[2] in refs else words
        for text, words in lines
    )
