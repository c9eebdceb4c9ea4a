"""Logs: a JSON object on each line. They name routes, never URLs, so no secret gets in."""

import json
import logging
from collections.abc import Iterator
from datetime import UTC, datetime
from traceback import extract_tb

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "color_message"}

log = logging.getLogger("delvebook")


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **{name: value for name, value in vars(record).items() if name not in _STANDARD},
        }
        if record.exc_info:
            line["error"] = list(_causes(record.exc_info[1]))
        return json.dumps(line, default=str)


def _causes(error: BaseException | None) -> Iterator[dict[str, object]]:
    """What was raised and where, but not its message, which may quote a row or a request."""
    seen = set()
    while error and id(error) not in seen:
        seen.add(id(error))
        frames = [f"{f.filename}:{f.lineno} {f.name}" for f in extract_tb(error.__traceback__)]
        yield {"type": type(error).__qualname__, "frames": frames}
        inner = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else None
        error = inner or error.__cause__ or error.__context__


def configure(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Json())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    log.setLevel(level.upper())
