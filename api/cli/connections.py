"""The server's connections: how many it may hold, and for how long one may go unread."""

import asyncio
import sys
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from api.common import limits
from api.common.turns import ARRIVED

# macOS refuses more than this, whatever its hard limit says.
OPEN_FILES = 10_240


def allow_many() -> None:
    """Most systems start a process with room for 1,024 open files or fewer, and let it ask."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


class _HeadersHeld:
    """A transport on which a reply's headers wait for its body, so both leave in one packet."""

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport, self._loop, self._held = transport, loop, b""
        self.is_closing = transport.is_closing

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if not self._held and data[:7] == b"HTTP/1.":
            self._held = data
            # A feed's body may be long in coming.
            self._loop.call_soon(self._release)
        else:
            held, self._held = self._held, b""
            self._transport.write(held + data)

    def _release(self) -> None:
        if self._held and not self.is_closing():
            self.write(b"")

    def close(self) -> None:
        self._release()
        self._transport.close()


class Connection(HttpToolsProtocol):
    """It hangs up on a reader who has stopped. Uvicorn's own would wait for ever."""

    _hanging_up: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.transport = cast(asyncio.Transport, _HeadersHeld(transport, self.loop))
        # So that writing pauses for any byte that is left unsent, even a reply's last.
        transport.set_write_buffer_limits(0)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._wait()

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self.scope[ARRIVED] = True  # type: ignore[literal-required]

    def pause_writing(self) -> None:
        super().pause_writing()
        self._hanging_up = self.loop.call_later(limits.READ_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._wait()

    def _wait(self) -> None:
        if self._hanging_up:
            self._hanging_up.cancel()
