"""Hands a command or an event to the function that takes its type."""

from collections.abc import Callable
from functools import reduce
from inspect import get_annotations
from operator import or_
from typing import Any, Generic, TypeVar

C = TypeVar("C")
R = TypeVar("R")
Taken = TypeVar("Taken", contravariant=True)
More = TypeVar("More")


class Cases(Generic[C, Taken, R]):
    """Functions of two arguments, called as one. The second's annotation says which is for what.

    `Taken` grows with each `|`. So where it is declared as a union, mypy finds a missing case.
    """

    def __init__(self, *functions: Callable[[C, Taken], R]) -> None:
        self._taken = {each: [*get_annotations(each).values()][1] for each in functions}
        # The union of all that they take.
        self.types = reduce(or_, self._taken.values())
        # Trying a union costs as much as trying each class in it, so that is done once for a type.
        self._found: dict[type, Callable[[C, Any], R]] = {}

    def __or__(self, function: Callable[[C, More], R]) -> "Cases[C, Taken | More, R]":
        return Cases[C, Any, R](*self._taken, function)

    def __call__(self, context: C, message: object, /) -> R:
        function = self._found.get(type(message)) or self._find(type(message))
        return function(context, message)

    def _find(self, kind: type) -> Callable[[C, Any], R]:
        found = [each for each, types in self._taken.items() if issubclass(kind, types)]
        assert len(found) == 1, f"{len(found)} cases take {kind.__name__}."
        return self._found.setdefault(kind, found[0])
