"""The webhooks of a campaign or a league."""

from types import NoneType

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from api.common.auth import Keeper, Member, once
from api.common.inputs import NewWebhook, Posts
from api.http.keys import Key
from api.http.replies import NO_CONTENT, reply
from api.http.routing import ApiRoute, JsonBody
from infra.app.webhooks import managing
from infra.app.webhooks.standard import EntryRecorded, StandingsChanged, Trial

router = APIRouter(tags=["Webhooks"], route_class=ApiRoute, prefix="/webhooks")
# What a receiver is sent, for the OpenAPI document.
sent = APIRouter(tags=["Webhooks"])


class WebhookAdded(BaseModel):
    id: str
    # For `json`. It is shown only now.
    secret: str | None = None


@router.get("", response_model=managing.Webhooks)
async def list_webhooks(access: Member) -> Response:
    """Where entries are sent, and how that is going."""
    return await reply(access, await managing.webhooks_of(access))


@router.post("", status_code=201, response_model_exclude_none=True)
async def add_webhook(
    request: Request, access: Keeper, new: JsonBody[NewWebhook], key: Key
) -> WebhookAdded:
    """For the GM or organiser. Erasing a text cannot recall a message that has been sent."""
    adding = managing.add(access, new.url, new.format, new.posts)
    added = await once(request, key, new, managing.Added, adding)
    return WebhookAdded(id=added.id, secret=added.secret)


@router.post("/{webhook}/test")
async def test_webhook(request: Request, access: Keeper, webhook: str, key: Key) -> managing.Tried:
    """Send a test now, and wait for the answer."""
    return await once(request, key, None, managing.Tried, managing.send_test(access, webhook))


@router.post("/{webhook}/posts", **NO_CONTENT)
async def choose_posts(
    request: Request, access: Keeper, webhook: str, new: JsonBody[Posts], key: Key
) -> None:
    """Choose what is posted to Discord from now on."""
    await once(request, key, new, NoneType, managing.choose(access, webhook, new.posts))


@router.post("/{webhook}/pause", **NO_CONTENT)
async def pause_webhook(request: Request, access: Keeper, webhook: str, key: Key) -> None:
    await once(request, key, None, NoneType, managing.set_paused(access, webhook, paused=True))


@router.post("/{webhook}/resume", **NO_CONTENT)
async def resume_webhook(request: Request, access: Keeper, webhook: str, key: Key) -> None:
    """It is tried at once, and is sent all that it missed."""
    await once(request, key, None, NoneType, managing.set_paused(access, webhook, paused=False))


@router.delete("/{webhook}", **NO_CONTENT)
async def remove_webhook(request: Request, access: Keeper, webhook: str, key: Key) -> None:
    await once(request, key, None, NoneType, managing.remove(access, webhook))


@sent.post("message", response_model=EntryRecorded | StandingsChanged | Trial)
def receive_message() -> None:
    """What a `json` webhook is sent, signed to the Standard Webhooks specification."""
