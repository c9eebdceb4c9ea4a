"""Catches a clock that has jumped far ahead, as time never goes back along a log."""

from datetime import UTC, datetime

from domain.dates import written
from infra.errors import Unavailable
from infra.ledger.threads import for_play
from infra.store import settings
from infra.store.database import Database

# A server notes the time each hour, so only one that was off for this long is asked in vain.
FAR_AHEAD_DAYS = 60


def trouble(noted: str | None) -> str | None:
    """What is wrong, given the time that a server last noted."""
    now = datetime.now(UTC)
    if not noted or (now - (then := datetime.fromisoformat(noted))).days < FAR_AHEAD_DAYS:
        return None
    return (
        f"The server's clock says {written(now.date())}, and it last ran on "
        f"{written(then.date())}. Nothing is recorded until the host sets the clock right, or "
        "confirms the date on the first page or with `delvebook trust-clock`."
    )


class ClockWatch:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._noted = settings.get(database, settings.LAST_RAN)

    async def trouble(self) -> str | None:
        if not trouble(self._noted):
            return None
        # The host may have confirmed it through another process.
        self._noted = await for_play(settings.get, self._database, settings.LAST_RAN)
        return trouble(self._noted)

    async def check(self) -> None:
        if found := await self.trouble():
            raise Unavailable("clock_ahead", found)

    def note(self, *, trusted: bool = False) -> None:
        """It never goes back unasked, or a clock that is put right would seem to have jumped."""
        with self._database.write() as transaction:
            noted, now = settings.get(transaction, settings.LAST_RAN), datetime.now(UTC).isoformat()
            if trusted or (not trouble(noted) and now > (noted or "")):
                settings.put(transaction, settings.LAST_RAN, noted := now)
        self._noted = noted
