"""Bearer tokens, stored only as hashes. Whether one is still good is a matter for the log."""

import asyncio
import hmac
import secrets
from dataclasses import dataclass
from hashlib import sha256

from cachetools import LRUCache

from domain.entry import By
from domain.refusal import Unauthenticated
from domain.stream import Stream
from infra.store import settings
from infra.store import tokens as stored
from infra.store.database import Database
from infra.store.pending import PendingWrite

_CACHED = 20_000


def new_secret() -> str:
    # Hex, so that it survives a double click, a chat app and a command line.
    return secrets.token_hex(24)


def hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def bad_token() -> Unauthenticated:
    return Unauthenticated("bad_token", "This needs a valid token. It may have been revoked.")


@dataclass(frozen=True)
class Grant:
    """What a token stands for. It never changes, so every process may cache it."""

    stream: str
    device: int

    def member(self, state: Stream) -> By:
        if self.device not in state.devices:
            raise bad_token()
        return state.members[state.devices[self.device]]

    def issue(self, write: PendingWrite) -> str:
        """A new token, which is good once `write` is stored."""
        token = new_secret()
        stored.add(write, stored.TokenRow(hashed(token), self.stream, self.device))
        return token


class Tokens:
    def __init__(self, database: Database, host_token: str | None) -> None:
        self._database = database
        self._host_token = host_token
        self._grants: LRUCache[str, Grant] = LRUCache(_CACHED)

    def known(self, token: str) -> Grant | None:
        """The grant, if this process has met the token before."""
        return self._grants.get(hashed(token))

    async def grant(self, token: str) -> Grant | None:
        hash = hashed(token)
        if hash not in self._grants and (
            row := await asyncio.to_thread(stored.find, self._database, hash)
        ):
            self._grants[hash] = Grant(row.stream, row.device)
        return self._grants.get(hash)

    async def is_host(self, token: str) -> bool:
        if self._host_token:
            return hmac.compare_digest(hashed(token), hashed(self._host_token))
        known = await asyncio.to_thread(settings.get, self._database, settings.HOST_TOKEN)
        return hmac.compare_digest(hashed(token), known or "")
