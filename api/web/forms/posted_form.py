"""A form as it was posted, in which a field's name is its path: `c/gm/dice`."""

from collections import defaultdict
from functools import cached_property
from typing import Any

from starlette.datastructures import FormData

from infra.bounded_json import DEPTH


class PostedForm(FormData):
    """Indexed, as searching all its fields for each one would let a large form stop the server."""

    @cached_property
    def _tree(self) -> dict[str, Any]:
        root: dict[str, Any] = {}
        for name in self:
            level = root
            for part in name.split("/", DEPTH):
                level = level.setdefault(part, {})
        return root

    @cached_property
    def _values(self) -> dict[str, list[Any]]:
        values = defaultdict(list)
        for name, value in self.multi_items():
            values[name].append(value)
        return values

    def members(self, name: str) -> list[str]:
        """The names one level below `name`, in the form's order."""
        level = self._tree
        for part in name.split("/"):
            level = level.get(part, {})
        return list(level)

    def getlist(self, key: str) -> list[Any]:
        return list(self._values.get(key, ()))
