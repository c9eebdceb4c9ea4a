"""Checks an export offline, trusting nothing in it."""

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from domain import limits, texts
from domain.decider import AnyDecider
from domain.pending_history import PendingHistory
from domain.play.secret_roll import SecretRolled, could_show
from infra.progress import Progress, unreported
from infra.proof import merkle
from infra.proof.archive import Archive, damaged
from infra.proof.notes import BadNote, Checkpoint, Verifier, claimed_in
from infra.proof.outcomes import check_entry, decider_of
from infra.proof.receipts import Receipt
from projections.game import Games, deciders_of

_FAILURES_SHOWN = 20
_REPORT_EVERY = 500


@dataclass
class Verdict:
    key: str = ""
    size: int = 0
    failures: list[str] = field(default_factory=list)
    # The sizes of the kept checkpoints that the log extends.
    agreed: list[int] = field(default_factory=list)
    # Whether the asker vouched for the key: by giving it, or a kept checkpoint that it signed.
    trusted: bool = False
    # Each entry that changed the signing key.
    key_changes: list[int] = field(default_factory=list)
    # The texts that hold, each cut to the length of a name.
    texts: dict[str, str] = field(default_factory=dict)
    # Texts that are neither in the export nor erased, each with the entry that first holds it.
    lacking: dict[str, int] = field(default_factory=dict)
    # The dice of each secret roll, by the reference to its result.
    secret_rolls: dict[str, str] = field(default_factory=dict)
    # Those that hold, and that the log extends.
    receipts: list[Receipt] = field(default_factory=list)
    # The history that the entries give, as far as they could be read.
    history: PendingHistory | None = None

    def fail(self, failure: str) -> None:
        if len(self.failures) < _FAILURES_SHOWN:
            self.failures.append(failure)


def roots_at(lines: Iterable[bytes], sizes: Collection[int]) -> tuple[int, dict[int, bytes]]:
    """How many lines there are, and the tree's root at each of these sizes that they reach."""
    return _roots(map(merkle.leaf_hash, lines), sizes)


def _roots(leaves: Iterable[bytes], sizes: Collection[int]) -> tuple[int, dict[int, bytes]]:
    frontier: merkle.Frontier = ()
    size, roots = 0, {0: merkle.root(frontier)}
    for size, leaf in enumerate(leaves, 1):
        frontier, _ = merkle.append(frontier, size - 1, leaf)
        if size in sizes:
            roots[size] = merkle.root(frontier)
    return size, roots


def verify(
    games: Games,
    archive: Archive,
    kept: Mapping[str, str] | None = None,
    key: str | None = None,
    progress: Progress = unreported,
    holding: Callable[[int], None] | None = None,
) -> Verdict:
    """`kept` holds earlier checkpoints, each by what to call it. `key` is the one to trust.

    `holding` is told how many entries have been checked, for as long as none has a fault.
    """
    verdict = Verdict((archive.note("key") if key is None else key).strip(), trusted=bool(key))
    try:
        signed = Checkpoint.parse(Verifier.parse(verdict.key).open(archive.note("checkpoint")))
    except BadNote as error:
        verdict.fail(f"The export's checkpoint does not hold: {error}.")
        return verdict
    claims = {name: _claim(note) for name, note in (kept or {}).items()}
    receipts = _receipts(archive, signed, verdict)
    sizes = {signed.size, *(claim.size for claim in claims.values() if claim)}
    sizes.update(receipt.checkpoint.size for receipt in receipts)
    # The entries go first: a file of rubbish is given up at its first line.
    recorded = _check_entries(deciders_of(games), archive, signed, verdict, progress, holding)
    keys = [verdict.key, *recorded]
    verdict.size, roots = roots_at(islice(archive.lines(), max(sizes) + 1), sizes)
    if verdict.size != signed.size or roots[signed.size] != signed.root:
        verdict.failures.insert(0, _departure(archive, signed, verdict.size))
    for name, note in (kept or {}).items():
        if fault := _disagreement(note, claims[name], signed, verdict.size, roots, keys):
            verdict.fail(f"{name}: {fault}.")
        elif claim := claims[name]:
            verdict.agreed.append(claim.size)
            verdict.trusted |= _signs(verdict.key, note)
    for receipt in receipts:
        seen = receipt.checkpoint
        if (seen.origin, seen.root) == (signed.origin, roots.get(seen.size)):
            verdict.receipts.append(receipt)
        else:
            verdict.fail(
                f"The first {seen.size} entries are not those that the league saw "
                f"on {receipt.at:%Y-%m-%d}: history was rewritten."
            )
    _check_texts(archive, verdict)
    return verdict


def _receipts(archive: Archive, signed: Checkpoint, verdict: Verdict) -> list[Receipt]:
    found = []
    for nth, (note, key) in enumerate(islice(archive.receipts(), 2 * signed.size), 1):
        try:
            found.append(Receipt.read(note, key))
        except BadNote as error:
            verdict.fail(f"Receipt {nth} does not hold: {error}.")
            break
    return found


def _claim(note: str) -> Checkpoint | None:
    try:
        return claimed_in(note)
    except BadNote:
        return None


def _signs(key: str, note: str) -> bool:
    try:
        return bool(Verifier.parse(key).open(note))
    except BadNote:
        return False


def _disagreement(
    note: str,
    claim: Checkpoint | None,
    signed: Checkpoint,
    size: int,
    roots: Mapping[int, bytes],
    keys: list[str],
) -> str | None:
    if claim is None:
        return "this is not a signed checkpoint"
    if claim.origin != signed.origin:
        return f"this checkpoint is for {claim.origin}, and the export is {signed.origin}"
    # Only a checkpoint that holds is evidence against the host.
    if not any(_signs(key, note) for key in keys):
        return (
            "it is not signed by the export's key, nor by any key that the log records. "
            "Either it is damaged, or this history is not the one that its signer kept"
        )
    if claim.size not in roots:
        return (
            f"it has {claim.size} entries and the export {size}. Either the export is "
            f"the older of the two, or entries from {size + 1} on were cut off"
        )
    if roots[claim.size] != claim.root:
        return f"the first {claim.size} entries are not what they were: history was rewritten"
    return None


def _departure(archive: Archive, signed: Checkpoint, size: int) -> str:
    """Names the first entry that is not as signed. `hashes` tells, once it proves to be signed."""
    hashes = []
    with suppress(ValueError):
        hashes = [
            bytes.fromhex(line.decode()) for line in islice(archive.lines("hashes"), signed.size)
        ]
    if _roots(hashes, [signed.size])[1].get(signed.size) == signed.root:
        for seq, (line, leaf) in enumerate(zip(archive.lines(), hashes, strict=False), 1):
            if merkle.leaf_hash(line) != leaf:
                return f"Entry {seq} is not the one that was signed: edited, dropped or moved."
    if size < signed.size:
        return f"The checkpoint signs {signed.size} entries, but there is no entry {size + 1}."
    if size > signed.size:
        return (
            f"The checkpoint signs {signed.size} entries, so entry {signed.size + 1} is unsigned."
        )
    return "The entries do not give the root that the checkpoint signs."


def _check_entries(
    deciders: Mapping[str, AnyDecider],
    archive: Archive,
    signed: Checkpoint,
    verdict: Verdict,
    progress: Progress,
    holding: Callable[[int], None] | None,
) -> list[str]:
    """Decides every entry again. Returns the signing keys that the log records."""
    keys: list[str] = []
    history, previous = None, None
    for seq, line in enumerate(archive.lines(), 1):
        history = history or PendingHistory(decider_of(deciders, line))
        previous = check_entry(history, previous, line, signed.origin, verdict.fail)
        if not (entry := previous) or not (state := history.state):
            return keys
        if [state.key] != keys[-1:]:
            verdict.key_changes += [seq] if keys else []
            keys.append(state.key)
        for ref in texts.REFERENCE.findall(line.decode()):
            # A league may name a character by a player's name, which only their campaign keeps.
            if not (state.kind == "league" and texts.is_player(ref)):
                verdict.lacking.setdefault(ref, seq)
        verdict.secret_rolls |= {
            event.result: event.dice for event in entry.events if isinstance(event, SecretRolled)
        }
        if seq % _REPORT_EVERY == 0:
            progress(seq, signed.size)
            if holding and not verdict.failures:
                holding(seq)
    if history is None:
        raise damaged("it has no entries")
    verdict.history = history
    return keys


def _check_texts(archive: Archive, verdict: Verdict) -> None:
    held = dict(verdict.lacking)
    for text in archive.texts():
        if text.ref not in held:
            continue
        verdict.lacking.pop(text.ref, None)
        dice = verdict.secret_rolls.get(text.ref)
        if not texts.matches(text.ref, text.salt, text.text):
            verdict.fail(f"A text of entry {held[text.ref]} does not match its hash.")
        elif dice and not could_show(dice, text.text):
            verdict.fail(f"Entry {held[text.ref]} seals a result that its dice cannot give.")
        else:
            verdict.texts[text.ref] = text.text[: limits.NAME]
    for ref in verdict.history.state.erased if verdict.history and verdict.history.state else ():
        verdict.lacking.pop(ref, None)
        verdict.texts.pop(ref, None)
