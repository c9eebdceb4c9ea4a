"""The manual, read from the same Markdown files as in the repository."""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

# A wheel has `docs` inside this package.
_PACKED = Path(__file__).parent / "docs"
FOLDER = _PACKED if _PACKED.is_dir() else Path(__file__).parents[2] / "docs"

GUIDES = ("guides/online", "guides/season", "guides/night")

_SCREENS = {
    "": ("home", "signin", "error"),
    "/guides/season#plan-the-season": ("league/desk", "league/desk/entrants"),
    "/guides/season#gather-the-people": ("league/wall", "league/cards", "league/roster"),
    "/guides/season#run-a-night": ("league/tonight",),
    "/guides/season#crown-a-champion": ("league/questions",),
    "/guides/night#open-a-table": ("join",),
    "/guides/night#sit-down": ("start", "here", "card_shown"),
    "/guides/night#play": ("table",),
    "/guides/night#play-on-paper": ("report",),
    "/guides/night#see-where-you-stand": ("league/standings", "league/passport", "league/row"),
    "/guides/night#put-a-mistake-right": ("entry", "correct"),
    "/pages#getting-in": ("people",),
    "/pages#looking-back": ("replay",),
    "/chronicle": ("chronicle", "sessions", "search", "character"),
    "/audit": ("audit", "statement", "history"),
    "/import": ("import",),
    "/integrations": ("webhooks",),
    "/journeys": ("league/journeys",),
    "/outside-groups": ("league/linked",),
}
# Where each screen's Help leads, by its template.
HELP = {f"{screen}.html": f"/help{to}" for to, screens in _SCREENS.items() for screen in screens}


@dataclass(frozen=True)
class Page:
    name: str
    title: str
    opening: str
    html: str


@cache
def names() -> list[str]:
    return sorted(p.relative_to(FOLDER).with_suffix("").as_posix() for p in FOLDER.rglob("*.md"))


def title(name: str) -> str:
    with (FOLDER / f"{name}.md").open(encoding="utf-8") as file:
        return file.readline().removeprefix("# ").strip()


@cache
def page(name: str, static: str) -> Page:
    """Its links lead to this server's copy, and its pictures are below the prefix `static`."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse((FOLDER / f"{name}.md").read_text("utf-8"))

    def move(token: Token, attribute: str, to: Callable[[str], str]) -> None:
        url = urlsplit(str(token.attrs[attribute]))
        if url.path and not url.scheme:
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), url.path))
            token.attrs[attribute] = url._replace(path=to(path)).geturl()

    for token, after in pairwise(tokens):
        if token.type == "heading_open":
            # As on GitHub, so that one link works in both.
            token.attrs["id"] = re.sub(r"[^\w -]", "", _words(after).lower()).replace(" ", "-")
        elif token.type in ("fence", "table_open"):
            # It may scroll sideways, which a keyboard must be able to do.
            token.attrs["tabindex"] = 0
        elif token.type in ("th_open", "td_open") and token.attrs.pop("style", ""):
            token.attrs["class"] = "figure"
        for part in token.children or ():
            if part.type == "link_open":
                move(part, "href", lambda path: f"/help/{path.removesuffix('.md')}")
            elif part.type == "image":
                move(part, "src", lambda path: f"{static}/{path}")
    heading, opening, *_ = (_words(token) for token in tokens if token.type == "inline")
    return Page(name, heading, opening, markdown.renderer.render(tokens, markdown.options, {}))


def _words(inline: Token) -> str:
    return "".join(" " if p.type == "softbreak" else p.content for p in inline.children or ())
