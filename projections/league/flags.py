"""How each campaign's play compares with the league's median. A flag is a reason to look."""

from collections.abc import Mapping
from statistics import median

from domain.league.state import League
from projections.game import Game, Ratio, View
from projections.league.breakdown import typed_share

# How far from the median a campaign must be, in the direction that favours its score.
FACTOR = 2

_RULINGS = Ratio("Rulings per session", "rulings", "sessions", suspect="high")


class Measure(View):
    name: str
    value: float | None
    median: float | None
    flagged: bool


class CampaignFlags(View):
    campaign: str
    campaign_id: str
    typed_share: float | None
    measures: list[Measure]


class Flags(View):
    campaigns: list[CampaignFlags]


def flags(game: Game, league: League, totals: Mapping[str, Mapping[str, int]]) -> Flags:
    """`totals` holds each campaign's measures. Those with the most flags come first."""
    playing = [id for id in league.campaigns if league.playing(id)]
    measures: dict[str, list[Measure]] = {id: [] for id in playing}
    for ratio in (*game.views.ratios, _RULINGS):
        values = {id: _value(ratio, totals.get(id, {})) for id in playing}
        known = [value for value in values.values() if value is not None]
        middle = median(known) if known else None
        for id, value in values.items():
            flagged = value is not None and middle is not None and _stands_out(ratio, value, middle)
            measures[id].append(
                Measure(
                    name=ratio.label, value=_shown(value), median=_shown(middle), flagged=flagged
                )
            )
    found = [
        CampaignFlags(
            campaign=league.campaigns[id].name,
            campaign_id=id,
            typed_share=typed_share(totals.get(id, {})),
            measures=measures[id],
        )
        for id in playing
    ]
    return Flags(campaigns=sorted(found, key=lambda c: -sum(m.flagged for m in c.measures)))


def _value(ratio: Ratio, totals: Mapping[str, int]) -> float | None:
    of, per = totals.get(ratio.of, 0), totals.get(ratio.per, 0)
    return of / max(per, 1) if of or per else None


def _shown(value: float | None) -> float | None:
    return value and round(value, 2)


def _stands_out(ratio: Ratio, value: float, middle: float) -> bool:
    return value > FACTOR * middle if ratio.suspect == "high" else FACTOR * value < middle
