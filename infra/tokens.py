"""Bearer tokens, stored only as hashes. Whether one is still good is a matter for the log."""

import asyncio
import hmac
import secrets
from dataclasses import dataclass
from hashlib import sha256

from cachetools import LRUCache

from domain.entry import By
from domain.members import Stream
from domain.refusal import Unauthenticated
from infra.store.database import Database, Row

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

    def issue(self) -> tuple[str, Row]:
        """A new token, and its row for the `tokens` table."""
        token = new_secret()
        return token, (hashed(token), self.stream, self.device)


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
        if hash not in self._grants:
            sql = "SELECT stream, device FROM tokens WHERE hash = ?"
            if rows := await asyncio.to_thread(self._database.query, sql, hash):
                self._grants[hash] = Grant(*rows[0])
        return self._grants.get(hash)

    async def is_host(self, token: str) -> bool:
        if self._host_token:
            return hmac.compare_digest(hashed(token), hashed(self._host_token))
        sql = "SELECT 1 FROM settings WHERE name = 'host_token' AND value = ?"
        return bool(await asyncio.to_thread(self._database.query, sql, hashed(token)))


def make_host_token(database: Database, *, replace: bool = False) -> str | None:
    """Makes the host's token, unless there is one. It can be shown only this once."""
    with database.write() as transaction:
        if replace:
            transaction.execute("DELETE FROM settings WHERE name = 'host_token'")
        if transaction.query("SELECT 1 FROM settings WHERE name = 'host_token'"):
            return None
        token = new_secret()
        transaction.insert("settings", [("host_token", hashed(token))])
    return token
