"""Who may open which stream."""

from dataclasses import dataclass

from domain.campaign.state import Campaign
from domain.entry import By
from domain.league.state import League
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
    # For a guest: who they are in the campaign or league that their token is for.
    at_home: By | None = None

    @property
    def state(self) -> Stream:
        return self.head.state

    @property
    def campaign(self) -> Campaign:
        if not isinstance(self.head.state, Campaign):
            raise no_such_stream()
        return self.head.state

    @property
    def league(self) -> League:
        if not isinstance(self.head.state, League):
            raise no_such_stream()
        return self.head.state

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.head.state, self.by)

    @property
    def history(self) -> StoredHistory:
        return StoredHistory(self.ledger.streams, self.state.id, self.head.decider)

    def sender(self, state: Stream) -> By:
        """Who they are in the state that a write is decided on. A guest may only read."""
        if self.grant.stream != state.id:
            raise Forbidden("read_only", "You can read this, but not write to it.")
        return self.grant.member(state)

    def keeper(self, state: Stream) -> By:
        by = self.sender(state)
        if by.role not in KEEPERS:
            keeper = "organiser" if isinstance(state, League) else "gm"
            raise Forbidden(
                f"{keeper}_only", f"That is for the {keeper.replace('gm', 'GM')} to do."
            )
        return by


async def admit(ledger: Ledger, grant: Grant, stream: str, *, fresh: bool = True) -> Access:
    """Members get in, and as guests an organiser to a campaign and a player to its league.

    A write may skip `fresh`, as its commit fails unless the head was current.
    """
    head = await ledger.head(grant.stream, fresh=fresh)
    try:
        by = grant.member(head.state)
    except Unauthenticated:
        if fresh:
            raise
        return await admit(ledger, grant, stream)
    if grant.stream == stream:
        return Access(ledger, grant, head, by)
    if not fresh:
        # A guest commits nothing, so nothing later would notice that their token was revoked.
        return await admit(ledger, grant, stream)
    home = head.state
    if isinstance(home, Campaign) and home.league and home.league.league == stream:
        other, guest = await ledger.head(stream), By(role="spectator")
        tied = _tied(home, other.state)
    elif isinstance(home, League) and by.role == "organiser" and home.playing(stream):
        other, guest = await ledger.head(stream), By(role="organiser")
        tied = _tied(other.state, home)
    else:
        tied = False
    if not tied:
        raise no_such_stream()
    return Access(ledger, grant, other, guest, at_home=by)


def _tied(campaign: Stream, league: Stream) -> bool:
    """Both logs must say so, as either could have been restored from an older export."""
    tie = campaign.league if isinstance(campaign, Campaign) else None
    entered = isinstance(league, League) and league.playing(campaign.id)
    return entered and tie is not None and tie.league == league.id
