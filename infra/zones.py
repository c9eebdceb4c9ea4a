"""Time zones. The rules never consult them: an entry holds the offset that it was given."""

from datetime import UTC, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError


@cache
def zone_names() -> frozenset[str]:
    """Those of the `tzdata` package, and so not `localtime` or any other of this machine's own."""
    return frozenset(files("tzdata").joinpath("zones").read_text("ascii").split())


def zone_called(name: str | None) -> tzinfo:
    try:
        return ZoneInfo(name) if name else UTC
    # Format 1 took names that only some machines have.
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return UTC
