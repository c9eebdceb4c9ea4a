"""A league's references, made from and checked against the log that this server holds."""

from collections.abc import Iterable

from domain.league.references import EntryRef
from domain.league.state import Entrant, League
from infra.log import index
from infra.proof.merkle import HASH_BYTES
from infra.store.database import Reads


def to_entry(reads: Reads, stream: str, seq: int) -> EntryRef:
    [leaf] = index.leaves(reads, stream, seq, seq)
    return EntryRef(seq=seq, hash=leaf.hex())


def broken(reads: Reads, stream: str, refs: Iterable[EntryRef]) -> set[EntryRef]:
    """Those whose number another entry has."""
    wanted = set(refs)
    stored = index.hashes_at(reads, stream, (ref.seq for ref in wanted))
    leaves = {seq: hashes[:HASH_BYTES].hex() for seq, hashes in stored.items()}
    return {ref for ref in wanted if leaves.get(ref.seq, ref.hash) != ref.hash}


def holding(reads: Reads, stream: str, entrant: Entrant, size: int | None = None) -> Entrant:
    """An accepted fork ends what it breaks, but a restore from an older export tells no league."""
    refs = [ref for ref in entrant.references().values() if ref.seq <= (size or ref.seq)]
    lost = broken(reads, stream, refs)
    return entrant.holding(lambda ref: ref not in lost) if lost else entrant


def checked(reads: Reads, league: League, stream: str, size: int | None = None) -> League:
    entrant = holding(reads, stream, said := league.campaigns[stream], size)
    return league if entrant is said else league.with_entrant(stream, entrant)
