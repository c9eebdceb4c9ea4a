"""Signed-in browsers. Each holds one secret, however many seats it has."""

import asyncio
import secrets
from collections.abc import Collection

from cachetools import LRUCache

from infra.store import browsers, settings
from infra.store.database import Database

_CACHED = 20_000
_ID = "ledger_id"


class Browsers:
    """A browser and a token are each known by their hash."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._id: str | None = None
        self._tokens: LRUCache[str, tuple[str, ...]] = LRUCache(_CACHED)

    async def ledger_id(self) -> str:
        """Browsers share cookies among all servers on one machine, so each ledger names its own."""
        self._id = self._id or await asyncio.to_thread(self.settle_id, secrets.token_hex(4))
        return self._id

    def settle_id(self, id: str) -> str:
        """Gives the ledger this id, unless it has one."""
        if known := settings.get(self._database, _ID):
            return known
        with self._database.write() as transaction:
            id = settings.get(transaction, _ID) or id
            settings.put(transaction, _ID, id)
        return id

    async def tokens_of(self, browser: str) -> tuple[str, ...]:
        if browser not in self._tokens and (
            found := await asyncio.to_thread(browsers.tokens_of, self._database, browser)
        ):
            self._tokens[browser] = found
        return self.known(browser)

    def known(self, browser: str) -> tuple[str, ...]:
        return self._tokens.get(browser, ())

    async def renew(self, old: str | None, new: str, tokens: Collection[str]) -> None:
        """Each sign-in gives a new secret, so one that a stranger planted gains them nothing.

        The old secret keeps what the new one also has, in case the reply is lost.
        """
        dropped = set(await self.tokens_of(old)) - set(tokens) if old else set()

        def store() -> None:
            with self._database.write() as transaction:
                browsers.add(transaction, new, tokens)
                for token in dropped:
                    browsers.forget(transaction, old or "", token)

        await asyncio.to_thread(store)
        self._tokens.pop(old or "", None)
