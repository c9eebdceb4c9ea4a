"""`dataclasses.replace`, without running `__init__` again.

State is frozen dataclasses that check nothing when made, so a copy of the fields is enough. It is
several times faster, and folding a log is mostly this.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    # So that mypy goes on checking each call's fields.
    from dataclasses import replace as replace
else:

    def replace(state, /, **changes):
        copy = object.__new__(type(state))
        object.__setattr__(copy, "__dict__", state.__dict__ | changes)
        return copy
