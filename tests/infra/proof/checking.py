"""Checks proofs as a client would. The server only makes them."""

from collections.abc import Sequence

from infra.proof.merkle import HASH_BYTES, consistency_spans, inclusion_spans, node_hash


def proves_inclusion(
    index: int, size: int, leaf: bytes, proof: Sequence[bytes], expected: bytes
) -> bool:
    spans = inclusion_spans(index, size)
    if not 0 <= index < size or len(proof) != len(spans) or not _are_hashes(leaf, *proof):
        return False
    hash = leaf
    for (start, _), sibling in zip(spans, proof, strict=True):
        hash = node_hash(hash, sibling) if start > index else node_hash(sibling, hash)
    return hash == expected


def proves_consistency(
    old: int, size: int, old_root: bytes, new_root: bytes, proof: Sequence[bytes]
) -> bool:
    if not 0 < old <= size or not _are_hashes(old_root, new_root, *proof):
        return False
    spans = consistency_spans(old, size)
    if len(proof) != len(spans):
        return False
    steps = list(zip(spans, proof, strict=True))
    before = after = steps.pop(0)[1] if spans and spans[0][1] == old else old_root
    for (start, _), sibling in steps:
        if start >= old:
            after = node_hash(after, sibling)
        else:
            before, after = node_hash(sibling, before), node_hash(sibling, after)
    return (before, after) == (old_root, new_root)


def _are_hashes(*hashes: bytes) -> bool:
    return all(len(hash) == HASH_BYTES for hash in hashes)
