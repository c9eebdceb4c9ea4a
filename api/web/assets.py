"""Static files, under a prefix that changes whenever one of them does."""

import mimetypes
from functools import cache
from hashlib import sha256
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from api.games import GAMES
from api.web import manual

_FOR_EVER = "public, max-age=31536000, immutable"

# The system's own table may call a script plain text, which a browser then refuses to run.
for _ending, _type in {
    ".js": "text/javascript",
    ".css": "text/css",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}.items():
    mimetypes.add_type(_type, _ending)


class _Files(StaticFiles):
    def __init__(self, folder: Path, cache_control: str) -> None:
        super().__init__(directory=folder)
        self._cache_control = cache_control

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = self._cache_control
        return response


def _folders() -> dict[str, Path]:
    """By their paths below the prefix. The shared one is last, as it would match any."""
    games = {f"/{id}": game.folder / "static" for id, game in GAMES.items()}
    every = games | {"/images": manual.FOLDER / "images", "": Path(__file__).parent / "static"}
    return {path: folder for path, folder in every.items() if folder.is_dir()}


@cache
def prefix() -> str:
    """One version for all, as scripts import each other by relative path."""
    digest = sha256()
    for path, folder in _folders().items():
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            name = f"{path}/{file.relative_to(folder).as_posix()}"
            digest.update(name.encode() + sha256(file.read_bytes()).digest())
    return f"/static/{digest.hexdigest()[:12]}"


def install(site: FastAPI) -> None:
    """Without its version a file is still served, but is checked again at each use."""
    for root, cache_control in ((prefix(), _FOR_EVER), ("/static", "no-cache")):
        for path, folder in _folders().items():
            site.mount(root + path, _Files(folder, cache_control))
