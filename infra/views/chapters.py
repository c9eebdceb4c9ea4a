"""How each session ended, its strays, and the deeds of each character, Treasure and bond."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence, Set
from datetime import date
from itertools import groupby

from pydantic_core import to_json

from domain.campaign.state import Campaign
from domain.decider import AnyDecider
from domain.entry import Entry
from domain.play import journeys
from domain.play.sessions import begins_session
from domain.play.story import Story
from infra.cache import Cache, Kind
from infra.log.repository import STATE_BYTES
from infra.log.view import NewEntry, Table, View
from infra.store.database import Reads, Row, marks, pages
from infra.store.entries import line_of
from projections.audit.changes import Change, Outcome
from projections.audit.statements import Deed
from projections.game import Game
from projections.sessions.chapters import Chapter, Closing, chapter, closing
from projections.sessions.strays import Stray, Strays, may_stray, strays_in

# The subjects of deeds that are no character's.
TREASURES, BONDS = "treasures", "bonds"
_INDEXED = "entry_index i WHERE i.stream = d.stream AND i.seq = d.seq"
_DEEDS = f"""SELECT COALESCE(line, {line_of("d")}), event,
    (SELECT session FROM {_INDEXED}), (SELECT corrected_by FROM {_INDEXED})
    FROM deeds d WHERE stream = ? AND subject = ?"""
# Of any age, as it lends only the numbers of sheets that are the very same.
_LATEST: Kind[tuple[Story, Closing]] = Kind(lambda kept: STATE_BYTES + 200 * len(kept[1].numbers))
_ENDED: Kind[Chapter] = Kind(lambda ended: 10 * len(ended.model_dump_json()))


class Chapters(View):
    name = "chronicle"
    version = 5
    # Each row is made from what stands in the place of entry `seq`.
    tables = (
        Table(
            "session_closings",
            "stream",
            """(stream {text}, seq BIGINT, number BIGINT, played_on TEXT, closing TEXT,
            PRIMARY KEY (stream, number, seq))""",
        ),
        Table(
            "strays",
            "stream",
            """(stream {text}, seq BIGINT, step INTEGER, nth INTEGER, steps INTEGER, session BIGINT,
            kind TEXT, subject TEXT, player TEXT, played_on TEXT, changes TEXT,
            PRIMARY KEY (stream, seq, step, nth)){clustered}""",
        ),
        # `line` is there only where a correction has put another step in the entry's place.
        Table(
            "deeds",
            "stream",
            """(stream {text}, seq BIGINT, subject {text}, step INTEGER, event INTEGER, line {blob},
            PRIMARY KEY (stream, subject, seq, step, event)){clustered}""",
        ),
    )

    @classmethod
    def stored_types(cls, deciders: Iterable[AnyDecider]) -> Sequence[object]:
        return [Closing.model_json_schema()]

    def change(self, change: Change, by: NewEntry) -> None:
        place = self.stream, change.now.corrected.entry.seq
        for table, key, rows_of in (
            ("session_closings", "number", _closings),
            ("strays", "step", _strays),
            ("deeds", "subject", _deeds),
        ):
            new = rows_of(self.game, change.now)
            if new != (old := rows_of(self.game, change.was) if change.was else []):
                sql = f"DELETE FROM {table} WHERE stream = ? AND seq = ? AND {key} = ?"
                self.batch.execute_many(sql, [(*place, row[0]) for row in old])
                self.batch.insert(table, [(*place, *row) for row in new])


def _closings(game: Game, outcome: Outcome) -> list[Row]:
    """Of each session that is ended by the start of the next."""
    if outcome.after.session is outcome.before.session:
        return []
    rows, opener = [], outcome.corrected.entry
    for _, step in groupby(outcome.events, lambda applied: applied.place[0]):
        events = list(step)
        if any(begins_session(applied.event) for applied in events):
            before, after = events[0].before, events[-1].after
            here = tuple(c.id for c in after.party() if after.attends(c.id))
            opening = {"next_at": opener.recorded_at, "next_here": here}
            ended = closing(game, before, opener.seq - 1).model_copy(update=opening)
            day = ended.played_on and str(ended.played_on)
            rows.append((ended.number, day, ended.model_dump_json()))
    return rows


def _strays(game: Game, outcome: Outcome) -> list[Row]:
    if not any(map(may_stray, outcome.corrected.outcomes)):
        return []
    found = strays_in(game.rules, outcome.before, outcome.corrected)
    return [
        (step, nth, *plain, day and str(day), json.dumps(changes))
        for nth, (_, step, *plain, day, changes) in enumerate(found)
    ]


def _deeds(game: Game, outcome: Outcome) -> list[Row]:
    rows, entry, views = [], outcome.corrected.entry, game.views
    for _, step, place, event, _, _ in outcome.events:
        if type(event) in views.routine:
            continue
        subjects = [*views.doers(event)]
        if isinstance(event, journeys.Event):
            subjects.append(event.character)
        if views.trace(event):
            subjects.append(TREASURES)
        if views.bond(event):
            subjects.append(BONDS)
        if subjects:
            line = None if step is entry else entry.model_copy(update=dict(step)).line()
            rows += [(subject, *place, line) for subject in sorted(set(subjects))]
    return rows


def _packed(reads: Reads, stream: str, numbers: Collection[int]) -> dict[int, str]:
    where = f"stream = ? AND number IN ({marks(numbers)})"
    sql = f"SELECT number, closing FROM session_closings WHERE {where}"
    return dict(reads.query(sql, stream, *numbers)) if numbers else {}


def _unpacked(
    cache: Cache, game: Game, campaign: Campaign, packed: Mapping[int, str], numbers: Set[int]
) -> dict[int, Closing]:
    latest = campaign.story.session.number
    found = {n: Closing.model_validate_json(packed[n]) for n in sorted(numbers & packed.keys())}
    if latest in numbers:
        found[latest] = closing(game, campaign.story, campaign.seq, cache.get(_LATEST, campaign.id))
        cache.put(_LATEST, campaign.id, (campaign.story, found[latest]))
    return found


def closings(
    reads: Reads, cache: Cache, game: Game, campaign: Campaign, numbers: Collection[int]
) -> dict[int, Closing]:
    """Of those sessions that there are. The latest is as it stands now."""
    return _unpacked(cache, game, campaign, _packed(reads, campaign.id, numbers), {*numbers})


def told(
    reads: Reads, cache: Cache, game: Game, campaign: Campaign, strays: Strays, numbers: range
) -> list[Chapter]:
    """Those sessions as chapters. Each is worked out again only if what it rests on has changed."""
    story, id = campaign.story, campaign.id
    packed = _packed(reads, id, {*numbers, *(n - 1 for n in numbers)})
    versions = {}
    if ended := [n for n in numbers if n in packed and n != story.session.number]:
        # Hashes, as these would take far more room than the chapter does.
        common = to_json([campaign.every_name(), game.labels(story), strays.found, strays.dates])
        versions = {n: hash((common, packed.get(n - 1), packed[n])) for n in ended}
    found = {n: cache.get(_ENDED, (id, n), version) for n, version in versions.items()}
    new = {n for n in numbers if not found.get(n)}
    closed = _unpacked(cache, game, campaign, packed, new | {n - 1 for n in new})
    for n in new & closed.keys():
        found[n] = each = chapter(game, campaign, strays, closed.get(n - 1), closed[n])
        if n in versions:
            cache.put(_ENDED, (id, n), each, versions[n])
    return [*filter(None, map(found.get, numbers))]


def strays(reads: Reads, campaign: Campaign, first: int = 1, last: int | None = None) -> Strays:
    """All of them, or those among some entries."""
    rows = reads.query(
        "SELECT seq, step, steps, session, kind, subject, player, played_on, changes FROM strays "
        "WHERE stream = ? AND seq >= ? AND seq <= ? ORDER BY seq, step, nth",
        # A new character goes with the row that follows.
        *(campaign.id, first, min((last or campaign.seq) + 1, campaign.seq)),
    )
    found = [
        Stray._make((*plain, day and date.fromisoformat(day), json.loads(changes)))
        for *plain, day, changes in rows
    ]
    if not any(each.played_on for each in found):
        return Strays([], {})
    latest = campaign.story.session
    sql = "SELECT number, played_on FROM session_closings WHERE stream = ? AND number < ?"
    days = [*reads.query(sql, campaign.id, latest.number), (latest.number, latest.played_on)]
    return Strays(found, {number: date.fromisoformat(str(day)) for number, day in days if day})


def deeds(
    reads: Reads, decider: AnyDecider, stream: str, character: str, before: int, limit: int
) -> Iterator[tuple[Entry, int, int]]:
    """Newest first: the step, which of its events, and the session. No entry's are parted."""
    sql = "SELECT DISTINCT seq FROM deeds WHERE stream = ? AND subject = ? AND seq < ?"
    if seqs := reads.query(f"{sql} ORDER BY seq DESC LIMIT ?", stream, character, before, limit):
        sql = f"{_DEEDS} AND d.seq < ? AND d.seq >= ? ORDER BY d.seq DESC, step DESC, event DESC"
        rows = reads.query(sql, stream, character, before, seqs[-1][0])
        yield from ((decider.parse(line), event, session) for line, event, session, _ in rows)


def every_deed(
    reads: Reads, decider: AnyDecider, campaign: Campaign, subject: str
) -> Iterator[Deed]:
    """Every deed, oldest first."""
    sql = "SELECT DISTINCT seq FROM deeds WHERE stream = ? AND subject = ? AND seq <= ?"
    seqs = reads.query(f"{sql} ORDER BY seq", campaign.id, subject, campaign.seq)
    for page in pages(seqs):
        sql = f"{_DEEDS} AND d.seq >= ? AND d.seq <= ? ORDER BY d.seq, step, event"
        for line, event, *place in reads.query(sql, campaign.id, subject, *page[0], *page[-1]):
            step = decider.parse(line)
            yield Deed(step, step.events[event], *place)
