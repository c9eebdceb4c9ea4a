"""Signed-in browsers. Each holds one secret, however many seats it has."""

import asyncio
import secrets
from collections.abc import Collection

from infra.cache import Cache, Kind
from infra.ledger.threads import for_play
from infra.store import browsers, settings
from infra.store.database import Database

_TOKENS: Kind[tuple[str, ...]] = Kind(lambda tokens: 500 + 120 * len(tokens))
_ID = "ledger_id"


class Browsers:
    """A browser and a token are each known by their hash."""

    def __init__(self, database: Database, cache: Cache) -> None:
        self._database = database
        self._id: str | None = None
        self._cache = cache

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
        """From the database each time, as it may have signed out through another process."""
        # A guess must wait its turn, as anybody can send any number of them.
        run = for_play if self.known(browser) else asyncio.to_thread
        if found := await run(browsers.tokens_of, self._database, browser):
            self._cache.put(_TOKENS, browser, found)
        else:
            self._cache.drop(_TOKENS, browser)
        return found

    def known(self, browser: str) -> tuple[str, ...]:
        """As last seen here. That tells whose turn a request takes, and lets nobody in."""
        return self._cache.get(_TOKENS, browser) or ()

    async def renew(
        self, old: str, new: str, first: str, add: Collection[str], drop: Collection[str]
    ) -> tuple[str, ...]:
        """Each sign-in gives a new secret, so one that a stranger planted gains them nothing.

        The older secrets keep what is not dropped, in case the reply is lost.
        """

        def store() -> tuple[str, ...]:
            with self._database.write() as transaction:
                return browsers.renew(transaction, old, new, first, add, drop)

        return await asyncio.to_thread(store)
