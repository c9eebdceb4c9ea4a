"""Reading what the referee knows of a campaign, for the flags and for a row's breakdown."""

from collections.abc import Sequence

from domain import limits
from domain.league.state import League, Season
from domain.league.terms import Terms
from infra.app.access.application import Application
from infra.app.leagues import views
from infra.cache import Kind
from infra.views import hearings, places, tallies
from infra.views.standings import Play
from projections.league import windfalls
from projections.league.cast import Roster
from projections.league.conduct import Conduct, around_hearings, conduct
from projections.league.counting import Counting, counting
from projections.league.tallies import LASTING, Count, Gain

_CONDUCTS: Kind[Conduct] = Kind(
    lambda found: 10_000 + 600 * (len(found.earnings.windfalls) + len(found.earnings.largest))
)


def conduct_of(
    app: Application,
    league: League,
    season: Season | None,
    stream: str,
    roster: Roster,
    through: int | None = None,
) -> Conduct:
    """As if the organiser had accepted all that waits. With `through`, as of that entry."""
    reads, cache, terms = app.ledger.database, app.ledger.cache, season.terms if season else None
    heard = hearings.disputes_of(reads, stream) + [h for _, h in hearings.appeals_of(reads, stream)]
    counted = counting(league, stream, season, through)
    key = league.id, stream, season and season.id, bool(through)
    version = views.cursor(app, stream, Play), counted, tuple(heard), repr(roster)
    if kept := cache.get(_CONDUCTS, key, version):
        return kept
    counted = counted.accepting_all(size := counted.size or limits.SEQ)
    counts = [each for each in _counts(app, stream, terms, size) if each.name != "silencings"]
    gains, wealth = places.gains_for(reads, stream, counted), tallies.wealth(reads, stream)
    silencings = (each for each in tallies.named(reads, stream, "silencings") if each.seq <= size)
    found = conduct(
        roster,
        counted,
        windfalls.earnings(counted, gains, wealth, counts),
        counts + around_hearings(silencings, [each.span() for each in heard], terms),
        (each for each in tallies.typed(reads, stream, terms) if each.seq <= size),
        gains,
    )
    return cache.put(_CONDUCTS, key, found, version)


def earnings_of(
    app: Application, stream: str, counted: Counting, gains: Sequence[Gain]
) -> windfalls.Earnings:
    counts = _counts(app, stream, counted.terms, counted.size or limits.SEQ)
    return windfalls.earnings(counted, gains, tallies.wealth(app.ledger.database, stream), counts)


def going_rate_for(
    app: Application, league: League, season: Season | None, stream: str
) -> windfalls.Rate | None:
    """It reads no more campaigns than it takes, however large the league is."""
    terms, game = season.terms if season else None, league.game_of(stream)
    others = (
        conduct_of(app, league, season, id, roster).earnings
        for other in tallies.rolled_and_paid(app.ledger.database, league.id, terms)
        if other != stream and other in league.campaigns and league.game_of(other) == game
        for id, roster in places.rosters(app.ledger.database, league, season, other).items()
    )
    return windfalls.going_rate(app.games[game].referee.usual_pay, others)


def _counts(app: Application, stream: str, terms: Terms | None, size: int) -> list[Count]:
    reads = app.ledger.database
    found = [each for each in tallies.counts(reads, stream, terms) if each.name not in LASTING]
    found += [each for name in LASTING for each in tallies.named(reads, stream, name)]
    return [each for each in found if each.seq <= size]
