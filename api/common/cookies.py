"""A browser's one cookie, which stands for every token that it is signed in with."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from fastapi import Request, Response

from api.common.service import app_of
from infra.app.browsers import Browsers
from infra.app.tokens import hashed, new_secret

_PREFIX = "delvebook_"
# The longest that browsers allow. It starts afresh with each page.
_SECONDS = 400 * 24 * 3600
# The first release kept a cookie for each seat, and one for the host.
_FIRST_RELEASE = re.compile(r"host|seat_[0-9a-f]{16}")
_PROGRAMS = {"Edg": "Edge", "Firefox": "Firefox", "FxiOS": "Firefox", "Chrom": "Chrome"}
_PROGRAMS |= {"CriOS": "Chrome", "Safari": "Safari"}
_SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")


@dataclass(frozen=True)
class Browser:
    cookie: str = ""
    secret: str | None = None
    # Tokens' hashes.
    tokens: tuple[str, ...] = ()
    # Those that came in the first release's cookies, by cookie. They may be another server's.
    loose: dict[str, str] = field(default_factory=dict)


async def browser_of(request: Request) -> Browser:
    # Forms prove where they came from. The API can't, so there a cookie only reads.
    if request.method != "GET" and "form_checked" not in request.scope:
        return Browser()
    browsers = app_of(request).tokens.browsers
    cookie = _PREFIX + await browsers.ledger_id()
    secret = request.cookies.get(cookie)
    tokens = await browsers.tokens_of(hashed(secret)) if secret else ()
    loose = {n: hashed(t) for n, t in request.cookies.items() if _FIRST_RELEASE.fullmatch(n)}
    return Browser(cookie, secret if tokens else None, tokens, loose)


def known_tokens(request: Request, browsers: Browsers) -> tuple[str, ...]:
    """Without asking the database. A browser not yet met gives its own hash in their place."""
    held = [hashed(value) for name, value in request.cookies.items() if name.startswith(_PREFIX)]
    return tuple(token for each in held for token in browsers.known(each)) or tuple(held)


async def keep(
    request: Request, response: Response, add: Iterable[str] = (), drop: Iterable[str] = ()
) -> Response:
    """Signs the browser in with some tokens and out of others, and keeps it so for longer."""
    browser, tokens = await browser_of(request), app_of(request).tokens
    held = set(browser.tokens)
    for name, hash in browser.loose.items():
        if await tokens.grant(hash) or await tokens.is_host(hash):
            held.add(hash)
            response.delete_cookie(name)
    held, secret = held - set(drop) | set(add), browser.secret
    if held != set(browser.tokens):
        old, secret = secret and hashed(secret), new_secret()
        await tokens.browsers.renew(old, hashed(secret), held)
    if secret:
        origin = request.headers.get("origin", "")
        secure = request.url.scheme == "https" or origin.startswith("https:")
        response.set_cookie(
            browser.cookie, secret, _SECONDS, httponly=True, samesite="lax", secure=secure
        )
    return response


@lru_cache(1_000)
def device_name(user_agent: str) -> str | None:
    """Enough to tell one's own devices apart, such as "Safari on iPhone"."""
    program = next((name for mark, name in _PROGRAMS.items() if mark in user_agent), None)
    system = next((name for name in _SYSTEMS if name in user_agent), None)
    return f"{program} on {system}" if program and system else program
