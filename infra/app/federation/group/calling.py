"""One request to a league's server, and what its answer means here."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, TypeVar
from urllib.parse import urlencode

from pydantic import BaseModel, Field

from domain import limits
from domain.refusal import Forbidden, Malformed, NotFound, Refusal
from domain.texts import withhold
from infra.app.access.admission import Access, outside_tie
from infra.app.access.application import Application
from infra.bounded_json import bounded
from infra.errors import Unavailable
from infra.outbound.caller import NoReply
from infra.proof.archive import MIB
from infra.store import subscriptions
from infra.store.subscriptions import INHERITED, Subscription

M = TypeVar("M", bound=BaseModel)

# The format of the subscription that holds a league's address and the campaign's credential.
FORMAT = "league"
_REPLY_BYTES = 4 * MIB
REPLY_VALUES = 100_000
# Its 401 is about the campaign's credential, and must not be taken for one about our own asker.
_KINDS: dict[int, type[Refusal]] = {403: Forbidden, 404: NotFound, 422: Malformed}


class _Problem(BaseModel):
    code: Annotated[str, Field(pattern="^[a-z_]{1,50}$")]
    detail: Annotated[str, Field(max_length=2 * limits.TEXT, pattern=r"^[^\x00]*$")]
    size: Annotated[int | None, Field(ge=0, le=limits.SEQ)] = None
    reason: Annotated[str | None, Field(max_length=limits.TEXT)] = None


def unreachable(why: str) -> Unavailable:
    return Unavailable("league_unreachable", f"The league's server is not answering. {why}")


def subscription_id(stream: str, league: str) -> str:
    return f"{stream}-{league}"


async def call(
    app: Application,
    to: Subscription,
    method: str,
    path: str,
    body: bytes = b"",
    *,
    query: Mapping[str, object] | None = None,
    key: str | None = None,
    most_bytes: int = _REPLY_BYTES,
    seconds: float | None = None,
) -> bytes:
    if to.inherited and method != "GET":
        raise unreachable(INHERITED)
    given = {name: value for name, value in (query or {}).items() if value is not None}
    url = f"{to.url}/api/v1{path}?{urlencode(given)}".removesuffix("?")
    headers = {"Authorization": f"Bearer {to.secret}"} if to.secret else {}
    headers |= {"Idempotency-Key": key} if key else {}
    try:
        reply = await app.caller.call(
            method, url, body, headers, most_bytes=most_bytes, seconds=seconds
        )
    except NoReply as error:
        raise unreachable(str(error)) from None
    if 200 <= reply.status < 300:
        return reply.body
    with suppress(Unavailable):
        if 400 <= reply.status < 500 and reply.status != 429:
            said = read(_Problem, reply.body)
            facts = said.model_dump(include={"size", "reason"}, exclude_none=True)
            raise _KINDS.get(reply.status, Refusal)(said.code, said.detail, **facts)
    raise unreachable(f"Its address gave the status {reply.status}.")


def read(model: type[M], body: bytes) -> M:
    """A reference in it would be shown as one of our own texts, and might then be sent back."""
    try:
        said = model.model_validate_json(bounded(body, REPLY_VALUES)).model_dump_json()
        return model.model_validate_json(withhold(said))
    # A refusal would blame our own asker for what the league said.
    except (ValueError, Refusal):
        raise unreachable("What its address gave is no answer of Delvebook's.") from None


def not_linked() -> NotFound:
    return NotFound("not_in_league", "This campaign is in no league on another server.")


def league_of(access: Access, *, even_if_left: bool = False) -> str:
    if (tie := outside_tie(access)) is None or (tie.until and not even_if_left):
        raise not_linked()
    return tie.league


async def subscription_of(app: Application, stream: str, league: str) -> Subscription:
    id = subscription_id(stream, league)
    if found := await asyncio.to_thread(subscriptions.find, app.ledger.database, id):
        return found
    raise Refusal(
        "league_not_linked",
        "This server does not call the league's. Its GM can paste a link from the organiser.",
    )
