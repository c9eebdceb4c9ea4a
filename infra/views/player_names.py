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


def current(reads: Reads, streams: Sequence[str]) -> list[PlayerName]:
    """Every seat that has been named, with its latest name or `ERASED`."""
    found = {(each.stream, each.ref): each for each in texts.first_names(reads, streams)}
    for page in pages(streams):
        for stream, player, salt, body in reads.query(
            "SELECT r.stream, player, salt, body FROM renamed_players r JOIN texts t "
            f"ON t.stream = r.stream AND t.ref = r.name WHERE r.stream IN ({marks(page)})",
            *page,
        ):
            found[stream, player] = PlayerName(stream, player, texts.readable(salt, body))
    return list(found.values())


def by_seat(reads: Reads, streams: Sequence[str]) -> dict[tuple[str, str], str]:
    return {(each.stream, seat_id(each.ref)): each.name for each in current(reads, streams)}


def of_seats(reads: Reads, seats: Iterable[tuple[str, str]]) -> dict[tuple[str, str], str]:
    """As `by_seat`, without reading the names of others at their tables."""
    found = {}
    for stream, seat in seats:
        start = f"player:{seat.removeprefix('seat_')}"
        for player, salt, body in reads.query(
            "SELECT f.ref, t.salt, t.body FROM texts f "
            "LEFT JOIN renamed_players r ON r.stream = f.stream AND r.player = f.ref "
            "JOIN texts t ON t.stream = f.stream AND t.ref = coalesce(r.name, f.ref) "
            "WHERE f.stream = ? AND f.ref > ? AND f.ref < ? LIMIT 1",
            *(stream, start, f"{start}g"),
        ):
            if seat_id(player) == seat:
                found[stream, seat] = texts.readable(salt, body)
    return found


def words(reads: Reads, league: League, refs: Collection[str]) -> dict[str, str]:
    """Of those of the league's texts that are not erased."""
    kept = [ref for ref in refs if ref not in league.erased]
    return {each.ref: each.text for each in texts.find(reads, league.id, kept)}


def of_people(reads: Reads, league: League, ids: Iterable[str]) -> dict[str, str]:
    refs = {id: league.text_for(league.people[id].name) for id in ids}
    found = words(reads, league, refs.values())
    return {id: found.get(ref, ERASED) for id, ref in refs.items()}
