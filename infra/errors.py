"""Failures that are nobody's refusal."""


class Unavailable(Exception):
    """The ledger cannot take this now. Trying again later is safe, with an idempotency key."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class Conflict(Exception):
    """Somebody else wrote first, and nothing of this was stored."""


class SetupError(Exception):
    """The ledger cannot be opened as asked. The message says what to do."""
