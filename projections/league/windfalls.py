"""How much of a row's counted score the dice did not decide, and how much the party gave it.

A windfall is a `Gain` that is such a part of the score. Its `source` says why, its `seq` is the
entry to read, and its `since` is the last entry that added to it.
"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby, islice
from math import inf
from statistics import mean, median_high, median_low
from typing import NamedTuple

from domain.league.terms import Terms
from projections.league import scoring
from projections.league.counting import Counting
from projections.league.tallies import (
    BROUGHT,
    CORRECTIONS,
    GIFT,
    LEFT,
    REPORT,
    ROLLS,
    SPENT,
    TOTALS,
    UNDOS,
    Count,
    Gain,
)
from projections.referee import ENTERED

UNROLLED, LAVISH = "dungeons with no dice", "rewards far above others'"
OVERSTATED = "reports far above others' rewards"
UNSPENT = "what ruled or imported wealth can still buy"
# A date's rewards may be this many times the going rate, given this share of its rolls.
FAR = 2
FEW_ROLLS = 1 / 5
# A report holds all that a night gave, and an honest one can be four times its rewards.
FAR_ON_PAPER = 5
# How many other campaigns set the going rate: the first by their ids, which are random.
PANEL = 9

_DECREED = {"ruling": "rulings", "import": "imports", TOTALS: "imports"}
# No dice gave these, whether they were corrected or not.
_ON_TRUST = (*_DECREED, REPORT)
# What the GM sets the size of. A positive penalty is a refund of a reward.
PAID = ("dungeons", "penalties")


class Rate(NamedTuple):
    """What a date pays a table's best-paid character, and how many rolls it takes."""

    pay: float
    rolls: float


class Figure(NamedTuple):
    """Of one row, under the season's cap and best dates and before adjustments."""

    score: int
    not_by_dice: int
    gifts: int
    windfalls: list[Gain]

    @property
    def own(self) -> int:
        return self.score - self.not_by_dice - self.gifts

    def sources(self) -> dict[str, int]:
        """Of `not_by_dice`, before the cap and best dates, with the largest first."""
        found: Counter[str] = Counter()
        for each in self.windfalls:
            found[_DECREED.get(each.source, each.source)] += each.amount
        return {source: n for source, n in found.most_common() if n > 0 and source != GIFT}


@dataclass(frozen=True)
class Earnings:
    """One campaign's, on one board."""

    terms: Terms | None
    sums: scoring.Sums
    windfalls: list[Gain]
    # The rest of what dungeons paid, which only the other campaigns can show to be too much.
    paid: list[Gain]
    # And what reports gave, as score or as wealth, each with the date that was reported.
    reported: list[tuple[date, Gain]]
    rolls: Counter[date]
    rate: Rate | None
    # By entry, the most that it gave one character.
    largest: dict[int, int]

    def against(self, going: Rate | None) -> list[Gain]:
        """Every windfall."""
        found, so_far = [*self.windfalls], Counter[tuple[str, date]]()
        for gain in self.paid:
            rolls, allowed = self.rolls[day := gain.played_on], inf
            if going:
                allowed = FAR * going.pay * min(1, rolls / (FEW_ROLLS * going.rolls))
            so_far[gain.character, day] += gain.amount
            excess = int(min(max(so_far[gain.character, day] - allowed, 0), gain.amount))
            if excess:
                found.append(gain._replace(source=LAVISH, amount=excess))
            if gain.source == GIFT:
                found.append(gain._replace(amount=gain.amount - excess))
        so_far, allowed = Counter(), FAR_ON_PAPER * going.pay if going else inf
        for day, gain in self.reported:
            so_far[gain.character, day] += gain.amount
            if excess := int(min(max(so_far[gain.character, day] - allowed, 0), gain.amount)):
                found.append(gain._replace(source=OVERSTATED, amount=excess))
        return found

    def figure(self, windfalls: Sequence[Gain], ids: Collection[str], seat: str | None) -> Figure:
        """How far the row would fall without them. So only a loss that costs as much hides one."""
        own = [each for each in windfalls if each.character in ids and seat in (None, each.seat)]

        def without(some: Iterable[Gain]) -> int:
            less, score = scoring.add({}, some), 0
            for id in ids:
                days = Counter(scoring.by_date(self.sums, id, seat))
                days.subtract(scoring.by_date(less, id))
                score += scoring.counted(days.values(), self.terms)
            return score

        score = without(())
        if not own:
            return Figure(score, 0, 0, own)
        rolled = min(without(each for each in own if each.source != GIFT), score)
        return Figure(score, score - rolled, max(rolled - without(own), 0), own)


def going_rate(least: int, others: Iterable[Earnings]) -> Rate | None:
    """Of two rivals it takes the more generous, so that a weak one is no yardstick."""
    if not (rates := list(islice((each.rate for each in others if each.rate), PANEL))):
        return None
    pay, rolls = zip(*rates, strict=True)
    return Rate(max(least, median_high(pay)), median_low(rolls))


def earnings(
    counting: Counting, gains: Sequence[Gain], wealth: Sequence[Gain], counts: Sequence[Count]
) -> Earnings:
    """`wealth` is of all time, as what was given in one season can be spent in another."""
    undos = {each.seq for each in counts if each.name == UNDOS}
    entered = sorted(each.seq for each in counts if each.name == ENTERED)
    rolled = sorted(each.seq for each in counts if each.name == ROLLS)
    rolls = Counter(each.played_on for each in counts if each.name == ROLLS)
    standing = counting.counted(gains)
    found, raised = _corrected(counting, gains, standing, undos)
    spent, unspent = _traced(counting, wealth, undos)
    paid, reported = [], []
    for gain in (gain for gain in standing if gain.amount > 0):
        if gain.source in _DECREED:
            found.append(gain)
            continue
        lots = _take(raised[gain.seq, gain.character, gain.source], gain.amount)
        lots += _take(spent[gain.seq, gain.character], gain.amount - _total(lots))
        went_in = entered[at - 1] if (at := bisect_right(entered, gain.seq)) else 0
        thrown = bisect_right(rolled, gain.seq) > bisect_left(rolled, went_in)
        for lot in _take([*lots, gain], gain.amount):
            since = max(gain.since, lot.since)
            part = gain._replace(source=lot.source, amount=lot.amount, seq=lot.seq, since=since)
            if lot.source == REPORT:
                reported.append((lot.played_on, part))
            elif gain.source in PAID and lot.source in (GIFT, *PAID):
                if thrown and rolls[gain.played_on]:
                    paid.append(part)
                else:
                    found.append(part._replace(source=UNROLLED))
            # Buying again on the date of a voided purchase only makes good what that date lost.
            elif lot.source != gain.source and (lot.source, *_place(lot)) != (SPENT, *_place(gain)):
                found.append(part)
    reported += [(lot.played_on, lot) for lot in unspent if lot.source == REPORT]
    found += [lot._replace(source=UNSPENT) for lot in unspent if lot.source != REPORT]
    found = [g._replace(source=CORRECTIONS) if g.source == SPENT else g for g in found]
    # A table that plays only on paper has no dice to go round, and by place no size matters.
    if not rolls or (counting.terms and counting.terms.points):
        reported = []
    sums = scoring.add({}, standing)
    largest = {gain.seq: gain.amount for gain in sorted(standing, key=lambda gain: gain.amount)}
    return Earnings(counting.terms, sums, found, paid, reported, rolls, _rate(paid, rolls), largest)


def _rate(paid: Sequence[Gain], rolls: Counter[date]) -> Rate | None:
    days: dict[date, Counter[str]] = defaultdict(Counter)
    for gain in paid:
        days[gain.played_on][gain.character] += gain.amount
    best = [max(each.values()) for each in days.values()]
    return Rate(mean(best), mean(rolls[day] for day in days)) if days else None


def _place(gain: Gain) -> tuple[str, str, date]:
    return gain.character, gain.seat, gain.played_on


def _total(gains: Iterable[Gain]) -> int:
    return sum(gain.amount for gain in gains)


def _take(lots: list[Gain], wanted: int) -> list[Gain]:
    """Takes up to that much from the front."""
    taken = []
    while lots and wanted > 0:
        lot = lots.pop(0)
        if lot.amount > wanted:
            lots.insert(0, lot._replace(amount=lot.amount - wanted))
        taken.append(lot._replace(amount=wanted) if lot.amount > wanted else lot)
        wanted -= lot.amount
    return taken


def _mistap(gain: Gain, by: int | None, on: date | None, undos: Collection[int]) -> bool:
    """What is undone on the day that it was recorded is as if it had never been."""
    return by in undos and on in (None, gain.recorded_on)


def _corrected(
    counting: Counting, gains: Sequence[Gain], standing: Sequence[Gain], undos: Collection[int]
) -> tuple[list[Gain], dict[tuple[int, str, str], list[Gain]]]:
    """Each entry by itself, against how it was first recorded: no loss elsewhere offsets it.

    Returns the losses that went and the gains that moved, and what was added to those that stand.
    """
    revised = {gain.seq for gain in gains if gain.until or gain.since != gain.seq}
    first = [g for g in gains if g.seq in revised and g.since == g.seq]
    first = [g._replace(until=None) for g in first if not _mistap(g, g.until, g.until_on, undos)]
    ended = {gain.seq: gain.until for gain in gains if gain.until}
    pairs: dict[tuple[int, str, str], tuple[list[Gain], list[Gain]]] = defaultdict(lambda: ([], []))
    for side, some in enumerate((counting.counted(first), standing)):
        for gain in some:
            if gain.seq in revised and gain.amount and gain.source not in _ON_TRUST:
                pairs[gain.seq, gain.character, gain.source][side].append(gain)
    found: list[Gain] = []
    raised: dict[tuple[int, str, str], list[Gain]] = defaultdict(list)
    for key, (old, new) in pairs.items():
        by = new[-1].since if new else ended.get(key[0], key[0])
        now = (new or old)[-1]._replace(source=CORRECTIONS, seq=by, since=by)
        if (more := _total(new) - _total(old)) > 0:
            (raised[key] if _total(new) > 0 else found).append(now._replace(amount=more))
        # What only moved tells as much as the cap, the best dates or a change of hands make it.
        if old and _place(old[0]) != _place(now) and (kept := min(_total(old), _total(new))):
            was = now._replace(seat=old[0].seat, played_on=old[0].played_on)
            found += [now._replace(amount=kept), was._replace(amount=-kept)]
    return found, raised


def _traced(
    counting: Counting, wealth: Sequence[Gain], undos: Collection[int]
) -> tuple[dict[tuple[int, str], list[Gain]], list[Gain]]:
    """Follows wealth that no dice gave. It is the first to buy score, and the last to be lost.

    Returns what each entry spent of it for a character, and what this season gave that is unspent.
    """
    # A strike takes off score, and leaves the wealth that came with it at the table.
    counting = counting.model_copy(update={"struck": frozenset()})
    moves = counting.model_copy(update={"terms": None}).counted(wealth)
    # Only this league's own server can vouch for what a traveller brings.
    moves = [
        move._replace(source="import")
        if move.source == BROUGHT and (counting.arrivals or move.league != counting.league)
        else move
        for move in moves
    ]
    moves += _freed([move for move in wealth if move.source != LEFT], undos)
    # Within an entry: what comes in, what is given, what is received, and what goes out.
    moves.sort(
        key=lambda m: (m.seq, (m.amount > 0) if m.source == GIFT else 3 * (m.amount < 0) - 1)
    )
    purses: dict[str, list[Gain]] = defaultdict(list)
    spent: dict[tuple[int, str], list[Gain]] = defaultdict(list)
    held, seats = Counter[str](), {}
    for seq, entry in groupby(moves, key=lambda move: move.seq):
        passing, touched = [], set()
        for move in entry:
            purse = purses[id := move.character]
            freed = move.source in (CORRECTIONS, SPENT) and move.amount > 0
            # A plain gain leaves a purse in order and within what is held, however long it is.
            has_gifts = move.source == GIFT or (purse and purse[-1].source == GIFT)
            if freed or has_gifts or min(move.amount, held[id]) < 0:
                touched.add(id)
            held[id] += 0 if freed else move.amount
            seats[id] = move.seat
            if move.source == GIFT and move.amount < 0:
                passing += _take(purse, -move.amount)
            elif move.source == GIFT:
                purse += _take([*_take(passing, move.amount), move], move.amount)
            elif freed or (move.source in _ON_TRUST and move.amount > 0):
                purse.append(move)
            elif move.source in (SPENT, LEFT):
                spent[seq, id] += _take(purse, -move.amount)
        for id in touched:
            purses[id].sort(key=lambda lot: (lot.source == REPORT, lot.source == GIFT))
            purses[id] = _take(purses[id], held[id])
    given = {gain.seq for gain in counting.counted(wealth)}
    # Taking back what left a purse adds to it too.
    back = Counter[str]()
    for move in (move for move in wealth if move.amount < 0):
        back[move.character] = max(back[move.character], move.until or 0)
    return spent, [
        lot._replace(character=id, seat=seats[id], since=max(lot.since, back[id]))
        for id, purse in purses.items()
        for lot in purse
        if lot.source in _ON_TRUST and lot.seq in given
    ]


def taken_along(
    counting: Counting, wealth: Sequence[Gain], undos: Collection[int], character: str, worth: int
) -> dict[str, int]:
    """How much no dice gave of the wealth that a character leaves with, by its source."""
    if not wealth:
        return {}
    seq = max(max(move.since, move.until or 0) for move in wealth) + 1
    leaving = wealth[0]._replace(character=character, source=LEFT, amount=-worth)
    leaving = leaving._replace(seq=seq, since=seq, until=None)
    found: Counter[str] = Counter()
    for lot in _traced(counting, [*wealth, leaving], undos)[0][seq, character]:
        found[CORRECTIONS if lot.source == SPENT else lot.source] += lot.amount
    return dict(found)


def _freed(wealth: Sequence[Gain], undos: Collection[int]) -> Iterator[Gain]:
    """What each correction added to each entry's wealth. It comes to hand with the correction."""
    changes: dict[tuple[int, int, str], list[Gain]] = defaultdict(list)
    for move in wealth:
        if move.source != REPORT and (move.amount > 0 or move.source not in _DECREED):
            if move.since != move.seq and not _mistap(move, move.since, move.since_on, undos):
                changes[move.since, move.seq, move.character].append(move)
            if move.until and not _mistap(move, move.until, move.until_on, undos):
                ended = move._replace(amount=-move.amount)
                changes[move.until, move.seq, move.character].insert(0, ended)
    for (by, _, _), moves in changes.items():
        if (more := _total(moves)) > 0:
            source = SPENT if moves[0].source == SPENT else CORRECTIONS
            yield moves[0]._replace(seq=by, since=by, source=source, amount=more)
