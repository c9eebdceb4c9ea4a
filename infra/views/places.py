"""Works one campaign's places on a league's boards out from the tables, under the write lock."""

from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from pydantic import TypeAdapter

from domain.league.results import Result
from domain.league.state import Entrant, League, Season
from domain.league.terms import Terms
from infra.store.database import Reads, Transaction, marks
from infra.views import board_rows, circles, people, references, tallies
from infra.views.board_rows import ALL_TIME, BoardRow
from infra.views.circles import Circle, Member
from infra.views.people import PeopleBoard
from projections.league import points, scoring, strikes
from projections.league.cast import Line, Roster
from projections.league.counting import Counting, counting_for
from projections.league.nights import NightKey, moved_nights, nights
from projections.league.points import NightResult
from projections.league.tallies import Gain

ENTRANT = TypeAdapter(Entrant)
SEASONS = TypeAdapter(dict[str, Terms])
# Both logs say that the campaign is in the league, or that it left with the same entry.
_AGREED = "r.stream = e.stream AND r.league = e.league AND r.left_at = e.left_at"


class Moved(NamedTuple):
    """Every gain of some entries, before a batch and after it, and the lines that it changed."""

    before: Sequence[Gain] = ()
    after: Sequence[Gain] = ()
    lines: Collection[Line] = ()


class _Said(NamedTuple):
    """What a league has said that bears on one campaign."""

    open: Mapping[str, Terms | None] = {}
    holds_imports: bool = False
    # None unless both logs agree.
    entrant: Entrant | None = None
    # Whether a reference has broken, which may take anybody's adjustment away.
    broken: bool = False

    def countings(self, league: str) -> dict[str, Counting]:
        """For each board that it is on."""
        return {
            season: counting_for(league, self.holds_imports, self.entrant, season or None, terms)
            for season, terms in self.open.items()
            if self.entrant and self.entrant.is_in(season)
        }


def _said(reads: Reads, member: Member) -> _Said:
    for seasons, holds_imports, stored, agreed in reads.query(
        "SELECT seasons, holds_imports, entrant, r.stream FROM leagues l "
        "LEFT JOIN entrants e ON e.league = l.league AND e.stream = ? "
        f"LEFT JOIN rosters r ON {_AGREED} WHERE l.league = ?",
        *member,
    ):
        said = ENTRANT.validate_json(stored) if agreed else None
        entrant = said and references.holding(reads, member.stream, said)
        open = {ALL_TIME: None, **SEASONS.validate_json(seasons)}
        return _Said(open, bool(holds_imports), entrant, entrant is not said)
    return _Said()


def after_play(transaction: Transaction, member: Member, moved: Moved) -> None:
    """It reads no other gain than `moved` bears on, and nobody outside their circle."""
    said = _said(transaction, member)
    # Most entries move no score.
    if not (entrant := said.entrant) or not (said.broken or any(moved)):
        return
    if entrant.strikes:
        moved = _with_strikes(transaction, member.stream, entrant, moved)
    countings = said.countings(member.league)
    links = {(each.character, each.seat) for some in moved for each in some}
    links.update((each.character, "") for c in countings.values() for each in c.adjustments)
    circle = circles.around(transaction, member, () if said.broken else links)
    results = {
        season: _count(transaction, member, season, counting, circle, moved)
        for season, counting in countings.items()
    }
    replace(transaction, member, entrant.name, results, circle.subjects)


def afresh(transaction: Transaction, member: Member, *, amended: bool = False) -> None:
    """On each open board. The all-time sums go by all history, and are kept if `amended`."""
    said, circle = _said(transaction, member), circles.whole(transaction, member)
    countings, results = said.countings(member.league), dict[str, Sequence[Result]]()
    for season in said.open:
        if counting := countings.get(season):
            moved = Moved() if amended and season == ALL_TIME and circle.sums[season] else None
            results[season] = _count(transaction, member, season, counting, circle, moved)
        else:
            circles.forget_sums(transaction, member, season)
            people.recount(transaction, PeopleBoard(member.league, season), member.stream, ())
            results[season] = []
    replace(transaction, member, said.entrant.name if said.entrant else "", results)


def _count(
    transaction: Transaction,
    member: Member,
    season: str,
    counting: Counting,
    circle: Circle,
    moved: Moved | None,
) -> list[Result]:
    """Brings one board's sums and nights up to date: by what `moved`, or else from all gains."""
    stream, some = member.stream, None
    if moved is None:
        circles.forget_sums(transaction, member, season)
        sums, before, after = {}, [], counting.counted(gains_for(transaction, stream, counting))
        played = [*points.results_of(stream, nights(after, counting.final))]
    else:
        sums = circle.sums[season]
        before, after = counting.counted(moved.before), counting.counted(moved.after)
        played = _results_in(transaction, stream, counting, some := moved_nights(before, after))
        if counting.adjustments or circle.subjects is None:
            some.add(points.NO_NIGHT)
    _add(transaction, member, season, sums, before, after)
    adjusted = points.adjustments_of(stream, counting.adjustments, circle.roster.characters)
    people.recount(transaction, PeopleBoard(member.league, season), stream, played + adjusted, some)
    return scoring.results(circle.roster, sums, counting)


def _add(
    transaction: Transaction,
    member: Member,
    season: str,
    sums: scoring.Sums,
    before: Sequence[Gain],
    after: Sequence[Gain],
) -> None:
    for gains, sign in (after, 1), (before, -1):
        scoring.add(sums, gains, sign, dated=season != ALL_TIME)
    links = {(gain.character, gain.seat) for gain in (*before, *after)}
    circles.store_sums(transaction, member, season, sums, links)


def _results_in(
    reads: Reads, stream: str, counting: Counting, some: Collection[NightKey]
) -> list[NightResult]:
    if not some:
        return []
    gains = tallies.at_stake(reads, stream, counting.struck) if counting.followed else []
    by_entry = {}
    for night in some:
        for seq, own in groupby(tallies.of_night(reads, stream, *night), attrgetter("seq")):
            by_entry[seq] = list(own)
    gains = _beside([gain for own in by_entry.values() for gain in own], gains)
    counted = (g for g in counting.counted(gains) if (g.played_on, g.session) in some)
    return [*points.results_of(stream, nights(counted, counting.final))]


def _beside(gains: Sequence[Gain], others: Sequence[Gain]) -> list[Gain]:
    entries = {gain.seq for gain in gains}
    return sorted([*gains, *(g for g in others if g.seq not in entries)], key=lambda g: g.seq)


def _with_strikes(reads: Reads, stream: str, entrant: Entrant, moved: Moved) -> Moved:
    """Plain play has nothing to do with a strike. A ruling or a correction may."""
    struck, entries = {each.entry for each in entrant.strikes}, {gain.seq for gain in moved.after}
    if struck.isdisjoint(entries) and not any(map(strikes.bears, moved.after)):
        return moved
    others = [gain for gain in tallies.at_stake(reads, stream, struck) if gain.seq not in entries]
    return moved._replace(before=_beside(moved.before, others), after=_beside(moved.after, others))


def gains_for(reads: Reads, stream: str, counting: Counting) -> list[Gain]:
    """All that it needs in order to count."""
    gains = tallies.gains(reads, stream, counting.terms)
    if counting.followed and counting.terms:
        return _beside(gains, tallies.at_stake(reads, stream, counting.struck))
    return gains


def amend_all_time(transaction: Transaction, member: Member, entrant: Entrant) -> None:
    """Before `entrant` is stored. Of all that a league says of a member, only strikes tell."""
    stream, league = member
    stored = transaction.query(
        "SELECT entrant FROM entrants WHERE stream = ? AND league = ?", *member
    )
    if not stored or not entrant.is_in(ALL_TIME):
        circles.forget_sums(transaction, member, ALL_TIME)
        return
    was = ENTRANT.validate_json(stored[0][0])
    said = (references.holding(transaction, stream, each) for each in (was, entrant))
    old, new = (counting_for(league, False, each, None, None) for each in said)
    # With no sums, it is counted afresh.
    if old.followed != new.followed and (sums := circles.sums_in(transaction, member, ALL_TIME)):
        gains = tallies.at_stake(transaction, stream, old.struck | new.struck)
        before, after = old.counted(gains), new.counted(gains)
        _add(transaction, member, ALL_TIME, sums, before, after)
        played = _results_in(transaction, stream, new, some := moved_nights(before, after))
        people.recount(transaction, PeopleBoard(league, ALL_TIME), stream, played, some)


def sums_of(reads: Reads, stream: str, counting: Counting) -> scoring.Sums:
    gains = counting.counted(gains_for(reads, stream, counting))
    return scoring.add({}, gains, dated=counting.terms is not None)


def season_sums(reads: Reads, league: str, season: str, stream: str) -> scoring.Sums:
    """Of a season that is open."""
    return circles.sums_in(reads, Member(stream, league), season)


def rosters(
    reads: Reads, league: League, season: Season | None, stream: str | None = None
) -> dict[str, Roster]:
    """Of each campaign that is on that board by both logs."""
    condition, only = ("AND e.stream = ?", [stream]) if stream else ("ORDER BY e.stream", [])
    rows = reads.query(
        "SELECT e.stream FROM entrants e JOIN rosters r "
        f"ON {_AGREED} WHERE e.league = ? {condition}",
        league.id,
        *only,
    )
    return circles.rosters(reads, league.id, [id for (id,) in rows if league.ranks(id, season)])


def replace(
    transaction: Transaction,
    member: Member,
    campaign: str,
    results: Mapping[str, Sequence[Result]],
    subjects: Collection[str] | None = None,
) -> None:
    """Its rows in these seasons, but for those of people: all of them, or one circle's."""
    if not results:
        return
    stream, league = member
    # The party's row has no subject.
    some = [] if subjects is None else ["", *subjects]
    among = f"season IN ({marks(results)}) AND board IN ('characters', 'players', 'parties')"
    among += f" AND subject IN ({marks(some)})" if some else ""
    old = board_rows.current(transaction, league, stream, among, *results, *some)
    new = {
        BoardRow(
            *(stream, season, p.board, p.subject, points.key_of(p.score), p.score, p.raw),
            *(p.seat, p.character, +p.dead, +p.retired, campaign, None, p.in_party),
        )
        for season, own in results.items()
        for p in scoring.places(own, _rest([row for row in old if row.season == season]))
    }
    board_rows.replace(transaction, league, old, new)


def _rest(rows: Sequence[BoardRow]) -> scoring.Place:
    """The party's row among these, less what the characters among them add to it."""
    score = raw = count = 0
    for row in rows:
        sign = 1 if row.board == "parties" else -row.in_party
        score, raw, count = (
            score + sign * row.score,
            raw + sign * row.raw,
            count + sign * row.in_party,
        )
    return scoring.Place("parties", "", score, raw, in_party=count)
