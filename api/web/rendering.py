"""Templates. All that they are given passes through the viewer filter, as the API's replies do."""

import json
import secrets
from collections.abc import Callable, Hashable, MutableMapping
from datetime import date
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlencode

import segno
from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    pass_context,
)
from jinja2.runtime import Context, Macro
from markupsafe import Markup
from pydantic_core import from_json, to_json

from api.common import cookies, problems
from api.common.service import app_of
from api.games import GAMES
from api.web import assets, manual, wording
from api.web.browser import home_of
from domain.campaign.state import Campaign
from domain.dates import written
from domain.league.state import ANY_GAME
from domain.names import counted, listed
from domain.texts import REFERENCE, withhold
from infra.app import upkeep
from infra.app.access.admission import Access
from infra.app.federation.group import reading
from infra.cache import Cache, Kind
from projections.league.overview import MIXED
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
    # They are few, and a page asks for a dozen, so they are kept with no limit and no lock.
    cache_size=-1,
)


def _query(**params: object) -> str:
    return urlencode({name: value for name, value in params.items() if value not in (None, "")})


def _day(iso: str) -> str:
    return written(date.fromisoformat(iso[:10])).replace(" ", "\N{NO-BREAK SPACE}")


def _static(path: str) -> str:
    return f"{assets.prefix()}/{path}"


@cache
def _icon(name: str) -> Markup:
    drawing = Markup('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>')
    return drawing.format(_static("icons.svg"), name.lower())


_DRAWN: Kind[Markup] = Kind(lambda drawn: 1_000 + 2 * len(drawn))


@pass_context
def _kept(context: Context, macro: Macro, *arguments: object) -> Markup:
    """A macro that is imported without context draws the same from the same arguments.

    It is not for one with a form in it, as each form needs a key of its own.
    """
    kept: Cache = context["cache"]
    key = macro, to_json(arguments)
    return kept.get(_DRAWN, key) or kept.put(_DRAWN, key, Markup(macro(*arguments)))


_templates.globals |= {
    "new_key": lambda: secrets.token_hex(12),
    "query": _query,
    "counted": counted,
    "games": {id: game.rules.title for id, game in GAMES.items()},
    "league_games": {ANY_GAME: "any games"} | {id: g.rules.title for id, g in GAMES.items()},
    "mixed": MIXED,
    "credits": [game.rules.credit for game in GAMES.values() if game.rules.credit],
}
# A filter of a constant is worked out once, when its template is compiled.
_templates.filters |= {
    "static": _static,
    "icon": _icon,
    "kept": _kept,
    "json": json.dumps,
    "digest": lambda text: blake2b(str(text).encode(), digest_size=6).hexdigest(),
    "day": _day,
    "listed": listed,
    "marked": marked,
    "qr": lambda url: segno.make(url, error="m").svg_data_uri(scale=5, light="#fff"),
}


class Common(dict[str, Any]):
    """What a page has in common with other people's. It has been through the viewer filter."""


class _Drawings(NamedTuple):
    payload: str
    # The references in it.
    refs: str
    # By what their readers are shown for those.
    by_texts: dict[str, Common]


_DRAWINGS: Kind[_Drawings] = Kind(lambda drawings: 30 * len(drawings.payload))


async def in_common(
    access: Access, template: str, version: Hashable, context: Callable[[], object]
) -> Common:
    """The context, with the template as `drawn` from it, once for all who may read the same texts.

    `version` is all that the context depends on. The template is not told who is reading.
    """
    cache, key, viewer = access.ledger.cache, (template, access.state.id), access.viewer
    if (kept := cache.get(_DRAWINGS, key, version)) is None:
        payload = to_json(context()).decode()
        refs = json.dumps([*set(REFERENCE.findall(payload))])
        kept = cache.put(_DRAWINGS, key, _Drawings(payload, refs, {}), version)
    if (texts := await access.app.show(viewer, kept.refs)) not in kept.by_texts:
        shown = from_json(await access.app.show(viewer, kept.payload))
        drawn = _templates.get_template(template).make_module(shown)
        kept.by_texts[texts] = Common(shown, drawn=drawn)
    return kept.by_texts[texts]


async def render(
    request: Request,
    template: str,
    viewer: Viewer | None = None,
    status: int = 200,
    common: Common | None = None,
    **context: object,
) -> Response:
    payload = to_json(context).decode()
    shown = await app_of(request).show(viewer, payload) if viewer else withhold(payload)
    given = (common or {}) | from_json(shown)
    given |= {"cache": app_of(request).ledger.cache, "help_url": manual.HELP.get(template)}
    page = _templates.get_template(template).render(given)
    # By this a page tells our answers from those of a proxy or a hotel's Wi-Fi.
    response = HTMLResponse(page, status, {"Delvebook-Page": template})
    if status == 200 and request.method == "GET" and "hx-request" not in request.headers:
        await cookies.keep(request, response)
    return response


async def inside(
    request: Request,
    access: Access,
    template: str,
    viewer: Viewer | None = None,
    common: Common | None = None,
    **context: object,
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
        "in_backups": upkeep.kept_in_backups(access.app),
    }
    return await render(
        request,
        template,
        viewer or access.viewer,
        200,
        common,
        stream=stream,
        me=access.by,
        **context,
    )


async def respond_to_error(request: Request, error: Exception) -> Response:
    """A browser gets a page, a form gets a line to put beside its field, a program gets JSON."""
    is_form = "hx-request" in request.headers
    wants_page = is_form or "text/html" in request.headers.get("accept", "")
    if request.url.path.startswith("/api/") or not wants_page:
        return await problems.respond(request, error)
    problem, headers = problems.describe(error)
    shown = json.loads(await problems.shown(request, problem))
    faults = shown.get("errors") if is_form else None
    shown["detail"] = wording.plainly(shown["code"], (faults[0] if faults else shown)["detail"])
    template = "refusal.html" if is_form else "error.html"
    here = f"{request.url.path}?{request.url.query}".rstrip("?") if request.method == "GET" else ""
    response = await render(request, template, None, problem.status, problem=shown, here=here)
    response.headers.update(headers)
    return response
