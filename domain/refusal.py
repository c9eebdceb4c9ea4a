"""Why a request was not recorded."""

from typing import Self

from pydantic import JsonValue


class Refusal(Exception):
    """The rules say no. `code` is stable and names the rule; `facts` are for programs."""

    def __init__(self, code: str, message: str, /, **facts: JsonValue) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.facts = facts

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.code, self.message), vars(self)


class Malformed(Refusal):
    """The request makes no sense, whatever the state of play."""


class Unauthenticated(Refusal):
    """The sender has no valid token."""


class Forbidden(Refusal):
    """The sender is known, but this is not theirs to do."""


class NotFound(Refusal):
    """What was asked for does not exist, or is not the asker's to know of."""

    @classmethod
    def of(cls, refusal: Refusal) -> Self:
        """The same lack, met by a read instead of by a command."""
        return cls(refusal.code, refusal.message, **refusal.facts)


class TooLarge(Refusal):
    """The request is past a stated limit on size."""
