"""Bearer tokens, stored only as hashes. Whether one is still good is a matter for the log."""

import asyncio
import hmac
import secrets
from dataclasses import dataclass, field
from hashlib import sha256

from domain.entry import By
from domain.refusal import Unauthenticated
from domain.stream import KEEPERS, Stream
from infra.app.access.browsers import Browsers
from infra.app.access.device_uses import DeviceUses
from infra.cache import Cache, Kind
from infra.store import settings
from infra.store import tokens as stored
from infra.store.batch import Batch
from infra.store.database import Database

SECRET_BYTES = 24


def new_secret() -> str:
    # Hex, so that it survives a double click, a chat app and a command line.
    return secrets.token_hex(SECRET_BYTES)


def hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def bad_token() -> Unauthenticated:
    return Unauthenticated("bad_token", "This needs a valid token. It may have been revoked.")


@dataclass(frozen=True)
class Grant:
    """What a token stands for. It never changes, so every process may cache it."""

    stream: str
    device: int
    # Only for an outside campaign's credential: the league, whose entry `device` gave it.
    league: str | None = None
    # Where a browser stands for the token: the hashes of its cookie and of the token.
    cookie: tuple[str, str] | None = field(default=None, compare=False)

    def member(self, state: Stream) -> By:
        if self.league or self.device not in state.devices:
            raise bad_token()
        by = state.members[state.devices[self.device]]
        # A token that only reads is made to be handed to a bot or an overlay.
        if by.role in KEEPERS and self.device in state.read_only:
            return By(role="spectator", member=by.member)
        return by

    def issue(self, write: Batch, token: str | None = None) -> str:
        """Makes it this device's token, once `write` is stored."""
        token = token or new_secret()
        stored.add(write, stored.TokenRow(hashed(token), self.stream, self.device, self.league))
        return token


_GRANTS: Kind[Grant] = Kind(lambda _: 600)


class Tokens:
    """Each method takes a token's hash, which is all that a signed-in browser is known by."""

    def __init__(self, database: Database, cache: Cache, host_token: str | None) -> None:
        self.browsers = Browsers(database, cache)
        self.uses = DeviceUses(database)
        self._database = database
        self._host = hashed(host_token) if host_token else None
        self._cache = cache

    def known(self, hash: str) -> Grant | None:
        """The grant, if this process has met the token before."""
        return self._cache.get(_GRANTS, hash)

    async def grant(self, hash: str) -> Grant | None:
        if grant := self.known(hash):
            return grant
        row = await asyncio.to_thread(stored.find, self._database, hash)
        return row and self._cache.put(_GRANTS, hash, Grant(row.stream, row.device, row.league))

    async def is_host(self, hash: str) -> bool:
        known = self._host or await asyncio.to_thread(
            settings.get, self._database, settings.HOST_TOKEN
        )
        return hmac.compare_digest(hash, known or "")
