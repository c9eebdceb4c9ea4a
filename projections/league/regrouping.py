"""What links and merges do to the rows of the people board."""

from collections.abc import Iterator, Mapping, Sequence

from domain.league.state import League, Season
from projections.game import View
from projections.league import points
from projections.league.points import NightResult
from projections.table.previews import Preview

# By whose row they make.
Rows = Mapping[str, Sequence[NightResult]]


class ScoreMove(View):
    season: str
    person: str
    subject: str
    # Only for a seat that is a row of its own.
    campaign_id: str | None
    campaign: str | None
    # Either is None where there is no such row.
    was: int | float | None
    now: int | float | None
    # The person who takes all of this row's results.
    into: str | None


class LeaguePreview(Preview):
    scores: Sequence[ScoreMove] = ()


def touched(before: League, after: League) -> set[str]:
    """The rows that gain or lose a seat, or a person."""
    was, now, rows = before.linked_seats(), after.linked_seats(), set[str]()
    for seat in {seat for seat, _ in was.items() ^ now.items()}:
        rows |= {points.who(*seat, side.get(seat)) for side in (was, now)}
    for id in before.people:
        if before.person(id) != after.person(id):
            rows |= {before.person(id), after.person(id)}
    return rows


def _whose(league: League, result: NightResult) -> str:
    if result.campaign == points.NO_CAMPAIGN:
        return league.person(result.seat)
    return points.who(result.campaign, result.seat, league.whose(result.campaign, result.seat))


def regrouped(rows: Rows, after: League) -> Rows:
    found: dict[str, list[NightResult]] = {who: [] for who in rows}
    for result in (each for own in rows.values() for each in own):
        found.setdefault(_whose(after, result), []).append(result)
    return found


def sat_together(rows: Rows, after: League) -> NightResult | None:
    """A session in which two rows sat that would now be one."""
    sitting: dict[object, str] = {}
    for who, own in rows.items():
        for r in (each for each in own if each.place):
            if (
                sitting.setdefault((_whose(after, r), r.campaign, r.played_on, r.session), who)
                != who
            ):
                return r
    return None


def _score(league: League, season: Season, who: str, rows: Rows) -> int | float | None:
    found = points.score(who, rows.get(who, ()), points.terms_of(league, league.seasons[season.id]))
    return points.shown(points.hundredths(found.score)) if found else None


def moves(
    before: League, after: League, season: Season, rows: Rows, names: Mapping[str, str]
) -> Iterator[ScoreMove]:
    then = regrouped(rows, after)
    for who in sorted(rows):
        was, now = _score(before, season, who, rows), _score(after, season, who, then)
        if was != now:
            campaign, subject = points.row_of(who)
            heirs = {_whose(after, each) for each in rows[who]}
            heir = heirs.pop() if len(heirs) == 1 else who
            yield ScoreMove(
                season=season.name,
                person=names[who],
                subject=subject,
                campaign_id=campaign or None,
                campaign=after.campaigns[campaign].name if campaign else None,
                was=was,
                now=now,
                into=heir if heir != who and heir in after.people else None,
            )
