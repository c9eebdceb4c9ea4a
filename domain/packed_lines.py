"""The bytes of many entries, in about a tenth of the memory."""

from collections.abc import Iterator

import zstandard

_PAGE = 100


def packed(data: bytes) -> bytes:
    """A copy, as what the library returns goes on holding as much memory as `data` does."""
    return bytes(memoryview(zstandard.ZstdCompressor(1, write_checksum=True).compress(data)))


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
            self._pages.append(packed(b"\n".join(self._latest)))
            self._latest = []
        self._latest.append(line)

    def between(self, start: int, stop: int) -> Iterator[bytes]:
        """As a slice would give them."""
        for first in range(start - start % _PAGE, min(stop, len(self)), _PAGE):
            full = self._pages[first // _PAGE : first // _PAGE + 1]
            page = zstandard.decompress(full[0]).split(b"\n") if full else self._latest
            yield from page[max(start - first, 0) : stop - first]
