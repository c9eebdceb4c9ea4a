"""When each device was last used. It is gathered in memory, so that a read is never a write."""

import asyncio
from contextlib import suppress
from time import time

from infra.errors import Unavailable
from infra.store import devices
from infra.store.database import Database
from infra.store.devices import DeviceRow

_SAVED_EVERY_SECONDS = 60


class DeviceUses:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: dict[tuple[str, int], tuple[str | None, float]] = {}
        self._saving: asyncio.Task[None] | None = None

    def note(self, stream: str, device: int, name: str | None) -> None:
        known, _ = self._unsaved.get((stream, device), (None, 0))
        self._unsaved[stream, device] = known or name, time()
        if self._saving is None or self._saving.done():
            self._saving = asyncio.create_task(self._save_soon())

    async def of(self, stream: str) -> dict[int, DeviceRow]:
        stored = await asyncio.to_thread(devices.all_of, self._database, stream)
        found = {row.device: row for row in stored}
        for row in (row for row in self._rows() if row.stream == stream):
            name = found[row.device].name if row.device in found else None
            found[row.device] = row._replace(name=name or row.name)
        return found

    def _rows(self) -> list[DeviceRow]:
        return [DeviceRow(*key, name, int(at)) for key, (name, at) in self._unsaved.items()]

    async def _save_soon(self) -> None:
        await asyncio.sleep(_SAVED_EVERY_SECONDS)
        saving = dict(self._unsaved)
        with suppress(Unavailable):
            await asyncio.to_thread(self._store, self._rows())
            self._unsaved = {k: use for k, use in self._unsaved.items() if saving.get(k) != use}

    def close(self) -> None:
        with suppress(Unavailable):
            self._store(self._rows())

    def _store(self, rows: list[DeviceRow]) -> None:
        if rows:
            with self._database.write() as transaction:
                devices.note(transaction, rows)
