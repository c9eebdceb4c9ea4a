"""The one filter through which prose leaves."""

import asyncio
import json
from collections.abc import Callable, Sequence

from cachetools import LRUCache

from domain import texts
from domain.texts import WITHHELD, SaltedText
from infra.store import texts as stored
from infra.store.database import Database
from projections.viewer import Viewer

_CACHED_CHARACTERS = 8_000_000


def in_json(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]


class TextFilter:
    """Views, sentences and errors hold references only. Prose gets out through a `Viewer`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache: LRUCache[tuple[str, str], str] = LRUCache(
            _CACHED_CHARACTERS, getsizeof=lambda text: len(text) + 400
        )

    def remember(self, stream: str, written: Sequence[SaltedText]) -> None:
        for text in written:
            self._cache[stream, text.ref] = text.text

    async def show(
        self, viewer: Viewer, payload: str, escape: Callable[[str], str] = in_json
    ) -> str:
        """Swaps each reference for its text, escaped for where it stands, or for why it is not."""
        stream, shown, missing = viewer.state.id, {}, []
        for ref in set(texts.REFERENCE.findall(payload)):
            text = viewer.hidden(ref) or viewer.unsaved.get(ref) or self._cache.get((stream, ref))
            if text:
                shown[ref] = escape(text)
            else:
                missing.append(ref)
        if missing:
            found = await asyncio.to_thread(
                lambda: list(stored.find(self._database, stream, missing))
            )
            self.remember(stream, found)
            shown |= {text.ref: escape(text.text) for text in found}
        return texts.REFERENCE.sub(lambda match: shown.get(match[0]) or escape(WITHHELD), payload)
