"""Reading a league's board, a page at a time."""

import hmac
from base64 import urlsafe_b64decode, urlsafe_b64encode
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter

from domain import limits
from domain.league.state import League, Season
from domain.refusal import Malformed, NotFound, Refusal
from domain.texts import is_player, seat_id
from infra.store.database import Database, Row
from infra.views import player_names
from infra.views.board_rows import ALL_TIME, KEPT_MICROSECONDS, microseconds
from projections.game import Game
from projections.league import points
from projections.league.overview import board_label
from projections.league.roster import seat_name
from projections.league.scoring import Board
from projections.league.standings import Standing, Standings, roller

_Number = Annotated[int, Field(ge=-limits.SEQ, le=limits.SEQ)]
# Counted in the pattern, the letters of all alphabets would take 9 MB to compile.
_Id = Annotated[str, Field(max_length=100, pattern=r"^[\w.-]*$")]
# The board's version, when paging began, and the last row's standing, stream and subject.
_CURSOR = TypeAdapter(tuple[_Number, _Number, str, _Id, _Id])
_SEAL_BYTES = 12


class _Place(NamedTuple):
    standing: str
    stream: str
    subject: str
    score: int
    raw: int
    seat: str | None
    name: str | None
    dead: int
    retired: int
    campaign: str
    results: int | None


class Page(NamedTuple):
    """Some rows of one version of a board, without what differs by reader."""

    version: int
    places: list[_Place]
    rows: list[Standing]
    more: bool
    more_tied: int
    # When paging began, if this is not its first page.
    began: int | None = None


@dataclass(frozen=True)
class Member:
    """A member's campaign, and their seat in it if they play. Or no campaign, and their person."""

    campaign: str
    seat: str | None


class BoardReader:
    """One board as it stood at one moment, so that paging never repeats or skips a row."""

    def __init__(
        self,
        database: Database,
        game: Game | None,
        league: League,
        season: Season | None,
        board: Board,
        member: Member | None,
        digest: Callable[[bytes], bytes],
    ) -> None:
        """`digest` seals cursors. Keyed, it stops a reader asking for a board that they missed."""
        self._digest = digest
        self._database = database
        self._league = league
        self._season = season.id if season else ALL_TIME
        self._as_of = season.closed_at() if season else None
        self._terms = points.terms_of(league, season).terms if board == "people" else None
        self.label = board_label(game, season, board)
        self._board = board
        self._member = member
        self._began = microseconds()

    @cached_property
    def _version(self) -> int:
        return self._versions()[0]

    def page(self, limit: int, after: str | None = None, *, mine: bool = False) -> Page:
        if after:
            page = self._page(self._from(self._resume(after), ">", limit + 1), limit)
        elif mine:
            page = self._page(self._from(self._own(), ">=", limit + 1), limit)
        else:
            page = self._page(self._places("", limit=limit + 1), limit, from_top=True)
        # Checked last, as a rebuild drops the board's past and may come between any two queries.
        if after and self._version < self._versions()[1]:
            raise Refusal("cursor_expired", "The board has been rebuilt. Start at the top.")
        return page._replace(began=self._began) if after else page

    def shown(self, page: Page) -> Standings:
        """To this reader. It reads nothing."""
        season = self._league.seasons.get(self._season)
        return Standings(
            league=self._league.name,
            season=season.name if season else None,
            board=self._board,
            of=self.label,
            rows=self._marked(page),
            next=self._cursor(page) if page.more else None,
            more_tied=page.more_tied,
            closed=bool(season and season.records),
            revisions=len(season.records[1:]) if season else 0,
            seasons=[each.name for each in self._league.calendar()],
        )

    def everything(self) -> list[Standing]:
        places = self._places("", limit=limits.SEQ)
        return self._marked(self._page(places, limits.SEQ, from_top=True))

    def row(self, stream: str, subject: str) -> Standing | None:
        places = self._places("AND stream = ? AND subject = ?", stream, subject, limit=1)
        return next(self._ranked(places, from_top=False), None)

    def names(self, rows: Sequence[tuple[str, str]]) -> list[str]:
        """Of each campaign's seat, or with no campaign of each person."""
        # Players' names are the only texts of a campaign that a league shows.
        league, database = self._league, self._database
        players = player_names.by_seat(database, list({stream for stream, _ in rows if stream}))
        people = player_names.of_people(database, league, (id for at, id in rows if not at))
        return [seat_name(league, players, at, id) if at else people[id] for at, id in rows]

    def _page(self, places: list[_Place], limit: int, *, from_top: bool = False) -> Page:
        rows, more = places[:limit], places[limit:]
        tied = self._tied_after(rows[-1]) if more and more[0].standing == rows[-1].standing else 0
        named = self._named(rows, self._ranked(rows, from_top=from_top))
        return Page(self._version, rows, named, bool(more), tied)

    def _named(self, rows: list[_Place], ranked: Iterator[Standing]) -> list[Standing]:
        seats = [(row.stream, self._seat(row)) for row in rows]
        names = iter(self.names([(stream, seat) for stream, seat in seats if seat]))
        called = "person" if self._board == "people" else "player"
        refs = {row.name: row.stream for row in rows if row.name and is_player(row.name)}
        namesakes = dict(
            zip(refs, self.names([(at, seat_id(ref)) for ref, at in refs.items()]), strict=True)
        )
        return [
            standing.model_copy(
                update={
                    called: next(names) if seat else None,
                    "character": namesakes.get(standing.character or "", standing.character),
                }
            )
            for (_, seat), standing in zip(seats, ranked, strict=True)
        ]

    def _marked(self, page: Page) -> list[Standing]:
        return [
            row.model_copy(update={"you": True}) if self._is_own(at.stream, self._seat(at)) else row
            for at, row in zip(page.places, page.rows, strict=True)
        ]

    def _seat(self, row: _Place) -> str | None:
        return row.subject if self._board == "people" else row.seat

    def _versions(self) -> tuple[int, int]:
        """The board's newest version, and the oldest that the table can still show."""
        sql = "SELECT version, first_version FROM leagues WHERE league = ?"
        [(newest, oldest)] = self._database.query(sql, self._league.id) or [(0, 0)]
        return newest, oldest

    def _select(self, columns: str, condition: str, *params: object, limit: int = 0) -> list[Row]:
        order = f"ORDER BY standing, stream, subject LIMIT {limit}" if limit else ""
        return self._database.query(
            f"SELECT {columns} FROM standings WHERE league = ? AND season = ? AND board = ? "
            f"AND since <= ? AND (until IS NULL OR until > ?) {condition} {order}",
            *(self._league.id, self._season, self._board, self._version, self._version),
            *params,
        )

    def _places(self, condition: str, *params: object, limit: int) -> list[_Place]:
        rows = self._select(", ".join(_Place._fields), condition, *params, limit=limit)
        return [_Place(*row) for row in rows]

    def _from(self, row: Row, comparison: str, limit: int) -> list[_Place]:
        condition = f"AND (standing, stream, subject) {comparison} (?, ?, ?)"
        return self._places(condition, *row[:3], limit=limit)

    def _tied_after(self, row: _Place) -> int:
        tied = "AND standing = ? AND (stream, subject) > (?, ?)"
        return int(self._select("count(*)", tied, *row[:3])[0][0])

    def _sealed(self, place: bytes) -> bytes:
        board = f"cursor {self._league.id} {self._season} {self._board} ".encode()
        return self._digest(board + place)[:_SEAL_BYTES] + place

    def _cursor(self, page: Page) -> str:
        place = _CURSOR.dump_json((page.version, page.began or self._began, *page.places[-1][:3]))
        return urlsafe_b64encode(self._sealed(place)).decode()

    def _resume(self, cursor: str) -> Row:
        try:
            given = urlsafe_b64decode(cursor)
            if not hmac.compare_digest(given, self._sealed(given[_SEAL_BYTES:])):
                raise ValueError
            self._version, self._began, *row = _CURSOR.validate_json(given[_SEAL_BYTES:])
        except ValueError:
            raise Malformed("bad_cursor", "`after` is not a `next` that this board gave.") from None
        if microseconds() - self._began > KEPT_MICROSECONDS // 2:
            raise Refusal("cursor_expired", "This page is over half an hour old. Start at the top.")
        return tuple(row)

    def _person(self) -> str | None:
        """The reader, where the board has them as one of the league's people."""
        member = self._member
        if self._board != "people" or not (member and member.seat):
            return None
        if not member.campaign:
            return self._league.person(member.seat, self._as_of)
        return self._league.whose(member.campaign, member.seat, self._as_of)

    def _is_own(self, stream: str, seat: str | None) -> bool:
        member = self._member
        if not stream:
            return seat == self._person()
        return member is not None and member.campaign == stream and seat in (None, member.seat)

    def _own(self) -> Row:
        stream = self._member.campaign if self._member else ""
        if person := self._person():
            rows = self._places("AND stream = '' AND subject = ?", person, limit=1)
        else:
            rows = self._places("AND stream = ?", stream, limit=limits.SEQ) if stream else []
        # A GM has no seat, and is taken to their campaign's best row.
        for row in rows:
            if self._is_own(row.stream, self._seat(row)) or not (
                self._member and self._member.seat
            ):
                return row
        raise NotFound("not_ranked", "You have no row on this board.")

    def _ranked(self, rows: list[_Place], *, from_top: bool) -> Iterator[Standing]:
        if not rows:
            return
        above, ahead = 0, 0
        if not from_top:
            [(above,)] = self._select("count(*)", "AND standing < ?", rows[0].standing)
            tied = "AND standing = ? AND (stream, subject) < (?, ?)"
            ahead = above + self._select("count(*)", tied, *rows[0][:3])[0][0]
        rank, previous, parted = above + 1, rows[0].standing, self._parted(rows)
        for position, row in enumerate(rows, ahead + 1):
            rank, previous = rank if row.standing == previous else position, row.standing
            standing = Standing(
                rank=rank,
                player=None,
                character=row.name,
                campaign=row.campaign,
                score=row.score,
                raw=row.raw,
                dead=bool(row.dead),
                retired=bool(row.retired),
                campaign_id=row.stream,
                subject=row.subject or "party",
                you=False,
                rolled_by=roller(self._league, row.stream),
            )
            yield self._of_person(standing, row, parted) if self._board == "people" else standing

    def _parted(self, rows: list[_Place]) -> list[str]:
        """The standings of all whom a tie-break may have parted from these rows, in order."""
        if not (self._terms and self._terms.tie_breaks):
            return []
        level = points.level_with(rows[0].standing, rows[-1].standing)
        found = self._select("DISTINCT standing", "AND standing BETWEEN ? AND ?", *level)
        return sorted(standing for (standing,) in found)

    @cached_property
    def _outsiders(self) -> set[str | None]:
        """The people who have a seat at a table on a server of its own."""
        league = self._league
        tables = (id for id in league.links if league.outside(id))
        return {league.whose(id, seat, self._as_of) for id in tables for seat in league.links[id]}

    def _of_person(self, standing: Standing, row: _Place, parted: list[str]) -> Standing:
        terms, at = self._terms, bisect_left(parted, row.standing)
        own = {
            "campaign": self._league.campaigns[row.stream].name if row.stream else "",
            "score": points.shown(row.score),
            "results": row.results,
            "rolled_by": "group" if row.subject in self._outsiders else standing.rolled_by,
            "qualifies": standing.rank <= terms.qualifiers if terms and terms.qualifiers else None,
            "decided_by": points.decided_by(row.standing, parted[max(at - 1, 0) : at + 2], terms),
        }
        return standing.model_copy(update=own)
