"""What each player is called now, for readers who have no campaign's state at hand."""

from collections.abc import Sequence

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
