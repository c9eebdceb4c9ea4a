"""Checkpoints as copied from a chat, which adds names and fences, and may lose line ends."""

import re

# The same as in api/web/static/pasted.js.
_NOTE = re.compile(
    r"(delvebook/[0-9a-f]+)[\s>]+(\d+)[\s>]+([A-Za-z0-9+/]{43}=)"
    r"[\s>]+[—–-]+\s+\1[\s>]+([A-Za-z0-9+/]{91}=)"
)


def notes_in(text: str) -> list[str]:
    """Each as it was signed. Nothing is trusted for being found here."""
    found = _NOTE.findall(text)
    return [
        f"{name}\n{size}\n{root}\n\n— {name} {signature}\n" for name, size, root, signature in found
    ]
