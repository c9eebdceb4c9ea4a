"""The one filter through which prose leaves."""

import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import takewhile

from domain import texts
from domain.refusal import TooLarge
from domain.texts import WITHHELD, SaltedText
from infra.cache import Cache, Kind
from infra.ledger.threads import for_play
from infra.store import texts as stored
from infra.store.database import Database, pages
from projections.viewer import Viewer

# A short entry can stand for long texts, so a reply is weighed as they are put in.
REPLY_TEXT_BYTES = 16 * 1024 * 1024
_TEXTS: Kind[str] = Kind(lambda text: 4 * len(text) + 600)
# A sentence that ends with a quoted text needs no stop of its own if the text has one.
_QUOTED = re.compile(rf"({texts.REFERENCE.pattern})(”\.|)")


def in_json(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]


class TextFilter:
    """Views, sentences and errors hold references only. Prose gets out through a `Viewer`."""

    def __init__(self, database: Database, cache: Cache) -> None:
        self._database = database
        self._cache = cache

    def remember(self, stream: str, written: Sequence[SaltedText]) -> None:
        for text in written:
            self._cache.put(_TEXTS, (stream, text.ref), text.text)

    async def show(
        self,
        viewer: Viewer,
        payload: str,
        escape: Callable[[str], str] = in_json,
        *,
        whole: bool = False,
    ) -> str:
        """Swaps each reference for its text, escaped for where it stands, or for why it is not.

        Texts past `REPLY_TEXT_BYTES` are withheld, as a stored write must get its reply and an
        entry must stay readable. What is of no use unless `whole` is refused instead.
        """
        if not texts.may_refer(payload):
            return payload
        if viewer.state.later_names:
            payload = texts.REFERENCE.sub(lambda match: viewer.state.text_for(match[0]), payload)
        parts = _QUOTED.split(payload)
        stream, uses = viewer.state.id, Counter(refs := parts[1::3])
        shown: dict[str, str] = {}
        missing, room = [], REPLY_TEXT_BYTES

        def put(ref: str, text: str) -> None:
            nonlocal room
            escaped = escape(text)
            if (room := room - uses[ref] * len(escaped.encode())) >= 0:
                shown[ref] = escaped
            elif whole:
                message = "That is more text than one reply can hold. Ask for less at a time."
                raise TooLarge("reply_too_large", message, limit=REPLY_TEXT_BYTES)

        for ref in uses:
            text = (
                viewer.hidden(ref)
                or viewer.unsaved.get(ref)
                or self._cache.get(_TEXTS, (stream, ref))
            )
            if text:
                put(ref, text)
            else:
                missing.append(ref)
        for page in takewhile(lambda _: room >= 0, pages(missing)):
            found: list[SaltedText] = await for_play(
                list, stored.find(self._database, stream, page)
            )
            self.remember(stream, found)
            for each in found:
                put(each.ref, each.text)
        parts[1::3] = said = [shown.get(ref) or escape(WITHHELD) for ref in refs]
        parts[2::3] = (
            "”" if end and text.endswith((".", "!", "?", "…")) else end
            for text, end in zip(said, parts[2::3], strict=True)
        )
        return "".join(parts)
