"""The page on which a GM or an organiser connects Discord and programs, and members see that."""

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData

from api.common.auth import Keeper, Member
from api.common.inputs import NewWebhook, Posts
from api.web.browser import Form, Keyed, recorded, text, validated
from api.web.rendering import inside, render
from domain.stream import KEEPERS
from infra.app.webhooks import managing

router = APIRouter(prefix="/webhooks")


def _posts(form: FormData) -> list[str]:
    return [each for each in form.getlist("posts") if isinstance(each, str) and each]


async def _dialog(request: Request, **context: object) -> Response:
    response = await render(request, "webhook_answer.html", None, 200, None, **context)
    response.headers["HX-Trigger"] = "changed"
    return response


@router.get("")
async def show_webhooks(request: Request, access: Member) -> Response:
    return await inside(
        request,
        access,
        "webhooks.html",
        webhooks=(await managing.webhooks_of(access)).webhooks,
        is_keeper=access.by.role in KEEPERS and access.at_home is None,
    )


@router.post("")
async def add_webhook(request: Request, access: Keeper, form: Form) -> Response:
    format = text(form, "format")
    posts = _posts(form) if format == "discord" else None
    new = validated(NewWebhook, url=text(form, "url"), format=format, posts=posts)
    added = await managing.add(access, new.url, new.format, new.posts)
    return (
        await _dialog(request, secret=added.secret) if added.secret else recorded(request, access)
    )


@router.post("/{webhook}/test")
async def send_test(request: Request, access: Keeper, webhook: str, _: Keyed) -> Response:
    tried = await managing.send_test(access, webhook)
    return await _dialog(request, tried=tried)


@router.post("/{webhook}/posts")
async def choose_posts(request: Request, access: Keeper, webhook: str, form: Form) -> Response:
    posts = validated(Posts, posts=_posts(form)).posts
    await managing.choose(access, webhook, posts)
    return recorded(request, access)


@router.post("/{webhook}/pause")
async def pause(request: Request, access: Keeper, webhook: str, _: Keyed) -> Response:
    await managing.set_paused(access, webhook, paused=True)
    return recorded(request, access)


@router.post("/{webhook}/resume")
async def resume(request: Request, access: Keeper, webhook: str, _: Keyed) -> Response:
    await managing.set_paused(access, webhook, paused=False)
    return recorded(request, access)


@router.post("/{webhook}/remove")
async def remove(request: Request, access: Keeper, webhook: str, _: Keyed) -> Response:
    await managing.remove(access, webhook)
    return recorded(request, access)
