"""What one campaign did in a season, reduced to the figures that its flags compare."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from math import comb
from typing import NamedTuple

from domain.campaign.state import EVIDENCE_KEPT
from domain.league.results import Result
from domain.league.terms import Terms
from domain.names import counted
from projections.audit.dice_report import binomial_tail
from projections.league import scoring
from projections.league.cast import Roster
from projections.league.counting import Counting
from projections.league.nights import nights
from projections.league.tallies import REPORT, Count, Gain, Typed
from projections.league.windfalls import Earnings, Figure, Rate

# How many entries a flag links to.
SHOWN = 10
SITTINGS = "Sessions", "Sessions reported", "Dates played", "Largest table", "Players seen once"
# A roll is rare if fair dice give as many hits no more often than this.
_RARE = Fraction(1, 16)


class Part(NamedTuple):
    """How much of something there is, and the entries that gave the most of it."""

    amount: int = 0
    entries: tuple[int, ...] = ()


class Luck(NamedTuple):
    """A run of typed dice. `chance` is that of fair dice giving a table any run this odd."""

    chance: float
    told: str
    hits: int
    expected: float
    entries: tuple[int, ...]


class Row(NamedTuple):
    name: str
    subject: str
    figure: Figure


@dataclass(frozen=True)
class Conduct:
    earnings: Earnings
    results: Sequence[Result]
    luck: Luck | None
    # By the name of a count.
    counts: Mapping[str, Part]
    # Figures for the organiser to read, which flag nobody.
    sittings: Mapping[str, int]

    def rows(self, going: Rate | None) -> list[Row]:
        """Each character's, each player's where that differs, and the party's."""
        windfalls, figure = self.earnings.against(going), self.earnings.figure
        whole = {r.character: figure(windfalls, [r.character], None) for r in self.results}
        rows = [Row(r.name, r.character, whole[r.character]) for r in self.results]
        rows += [
            Row(f"{r.name}'s player", r.seat, share)
            for r in scoring.best(self.results)
            if (share := figure(windfalls, [r.character], r.seat)) != whole[r.character]
        ]
        if len(party := [r.character for r in scoring.party(self.results)]) > 1:
            rows.append(Row("The party", "party", figure(windfalls, party, None)))
        return rows

    def counts_with(self, rows: Sequence[Row]) -> dict[str, Part]:
        """And `best`: the most that the dice gave any one character."""
        best = max((row.figure.own for row in rows if row.subject != "party"), default=0)
        part = Part(best, _top(self.earnings.largest))
        return {**self.counts, "best": part} if rows or self.counts else {}


def conduct(
    roster: Roster,
    counting: Counting,
    earnings: Earnings,
    counts: Iterable[Count],
    typed: Iterable[Typed],
    gains: Sequence[Gain] = (),
) -> Conduct:
    by_name: dict[str, Counter[int]] = defaultdict(Counter)
    for count in counts:
        by_name[count.name][count.seq] += count.amount
    parts = {name: Part(each.total(), _top(each)) for name, each in by_name.items()}
    days = (each for seats in earnings.sums.values() for each in seats.values())
    scored_on = {day for each in days for day, (amount, _, _) in each.items() if amount}
    if dates := scored_on.union(map(str, earnings.rolls)):
        parts["dates"] = Part(len(dates))
    names = {each.character: each.name for each in roster.characters} | roster.unmade
    results = scoring.results(roster, earnings.sums, counting)
    return Conduct(
        earnings, results, _oddest(names, typed), parts, _sittings(counting.counted(gains))
    )


def _sittings(counted: Sequence[Gain]) -> dict[str, int]:
    """Invented nights and invented players, who swell the field, would show in these."""
    tables = {
        (n.played_on, n.session): [p.seat for p in n.parts if p.place] for n in nights(counted)
    }
    if not (tables := {night: seats for night, seats in tables.items() if seats}):
        return {}
    came = Counter(seat for seats in tables.values() for seat in seats)
    reported = {
        (g.played_on, g.session) for g in counted if g.source == REPORT and g.seq == g.session
    }
    figures = (
        len(tables),
        len(reported),
        len({day for day, _ in tables}),
        max(map(len, tables.values())),
        sum(times == 1 for times in came.values()),
    )
    return dict(zip(SITTINGS, figures, strict=True))


def _top(amounts: Mapping[int, float]) -> tuple[int, ...]:
    """The largest first, and of equals the latest."""
    return tuple(
        sorted((s for s in amounts if amounts[s] > 0), key=lambda s: (-amounts[s], -s))[:SHOWN]
    )


def entries_behind(windfalls: Iterable[Gain]) -> tuple[int, ...]:
    """The latest is always among them, so that a flag is raised again whenever it grows."""
    amounts, latest = Counter[int](), 0
    for each in windfalls:
        amounts[each.seq] += max(each.amount, 0)
        latest = max(latest, each.since)
    top = _top(amounts)
    return top if latest in top else (*top[: SHOWN - 1], latest)


def _oddest(names: Mapping[str, str], typed: Iterable[Typed]) -> Luck | None:
    """Each roller's and the party's, by date and in all: a cheat may be spread out, or not."""
    runs: dict[tuple[str, str, Fraction, date | None], list[Typed]] = defaultdict(list)
    for each in typed:
        id, kind, odds = each.sample.character, each.sample.kind, each.sample.odds
        for who in (names.get(id, id), "The party") if id else ("The GM",):
            for day in (None, each.played_on):
                runs[who, kind, odds, day].append(each)
    found = [luck for (who, *_), run in runs.items() for luck in _tests(who, run)]
    oddest = min(found, key=lambda luck: luck.chance, default=None)
    return oddest and oddest._replace(chance=oddest.chance * len(found))


def _tests(who: str, run: Sequence[Typed]) -> Iterator[Luck]:
    """An even count of hits can hide both the best rolls and the same two faces again and again."""

    def test(told: str, trials: Sequence[tuple[int, int]], odds: Fraction, ways: int) -> Luck:
        dice, hits = sum(n for n, _ in trials), sum(n for _, n in trials)
        side, each_die = 1 if hits > dice * odds else -1, float(odds)
        excess = {e.seq: side * (h - n * each_die) for e, (n, h) in zip(run, trials, strict=True)}
        told = told.format(hits=counted(hits, "hit"), n=hits, of=dice)
        chance = ways * binomial_tail(dice, hits, odds)
        return Luck(chance, f"{who} had {told}", hits, dice * each_die, _top(excess))

    if faces := Counter("".join(each.faces for each in run)):
        pair = sorted(face for face, _ in faces.most_common(2))
        trials = [(len(e.faces), sum(map(e.faces.count, pair))) for e in run]
        told = f"a {' or a '.join(pair)} on {{n:,}} of {{of:,}} typed dice"
        yield test(told, trials, Fraction(2, 6), comb(6, 2))
        return
    kind, odds = run[0].sample.kind, run[0].sample.odds
    trials = [(each.sample.dice, each.sample.hits) for each in run]
    yield test(f"{{hits}} from {{of:,}} typed dice ({kind})", trials, odds, 2)
    rare = {(n, h): h > n * odds and binomial_tail(n, h, odds) <= _RARE for n, h in set(trials)}
    told = f"{{n:,}} of {{of:,}} typed rolls ({kind}) among the best sixteenth"
    luck = test(told, [(1, rare[each]) for each in trials], _RARE, 1)
    # Few are no sign, as a small pool has no rare roll.
    if luck.hits > luck.expected:
        yield luck


def around_hearings(
    silencings: Iterable[Count], hearings: Sequence[tuple[date, date | None]], terms: Terms | None
) -> list[Count]:
    """Those within a fortnight of a dispute or appeal, each given by its first and last days."""
    return [
        each
        for each in silencings
        if (not terms or terms.starts <= each.played_on <= terms.deadline + EVIDENCE_KEPT)
        and any(
            opened - EVIDENCE_KEPT <= each.played_on
            and (ruled is None or each.played_on <= ruled + EVIDENCE_KEPT)
            for opened, ruled in hearings
        )
    ]
