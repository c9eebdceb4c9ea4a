"""A league's standings follow two logs: the league's own, and each of its campaigns'.

Each side writes its own rows, and `places.recompute` works from both under the write lock. So the
standings come out the same in whichever order the logs are followed, and by whichever process.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from domain.campaign.state import Campaign
from domain.decider import AnyDecider
from domain.league import entrants, seasons
from domain.league.state import Entrant, League, Season
from infra.log.view import NewEntry, Table, View
from infra.proof.notes import BadNote, claimed_in
from infra.store.database import Transaction
from infra.views import places, records, tallies
from infra.zones import zone_called
from projections.audit.changes import Change
from projections.league.counting import Counting, counting
from projections.league.tallies import Tally, roster, tally


@dataclass
class Play(View):
    """The campaign's side."""

    _tallies: list[Tally] = field(default_factory=list)
    # The campaign as each league whose boards it may move last saw it.
    _seen: dict[str, Campaign] = field(default_factory=dict)
    _changed_league: bool = False

    name = "scores"
    version = 2
    only_for_leagues = True
    tables = (
        *tallies.TABLES,
        # `left_at` is the campaign's entry by which it left that league, or 0 while it is in it.
        Table(
            "rosters",
            "stream",
            """(stream {text}, league {text}, left_at BIGINT, roster {blob},
            PRIMARY KEY (stream, league))""",
        ),
    )

    @classmethod
    def stored_types(cls, deciders: Iterable[AnyDecider]) -> Sequence[object]:
        return [places.ROSTER.json_schema()]

    def change(self, change: Change, by: NewEntry) -> None:
        before, after = by.before, by.after
        assert isinstance(before, Campaign) and isinstance(after, Campaign)
        if found := tally(self.game, after, zone_called, change, by.entry):
            self._tallies.append(found)
        if tie := after.league or before.league:
            self._seen[tie.league] = after
            self._changed_league |= before.league != after.league

    def finish(self) -> None:
        rosters = [
            (self.stream, league, 0 if seen.league else seen.seq, self._roster(seen))
            for league, seen in self._seen.items()
        ]
        self.batch.execute_many(
            "INSERT INTO rosters VALUES (?, ?, ?, ?) ON CONFLICT (stream, league) "
            "DO UPDATE SET left_at = excluded.left_at, roster = excluded.roster",
            rosters,
        )
        if self._tallies:
            self.batch.effects.append(self._count)

    def _roster(self, campaign: Campaign) -> bytes:
        return places.ROSTER.dump_json(roster(self.game, campaign))

    def _count(self, transaction: Transaction) -> None:
        """Its gains and their sums must change in one step."""
        moved = places.Moved(*tallies.store(transaction, self.stream, self._tallies))
        for league in self._seen:
            places.recompute(
                league, self.stream, transaction, None if self._changed_league else moved
            )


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
        # What an open board counts of a campaign so far. One that is missing is worked out afresh.
        Table(
            "board_sums",
            "league",
            """(stream {text}, league {text}, season {text}, sums {blob},
            PRIMARY KEY (stream, league, season))""",
            ("board_sums_of_season ON board_sums (league, season)",),
        ),
        # A row holds from version `since` of its league's boards, and until version `until`.
        Table(
            "standings",
            "league",
            """(league {text}, stream {text}, season {text}, board {text}, subject {text},
            score BIGINT, raw BIGINT, seat TEXT, name TEXT, dead INTEGER, retired INTEGER,
            campaign TEXT, since BIGINT, until BIGINT)""",
            (
                "standings_in_order ON standings "
                "(league, season, board, score DESC, stream, subject)",
                "standings_of_campaign ON standings "
                "(league, stream, until, season, board, subject)",
                "standings_ended ON standings (until) WHERE until IS NOT NULL",
            ),
        ),
    )

    @classmethod
    def stored_types(cls, deciders: Iterable[AnyDecider]) -> Sequence[object]:
        adapters = (places.ENTRANT, places.SEASONS, places.SUMS)
        return [*(each.json_schema() for each in adapters), Counting.model_json_schema()]

    def follow(self, new: NewEntry) -> None:
        league, events, do = new.after, new.entry.events, self.batch.effects.append
        if not isinstance(league, League):
            return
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
            elif isinstance(event, seasons.StandingsRecorded):
                do(partial(_close, league, event))

    def finish(self) -> None:
        self.batch.effects.append(self._recompute)

    def _plan(self, season: Season, transaction: Transaction) -> None:
        """A season is mostly planned before any play, and then changes no row."""
        league = self.stream
        ranked = _unsum(transaction, league, season.id)
        if season.cancelled:
            for stream in sorted(ranked):
                places.replace(transaction, league, stream, [season.id], [])
            return
        played = transaction.query(
            "SELECT stream FROM entrants e WHERE league = ? AND EXISTS (SELECT 1 FROM gains g "
            "WHERE g.stream = e.stream AND played_on >= ? AND played_on <= ?)",
            *(league, str(season.terms.starts), str(season.terms.ends)),
        )
        self._stale.update(ranked, (stream for (stream,) in played))

    def _recompute(self, transaction: Transaction) -> None:
        for stream in sorted(self._stale):
            # The all-time sums have been amended in place, as they go by all history.
            sql = "DELETE FROM board_sums WHERE stream = ? AND league = ? AND season <> ?"
            transaction.execute(sql, stream, self.stream, places.ALL_TIME)
            places.recompute(self.stream, stream, transaction, places.Moved((), ()))


def _store_seasons(league: League, transaction: Transaction) -> None:
    open = {season.id: season.terms for season in league.calendar() if not season.records}
    transaction.execute(
        "INSERT INTO leagues VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT (league) DO UPDATE SET seasons = excluded.seasons",
        *(league.id, places.SEASONS.dump_json(open), +league.holds_imports()),
        *[places.microseconds()] * 2,
    )


def _store_entrant(league: str, stream: str, entrant: Entrant, transaction: Transaction) -> None:
    places.amend_all_time(league, stream, entrant, transaction)
    transaction.execute("DELETE FROM entrants WHERE league = ? AND stream = ?", league, stream)
    if entrant.status == "playing" or entrant.parting:
        left_at = entrant.parting.size if entrant.parting else 0
        transaction.insert(
            "entrants", [(league, stream, left_at, places.ENTRANT.dump_json(entrant))]
        )
    # Its name is no part of a closed season's record, so every board follows a rename.
    transaction.execute(
        "UPDATE standings SET campaign = ? WHERE league = ? AND stream = ? AND campaign <> ?",
        *(entrant.name, league, stream, entrant.name),
    )


def _unsum(transaction: Transaction, league: str, season: str) -> set[str]:
    """Forgets a season's sums. Returns the campaigns that have been on its board."""
    transaction.execute("DELETE FROM board_sums WHERE league = ? AND season = ?", league, season)
    sql = "SELECT stream FROM standings WHERE league = ? AND season = ? AND board = 'parties'"
    return {stream for (stream,) in transaction.query(sql, league, season)}


def _close(league: League, record: seasons.StandingsRecorded, transaction: Transaction) -> None:
    season, results = league.seasons[record.season], {}
    for finals in record.finals:
        results[finals.campaign] = finals.results
        counted = counting(league, finals.campaign, season, _size(finals.checkpoint))
        records.store(transaction, league.id, season.id, finals, counted)
    live = set() if record.reason else _unsum(transaction, league.id, season.id)
    for stream in sorted(live.union(results)):
        rows = places.rows_of(season.id, results.get(stream, ()), league.campaigns[stream].name)
        places.replace(transaction, league.id, stream, [season.id], rows)


def _size(checkpoint: str) -> int:
    """A league's export can hold any text here. Checking it is for the audit of the season."""
    try:
        return claimed_in(checkpoint).size
    except BadNote:
        return 1
