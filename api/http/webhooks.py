"""The webhooks of a campaign or a league."""

from fastapi import APIRouter, Response
from pydantic import BaseModel

from api.common.auth import Keeper, Member
from api.common.inputs import NewWebhook, Posts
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
async def add_webhook(access: Keeper, new: JsonBody[NewWebhook]) -> WebhookAdded:
    """For the GM or organiser. Erasing a text cannot recall a message that has been sent."""
    added = await managing.add(access, new.url, new.format, new.posts)
    return WebhookAdded(id=added.id, secret=added.secret)


@router.post("/{webhook}/test")
async def test_webhook(access: Keeper, webhook: str) -> managing.Tried:
    """Send a test now, and wait for the answer."""
    return await managing.send_test(access, webhook)


@router.post("/{webhook}/posts", **NO_CONTENT)
async def choose_posts(access: Keeper, webhook: str, new: JsonBody[Posts]) -> None:
    """Choose what is posted to Discord from now on."""
    await managing.choose(access, webhook, new.posts)


@router.post("/{webhook}/pause", **NO_CONTENT)
async def pause_webhook(access: Keeper, webhook: str) -> None:
    await managing.set_paused(access, webhook, paused=True)


@router.post("/{webhook}/resume", **NO_CONTENT)
async def resume_webhook(access: Keeper, webhook: str) -> None:
    """It is tried at once, and is sent all that it missed."""
    await managing.set_paused(access, webhook, paused=False)


@router.delete("/{webhook}", **NO_CONTENT)
async def remove_webhook(access: Keeper, webhook: str) -> None:
    await managing.remove(access, webhook)


@sent.post("message", response_model=EntryRecorded | StandingsChanged | Trial)
def receive_message() -> None:
    """What a `json` webhook is sent, signed to the Standard Webhooks specification."""
