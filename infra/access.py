"""Who may open which stream."""

from dataclasses import dataclass

from domain.campaign.state import Campaign
from domain.entry import By
from domain.members import KEEPERS, Stream
from domain.refusal import Forbidden, Unauthenticated
from infra.ledger import Ledger
from infra.streams import Head, StoredHistory, no_such_stream
from infra.texts import Viewer
from infra.tokens import Grant


@dataclass(frozen=True)
class Access:
    """Somebody let into a stream, and that stream as it stood when they were."""

    ledger: Ledger
    grant: Grant
    head: Head
    by: By

    @property
    def state(self) -> Stream:
        return self.head.state

    @property
    def campaign(self) -> Campaign:
        if not isinstance(self.head.state, Campaign):
            raise no_such_stream()
        return self.head.state

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.head.state, self.by)

    @property
    def history(self) -> StoredHistory:
        return StoredHistory(self.ledger.streams, self.state.id, self.head.book)

    def sender(self, state: Stream) -> By:
        """Who they are in the state that a write is decided on. A guest may only read."""
        if self.grant.stream != state.id:
            raise Forbidden("read_only", "You can read this, but not write to it.")
        return self.grant.member(state)

    def keeper(self, state: Stream) -> By:
        by = self.sender(state)
        if by.role not in KEEPERS:
            raise Forbidden("gm_only", "That is for the GM to do.")
        return by


async def admit(ledger: Ledger, grant: Grant, stream: str, *, fresh: bool = True) -> Access:
    """A write may skip `fresh`, as its commit fails unless the head was current."""
    head = await ledger.head(grant.stream, fresh=fresh)
    try:
        by = grant.member(head.state)
    except Unauthenticated:
        if fresh:
            raise
        return await admit(ledger, grant, stream)
    if grant.stream != stream:
        raise no_such_stream()
    return Access(ledger, grant, head, by)
