"""How each campaign's play compares with the others'. A flag is a reason to look."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import inf, sqrt
from statistics import median_high, median_low
from typing import NamedTuple

from domain.league.outside import FORK_FLAG
from domain.league.state import League, Outside, Season, review_key
from domain.names import counted, listed
from projections.game import Game, Games, View
from projections.league.breakdown import typed_share
from projections.league.conduct import SITTINGS, Conduct, Part, Row, entries_behind
from projections.league.overview import score_label
from projections.league.tallies import GIFT, RULE_CHANGES
from projections.league.windfalls import PANEL, Rate, going_rate
from projections.referee import THEFTS, Ratio

NOT_BY_DICE, GIFTS = "Score the dice did not decide", "Gifts from the party"
# A lift matters from this share of the rest of the row, and never while it is a trifle: so
# little, or so small a share of the table's best.
SHARE = 1 / 3
TRIFLE, TRIFLING_SHARE = 5, 1 / 10
# A rate stands out past this many times the others', and further where it or they have few dates.
FACTOR = 1.5
FEW_DATES = 3.5
FEW_OTHERS = 48
# How often a table's fair dice may be flagged.
FALSE_ALARMS = 0.002
# Among this many campaigns, leaving one out would make no difference to what is usual.
_CROWD = 50

_EACH_DATE = Ratio("Score for each date", "best", "dates", suspect="high")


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


class RowFigures(View):
    name: str
    subject: str
    score: int
    not_by_dice: int
    gifts: int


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
    campaigns: Sequence[CampaignFlags]


class CampaignAtDesk(CampaignFlags):
    rows: list[RowFigures]


class FlagsAtDesk(Flags):
    """With the rows' figures, which the API gives in their breakdowns."""

    campaigns: Sequence[CampaignAtDesk]


class _Finding(NamedTuple):
    value: float | None
    # Only where something stands out.
    text: str | None = None
    entries: Sequence[int] = ()


def flags(
    games: Games,
    league: League,
    season: Season | None,
    conducts: Mapping[str, Conduct],
    sizes: Mapping[str, int],
    reviewed: Mapping[str, Conduct],
) -> FlagsAtDesk:
    """Those with the most flags still to be looked into come first.

    `reviewed` has campaigns as they were when their undecided score was looked into.
    """
    found, board = [], season.id if season else None
    # A table is compared with those of its own game. This server may lack a campaign's log.
    of_game = defaultdict[str, dict[str, Conduct | None]](dict)
    for id in league.ranked(season):
        of_game[league.game_of(id)][id] = conducts.get(id)
    by_gains = not (league.takes_any_game() or (season and season.terms.points))
    going = {game: _going(games[game], own) for game, own in of_game.items()}
    compared = (
        each
        for game, own in of_game.items()
        for each in compare(games[game], own, by_gains=by_gains).items()
    )
    for id, (rows, measures) in compared:
        entrant, counts = league.campaigns[id], conducts[id].counts if id in conducts else {}
        measures = [*measures, *_forks(league.outside(id))]
        seen = {
            m.name
            for m in measures
            if m.flagged
            and entrant.reviews.get(review_key(board, m.name), 0) >= max(m.entries, default=1)
        }
        if id in reviewed and _has_grown(rows, reviewed[id].rows(going[league.game_of(id)](id))):
            seen.discard(NOT_BY_DICE)
        found.append(
            CampaignAtDesk(
                campaign=entrant.name,
                campaign_id=id,
                typed_share=typed_share({name: part.amount for name, part in counts.items()}),
                through=sizes.get(id, 1),
                measures=[m.model_copy(update={"looked_into": m.name in seen}) for m in measures],
                rows=[
                    RowFigures(name=name, subject=subject, **figure._asdict())
                    for name, subject, figure in rows
                    if figure.not_by_dice or figure.gifts
                ],
            )
        )
    ordered = sorted(found, key=lambda each: -each.raised())
    return FlagsAtDesk(season=season.name if season else None, campaigns=ordered)


def _forks(outside: Outside | None) -> list[Measure]:
    if outside is None:
        return []
    told = (
        "Its server sent a history that differs from the league's copy."
        if fork.sound
        else "Its server sent a history that breaks the rules."
        for fork in outside.refused
    )
    text, count = " ".join(dict.fromkeys(told)) or None, len(outside.refused)
    return [Measure(name=FORK_FLAG, value=count, median=None, flagged=count > 0, text=text)]


def _going(game: Game, conducts: Mapping[str, Conduct | None]) -> Callable[[str], Rate | None]:
    """The going rate that each campaign is held to."""
    played = {id: each.earnings for id, each in conducts.items() if each and each.earnings.rate}
    panel = sorted(played)[: PANEL + 1]
    return lambda id: going_rate(game.referee.usual_pay, (played[o] for o in panel if o != id))


def compare(
    game: Game, conducts: Mapping[str, Conduct | None], *, by_gains: bool = True
) -> dict[str, tuple[list[Row], list[Measure]]]:
    """Unless the board goes `by_gains`, a table may score on any scale that it likes."""
    rows, counts, findings, going = {}, {}, {}, _going(game, conducts)
    for id, conduct in conducts.items():
        rows[id] = conduct.rows(going(id)) if conduct else []
        counts[id] = conduct.counts_with(rows[id]) if conduct else {}
        findings[id] = {
            **dict(_lifts(score_label(game), rows[id], counts[id])),
            "Typed dice against fair ones": _luck(conduct),
            **dict(_habits(counts[id])),
            **{
                name: _Finding(conduct.sittings.get(name) if conduct else None) for name in SITTINGS
            },
        }
    names = next(iter(findings.values()), {})
    usual = {name: _usual({id: f[name].value for id, f in findings.items()}) for name in names}
    dates = sum(_amount(each, "dates") for each in counts.values())
    for ratio in (_EACH_DATE, *game.referee.ratios):
        values = {id: _quotient(ratio, each) for id, each in counts.items()}
        usual[ratio.label] = _usual(values, low=ratio.suspect == "low")
        # One rival may be merely weak.
        enough = sum(value is not None for value in values.values()) > 2
        enough &= by_gains or ratio is not _EACH_DATE
        for id, value in values.items():
            others_usual = usual[ratio.label][id] if enough else None
            findings[id][ratio.label] = _ratio(ratio, counts[id], value, others_usual, dates)
    return {
        id: (rows[id], [_measure(name, f, usual[name][id]) for name, f in findings[id].items()])
        for id in conducts
    }


def _measure(name: str, finding: _Finding, usual: float | None) -> Measure:
    value, text, entries = finding
    return Measure(
        name=name,
        value=value and round(value, 2),
        median=usual and round(usual, 2),
        flagged=text is not None,
        text=text,
        entries=tuple(entries) if text else (),
    )


def _usual(values: Mapping[str, float | None], *, low: bool = False) -> dict[str, float | None]:
    """The others' median. Of two it is the more generous, so a weak group flags no rival."""

    def besides(id: str | None) -> float | None:
        others = [value for other, value in known.items() if other != id]
        return (median_low if low else median_high)(others) if others else None

    known = {id: value for id, value in values.items() if value is not None}
    if len(known) > _CROWD:
        return dict.fromkeys(values, besides(None))
    return {id: besides(id) for id in values}


def _amount(counts: Mapping[str, Part], name: str) -> int:
    return counts.get(name, Part()).amount


def _best(rows: Sequence[Row]) -> int:
    return max((row.figure.own for row in rows if row.subject != "party"), default=0)


def _trifle(rows: Sequence[Row]) -> float:
    return max(TRIFLE, TRIFLING_SHARE * _best(rows))


def _lifted(rows: Sequence[Row]) -> list[Row]:
    trifle = _trifle(rows)
    return [r for r in rows if (n := r.figure.not_by_dice) > trifle and n >= SHARE * r.figure.own]


def _has_grown(now: Sequence[Row], then: Sequence[Row]) -> bool:
    """An old windfall can come to count for more, as when it cushions a loss under a cap."""
    was = {row.subject: row.figure.not_by_dice for row in then}
    return any(row.figure.not_by_dice > was.get(row.subject, inf) for row in _lifted(now))


def _lifts(
    of: str, rows: Sequence[Row], counts: Mapping[str, Part]
) -> Iterator[tuple[str, _Finding]]:
    single = [row for row in rows if row.subject != "party"]
    best, trifle, lifted = _best(rows), _trifle(rows), _lifted(rows)
    lifted.sort(key=lambda row: (row.subject == "party", -row.figure.not_by_dice))
    text = None
    for name, _, figure in lifted[:1]:
        sources = listed(f"{n:,} from {source}" for source, n in figure.sources().items())
        text = f"{name} has {figure.score:,} {of}, and the dice did not decide "
        text += f"{figure.not_by_dice:,}: {sources}."
    windfalls = (w for row in lifted for w in row.figure.windfalls if w.source != GIFT)
    most = max((row.figure.not_by_dice for row in single), default=None)
    yield NOT_BY_DICE, _Finding(most, text, entries_behind(windfalls))

    def pools(row: Row) -> bool:
        """Sharing a haul is play, and so are two thefts. Pooling puts a row far ahead."""
        stolen, figure = Counter[int](), row.figure
        for each in figure.windfalls:
            stolen[each.seq] += each.amount * (each.seq in counts.get(THEFTS, Part()).entries)
        theft = sum(amount for _, amount in stolen.most_common(2))
        lead = figure.score - best - theft - (row in lifted) * figure.not_by_dice
        return figure.gifts - theft > trifle and lead >= SHARE * best

    pooled = list(filter(pools, single))
    told = (f"{r.name} has {r.figure.gifts:,} {of} from others of the party." for r in pooled)
    gifts = (w for row in pooled for w in row.figure.windfalls if w.source == GIFT)
    most = max((row.figure.gifts for row in single), default=None)
    yield GIFTS, _Finding(most, next(told, None), entries_behind(gifts))


def _luck(conduct: Conduct | None) -> _Finding:
    if not (luck := conduct and conduct.luck):
        return _Finding(None)
    text = f"{luck.told}, where fair dice give about {luck.expected:,.0f}."
    odd = luck.chance < FALSE_ALARMS
    return _Finding(luck.hits / luck.expected, text if odd else None, luck.entries)


def _habits(counts: Mapping[str, Part]) -> Iterator[tuple[str, _Finding]]:
    def habit(name: str, allowed: float, text: str) -> _Finding:
        amount, entries = counts.get(name, Part())
        told = text.format("once" if amount == 1 else f"{amount:,} times")
        return _Finding(amount if counts else None, told if amount > allowed else None, entries)

    # Any table mistaps now and then, so about one every other date passes.
    dates = _amount(counts, "dates")
    text = f"The GM voided the server's dice after seeing them {{}}, on {counted(dates, 'date')}."
    yield "Server rolls voided", habit("voided_rolls", 2 + dates / 2, text)
    # One may have been rolled for the wrong character. A swap takes two.
    text = "Corrections gave the server's dice to another roll than their own {}."
    yield "Server rolls moved", habit("moved_rolls", 1, text)
    text = "This campaign changed a house rule {} before it joined. "
    text += "Its characters keep what they gained under the earlier rules."
    yield "Other rules before joining", habit(RULE_CHANGES, 0, text)
    text = "This campaign left the league and came back {}. "
    text += "Nothing that it lost while it was out is in its score."
    yield "Left and came back", habit("returns", 0, text)
    text = "Within a fortnight of a dispute or an appeal, "
    text += "the GM removed a player or erased a text {}."
    yield "Removals and erasures around a dispute", habit("silencings", 0, text)


def _quotient(ratio: Ratio, counts: Mapping[str, Part]) -> float | None:
    """None where what is suspect has not happened, as that is no yardstick either."""
    of, per = _amount(counts, ratio.of), _amount(counts, ratio.per)
    return of / max(per, 1) if (of if ratio.suspect == "high" else per) > 0 else None


def _ratio(
    ratio: Ratio, counts: Mapping[str, Part], value: float | None, usual: float | None, dates: int
) -> _Finding:
    if value is None or usual is None:
        return _Finding(value)
    own, high = _amount(counts, "dates"), ratio.suspect == "high"
    factor = FACTOR + FEW_DATES / sqrt(max(own, 1)) + FEW_OTHERS / max(dates - own, 1) ** 2
    amount, entries = counts[ratio.of if high else ratio.per]
    odd = amount > TRIFLE and (value > factor * usual if high else factor * value < usual)
    text = f"{ratio.label}: {round(value, 2):,g}, against about {round(usual, 2):,g} elsewhere."
    return _Finding(value, text if odd else None, entries)
