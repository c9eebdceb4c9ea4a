"""The server's connections: how many it may hold, and for how long one may go unread."""

import asyncio
import sys

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from api.common import limits
from api.common.turns import ARRIVED

# macOS refuses more than this, whatever its hard limit says.
OPEN_FILES = 10_240
# Room for a reply's headers, so that they wait for its body and both leave in one packet.
_BUFFERED = 1024


def allow_many() -> None:
    """Most systems start a process with room for 1,024 open files or fewer, and let it ask."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


class Connection(HttpToolsProtocol):
    """It hangs up on a reader who has stopped. Uvicorn's own would wait for ever."""

    _hanging_up: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        transport.set_write_buffer_limits(_BUFFERED)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._wait()

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self.scope[ARRIVED] = True  # type: ignore[literal-required]

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self.transport.is_closing():
            self._hang_up_later()

    def timeout_keep_alive_handler(self) -> None:
        """Closing waits for the last bytes to be read."""
        super().timeout_keep_alive_handler()
        self._hang_up_later()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._hang_up_later()

    def resume_writing(self) -> None:
        super().resume_writing()
        if not self.transport.is_closing():
            self._wait()

    def _hang_up_later(self) -> None:
        self._wait()
        self._hanging_up = self.loop.call_later(limits.READ_SECONDS, self.transport.abort)

    def _wait(self) -> None:
        if self._hanging_up:
            self._hanging_up.cancel()
