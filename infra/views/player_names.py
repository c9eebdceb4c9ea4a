"""What each player and person is called now, for readers who have no campaign's state at hand."""

from collections.abc import Collection, Iterable, Sequence

from domain.league.state import League
from domain.texts import ERASED, seat_id
from infra.log.view import NewEntry, Table, View
from infra.store import texts
from infra.store.database import Reads, marks, pages
from infra.store.texts import PlayerName


class PlayerNames(View):
    name = "player_names"
    version = 1
    tables = (
        Table(
            "renamed_players",
            "stream",
            "(stream {text}, player {text}, name {text}, PRIMARY KEY (stream, player))",
        ),
    )

    def follow(self, new: NewEntry) -> None:
        if new.before and new.after.later_names is not new.before.later_names:
            self.batch.execute("DELETE FROM renamed_players WHERE stream = ?", self.stream)
            latest = new.after.later_names.items()
            self.batch.insert("renamed_players", [(self.stream, p, n[-1]) for p, n in latest])


def current(reads: Reads, streams: Sequence[str], seat: str = "") -> list[PlayerName]:
    """Each seat that has been named, or only one, with its latest name or `ERASED`."""
    found, start = {}, f"player:{seat.removeprefix('seat_')}"
    for page in pages(streams):
        for _, stream, player, salt, body in reads.query(
            f"SELECT 0, stream, ref, salt, body FROM texts WHERE stream IN ({marks(page)}) "
            "AND ref > ? AND ref < ? UNION ALL "
            "SELECT 1, r.stream, player, salt, body FROM renamed_players r JOIN texts t "
            f"ON t.stream = r.stream AND t.ref = r.name WHERE r.stream IN ({marks(page)}) "
            "AND player > ? AND player < ? ORDER BY 1, 2, 3",
            *(*page, start, f"{start}g") * 2,
        ):
            found[stream, player] = PlayerName(stream, player, texts.readable(salt, body))
    return list(found.values())


def by_seat(reads: Reads, streams: Sequence[str], seat: str = "") -> dict[tuple[str, str], str]:
    return {(each.stream, seat_id(each.ref)): each.name for each in current(reads, streams, seat)}


def of_seats(reads: Reads, seats: Iterable[tuple[str, str]]) -> dict[tuple[str, str], str]:
    """It reads no names of others at their tables."""
    named = ((key, by_seat(reads, key[:1], key[1]).get(key)) for key in seats)
    return {key: name for key, name in named if name is not None}


def words(reads: Reads, league: League, refs: Collection[str]) -> dict[str, str]:
    """Of those of the league's texts that are not erased."""
    kept = [ref for ref in refs if ref not in league.erased]
    return {each.ref: each.text for each in texts.find(reads, league.id, kept)}


def of_people(reads: Reads, league: League, ids: Iterable[str]) -> dict[str, str]:
    refs = {id: league.text_for(league.people[id].name) for id in ids}
    found = words(reads, league, refs.values())
    return {id: found.get(ref, ERASED) for id, ref in refs.items()}
