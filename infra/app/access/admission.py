"""Who may open which stream."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from domain.campaign.state import Campaign, LeagueTie
from domain.entry import By
from domain.league.state import League
from domain.refusal import Forbidden, NotFound, Unauthenticated
from domain.stream import KEEPERS, Kind, Stream
from infra.app.access.application import Application
from infra.app.access.tokens import Grant, bad_token
from infra.ledger.ledger import Ledger
from infra.ledger.threads import for_play
from infra.log.repository import Head, StoredHistory, no_such_stream
from infra.log.view import View
from infra.store import copies
from projections.game import Game
from projections.viewer import Viewer, outsider

T = TypeVar("T")


@dataclass(frozen=True)
class Access:
    """Somebody let into a stream, and that stream as it stood when they were."""

    app: Application
    grant: Grant
    head: Head
    by: By
    # For a guest: who they are in the campaign or league that their token is for.
    at_home: By | None = None
    # An organiser who enters a table's paper slip, which is all that a guest may write.
    with_slip: bool = False

    @property
    def ledger(self) -> Ledger:
        return self.app.ledger

    @property
    def state(self) -> Stream:
        return self.head.state

    @property
    def game(self) -> Game:
        """Of a campaign. A league may have none: see `League.game_of`."""
        return self.app.games[self.head.state.game]

    @property
    def sole_game(self) -> Game | None:
        """None for a league of any games."""
        return self.app.games.get(self.head.state.game)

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
    def read_only(self) -> bool:
        """Whether their token is one for this stream that cannot write."""
        return self.at_home is None and self.grant.device in self.state.read_only

    @property
    def person(self) -> str | None:
        """Their id on the roster, if this is a league that they have signed in to."""
        return self.state.person_of(self.by.member) if isinstance(self.state, League) else None

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.head.state, self.by)

    @property
    def audience(self) -> Viewer:
        """For what is made to be passed on or shown to a room, whoever asks for it."""
        return outsider(self.head.state)

    @property
    def history(self) -> StoredHistory:
        return StoredHistory(self.ledger.streams, self.state.id, self.head.decider)

    def read(self, view: type[View], look: Callable[[], T]) -> T:
        """Looks at one of the stream's views, once that has caught up. It blocks."""
        return self.ledger.follower.read(self.state.id, view, look, self.state.seq)

    def member_in(self, state: Stream) -> By:
        """Who they are in the state that a write is decided on. A guest may only read."""
        if self.with_slip and isinstance(state, Campaign) and self._organises(state):
            return self.by
        if self.grant.stream != state.id or self.grant.league:
            raise Forbidden("read_only", "You can read this, but not write to it.")
        return self.grant.member(state)

    def _organises(self, campaign: Campaign) -> bool:
        tie = campaign.league
        return bool(tie and tie.league == self.grant.stream and not tie.witness)

    def keeper(self, state: Stream) -> By:
        by = self.member_in(state)
        if by.role not in KEEPERS:
            keeper = "organiser" if isinstance(state, League) else "gm"
            raise Forbidden(
                f"{keeper}_only", f"That is for the {keeper.replace('gm', 'GM')} to do."
            )
        return by


async def admit(app: Application, grant: Grant, stream: str, *, fresh: bool = True) -> Access:
    """Members get in, and as guests an organiser to a campaign and a player to its league.

    A write may skip `fresh`, as its commit fails unless the head was current.
    """
    if grant.league:
        return await _admit_outsider(app, grant, stream)
    head = await app.ledger.head(grant.stream, fresh=fresh)
    try:
        by = grant.member(head.state)
    except Unauthenticated:
        if fresh:
            raise
        return await admit(app, grant, stream)
    if through := head.state.through.get(grant.device):
        # Always fresh, as no commit to the campaign would notice a change in the league.
        league = (await app.ledger.head(through.league)).state
        if not (isinstance(league, League) and opens(league, head.state, grant.device)):
            raise bad_token()
    if grant.stream == stream:
        return Access(app, grant, head, by)
    if not fresh:
        # A guest commits nothing, so nothing later would notice that their token was revoked.
        return await admit(app, grant, stream)
    home = head.state
    if isinstance(home, Campaign) and home.league and home.league.league == stream:
        other = await app.ledger.head(stream)
        if isinstance(other.state, League) and other.state.holds(home) and not home.league.witness:
            return Access(app, grant, other, By(role="spectator"), at_home=by)
    elif isinstance(home, League) and by.member in home.keepers() and home.playing(stream):
        other = await app.ledger.head(stream)
        if home.holds(other.state):
            return Access(app, grant, other, By(role="organiser"), at_home=by)
    raise no_such_stream()


def opens(league: League, campaign: Stream, device: int) -> str | None:
    """The person whose sign-in gave a campaign this device, while that leads to its seat."""
    through = campaign.through.get(device)
    person = league.person_at(through.device) if through and through.league == league.id else None
    seat = campaign.members[campaign.devices[device]].seat
    return person if person == league.whose(campaign.id, seat or "") else None


async def league_around(app: Application, state: Stream) -> League | None:
    """The league on this server that a campaign plays in."""
    tie = state.league if isinstance(state, Campaign) else None
    if tie and not tie.witness and await app.ledger.holds(tie.league):
        league = (await app.ledger.head(tie.league)).state
        return league if isinstance(league, League) and league.holds(state) else None
    return None


async def admit_again(access: Access) -> Access:
    """For a reader who stays. Their browser may have signed out since, or their token have gone."""
    if cookie := access.grant.cookie:
        browser, token = cookie
        if token not in await access.app.tokens.browsers.tokens_of(browser):
            raise bad_token()
    return await admit(access.app, access.grant, access.state.id)


async def league_of(app: Application, grant: Grant, stream: str) -> Access:
    """The league that a credential is for, even if its campaign has gone from there."""
    if stream != grant.league:
        raise no_such_stream()
    head = await app.ledger.head(stream)
    access = Access(app, grant, head, By(role="spectator"), at_home=By(role="gm"))
    check_credential(access.league, grant)
    return access


def check_credential(league: League, grant: Grant) -> None:
    if (outside := league.outside(grant.stream)) is None or outside.credential != grant.device:
        raise bad_token()


async def _admit_outsider(app: Application, grant: Grant, stream: str) -> Access:
    """A credential reads its league as any member campaign does, and its own copy."""
    access = await league_of(app, grant, grant.league or "")
    entrant = access.league.campaigns[grant.stream]
    if entrant.status == "excluded":
        reason = await app.show(access.viewer, entrant.excluded_for or "", str)
        message = f"The organiser has excluded this campaign: “{reason}”."
        raise Unauthenticated("campaign_excluded", message, reason=reason, league=grant.league)
    if entrant.status == "left":
        message = "This campaign has left the league."
        raise Unauthenticated("campaign_left", message, league=grant.league)
    if stream == grant.league:
        return access
    if stream == grant.stream:
        copy = await for_play(copies.find, app.ledger.database, stream)
        if copy and copy.league == grant.league:
            return replace(access, head=await app.ledger.head(stream))
    raise no_such_stream()


async def as_spectator(app: Application, stream: str) -> Access:
    """For what is sent to other servers. Its grant is no device's, so it can write nothing."""
    return Access(app, Grant(stream, 0), await app.ledger.head(stream), By(role="spectator"))


def outside_tie(access: Access) -> LeagueTie | None:
    """The latest tie of a campaign that is played here, if it is to a league on another server."""
    tie = access.campaign.latest_tie() if access.state.kind == "campaign" else None
    return tie if tie and tie.witness and not access.head.copy else None


def check_kind(state: Stream, kind: Kind) -> None:
    """A campaign is not found where a league is asked for, nor the other way round."""
    if state.kind != kind:
        raise no_such_stream()


async def published_league(app: Application, stream: str) -> League | None:
    with suppress(NotFound):
        league = (await app.ledger.head(stream)).state
        if isinstance(league, League) and league.published:
            return league
    return None


async def current_viewer(app: Application, viewer: Viewer, grant: Grant | None) -> Viewer | None:
    """A write is let in on cached state, which may predate an erasure or a revocation."""
    state = (await app.ledger.head(viewer.state.id)).state
    seated = viewer.by.member is None or (grant is not None and grant.device in state.devices)
    return Viewer(state, viewer.by) if seated else None
