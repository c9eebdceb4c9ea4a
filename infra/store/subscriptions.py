"""Who is sent what a stream records, and how far each has got. Times are POSIX seconds."""

from typing import Literal, NamedTuple

from infra.store.database import Reads, Transaction

State = Literal["active", "paused", "ended"]
INHERITED = "This server started from a backup, and sends nothing until its host resumes posting."


class Subscription(NamedTuple):
    id: str
    stream: str
    # The name of its format, which alone knows what `secret`, `topics` and `cursor` mean.
    format: str
    url: str
    secret: str
    topics: str
    cursor: str
    # The member who made it.
    maker: int
    made_at: float
    state: State = "active"
    delivered_at: float | None = None
    # The last failure in words, until something is delivered.
    failure: str | None = None
    failed_at: float | None = None
    # How many in a row, of a message that waits. A test that fails is none.
    failures: int = 0
    # The receiver asked not to be called until then.
    not_before: float = 0
    # The lease: which process is delivering, and until when the others must leave it to.
    holder: str | None = None
    held_until: float = 0
    # The post that it opened in a Discord forum.
    thread: str | None = None
    # How often the receiver has objected to the message that waits.
    refusals: int = 0
    # How many messages were left out for that, and when and why the last one was.
    skipped: int = 0
    skipped_at: float | None = None
    skipped_for: str | None = None
    # It came with a backup, and the original may still be posting. Nothing is sent to it.
    inherited: int = 0


_SELECT = f"SELECT {', '.join(Subscription._fields)} FROM subscriptions"


def add(transaction: Transaction, subscription: Subscription) -> None:
    transaction.insert("subscriptions", [subscription])


def find(reads: Reads, id: str) -> Subscription | None:
    rows = reads.query(f"{_SELECT} WHERE id = ?", id)
    return Subscription(*rows[0]) if rows else None


def all_of(reads: Reads, stream: str) -> list[Subscription]:
    rows = reads.query(f"{_SELECT} WHERE stream = ? ORDER BY made_at, id", stream)
    return [Subscription(*row) for row in rows]


def active(reads: Reads) -> list[str]:
    sql = "SELECT id FROM subscriptions WHERE state = 'active' AND inherited = 0"
    return [id for (id,) in reads.query(sql)]


def inherit(transaction: Transaction, inherited: bool) -> None:
    transaction.execute(f"UPDATE subscriptions SET inherited = {inherited:d}")


def inherited(reads: Reads) -> int:
    sql = "SELECT count(*) FROM subscriptions WHERE state <> 'ended' AND inherited = 1"
    return int(reads.query(sql)[0][0])


def change(transaction: Transaction, id: str, **columns: object) -> None:
    assignments = ", ".join(f"{name} = ?" for name in columns)
    sql = f"UPDATE subscriptions SET {assignments} WHERE id = ?"
    transaction.execute(sql, *columns.values(), id)


def hold(transaction: Transaction, id: str, holder: str, until: float) -> None:
    """Moves the end of a lease, if it is still this holder's."""
    sql = "UPDATE subscriptions SET held_until = ? WHERE id = ? AND holder = ?"
    transaction.execute(sql, until, id, holder)


def delete(transaction: Transaction, id: str) -> None:
    transaction.execute("DELETE FROM subscriptions WHERE id = ?", id)
