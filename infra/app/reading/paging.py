"""Pages that end at a number of bytes as well as of rows. It blocks, so use it in a thread."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Generic, Protocol, TypeVar

from domain.texts import REFERENCE
from infra.app.access.admission import Access
from infra.store import texts

PAGE_BYTES = 4 * 1024 * 1024
_WEIGHED_AT_ONCE = 64


class _OfAnEntry(Protocol):
    @property
    def seq(self) -> int: ...

    def model_dump_json(self) -> str: ...


T = TypeVar("T", bound=_OfAnEntry)


@dataclass(frozen=True)
class Page(Generic[T]):
    rows: list[T]
    # The last row's `seq`, if the page is full.
    next: int | None


def fill(access: Access, rows: Iterable[T], most_bytes: int, limit: int | None = None) -> Page[T]:
    """As many as fit, and at least one. The rows of one entry are never parted."""
    page: list[T] = []
    for row, size in _weighed(access, iter(rows)):
        full = most_bytes <= 0 or (limit is not None and len(page) >= limit)
        if full and row.seq != page[-1].seq:
            return Page(page, page[-1].seq)
        page.append(row)
        most_bytes -= size
    return Page(page, page[-1].seq if most_bytes <= 0 else None)


def _weighed(access: Access, rows: Iterator[T]) -> Iterator[tuple[T, int]]:
    """Each with its size once its texts are put in. A hidden text's length stays hidden too."""
    hidden = access.viewer.hidden
    while some := [(row, row.model_dump_json()) for row in islice(rows, _WEIGHED_AT_ONCE)]:
        refs = [[ref for ref in REFERENCE.findall(json) if not hidden(ref)] for _, json in some]
        lengths = texts.lengths(access.ledger.database, access.state.id, [*set().union(*refs)])
        for (row, json), own in zip(some, refs, strict=True):
            yield row, len(json) + sum(lengths.get(ref, 0) for ref in own)
