"""A browser's one cookie, which stands for every token that it is signed in with."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from fastapi import Request, Response

from api.common.service import app_of
from infra.app.access import retries
from infra.app.access.browsers import Browsers
from infra.app.access.tokens import hashed, new_secret

_PREFIX = "delvebook_"
# The longest that browsers allow. It starts afresh with each page.
_SECONDS = 400 * 24 * 3600
_PROGRAMS = {"Edg": "Edge", "Firefox": "Firefox", "FxiOS": "Firefox", "Chrom": "Chrome"}
_PROGRAMS |= {"CriOS": "Chrome", "Safari": "Safari"}
_SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")


@dataclass(frozen=True)
class Browser:
    cookie: str = ""
    secret: str | None = None
    # Tokens' hashes.
    tokens: tuple[str, ...] = ()


async def browser_of(request: Request) -> Browser:
    # Forms prove where they came from. The API can't, so there a cookie only reads.
    if request.method != "GET" and "form_checked" not in request.scope:
        return Browser()
    if "browser" not in request.scope:
        browsers = app_of(request).tokens.browsers
        cookie = _PREFIX + await browsers.ledger_id()
        secret = request.cookies.get(cookie)
        tokens = await browsers.tokens_of(hashed(secret)) if secret else ()
        request.scope["browser"] = Browser(cookie, secret if tokens else None, tokens)
    browser: Browser = request.scope["browser"]
    return browser


def known_tokens(request: Request, browsers: Browsers) -> tuple[str, ...]:
    """Without asking the database. A browser not yet met gives its own hash in their place."""
    held = [hashed(value) for name, value in request.cookies.items() if name.startswith(_PREFIX)]
    return tuple(token for each in held for token in browsers.known(each)) or tuple(held)


async def keep(
    request: Request, response: Response, add: Collection[str] = (), drop: Collection[str] = ()
) -> Response:
    """Signs the browser in with some tokens and out of others, and keeps it so for longer."""
    browser = await browser_of(request)
    secret, browsers = browser.secret, app_of(request).tokens.browsers
    if set(browser.tokens).difference(drop).union(add) != set(browser.tokens):
        old, secret = hashed(secret or ""), new_secret()
        # A first sign-in that is sent again, as its reply was lost, is the same browser's.
        retry = retries.current.get()
        first = hashed(" ".join([retry.key, *add]) if retry else secret)
        if not await browsers.renew(old, hashed(secret), first, add, drop):
            response.delete_cookie(browser.cookie)
            return response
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
