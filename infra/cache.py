"""The one cache. Nothing in it goes stale, as each value is kept under all that it depends on."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from contextvars import Context
from dataclasses import dataclass
from threading import Lock
from typing import Any, Generic, NamedTuple, TypeVar

V = TypeVar("V")

CACHE_BYTES = 96 * 1024 * 1024


@dataclass(frozen=True, eq=False)
class Kind(Generic[V]):
    """A kind of value, with a rough idea of the bytes that one takes."""

    weigh: Callable[[V], int]


class _Kept(NamedTuple):
    value: Any
    version: Hashable
    weight: int


class Cache:
    """Any thread may use it. What was used longest ago makes room, whatever its kind."""

    def __init__(self) -> None:
        # The latest used is last. An append asks nine times, which a library's cache made costly.
        self._kept: OrderedDict[Hashable, _Kept] = OrderedDict()
        self._weight = 0
        self._lock = Lock()
        self._working: dict[Hashable, asyncio.Future[Any]] = {}

    def _find(self, kind: Kind[V], key: Hashable) -> _Kept | None:
        with self._lock:
            if kept := self._kept.get(place := (kind, key)):
                self._kept.move_to_end(place)
            return kept

    def get(self, kind: Kind[V], key: Hashable, version: Hashable = None) -> V | None:
        kept = self._find(kind, key)
        return kept.value if kept and kept.version == version else None

    def put(self, kind: Kind[V], key: Hashable, value: V, version: Hashable = None) -> V:
        """One version is kept for each key, so that older ones take no room."""
        kept = _Kept(value, version, min(kind.weigh(value), CACHE_BYTES // 4))
        with self._lock:
            old = self._kept.pop((kind, key), None)
            self._kept[kind, key] = kept
            self._weight += kept.weight - (old.weight if old else 0)
            while self._weight > CACHE_BYTES:
                self._weight -= self._kept.popitem(last=False)[1].weight
        return value

    def drop(self, kind: Kind[V], key: Hashable) -> None:
        with self._lock:
            if old := self._kept.pop((kind, key), None):
                self._weight -= old.weight

    async def shared(
        self,
        kind: Kind[V],
        key: Hashable,
        version: Hashable,
        work_out: Callable[[V | None], Awaitable[V]],
    ) -> V:
        """Works it out once for all who ask. It is given any other version, to start from."""
        kept, job = self._find(kind, key), (kind, key, version)
        if kept and kept.version == version:
            value: V = kept.value
            return value

        async def work() -> V:
            try:
                return self.put(kind, key, await work_out(kept.value if kept else None), version)
            finally:
                del self._working[job]

        if job not in self._working:
            # In nobody's turn, or all would wait behind the jobs of whoever happened to ask first.
            self._working[job] = asyncio.create_task(work(), context=Context())
        working: asyncio.Future[V] = self._working[job]
        return await asyncio.shield(working)
