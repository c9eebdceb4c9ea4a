"""Tallies: what leagues know of a campaign's play, entry by entry."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date
from fractions import Fraction
from functools import lru_cache

from domain import limits
from domain.league.terms import Terms
from infra.log.view import Table
from infra.store.database import Reads, Row, Transaction, marks, pages
from projections.game import Sample
from projections.league.tallies import ROLLS, Count, Gain, Tally, Typed, gains_of
from projections.league.windfalls import PAID

_GAINS = """(stream {text}, nth BIGINT, seq BIGINT, hero TEXT, seat TEXT, source TEXT,
    amount BIGINT, played_on {text}, recorded_on TEXT, league TEXT, present INTEGER,
    night BIGINT, came BIGINT, place INTEGER, gm BIGINT,
    since BIGINT, since_on TEXT, until BIGINT, until_on TEXT,
    PRIMARY KEY (stream, seq, nth)){clustered}"""
_AGAINST = "source = 'ruling' AND amount < 0"
TABLES = (
    Table("wealth", "stream", _GAINS),
    Table(
        "gains",
        "stream",
        _GAINS,
        (
            "gains_by_date ON gains (stream, played_on, night, seq)",
            "gains_amended ON gains (stream, since) WHERE since <> seq",
            "gains_ended ON gains (stream, until) WHERE until IS NOT NULL",
            f"gains_against ON gains (stream, amount) WHERE {_AGAINST}",
        ),
    ),
    Table(
        "measures",
        "stream",
        """(stream {text}, seq BIGINT, played_on {text}, name TEXT, amount BIGINT,
        PRIMARY KEY (stream, seq, name)){clustered}""",
        (
            "measures_by_date ON measures (stream, played_on, amount)",
            "measures_by_name ON measures (stream, name, seq, played_on, amount)",
        ),
    ),
    Table(
        "typed_dice",
        "stream",
        """(stream {text}, nth BIGINT, seq BIGINT, played_on {text}, hero TEXT, kind TEXT,
        dice BIGINT, hits BIGINT, odds TEXT, faces TEXT,
        PRIMARY KEY (stream, seq, nth)){clustered}""",
        ("typed_dice_by_date ON typed_dice (stream, played_on)",),
    ),
)
_GAIN = (
    "seq, hero, seat, source, amount, played_on, recorded_on, league, present, "
    "night, came, place, gm, since, since_on, until, until_on"
)
_IN_SEASON = "stream = ? AND played_on >= ? AND played_on <= ?"
_day, _written = date.fromisoformat, lru_cache(date.isoformat)


def store(
    transaction: Transaction, stream: str, tallies: Sequence[Tally]
) -> tuple[list[Gain], list[Gain]]:
    """Returns every gain of the entries that they cover: as it was, and as it is now."""
    first, before, held = tallies[0].by, [], []
    # A later tally of an entry takes the place of an earlier one.
    latest = {each.seq: each for each in tallies}
    for where, params in _of_entries(stream, (seq for seq in latest if seq < first)):
        before += _gains(transaction, where, *params)
        held += _gains(transaction, where, *params, table="wealth")
        for table in TABLES:
            transaction.execute(f"DELETE FROM {table.name} WHERE {where}", *params)
    after = gains_of(tallies, before)
    counts = [count for each in latest.values() for count in each.counts]
    typed = [rolled for each in latest.values() for rolled in each.typed]
    for name, rows in ("gains", after), ("wealth", gains_of(tallies, held, wealth=True)):
        transaction.insert(name, [(stream, n, *_plain(gain)) for n, gain in enumerate(rows)])
    transaction.insert(
        "measures", [(stream, seq, _written(day), name, +n) for seq, day, name, n in counts]
    )
    transaction.insert(
        "typed_dice",
        [
            (stream, n, seq, _written(day), s.character, s.kind, s.dice, s.hits, str(s.odds), faces)
            for n, (seq, day, s, faces) in enumerate(typed)
        ],
    )
    return before, after


def _plain(row: Row) -> Row:
    return tuple(str(v) if isinstance(v, date) else +v if isinstance(v, bool) else v for v in row)


def _span(terms: Terms | None) -> tuple[str, str]:
    return (str(terms.starts), str(terms.ends)) if terms else (str(date.min), str(date.max))


def _of_entries(stream: str, seqs: Iterable[int]) -> Iterator[tuple[str, Row]]:
    """Conditions with their parameters. The bounds are for the reason in `by_key`."""
    for page in pages(sorted(set(seqs))):
        where = f"stream = ? AND seq BETWEEN ? AND ? AND seq IN ({marks(page)})"
        yield where, (stream, page[0], page[-1], *page)


def _with_their_entries(reads: Reads, stream: str, where: str, *params: object) -> list[Gain]:
    """Every gain of each entry that has one like this. A subquery might be run for each gain."""
    rows = reads.query(f"SELECT seq FROM gains WHERE stream = ? AND ({where})", stream, *params)
    found = _of_entries(stream, (seq for (seq,) in rows))
    return [gain for among, given in found for gain in _gains(reads, among, *given)]


def _gains(reads: Reads, where: str, *params: object, table: str = "gains") -> list[Gain]:
    rows = reads.query(f"SELECT {_GAIN} FROM {table} WHERE {where} ORDER BY seq, nth", *params)
    return list(map(_gain, rows))


def _gain(row: Row) -> Gain:
    played, recorded, league, present, *night, since, since_on, until, until_on = row[5:]
    when = _day(played), _day(recorded), league, bool(present)
    life = since, since_on and _day(since_on), until, until_on and _day(until_on)
    return Gain._make((*row[:5], *when, *night, *life))


def gains(reads: Reads, stream: str, terms: Terms | None = None) -> list[Gain]:
    """Every gain that the season's entries ever had, as a correction may have redated one."""
    [(first, last)] = reads.query(
        f"SELECT min(seq), max(seq) FROM gains WHERE {_IN_SEASON}", stream, *_span(terms)
    )
    where = "stream = ? AND seq >= ? AND seq <= ?"
    return _gains(reads, where, stream, first, last) if first else []


def of_night(reads: Reads, stream: str, day: date, session: int) -> list[Gain]:
    """Every gain that its entries ever had."""
    return _with_their_entries(reads, stream, "played_on = ? AND night = ?", str(day), session)


def wealth(reads: Reads, stream: str) -> list[Gain]:
    return _gains(reads, "stream = ?", stream, table="wealth")


def moved(reads: Reads, stream: str, first: int, last: int = limits.SEQ) -> list[Gain]:
    """The gains that these entries had, began or ended. One may come twice."""
    # Each has an index of its own.
    ways = "seq", "since <> seq AND since", "until IS NOT NULL AND until"
    sql = (f"SELECT {_GAIN} FROM gains WHERE stream = ? AND {way} BETWEEN ? AND ?" for way in ways)
    rows = reads.query(" UNION ALL ".join(sql), *(stream, first, last) * len(ways))
    return list(map(_gain, rows))


def at_stake(reads: Reads, stream: str, struck: Collection[int]) -> list[Gain]:
    """Every gain of each entry that striking these could tell on."""
    own = [gain for seq in struck for gain in moved(reads, stream, seq, seq)]
    wanted = [f"seq IN ({', '.join(map(str, [0, *struck]))})"]
    if any(gain.amount < 0 or gain.until or gain.since != gain.seq for gain in own):
        wanted += ["source = 'ruling'", "since <> seq", "until IS NOT NULL"]
    else:
        # A plain gain is taken back only by a ruling against it, unless that answers another.
        sql = f"SELECT DISTINCT -amount FROM gains WHERE stream = ? AND {_AGAINST}"
        if sizes := ", ".join(str(int(size)) for (size,) in reads.query(sql, stream)):
            wanted.append(f"(source = 'ruling' AND abs(amount) IN ({sizes}))")
    return _with_their_entries(reads, stream, " OR ".join(wanted))


def counts(reads: Reads, stream: str, terms: Terms | None) -> list[Count]:
    sql = f"SELECT seq, played_on, name, amount FROM measures WHERE {_IN_SEASON}"
    rows = sorted(reads.query(sql, stream, *_span(terms)))
    return [Count(seq, _day(day), name, amount) for seq, day, name, amount in rows]


def named(reads: Reads, stream: str, name: str) -> list[Count]:
    sql = "SELECT seq, played_on, amount FROM measures WHERE stream = ? AND name = ? ORDER BY seq"
    return [Count(seq, _day(day), name, n) for seq, day, n in reads.query(sql, stream, name)]


def rolled_and_paid(reads: Reads, league: str, terms: Terms | None) -> Iterator[str]:
    """The league's campaigns that can have a going rate, by id. They are read a few at a time."""
    dated = "stream = e.stream AND played_on >= ? AND played_on <= ?"
    sql = (
        "SELECT stream FROM entrants e WHERE league = ? AND stream > ? "
        f"AND EXISTS (SELECT 1 FROM measures WHERE {dated} AND name = ?) "
        f"AND EXISTS (SELECT 1 FROM gains WHERE {dated} AND source IN ({marks(PAID)})) "
        "ORDER BY stream LIMIT 16"
    )
    last, span = "", _span(terms)
    while rows := reads.query(sql, league, last, *span, ROLLS, *span, *PAID):
        yield from (stream for (stream,) in rows)
        [last] = rows[-1]


def totals(
    reads: Reads, stream: str, terms: Terms | None, size: int = limits.SEQ
) -> dict[str, int]:
    sql = f"SELECT name, sum(amount) FROM measures WHERE {_IN_SEASON} AND seq <= ? GROUP BY name"
    return {name: int(n) for name, n in reads.query(sql, stream, *_span(terms), size)}


def typed(reads: Reads, stream: str, terms: Terms | None) -> list[Typed]:
    sql = "SELECT seq, nth, played_on, hero, kind, dice, hits, odds, faces FROM typed_dice"
    rows = reads.query(f"{sql} WHERE {_IN_SEASON}", stream, *_span(terms))
    return [
        Typed(seq, _day(day), Sample(hero, kind, "reported", dice, hits, Fraction(odds)), faces)
        for seq, _, day, hero, kind, dice, hits, odds, faces in sorted(rows)
    ]
