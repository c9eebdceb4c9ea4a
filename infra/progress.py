"""How a long job says how far it is."""

from collections.abc import Callable

# What is done, and of how much.
Progress = Callable[[int, int | None], None]


def unreported(done: int, total: int | None) -> None: ...
