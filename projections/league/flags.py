"""How each campaign's play compares with the others'. A flag is a reason to look."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from statistics import median, median_low

from domain.league.outside import FORK_FLAG
from domain.league.state import League, Outside, Season, review_key
from domain.names import counted
from projections.game import Game, View
from projections.league.breakdown import typed_share
from projections.league.conduct import Conduct, Part
from projections.league.overview import score_label
from projections.league.tallies import RULE_CHANGES
from projections.referee import Ratio

# A rate stands out past this many times the others', and further where it or they have few dates.
FACTOR = 1.5
FEW_DATES = 3.5
FEW_OTHERS = 48
# A campaign this many times above the others is left out of what is usual.
OUTLIER = 10
# A part of a score matters past this share of a usual leader's, and never at `TRIFLE` or less.
SHARE = 1 / 3
TRIFLE = 5
# How often a table's fair dice may be flagged.
FALSE_ALARMS = 0.002
# Among this many campaigns, leaving one out would make no difference to what is usual.
_CROWD = 50

_RULINGS = Ratio("Rulings per session", "rulings", "sessions", suspect="high")


class Measure(View):
    name: str
    value: float | None
    # What is usual among the other campaigns.
    median: float | None
    flagged: bool
    # Where it is flagged: what stands out, and the entries to read first.
    text: str | None = None
    entries: tuple[int, ...] = ()
    looked_into: bool = False


class CampaignFlags(View):
    campaign: str
    campaign_id: str
    typed_share: float | None
    # Pass it to `review_flag`.
    through: int
    measures: list[Measure]

    def raised(self) -> int:
        return sum(each.flagged and not each.looked_into for each in self.measures)


class Flags(View):
    season: str | None
    campaigns: list[CampaignFlags]


@dataclass(frozen=True)
class _Seen:
    """One campaign's value of a measure, beside what is usual."""

    conduct: Conduct
    value: float
    usual: float | None
    # The usual gains of a campaign's best character.
    leader: float | None
    # How many dates the other campaigns have played between them.
    others: int

    def stands_out(self, suspect: str = "high") -> bool:
        if self.usual is None:
            return False
        factor = FACTOR + FEW_DATES / sqrt(max(self.conduct.dates, 1))
        factor += FEW_OTHERS / max(self.others, 1) ** 2
        if suspect == "low":
            return factor * self.value < self.usual
        return self.value > factor * self.usual

    def ahead(self) -> bool:
        return self.matters(self.conduct.leader.amount - (self.leader or 0))

    def matters(self, amount: float) -> bool:
        rest = self.conduct.leader.amount - amount
        return amount > max(SHARE * (self.leader or rest), TRIFLE)


# The sentence and the entries of a flag, or None where nothing stands out.
_Finding = tuple[str, Sequence[int]] | None


@dataclass(frozen=True)
class _Check:
    name: str
    value: Callable[[Conduct], float | None]
    judge: Callable[[_Seen], _Finding]


def flags(
    game: Game,
    league: League,
    season: Season | None,
    conducts: Mapping[str, Conduct],
    sizes: Mapping[str, int],
) -> Flags:
    """Those with the most flags still to be looked into come first."""
    found = []
    for id, measures in compare(game, conducts).items():
        reviews, board = league.campaigns[id].reviews, season.id if season else None
        measures += _forks(league.outside(id))
        seen = ((m, reviews.get(review_key(board, m.name), 0)) for m in measures)
        found.append(
            CampaignFlags(
                campaign=league.campaigns[id].name,
                campaign_id=id,
                typed_share=typed_share({n: p.amount for n, p in conducts[id].counts.items()}),
                through=sizes.get(id, 1),
                measures=[
                    m.model_copy(
                        update={"looked_into": m.flagged and through >= max(m.entries, default=1)}
                    )
                    for m, through in seen
                ],
            )
        )
    ordered = sorted(found, key=lambda each: -each.raised())
    return Flags(season=season.name if season else None, campaigns=ordered)


def _forks(outside: Outside | None) -> list[Measure]:
    if outside is None:
        return []
    told = (
        f"Its server sent a history that differs from the league's copy from entry {fork.first} on."
        if fork.sound
        else f"From entry {fork.first} on, its server sent a history that breaks the rules."
        for fork in outside.refused
    )
    text, count = " ".join(dict.fromkeys(told)) or None, len(outside.refused)
    return [Measure(name=FORK_FLAG, value=count, median=None, flagged=count > 0, text=text)]


def compare(game: Game, conducts: Mapping[str, Conduct]) -> dict[str, list[Measure]]:
    found: dict[str, list[Measure]] = {id: [] for id in conducts}
    leaders = _usual_for_each({id: each.leader.amount or None for id, each in conducts.items()})
    dates = sum(each.dates for each in conducts.values())
    for check in _checks(game):
        values = {id: check.value(each) for id, each in conducts.items()}
        for id, usual in _usual_for_each(values).items():
            value, finding = values[id], None
            if value is not None:
                own = conducts[id]
                finding = check.judge(_Seen(own, value, usual, leaders[id], dates - own.dates))
            text, entries = finding or (None, ())
            found[id].append(
                Measure(
                    name=check.name,
                    value=value and round(value, 2),
                    median=usual and round(usual, 2),
                    flagged=finding is not None,
                    text=text,
                    entries=tuple(entries),
                )
            )
    return found


def _usual_for_each(values: Mapping[str, float | None]) -> dict[str, float | None]:
    """Among the others, so that in a league of three no campaign is its own yardstick."""
    known = {id: value for id, value in values.items() if value is not None}
    if len(known) > _CROWD:
        return dict.fromkeys(values, _usual(list(known.values())))
    return {id: _usual([v for other, v in known.items() if other != id]) for id in values}


def _usual(values: Sequence[float]) -> float | None:
    """Their median, without any far above it: one cheat must not hide another."""
    if not values:
        return None
    limit = OUTLIER * median_low(values)
    return median(value for value in values if value <= limit)


def _checks(game: Game) -> Iterator[_Check]:
    of = score_label(game)
    yield _Check("Score for each date", _per_date, partial(_rate, of, "a date"))
    yield _Check("Score for each roll", _per_roll, partial(_rate, of, "a roll"))
    parts: list[tuple[str, str, Callable[[Conduct], Part]]] = [
        ("Score from rulings", "from the GM's rulings", lambda c: c.rulings),
        ("Score from imports", "from imported rows", lambda c: c.imports),
        ("Score from corrections", "from corrections of earlier entries", lambda c: c.corrections),
        ("Score without dice", "from dungeons in which no die was thrown", lambda c: c.unrolled),
    ]
    for name, source, part in parts:
        yield _Check(name, partial(_amount, part), partial(_part, f"{of} {source}", part))
    yield _Check("Wealth from rulings and imports", partial(_tally, "granted"), _granted)
    yield _Check("Other rules before joining", partial(_tally, RULE_CHANGES), _other_rules)
    yield _Check("Left and came back", partial(_tally, "returns"), _came_back)
    yield _Check("Typed dice against fair ones", _hits_to_expected, _luck)
    yield _Check("Server rolls voided", partial(_tally, "voided_rolls"), _voided)
    yield _Check(
        "Removals and erasures around a dispute",
        partial(_amount, lambda c: c.silencings),
        _silenced,
    )
    for ratio in (*game.referee.ratios, _RULINGS):
        yield _Check(ratio.label, partial(_quotient, ratio), partial(_ratio, ratio))


def _figure(value: float | None) -> str:
    return f"{value or 0:,.2f}".rstrip("0").rstrip(".")


def _per_date(conduct: Conduct) -> float | None:
    return conduct.leader.amount / conduct.dates if conduct.leader.amount else None


def _per_roll(conduct: Conduct) -> float | None:
    return conduct.leader.amount / max(conduct.count("rolls"), 1) if conduct.leader.amount else None


def _rate(of: str, per: str, seen: _Seen) -> _Finding:
    leader = seen.conduct.leader
    text = (
        f"{leader.who} gained {leader.amount:,} {of}, which is {_figure(seen.value)} {per}. "
        f"Other groups' best characters gain about {_figure(seen.usual)}."
    )
    return (text, leader.entries) if seen.ahead() and seen.stands_out() else None


def _amount(part: Callable[[Conduct], Part], conduct: Conduct) -> float | None:
    amount = part(conduct).amount
    return amount if amount or conduct.dates else None


def _part(what: str, part: Callable[[Conduct], Part], seen: _Seen) -> _Finding:
    amount, who, entries = part(seen.conduct)
    text = f"{who} has {amount:,} {what}."
    if seen.leader:
        text += f" Other groups' best characters gained about {seen.leader:,.0f} in all."
    return (text, entries) if seen.matters(amount - (seen.usual or 0)) else None


def _tally(name: str, conduct: Conduct) -> float | None:
    return conduct.count(name) if conduct.counts else None


def _granted(seen: _Seen) -> _Finding:
    if not seen.matters(seen.value - (seen.usual or 0)):
        return None
    text = f"Rulings and imports added {seen.value:,.0f} to numbers that can later become score."
    return text, seen.conduct.counts.get("granted", Part()).entries


def _other_rules(seen: _Seen) -> _Finding:
    text = (
        f"This campaign changed {counted(int(seen.value), 'house rule')} before it joined. "
        "Its characters keep what they gained under the earlier rules."
    )
    return (text, seen.conduct.counts[RULE_CHANGES].entries) if seen.value else None


def _came_back(seen: _Seen) -> _Finding:
    text = (
        f"This campaign left the league and came back {_times(int(seen.value))}. "
        "Nothing that it lost while it was out is in its score."
    )
    return (text, seen.conduct.counts["returns"].entries) if seen.value else None


def _times(count: int) -> str:
    return "once" if count == 1 else f"{count:,} times"


def _hits_to_expected(conduct: Conduct) -> float | None:
    return conduct.luck.hits / conduct.luck.expected if conduct.luck else None


def _luck(seen: _Seen) -> _Finding:
    if (luck := seen.conduct.luck) is None or luck.chance >= FALSE_ALARMS:
        return None
    text = (
        f"{luck.who} had {counted(luck.hits, 'hit')} from {luck.dice:,} typed dice ({luck.kind}), "
        f"where fair dice give about {luck.expected:,.0f}."
    )
    return text, luck.entries


def _voided(seen: _Seen) -> _Finding:
    """Any table mistaps now and then, so about one every other date passes."""
    if seen.value <= 2 + seen.conduct.dates / 2 + (seen.usual or 0):
        return None
    text = (
        f"The GM voided {seen.value:,.0f} of the server's rolls after seeing them, "
        f"on {counted(seen.conduct.dates, 'date')}."
    )
    return text, seen.conduct.counts["voided_rolls"].entries


def _silenced(seen: _Seen) -> _Finding:
    amount, _, entries = seen.conduct.silencings
    text = (
        "Within a fortnight of a dispute or an appeal, the GM removed a player or erased a text "
        f"{_times(amount)}."
    )
    return (text, entries) if amount else None


def _quotient(ratio: Ratio, conduct: Conduct) -> float | None:
    of, per = conduct.count(ratio.of), conduct.count(ratio.per)
    return of / max(per, 1) if of or per else None


def _ratio(ratio: Ratio, seen: _Seen) -> _Finding:
    # Where the others have none, a few are many times theirs and still no pattern.
    few = ratio.suspect == "high" and seen.conduct.count(ratio.of) <= max(
        TRIFLE, seen.conduct.dates
    )
    if few or not seen.stands_out(ratio.suspect):
        return None
    text = f"{ratio.label}: {_figure(seen.value)}, against about {_figure(seen.usual)} elsewhere."
    return text, seen.conduct.counts[ratio.of if ratio.suspect == "high" else ratio.per].entries
