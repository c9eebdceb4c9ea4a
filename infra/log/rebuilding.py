"""Makes views start again from nothing: those that have changed shape, or all."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field

from domain.league.decider import LeagueDecider
from domain.league.state import League
from infra.errors import Unavailable, ViewFailed
from infra.log import index
from infra.log.follower import Follower
from infra.log.repository import Repository
from infra.log.view import View
from infra.progress import Progress
from infra.store import cursors, entries
from infra.store.database import Database

# The tables of views that an earlier release had.
_RETIRED = (
    *("sizes", "search_texts", "search_backlog", "search_terms", "search_streams"),
    *("search_forgotten", "search_plain", "search_next", *(f"search_prose_{n}" for n in range(16))),
)

log = logging.getLogger("delvebook")


@dataclass
class Rebuilt:
    streams: int = 0
    entries: int = 0
    # The others do not wait for these.
    failed: list[ViewFailed] = field(default_factory=list)


def rebuild(
    repository: Repository, follower: Follower, progress: Progress, *, everything: bool
) -> Rebuilt:
    _empty(repository, follower, everything=everything)
    return _catch_up_unindexed(repository, follower, progress)


def _empty(repository: Repository, follower: Follower, *, everything: bool) -> None:
    """Empties the views that are outdated, or all. Their tables are made only if there is need."""
    database = repository.database
    shapes = {view: view.shape(repository.deciders.values()) for view in follower.views}

    def outdated() -> list[type[View]]:
        built = cursors.shapes(database)
        return [v for v in shapes if built.get(v.name) != shapes[v] or _lacks_a_table(database, v)]

    if not everything and not outdated():
        return
    with database.alone():
        # Asked again, as another server may have done it while we waited.
        stale = outdated()
        with database.write() as transaction:
            for name in _RETIRED if stale else ():
                transaction.execute(f"DROP TABLE IF EXISTS {name}")
            for name in cursors.shapes(transaction).keys() - {view.name for view in shapes}:
                cursors.start_again(transaction, name, None)
            for view in shapes if everything else stale:
                for table in view.tables:
                    if view in stale:
                        table.create(transaction, database.dialect)
                    else:
                        transaction.execute(f"DELETE FROM {table.name}")
                cursors.start_again(transaction, view.name, shapes[view])


def _lacks_a_table(database: Database, view: type[View]) -> bool:
    try:
        for table in view.tables:
            database.query(f"SELECT 1 FROM {table.name} LIMIT 0")
    except Unavailable as error:
        if error.code != "views_missing":
            raise
        return True
    return False


def _catch_up_unindexed(repository: Repository, follower: Follower, progress: Progress) -> Rebuilt:
    """Nothing can be read of a stream, or written to it, until its index is whole."""
    rebuilt, sizes = Rebuilt(), index.lacking(repository.database)
    if not sizes:
        return rebuilt
    total, topics, in_leagues = sum(sizes.values()), entries.topics(repository.database), set[str]()
    log.info("rebuilding", extra={"streams": len(sizes), "entries": total})
    # Leagues go first, so that each of their campaigns is read only once.
    for stream in sorted(sizes, key=lambda id: topics[id] != LeagueDecider.name):
        views = [v for v in follower.views if stream in in_leagues or not v.only_for_leagues]
        try:
            while (done := follower.advance(stream, *views)) is not None:
                progress(rebuilt.entries + done, total)
            rebuilt.streams += 1
            rebuilt.entries += sizes[stream]
        except ViewFailed as failure:
            rebuilt.failed.append(failure)
        with suppress(ViewFailed):
            # Its other views go on.
            follower.catch_up(stream)
            if topics[stream] == LeagueDecider.name:
                league = repository.load(stream)[1]
                assert isinstance(league, League)
                in_leagues.update(league.campaigns)
        progress(rebuilt.entries, total)
    return rebuilt
