"""What each player is called now, for readers who have no campaign's state at hand."""

from collections.abc import Sequence
from functools import partial

from domain import names
from domain.campaign.housekeeping import PlayerRenamed, name_taken
from domain.stream import Stream
from domain.texts import ERASED
from infra.store import texts
from infra.store.database import Reads, Transaction, marks, pages
from infra.store.pending import PendingWrite
from infra.store.texts import PlayerName
from infra.views.view import NewEntry, StoredView, Table


class PlayerNames(StoredView):
    name = "player_names"
    version = 1
    tables = (
        Table(
            "renamed_players",
            "stream",
            "(stream {text}, player {text}, name {text}, PRIMARY KEY (stream, player))",
        ),
    )

    def apply(
        self, before: Stream | None, new: NewEntry, after: Stream, write: PendingWrite
    ) -> None:
        for event in new.entry.events:
            if isinstance(event, PlayerRenamed):
                write.effects.append(partial(_store, after.id, event))
                if new.decision:
                    write.last[self.name, event.player] = partial(_check, after.id, event.player)


def _store(stream: str, event: PlayerRenamed, transaction: Transaction) -> None:
    transaction.execute(
        "INSERT INTO renamed_players VALUES (?, ?, ?) "
        "ON CONFLICT (stream, player) DO UPDATE SET name = excluded.name",
        *(stream, event.player, event.name),
    )


def _check(stream: str, player: str, transaction: Transaction) -> None:
    """An invitation names a seat without an entry, so one may have taken the name meanwhile."""
    others = {each.ref: each.name for each in current(transaction, [stream])}
    if (name := others.pop(player, ERASED)) != ERASED and names.lookup(name, others):
        raise name_taken(name)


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
