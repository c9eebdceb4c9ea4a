"""What one campaign did in a season, reduced to the figures that its flags compare."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from domain.campaign.state import EVIDENCE_KEPT
from domain.league.state import Terms
from projections.audit.dice_report import binomial_tail
from projections.league.counting import Counting
from projections.league.tallies import NAMED, TOTALS, Count, Gain, Typed

# How many entries a flag links to.
SHOWN = 10


class Part(NamedTuple):
    """How much of something there is, whose it is, and the entries that gave the most of it."""

    amount: int = 0
    who: str = ""
    entries: tuple[int, ...] = ()


class Luck(NamedTuple):
    """Typed dice of one kind. `chance` is that of fair dice giving a table any run this odd."""

    chance: float
    who: str
    kind: str
    dice: int
    hits: int
    expected: float
    entries: tuple[int, ...]


@dataclass(frozen=True)
class Conduct:
    # The best character's gains, before any cap. What waits for the organiser is among them.
    leader: Part
    dates: int
    rulings: Part
    imports: Part
    corrections: Part
    unrolled: Part
    luck: Luck | None
    silencings: Part
    # By the name of a count.
    counts: Mapping[str, Part]

    def count(self, name: str) -> int:
        return self.counts.get(name, Part()).amount


# Of a campaign whose log this server lacks.
NOTHING = Conduct(Part(), 0, Part(), Part(), Part(), Part(), None, Part(), {})


def conduct(
    names: Mapping[str, str],
    counting: Counting,
    gains: Sequence[Gain],
    counts: Sequence[Count],
    typed: Sequence[Typed],
    silencings: Iterable[int],
) -> Conduct:
    """`counting` has accepted everything."""

    def earned(gains: Sequence[Gain]) -> list[Gain]:
        return [g for g in counting.counted(gains) if g.amount and g.source not in ("start", NAMED)]

    def part(some: Iterable[Gain]) -> Part:
        return _largest(names, ((g.character, g.since, g.amount) for g in some))

    standing = earned(gains)
    first = earned([g._replace(until=None) for g in gains if g.since == g.seq])
    unchanged = {g._replace(until=None, until_on=None) for g in standing}
    corrected = [(g.character, g.since, g.amount) for g in standing if g.since != g.seq]
    ended_by = {g._replace(until=None): g.until for g in gains if g.until}
    corrected += [
        (g.character, ended_by[g], -g.amount)
        for g in first
        if g._replace(until_on=None) not in unchanged
    ]
    by_name: dict[str, Counter[int]] = defaultdict(Counter)
    for count in counts:
        by_name[count.name][count.seq] += count.amount
    unrolled, silenced = _unrolled(counts), Counter(silencings)
    rolled_on = {count.played_on for count in counts if count.name == "rolls"}
    return Conduct(
        leader=part(standing),
        dates=len(rolled_on | {gain.played_on for gain in standing}),
        rulings=part(g for g in standing if g.source == "ruling"),
        imports=part(g for g in standing if g.source in ("import", TOTALS)),
        corrections=_largest(names, corrected),
        unrolled=part(g for g in standing if g.source == "dungeons" and g.seq in unrolled),
        luck=_oddest(names, typed),
        silencings=Part(len(silenced), "", _top(silenced)),
        counts={name: Part(each.total(), "", _top(each)) for name, each in by_name.items()},
    )


def _top(amounts: Mapping[int, float]) -> tuple[int, ...]:
    """The largest first, and of equals the latest."""
    return tuple(
        sorted((s for s in amounts if amounts[s] > 0), key=lambda s: (-amounts[s], -s))[:SHOWN]
    )


def _largest(names: Mapping[str, str], gains: Iterable[tuple[str, int, int]]) -> Part:
    """The share of the character who gained the most. Each is a character, an entry and a gain."""
    own: dict[str, Counter[int]] = defaultdict(Counter)
    for character, seq, amount in gains:
        own[character][seq] += amount
    best = max(own, key=lambda character: own[character].total(), default=None)
    if best is None or own[best].total() <= 0:
        return Part()
    return Part(own[best].total(), names.get(best, best), _top(own[best]))


def _unrolled(counts: Sequence[Count]) -> set[int]:
    """The entries that paid the party when no die had been thrown since it was last paid."""
    found, rolled = set(), False
    for count in sorted(counts, key=lambda count: (count.seq, count.name != "rolls")):
        if count.name == "payouts" and not rolled:
            found.add(count.seq)
        if count.name in ("rolls", "payouts"):
            rolled = count.name == "rolls"
    return found


def _oddest(names: Mapping[str, str], typed: Sequence[Typed]) -> Luck | None:
    """Each roller's and the party's, by date and in all: a cheat may be spread out, or not."""
    runs: dict[tuple[str, str, Fraction, date | None], list[Typed]] = defaultdict(list)
    for each in typed:
        id, kind, odds = each.sample.character, each.sample.kind, each.sample.odds
        for who in (names.get(id, id), "The party") if id else ("The GM",):
            for day in (None, each.played_on):
                runs[who, kind, odds, day].append(each)
    found = []
    for (who, kind, odds, _), run in runs.items():
        dice, hits = sum(e.sample.dice for e in run), sum(e.sample.hits for e in run)
        side = 1 if hits > dice * odds else -1
        excess = {e.seq: float(side * (e.sample.hits - e.sample.dice * odds)) for e in run}
        chance = min(1.0, 2 * len(runs) * binomial_tail(dice, hits, odds))
        found.append(Luck(chance, who, kind, dice, hits, float(dice * odds), _top(excess)))
    return min(found, key=lambda luck: luck.chance, default=None)


def around_hearings(
    silencings: Sequence[Count], hearings: Sequence[tuple[date, date | None]], terms: Terms | None
) -> list[int]:
    """Those within a fortnight of a dispute or appeal, each given by its first and last days."""
    return [
        each.seq
        for each in silencings
        if (not terms or terms.starts <= each.played_on <= terms.deadline + EVIDENCE_KEPT)
        and any(
            opened - EVIDENCE_KEPT <= each.played_on
            and (ruled is None or each.played_on <= ruled + EVIDENCE_KEPT)
            for opened, ruled in hearings
        )
    ]
