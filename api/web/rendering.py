"""Templates. All that they are given passes through the viewer filter, as the API's replies do."""

import json
import secrets
from collections.abc import MutableMapping
from datetime import date
from hashlib import blake2b
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import segno
from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from pydantic_core import from_json, to_json

from api.common import cookies, problems
from api.common.service import app_of
from api.games import GAMES
from api.web import assets, wording
from api.web.browser import home_of
from domain.campaign.state import Campaign
from domain.names import counted, listed
from domain.texts import withhold
from infra.app.access.admission import Access
from infra.app.federation.group import reading
from projections.log.search import marked
from projections.viewer import Viewer

HERE = Path(__file__).parent

_OF_EVERY_DICT = frozenset(dir(dict))


class _Templates(Environment):
    """It gives what Jinja's own gives, without two costs that were a quarter of drawing a page."""

    def getattr(self, obj: Any, attribute: str) -> Any:
        # Templates are given JSON, on which each `a.b` would raise before it tried the key.
        if type(obj) is dict and attribute in obj and attribute not in _OF_EVERY_DICT:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Each `import` in a template goes through them, which is slow with a ChainMap.
        return {**self.globals, **(d or {})}


_templates = _Templates(
    loader=ChoiceLoader(
        [
            FileSystemLoader(HERE / "templates"),
            PrefixLoader(
                {id: FileSystemLoader(game.folder / "templates") for id, game in GAMES.items()}
            ),
        ]
    ),
    autoescape=True,
    undefined=StrictUndefined,
    lstrip_blocks=True,
    auto_reload=False,
)


def _query(**params: object) -> str:
    return urlencode({name: value for name, value in params.items() if value not in (None, "")})


def _day(iso: str) -> str:
    day = date.fromisoformat(iso[:10])
    return f"{day.day}\N{NO-BREAK SPACE}{day:%b}\N{NO-BREAK SPACE}{day.year}"


_templates.globals |= {
    "new_key": lambda: secrets.token_hex(12),
    "query": _query,
    "static": assets.prefix(),
    "counted": counted,
    "games": {id: game.rules.title for id, game in GAMES.items()},
    "credits": [game.rules.credit for game in GAMES.values()],
}
_templates.filters |= {
    "json": json.dumps,
    "digest": lambda text: blake2b(str(text).encode(), digest_size=6).hexdigest(),
    "day": _day,
    "listed": listed,
    "marked": marked,
    "qr": lambda url: segno.make(url, error="m").svg_data_uri(scale=5, light="#fff"),
}


async def render(
    request: Request,
    template: str,
    viewer: Viewer | None = None,
    status: int = 200,
    **context: object,
) -> Response:
    payload = to_json(context).decode()
    shown = await app_of(request).show(viewer, payload) if viewer else withhold(payload)
    here = f"{request.url.path}?{request.url.query}".rstrip("?")
    page = _templates.get_template(template).render(from_json(shown), here=here)
    # By this a page tells our answers from those of a proxy or a hotel's Wi-Fi.
    response = HTMLResponse(page, status, {"Delvebook-Page": template})
    if status == 200 and request.method == "GET" and "hx-request" not in request.headers:
        await cookies.keep(request, response)
    return response


async def inside(
    request: Request, access: Access, template: str, viewer: Viewer | None = None, **context: object
) -> Response:
    """A page of a campaign or a league, for somebody who has been let in."""
    state = access.state
    tie = state.league if isinstance(state, Campaign) else None
    stream = {
        "id": state.id,
        "name": state.name,
        "seq": state.seq,
        "archived": state.archived,
        "game": state.game,
        "url": home_of(access),
        "league": tie.league if tie else None,
        "link": await reading.link_of(access),
        "copy": access.head.copy,
        "uploads": access.grant.league is not None,
        "me": state.names.get(access.by.member or 0) if access.at_home is None else None,
        "guest": access.at_home is not None,
        "is_league": not isinstance(state, Campaign),
    }
    return await render(
        request, template, viewer or access.viewer, 200, stream=stream, me=access.by, **context
    )


async def respond_to_error(request: Request, error: Exception) -> Response:
    """A browser gets a page, a form gets a line to put beside its field, a program gets JSON."""
    is_form = "hx-request" in request.headers
    wants_page = is_form or "text/html" in request.headers.get("accept", "")
    if request.url.path.startswith("/api/") or not wants_page:
        return await problems.respond(request, error)
    problem, headers = problems.describe(error)
    shown = json.loads(await problems.shown(request, problem))
    faults = shown.get("errors")
    shown["detail"] = (
        wording.of_field(faults[0]["detail"])
        if faults
        else wording.plainly(shown["code"], shown["detail"])
    )
    template = "refusal.html" if is_form else "error.html"
    response = await render(request, template, None, problem.status, problem=shown)
    response.headers.update(headers)
    return response
