"""Open invitations, by the hash of their code. Times are POSIX seconds."""

from typing import NamedTuple

from infra.store.database import Reads, Transaction


class Invitation(NamedTuple):
    hash: str
    stream: str
    issuer: int
    # A member's role, `campaign` for a league's invitation to a group, or `device`.
    role: str
    # The seat that it is for, or in a league the outside campaign or the person.
    player: str | None
    expires_at: int
    # For a link that gives a device its token: that device.
    device: int | None = None
    uses: int = 1
    used: int = 0

    @property
    def shared(self) -> bool:
        """It is kept when it is used up, as those whom it let in may come by it again."""
        return self.uses > 1

    @property
    def uses_left(self) -> int:
        return self.uses - self.used


def add(transaction: Transaction, invitation: Invitation, now: int) -> int:
    """Clears out the stream's expired ones too. Returns how many it then has for newcomers."""
    stream = invitation.stream
    transaction.execute("DELETE FROM invitations WHERE stream = ? AND expires_at <= ?", stream, now)
    transaction.insert("invitations", [invitation])
    sql = "SELECT count(*) FROM invitations WHERE stream = ? AND device IS NULL AND used < uses"
    return int(transaction.query(sql, stream)[0][0])


def find(reads: Reads, hash: str, now: int) -> Invitation | None:
    rows = reads.query("SELECT * FROM invitations WHERE hash = ? AND expires_at > ?", hash, now)
    return Invitation(*rows[0]) if rows else None


def all_of(reads: Reads, stream: str, now: int) -> list[Invitation]:
    sql = "SELECT * FROM invitations WHERE stream = ? AND expires_at > ? ORDER BY expires_at"
    return [Invitation(*row) for row in reads.query(sql, stream, now)]


def delete(transaction: Transaction, hash: str) -> bool:
    return bool(transaction.query("DELETE FROM invitations WHERE hash = ? RETURNING 1", hash))


def count_use(transaction: Transaction, hash: str) -> bool:
    sql = "UPDATE invitations SET used = used + 1 WHERE hash = ? AND used < uses RETURNING 1"
    return bool(transaction.query(sql, hash))


def delete_issued_by(stream: str, issuer: int, transaction: Transaction) -> None:
    transaction.execute("DELETE FROM invitations WHERE stream = ? AND issuer = ?", stream, issuer)
