"""A story's characters, kept so that play need not look through all who stayed at home."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from domain import names


class Register:
    """Who is called what, and who is at the table. Stories share one until that changes."""

    def __init__(self, characters: Mapping[str, Any]) -> None:
        # A copy, as a `Cast` that held itself would wait for the collector.
        self._characters = dict(characters)

    @cached_property
    def names(self) -> Mapping[str, str]:
        return {id: character.name for id, character in self._characters.items()}

    @cached_property
    def by_name(self) -> Mapping[str, str]:
        return {names.folded(name): id for id, name in reversed(dict(self.names).items())}

    @cached_property
    def here(self) -> Sequence[str]:
        return [id for id, c in self._characters.items() if not c.dead and not c.absent]


class Cast(dict[str, Any]):
    """Never changed once made. Any other mapping will do in its place, only more slowly."""

    __slots__ = ("_register",)

    def __init__(self, characters: Mapping[str, Any], changed: Sequence[Any] = ()) -> None:
        super().__init__(characters)
        self._register: Register | None = getattr(characters, "_register", None)
        for now in changed:
            was, self[now.id] = self.get(now.id), now
            if not was or (was.name, was.absent, was.dead) != (now.name, now.absent, now.dead):
                self._register = None


def register_of(characters: Mapping[str, Any]) -> Register:
    if not isinstance(characters, Cast):
        return Register(characters)
    characters._register = characters._register or Register(characters)
    return characters._register
