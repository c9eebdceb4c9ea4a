"""The bytes of many entries, in about a tenth of the memory."""

from collections.abc import Iterator

import zstandard

_PAGE = 100


class PackedLines:
    """No line holds a line break, as in an export."""

    def __init__(self) -> None:
        self._pages: list[bytes] = []
        self._latest: list[bytes] = []

    def __len__(self) -> int:
        return len(self._pages) * _PAGE + len(self._latest)

    def __iter__(self) -> Iterator[bytes]:
        return self.between(0, len(self))

    def append(self, line: bytes) -> None:
        if len(self._latest) == _PAGE:
            self._pages.append(zstandard.compress(b"\n".join(self._latest), 1))
            self._latest = []
        self._latest.append(line)

    def between(self, start: int, stop: int) -> Iterator[bytes]:
        """As a slice would give them."""
        for first in range(start - start % _PAGE, min(stop, len(self)), _PAGE):
            packed = self._pages[first // _PAGE : first // _PAGE + 1]
            page = zstandard.decompress(packed[0]).split(b"\n") if packed else self._latest
            yield from page[max(start - first, 0) : stop - first]
