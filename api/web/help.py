"""The guides, the rest of the manual and the API's reference. They need no sign-in."""

from fastapi import APIRouter, HTTPException, Request, Response

from api.web import assets, manual
from api.web.rendering import render

router = APIRouter()


@router.get("/help")
async def show_contents(request: Request) -> Response:
    guides = [manual.page(name, assets.prefix()) for name in manual.GUIDES]
    rest = {manual.title(name): name for name in manual.names() if name not in manual.GUIDES}
    return await render(request, "help.html", guides=guides, rest=rest)


@router.get("/help/{name:path}")
async def show_page(request: Request, name: str) -> Response:
    if name not in manual.names():
        raise HTTPException(404, "The manual has no such page.")
    return await render(request, "manual.html", page=manual.page(name, assets.prefix()))


@router.get("/docs")
async def show_api_reference(request: Request) -> Response:
    return await render(request, "reference.html")
