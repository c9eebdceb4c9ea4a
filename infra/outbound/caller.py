"""One call to another server. No error repeats its address, which may hold a secret."""

import asyncio
import socket
import ssl
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from dataclasses import dataclass
from functools import cache, partial
from ipaddress import ip_address

import httpx

from domain.refusal import Malformed, Refusal
from infra.outbound.addresses import Address, Network, may_call

URL = httpx.URL

CALL_SECONDS = 10
# Discord answers with the whole message, at up to six bytes for each character.
REPLY_BYTES = 32 * 1024
_CONNECT_SECONDS = 4

# A look-up cannot be cancelled, so slow ones must not take threads from anything else.
_look_ups = ThreadPoolExecutor(32, "look-up")


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Mapping[str, str]
    # No more of it than was asked for.
    body: bytes


class NoReply(Exception):
    """Its message says why, for whoever gave the address."""


def parsed(url: str) -> httpx.URL:
    with suppress(httpx.InvalidURL, UnicodeError):
        found = httpx.URL(url)
        plain = found.host and not found.userinfo and 0 < (found.port or 1) < 65536
        if found.scheme in ("http", "https") and plain and not any(map(str.isspace, url)):
            return found
    message = "That is not a web address. It starts with https:// and has no password in it."
    raise Malformed("bad_address", message, field="url")


@cache
def _trust() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _network() -> httpx.AsyncBaseTransport:
    """Unlike a client, a transport knows no proxies, cookies or redirects, and logs no address."""
    return httpx.AsyncHTTPTransport(verify=_trust())


async def _look_up(host: str) -> list[Address]:
    with suppress(ValueError):
        return [ip_address(host)]
    asking = partial(socket.getaddrinfo, host, None, type=socket.SOCK_STREAM)
    try:
        async with asyncio.timeout(CALL_SECONDS):
            found = await asyncio.get_running_loop().run_in_executor(_look_ups, asking)
    except (OSError, UnicodeError):
        raise Malformed(
            "unknown_address", "No server of that name was found.", field="url"
        ) from None
    return list(dict.fromkeys(ip_address(each[4][0]) for each in found))


@dataclass(frozen=True)
class Caller:
    # The networks that the host lets it call although they are not public.
    allowed: Sequence[Network] = ()
    transport: Callable[[], httpx.AsyncBaseTransport] = _network

    async def resolve(self, url: str) -> list[Address]:
        """Where `url` may be reached just now. It refuses if that is nowhere."""
        found = await _look_up(parsed(url).raw_host.decode())
        if not (callable := [address for address in found if may_call(address, self.allowed)]):
            raise Malformed(
                "address_not_public",
                "That address is not on the public internet. The host can allow its network "
                "with the setting DELVEBOOK_OUTBOUND_ALLOW.",
                field="url",
            )
        return callable

    async def post(
        self, url: str, body: bytes, headers: Mapping[str, str], seconds: float | None = None
    ) -> Reply:
        return await self.call("POST", url, body, headers, seconds=seconds)

    async def call(
        self,
        method: str,
        url: str,
        body: bytes,
        headers: Mapping[str, str],
        *,
        most_bytes: int = REPLY_BYTES,
        seconds: float | None = None,
    ) -> Reply:
        """Connects to the very address that was checked, and follows no redirect."""
        seconds = seconds or CALL_SECONDS
        try:
            async with asyncio.timeout(seconds):
                for address in await self.resolve(url):
                    request = _request(method, parsed(url), address, body, headers)
                    with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                        return await self._send(request, most_bytes)
        except Refusal as refusal:
            raise NoReply(refusal.message) from None
        except TimeoutError:
            raise NoReply(f"It did not answer within {seconds} seconds.") from None
        except (httpx.HTTPError, OSError):
            raise NoReply("It hung up without a proper answer.") from None
        raise NoReply("It could not be reached, or its certificate is not valid.")

    async def _send(self, request: httpx.Request, most_bytes: int) -> Reply:
        async with (
            self.transport() as transport,
            aclosing(await transport.handle_async_request(request)) as response,
        ):
            read = bytearray()
            async for piece in response.aiter_raw():
                read += piece
                if len(read) >= most_bytes:
                    break
            return Reply(response.status_code, response.headers, bytes(read[:most_bytes]))


def _request(
    method: str, url: httpx.URL, address: Address, body: bytes, headers: Mapping[str, str]
) -> httpx.Request:
    return httpx.Request(
        method,
        url.copy_with(host=str(address)),
        content=body,
        headers={"Host": url.netloc.decode(), "User-Agent": "Delvebook", **headers},
        extensions={
            "sni_hostname": url.raw_host.decode(),
            "timeout": {"connect": _CONNECT_SECONDS},
        },
    )
