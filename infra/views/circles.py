"""What a league keeps of each character: their line of the roster, and the sums of their gains.

Both are stored by character and by seat, so that play reads only those whose places it can move.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence, Set
from typing import NamedTuple

from pydantic import TypeAdapter

from infra.log.view import Table
from infra.store.database import PAGE, Reads, Row, Transaction, marks, pages
from projections.league.cast import Line, Roster, roster_of
from projections.league.scoring import Days, Sums

LINES = Table(
    "roster_lines",
    "stream",
    """(stream {text}, league {text}, hero {text}, seat {text}, nth BIGINT, name TEXT, score BIGINT,
    dead INTEGER, retired INTEGER, first_seat TEXT,
    PRIMARY KEY (stream, league, hero))""",
    ("roster_lines_of_seat ON roster_lines (stream, league, seat)",),
)
# What each open board counts so far.
SUMS = Table(
    "board_sums",
    "league",
    """(stream {text}, league {text}, hero {text}, seat {text}, season {text}, days {blob},
    PRIMARY KEY (league, stream, hero, seat, season))""",
    ("board_sums_of_seat ON board_sums (league, stream, seat)",),
)
DAYS: TypeAdapter[Days] = TypeAdapter(Days)
_OWN = "WHERE stream = ? AND league = ?"
_LINE = "hero, seat, nth, name, score, dead, retired, first_seat"
_READS = (
    f"SELECT {_LINE} FROM roster_lines {_OWN}",
    f"SELECT hero, seat, season, days FROM board_sums {_OWN}",
)
# A character, and a seat that has or had them.
Link = tuple[str, str]


class Member(NamedTuple):
    stream: str
    league: str


class Circle(NamedTuple):
    """Some characters, and all who share a seat with one of them, however far round.

    Nobody else has any part in their places, nor they in anybody else's.
    """

    roster: Roster
    # By season.
    sums: defaultdict[str, Sums]
    # Its characters and seats, or None if it is the whole campaign.
    subjects: Set[str] | None


def whole(reads: Reads, member: Member) -> Circle:
    lines, sums = (reads.query(sql, *member) for sql in _READS)
    return _circle(lines, sums, None)


def around(reads: Reads, member: Member, links: Iterable[Link]) -> Circle:
    """With no links, or with a great many, it is the whole campaign."""
    subjects = {each for link in links for each in link if each}
    while 0 < len(subjects) < PAGE // 2:
        among, given = f"IN ({marks(subjects)})", (*member, *subjects) * 2
        lines, sums = (
            reads.query(f"{sql} AND hero {among} UNION {sql} AND seat {among}", *given)
            for sql in _READS
        )
        if (found := {each for row in (*lines, *sums) for each in row[:2] if each}) <= subjects:
            return _circle(lines, sums, subjects)
        subjects |= found
    return whole(reads, member)


def _circle(lines: Iterable[Row], sums: Iterable[Row], subjects: Set[str] | None) -> Circle:
    by_season = defaultdict[str, Sums](dict)
    for hero, seat, season, days in sums:
        by_season[season].setdefault(hero, {})[seat] = DAYS.validate_json(days)
    return Circle(roster_of(map(Line._make, lines)), by_season, subjects)


def rosters(reads: Reads, league: str, streams: Sequence[str]) -> dict[str, Roster]:
    lines: dict[str, list[Line]] = {stream: [] for stream in streams}
    for page in pages(streams):
        where = f"league = ? AND stream IN ({marks(page)})"
        for row in reads.query(
            f"SELECT stream, {_LINE} FROM roster_lines WHERE {where}", league, *page
        ):
            lines[row[0]].append(Line._make(row[1:]))
    return {stream: roster_of(own) for stream, own in lines.items()}


def store_lines(
    transaction: Transaction, member: Member, old: Collection[Line] | None, new: Iterable[Line]
) -> None:
    """In place of those, or else of all."""
    if old is None:
        transaction.execute(f"DELETE FROM roster_lines {_OWN}", *member)
    else:
        sql = f"DELETE FROM roster_lines {_OWN} AND hero = ?"
        transaction.execute_many(sql, [(*member, line.character) for line in old])
    transaction.insert("roster_lines", [(*member, *line) for line in new])


def sums_in(reads: Reads, member: Member, season: str) -> Sums:
    return _circle((), reads.query(f"{_READS[1]} AND season = ?", *member, season), None).sums[
        season
    ]


def store_sums(
    transaction: Transaction, member: Member, season: str, sums: Sums, links: Iterable[Link]
) -> None:
    transaction.execute_many(
        "INSERT INTO board_sums VALUES (?, ?, ?, ?, ?, ?) "
        "ON CONFLICT (league, stream, hero, seat, season) DO UPDATE SET days = excluded.days",
        [(*member, hero, seat, season, DAYS.dump_json(sums[hero][seat])) for hero, seat in links],
    )


def forget_sums(transaction: Transaction, member: Member, season: str) -> None:
    transaction.execute(f"DELETE FROM board_sums {_OWN} AND season = ?", *member, season)
