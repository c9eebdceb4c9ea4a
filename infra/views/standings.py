"""A league's standings follow two logs: the league's own, and each of its campaigns'.

Each side writes its own rows, and `places` works from both under the write lock. So the
standings come out the same in whichever order the logs are followed, and by whichever process.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from domain.campaign.state import Campaign
from domain.decider import AnyDecider
from domain.league import entrants, seasons
from domain.league.people import PersonAdjusted, PersonMerged, SeatLinked
from domain.league.qualifying import SeasonEntered
from domain.league.results import Result
from domain.league.state import Entrant, League, Season
from infra.log.view import NewEntry, Table, View
from infra.proof.notes import BadNote, claimed_in
from infra.store.database import Transaction
from infra.views import board_rows, circles, people, places, records, tallies
from infra.views.board_rows import ALL_TIME
from infra.views.circles import Member
from infra.views.people import PeopleBoard
from infra.zones import zone_called
from projections.audit.changes import Change
from projections.league import points
from projections.league.cast import lines, moved_lines
from projections.league.counting import Counting, counting
from projections.league.tallies import Tally, tally


@dataclass
class Play(View):
    """The campaign's side."""

    _tallies: list[Tally] = field(default_factory=list)
    # The campaign as each league whose boards it may move last saw it.
    _seen: dict[str, Campaign] = field(default_factory=dict)
    _changed_league: bool = False
    _before: Campaign | None = None

    name = "scores"
    version = 2
    only_for_leagues = True
    tables = (
        *tallies.TABLES,
        # `left_at` is the campaign's entry by which it left that league, or 0 while it is in it.
        Table(
            "rosters",
            "stream",
            "(stream {text}, league {text}, left_at BIGINT, PRIMARY KEY (stream, league))",
        ),
        circles.LINES,
    )

    def change(self, change: Change, by: NewEntry) -> None:
        before, after = by.before, by.after
        assert isinstance(before, Campaign) and isinstance(after, Campaign)
        self._before = self._before or before
        if found := tally(self.game, after, zone_called, change, by.entry):
            self._tallies.append(found)
        if tie := after.league or before.league:
            self._seen[tie.league] = after
            self._changed_league |= before.league != after.league

    def finish(self) -> None:
        if self._tallies:
            self.batch.effects.append(self._count)

    def _count(self, transaction: Transaction) -> None:
        """Its gains, its roster and their sums must change in one step."""
        gains = tallies.store(transaction, self.stream, self._tallies)
        for league, seen in self._seen.items():
            member = Member(seen.id, league)
            if self._before and not self._changed_league:
                old, new = moved_lines(self.game, self._before, seen)
                circles.store_lines(transaction, member, old, new)
                places.after_play(transaction, member, places.Moved(*gains, old | new))
                continue
            transaction.execute(
                "INSERT INTO rosters VALUES (?, ?, ?) "
                "ON CONFLICT (stream, league) DO UPDATE SET left_at = excluded.left_at",
                *(*member, 0 if seen.league else seen.seq),
            )
            circles.store_lines(transaction, member, None, lines(self.game, seen))
            places.afresh(transaction, member)


@dataclass
class Standings(View):
    """The league's side."""

    # The campaigns whose places are worked out again at the end of the batch.
    _stale: set[str] = field(default_factory=set)

    name = "standings"
    version = 7
    tables = (
        records.TABLE,
        Table(
            "leagues",
            "league",
            """(league {text} PRIMARY KEY, seasons {blob}, holds_imports INTEGER,
            version BIGINT, first_version BIGINT)""",
        ),
        Table(
            "entrants",
            "league",
            """(league {text}, stream {text}, left_at BIGINT, entrant {blob},
            PRIMARY KEY (league, stream))""",
        ),
        circles.SUMS,
        board_rows.TABLE,
        *people.TABLES,
    )

    @classmethod
    def stored_types(cls, deciders: Iterable[AnyDecider]) -> Sequence[object]:
        adapters = (places.ENTRANT, places.SEASONS, circles.DAYS, people.TOTALS)
        return [*(each.json_schema() for each in adapters), Counting.model_json_schema()]

    def follow(self, new: NewEntry) -> None:
        if not isinstance(league := new.after, League):
            return
        events, do = new.entry.events, self.batch.effects.append
        if league.seq == 1 or any(isinstance(event, seasons.Event) for event in events):
            do(partial(_store_seasons, league))
        for event in events:
            if isinstance(event, entrants.OfCampaign | seasons.RevisionAccepted):
                do(
                    partial(
                        _store_entrant, league.id, event.campaign, league.campaigns[event.campaign]
                    )
                )
                self._stale.add(event.campaign)
            elif isinstance(event, seasons.SeasonPlanned | seasons.SeasonCancelled):
                do(partial(self._plan, league.seasons[event.season]))
                do(partial(_store_people, league, league.seasons[event.season]))
            elif isinstance(event, SeasonEntered):
                do(partial(_store_people, league, league.seasons[event.season]))
            elif isinstance(event, PersonAdjusted):
                do(
                    partial(
                        _store_people, league, league.seasons.get(event.adjustment.season or "")
                    )
                )
            elif isinstance(event, SeatLinked):
                seats = {(event.campaign, event.seat): (event.former, event.person)}
                do(partial(people.relink, league=league.id, open=_open_boards(league), seats=seats))
            elif isinstance(event, PersonMerged):
                assert isinstance(new.before, League)
                do(partial(_merge, new.before, league))
            elif isinstance(event, seasons.StandingsRecorded):
                do(partial(_close, league, event))

    def finish(self) -> None:
        if isinstance(self.history.state, League):
            self.batch.effects.append(self._recompute)

    def _plan(self, season: Season, transaction: Transaction) -> None:
        """A season is mostly planned before any play, and then changes no row."""
        league = self.stream
        ranked = _unsum(transaction, league, season.id)
        if season.cancelled:
            for stream in sorted(ranked):
                places.replace(transaction, Member(stream, league), "", {season.id: []})
                people.recount(transaction, PeopleBoard(league, season.id), stream, ())
            return
        played = transaction.query(
            "SELECT stream FROM entrants e WHERE league = ? AND EXISTS (SELECT 1 FROM gains g "
            "WHERE g.stream = e.stream AND played_on >= ? AND played_on <= ?)",
            *(league, str(season.terms.starts), str(season.terms.ends)),
        )
        self._stale.update(ranked, (stream for (stream,) in played))

    def _recompute(self, transaction: Transaction) -> None:
        for stream in sorted(self._stale):
            places.afresh(transaction, Member(stream, self.stream), amended=True)


def _store_seasons(league: League, transaction: Transaction) -> None:
    open = {season.id: season.terms for season in league.calendar() if not season.records}
    transaction.execute(
        "INSERT INTO leagues VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT (league) DO UPDATE SET seasons = excluded.seasons",
        *(league.id, places.SEASONS.dump_json(open), +league.holds_imports()),
        *[board_rows.microseconds()] * 2,
    )


def _store_entrant(league: str, stream: str, entrant: Entrant, transaction: Transaction) -> None:
    places.amend_all_time(transaction, Member(stream, league), entrant)
    transaction.execute("DELETE FROM entrants WHERE league = ? AND stream = ?", league, stream)
    if entrant.status == "playing" or entrant.parting:
        left_at = entrant.parting.size if entrant.parting else 0
        transaction.insert(
            "entrants", [(league, stream, left_at, places.ENTRANT.dump_json(entrant))]
        )
    # Its name is no part of a closed season's record, so every board follows a rename.
    transaction.execute(
        "UPDATE standings SET campaign = ? "
        "WHERE league = ? AND stream = ? AND campaign <> ? AND board <> 'people'",
        *(entrant.name, league, stream, entrant.name),
    )


def _unsum(transaction: Transaction, league: str, season: str) -> set[str]:
    """Forgets a season's sums. Returns the campaigns that have been on its board."""
    transaction.execute("DELETE FROM board_sums WHERE league = ? AND season = ?", league, season)
    sql = "SELECT stream FROM standings WHERE league = ? AND season = ? AND board = 'parties'"
    ranked = {stream for (stream,) in transaction.query(sql, league, season)}
    return ranked | people.campaigns_on(transaction, PeopleBoard(league, season))


def _open_boards(league: League) -> list[str]:
    return [ALL_TIME, *(season.id for season in league.calendar() if not season.records)]


def _store_people(league: League, season: Season | None, transaction: Transaction) -> None:
    """What the league itself says of one board of people: its terms, and their adjustments."""
    board = PeopleBoard(league.id, season.id if season else ALL_TIME)
    people.set_terms(transaction, board, points.terms_of(league, season))
    made = points.own_adjustments(league, board.season or None)
    whose = partial(league.person, as_of=season.closed_at() if season else None)
    people.recount(transaction, board, points.NO_CAMPAIGN, made, whose=whose)


def _merge(before: League, league: League, transaction: Transaction) -> None:
    was, now = before.linked_seats(), league.linked_seats()
    seats = {seat: (was[seat], person) for seat, person in now.items() if was[seat] != person}
    people.relink(transaction, league.id, open := _open_boards(league), seats)
    for season in open:
        _store_people(league, league.seasons.get(season), transaction)


def _close(league: League, record: seasons.StandingsRecorded, transaction: Transaction) -> None:
    season, recorded = league.seasons[record.season], {f.campaign: f for f in record.finals}
    board = PeopleBoard(league.id, season.id)
    live = set() if record.reason else _unsum(transaction, league.id, season.id)
    for stream in sorted(live.union(recorded)):
        ranked: Sequence[Result] = []
        results, name = [], league.campaigns[stream].name
        if finals := recorded.get(stream):
            counted = counting(league, stream, season, _size(finals.checkpoint))
            records.store(transaction, league.id, season.id, finals, counted)
            ranked, results = finals.results, points.on_record(finals, counted.adjustments)
        places.replace(transaction, Member(stream, league.id), name, {season.id: ranked})
        whose = partial(league.whose, stream, as_of=season.closed_at())
        people.recount(transaction, board, stream, results, whose=whose)
    people.set_terms(transaction, board, points.terms_of(league, season))


def _size(checkpoint: str) -> int:
    """A league's export can hold any text here. Checking it is for the audit of the season."""
    try:
        return claimed_in(checkpoint).size
    except BadNote:
        return 1
