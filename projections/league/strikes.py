"""A struck gain comes off once, wherever the GM moves it and however they take it back."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from projections.league.tallies import Gain

RULING = "ruling"
# A change by less than this part of a struck gain has nothing to do with it.
_PART = 5


def bears(gain: Gain) -> bool:
    """Whether a strike of another entry can tell on it. `at_stake` asks the same in SQL."""
    return gain.source == RULING or gain.since != gain.seq or gain.until is not None


def frozen(struck: Collection[int], gains: Sequence[Gain]) -> dict[int, int]:
    """Each entry that a struck one moved stays as it was just before, whatever comes later."""
    found = {seq: seq for seq in struck}
    for gain in gains if struck else ():
        for seq in (gain.since, gain.until):
            if seq and seq in struck:
                found[gain.seq] = min(seq, found.get(gain.seq, seq))
    return found


def following(
    frozen: Mapping[int, int], seen: Mapping[int, int], gains: Sequence[Gain]
) -> dict[int, int]:
    """`frozen`, with each entry that a struck gain was moved to.

    One correction moves it by taking it from one entry and giving it to another. Up to the entry
    that its strike had `seen`, a ruling is also moved by being voided and then made again.
    """
    found, reach = dict(frozen), {seq: seen[by] for seq, by in frozen.items() if by in seen}
    # Each is the correction, the last entry that may give it again, and what was taken from whom.
    taken: list[tuple[int, int, str, str, int]] = []
    for by, changes in _changes(gains):
        for (seq, character, source), amount in changes.items():
            if seq in reach and found[seq] < by:
                taken.append((by, max(by, reach[seq]), character, source, -amount))
        taken = [each for each in taken if each[1] >= by]
        for (seq, character, source), amount in changes.items():
            for each in taken if found.get(seq, by + 1) > by else ():
                at, last, whose, kind, lost = each
                if at == by:
                    fits = amount == lost or (character == whose and _is_part(amount, lost))
                else:
                    fits = (character, source, amount) == (whose, RULING, lost)
                if fits and source == kind:
                    found[seq], reach[seq] = by, last
                    if amount == lost:
                        taken.remove(each)
                    break
    return found


def _changes(gains: Sequence[Gain]) -> Iterator[tuple[int, dict[tuple[int, str, str], int]]]:
    """In the order of the log: what each entry did to the gains, by entry, character and source."""
    changes: dict[int, Counter[tuple[int, str, str]]] = defaultdict(Counter)
    for gain in filter(bears, gains):
        place = gain.seq, gain.character, gain.source
        changes[gain.since][place] += gain.amount
        if gain.until:
            changes[gain.until][place] -= gain.amount
    for by in sorted(changes):
        yield by, {place: amount for place, amount in sorted(changes[by].items()) if amount}


def _is_part(amount: int, whole: int) -> bool:
    return amount * whole > 0 and abs(amount) * _PART >= abs(whole)


def less_reversals(
    kept: Sequence[Gain], unstruck: Sequence[Gain], frozen: Mapping[int, int]
) -> list[Gain]:
    """`kept`, less as much of each later ruling as only takes back what was struck."""
    struck: Counter[tuple[int, str]] = Counter()
    for gains, sign in ((unstruck, 1), (kept, -1)):
        for gain in (each for each in gains if each.seq in frozen):
            struck[frozen[gain.seq], gain.character] += sign * gain.amount
    ahead, found = sorted(struck.items(), reverse=True), list(kept)
    # By character: what the campaign still has that the league has not, and its other rulings.
    excess: Counter[str] = Counter()
    others: Counter[tuple[str, int]] = Counter()
    for seq, nth in sorted((g.seq, n) for n, g in enumerate(kept) if g.source == RULING):
        while ahead and ahead[-1][0][0] < seq:
            (_, whose), amount = ahead.pop()
            excess[whose] += amount
        gain = kept[nth]
        who, back, left = gain.character, -gain.amount, excess[gain.character]
        if back != left and others[who, back]:
            others[who, back] -= 1
        elif _is_part(back, left):
            taken = min(back, left, key=abs)
            excess[who] -= taken
            found[nth] = gain._replace(amount=gain.amount + taken)
        else:
            others[who, gain.amount] += 1
    return found
