"""The Merkle tree of RFC 9162, section 2.1."""

from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256

HASH_BYTES = 32

# A complete subtree: the number of its last leaf (from 1, as `seq` is) and its height.
Node = tuple[int, int]
# The roots of a tree's complete subtrees, largest first: all that appending needs.
Frontier = tuple[bytes, ...]
# A run of leaves, as a half-open range counted from 0.
Span = tuple[int, int]


def leaf_hash(line: bytes) -> bytes:
    return sha256(b"\x00" + line).digest()


def node_hash(left: bytes, right: bytes) -> bytes:
    return sha256(b"\x01" + left + right).digest()


def append(frontier: Frontier, size: int, leaf: bytes) -> tuple[Frontier, list[bytes]]:
    """Adds a leaf to a tree of `size`. Also gives the subtrees that it completes, by height."""
    completed = [leaf]
    while size & 1:
        completed.append(node_hash(frontier[-1], completed[-1]))
        frontier, size = frontier[:-1], size >> 1
    return (*frontier, completed[-1]), completed


def root(frontier: Sequence[bytes]) -> bytes:
    if not frontier:
        return sha256().digest()
    hash = frontier[-1]
    for left in reversed(frontier[:-1]):
        hash = node_hash(left, hash)
    return hash


def nodes(span: Span) -> list[Node]:
    """The complete subtrees that make up a span of a proof, largest first."""
    start, end = span
    found = []
    while start < end:
        height = (end - start).bit_length() - 1
        start += 1 << height
        found.append((start, height))
    return found


def _descend(size: int, goes_left: Callable[[int], bool]) -> Iterator[tuple[Span, Span]]:
    """From the root down: at each split, the half that is followed and the half that is not."""
    start, end = 0, size
    while end - start > 1:
        middle = start + (1 << ((end - start - 1).bit_length() - 1))
        left, right = (start, middle), (middle, end)
        (start, end), other = (left, right) if goes_left(middle) else (right, left)
        yield (start, end), other


def inclusion_spans(index: int, size: int) -> list[Span]:
    """The spans whose hashes prove leaf `index` (from 0), in the order of the proof."""
    return [other for _, other in _descend(size, lambda middle: index < middle)][::-1]


def consistency_spans(old: int, size: int) -> list[Span]:
    """The spans whose hashes prove that the tree of `size` extends the tree of `old`."""
    if old == size:
        return []
    spans = []
    for followed, other in _descend(size, lambda middle: old <= middle):
        spans.append(other)
        if followed[1] == old:
            # When that is the whole old tree, the verifier has its root already.
            spans += [followed] if followed[0] else []
            break
    return spans[::-1]
