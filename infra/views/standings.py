"""The standings, kept current inside the transaction of the write that changes them.

A campaign and its league each write their own rows. `places.recompute` reads only those tables,
under the write lock, so the standings are right in whichever order, and by whichever server.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from domain.campaign.corrected_history import CorrectedEntry, is_play
from domain.campaign.state import Campaign
from domain.league import entrants, outside, seasons
from domain.league.state import Entrant, League, Season
from domain.stream import Stream
from infra.proof.notes import BadNote, claimed_in
from infra.store.database import Transaction
from infra.store.pending import PendingWrite
from infra.views import hearings, places, records, tallies
from infra.views.view import NewEntry, StoredView, Table
from infra.zones import zone_called
from projections.game import Game, Games
from projections.league.counting import Counting, counting
from projections.league.tallies import Roster, Tally, roster, tallies_of, tally


class LeagueStandings(StoredView):
    name = "standings"
    version = 5
    tables = (
        *tallies.TABLES,
        *hearings.TABLES,
        records.TABLE,
        # `left_at` is the campaign's entry by which it left that league, or 0 while it is in it.
        Table(
            "rosters",
            "stream",
            """(stream {text}, league {text}, left_at BIGINT, roster {blob},
            PRIMARY KEY (stream, league))""",
        ),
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
            "stream",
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

    def __init__(self, games: Games) -> None:
        self._games = games

    def stored_types(self) -> Sequence[object]:
        adapters = (places.ROSTER, places.ENTRANT, places.SEASONS, places.SUMS)
        return [*(each.json_schema() for each in adapters), Counting.model_json_schema()]

    def apply(
        self, before: Stream | None, new: NewEntry, after: Stream, write: PendingWrite
    ) -> None:
        hearings.follow(new, after, write)
        if isinstance(after, League):
            _follow_league(new, after, write)
        elif isinstance(before, Campaign) and isinstance(after, Campaign):
            _follow_campaign(self._games[after.game], before, new, after, write)


@dataclass
class _Play:
    """What one write does to a campaign. Its gains and their sums must change in one step."""

    stream: str
    tallies: list[Tally] = field(default_factory=list)
    # By each league whose boards it may move: `left_at`, and the roster as that league last saw it.
    leagues: dict[str, tuple[int, Roster]] = field(default_factory=dict)
    # Whether it is only new play in one league, and so not a restore, a rebuild or a move.
    plain: bool = True

    def __call__(self, transaction: Transaction) -> None:
        change = places.Change(*tallies.store(transaction, self.stream, self.tallies))
        for league, (left_at, cast) in sorted(self.leagues.items()):
            transaction.execute(
                "INSERT INTO rosters VALUES (?, ?, ?, ?) ON CONFLICT (stream, league) "
                "DO UPDATE SET left_at = excluded.left_at, roster = excluded.roster",
                *(self.stream, league, left_at, places.ROSTER.dump_json(cast)),
            )
            places.recompute(league, self.stream, transaction, change if self.plain else None)
        if not self.plain:
            records.sum_again(transaction, self.stream)


def _follow_campaign(
    game: Game, before: Campaign, new: NewEntry, after: Campaign, write: PendingWrite
) -> None:
    if not after.league and not after.former_leagues:
        return
    play = write.last.setdefault(("play", after.id), _Play(after.id))
    assert isinstance(play, _Play)
    if not before.league and not before.former_leagues:
        # A campaign that joins its first league brings its whole past.
        play.tallies += tallies_of(game, zone_called, new.history, after.seq)
    else:
        entry = CorrectedEntry(new.entry, is_play(game.rules, new.entry.command))
        story, window = new.rewritten or (before.story, [entry])
        known = new.decision.stories if new.decision else ()
        play.tallies.append(tally(game, after, zone_called, story, window, new.entry, known)[0])
    play.plain &= new.is_news and before.league == after.league
    moved = not play.plain or new.rewritten or play.tallies[-1].gains
    tie = after.league or before.league
    if tie and (moved or roster(game, before) != roster(game, after)):
        play.leagues[tie.league] = 0 if after.league else after.seq, roster(game, after)


def _follow_league(new: NewEntry, league: League, write: PendingWrite) -> None:
    events = new.entry.events
    if league.seq == 1 or any(isinstance(event, seasons.Event) for event in events):
        write.effects.append(partial(_store_seasons, league))
    for event in events:
        if isinstance(event, entrants.OfCampaign | seasons.RevisionAccepted):
            id, entrant = event.campaign, league.campaigns[event.campaign]
            write.effects.append(partial(_store_entrant, league.id, id, entrant))
            # An arrival is of entries that have not been counted yet.
            if not (new.is_news and isinstance(event, outside.EntriesArrived)):
                write.last["entrant", league.id, id] = partial(places.recompute, league.id, id)
        elif isinstance(event, seasons.SeasonPlanned | seasons.SeasonCancelled):
            season = league.seasons[event.season]
            write.last["season", league.id, season.id] = partial(_plan, league.id, season)
        elif isinstance(event, seasons.StandingsRecorded):
            write.last.pop(("season", league.id, event.season), None)
            write.effects.append(partial(_close, league, event))


def _store_seasons(league: League, transaction: Transaction) -> None:
    open = {season.id: season.terms for season in league.calendar() if not season.records}
    transaction.execute(
        "INSERT INTO leagues VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT (league) DO UPDATE SET seasons = excluded.seasons",
        *(league.id, places.SEASONS.dump_json(open), +league.holds_imports()),
        *[places.microseconds()] * 2,
    )


def _store_entrant(league: str, stream: str, entrant: Entrant, transaction: Transaction) -> None:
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


def _plan(league: str, season: Season, transaction: Transaction) -> None:
    """A season is mostly planned before any play, and then changes no row."""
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
    for stream in sorted(ranked.union(stream for (stream,) in played)):
        places.recompute(league, stream, transaction)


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
