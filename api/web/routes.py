"""Every page. They share the API's write path, its tokens and its viewer filter."""

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.staticfiles import StaticFiles

from api.http import problems
from api.web import (
    commands,
    correcting,
    founding,
    history,
    importing,
    league,
    people,
    sign_in,
    table,
)
from api.web.browser import check_origin
from api.web.rendering import HERE, render, respond_to_error

reference = APIRouter()


@reference.get("/docs")
async def show_api_reference(request: Request) -> Response:
    return await render(request, "reference.html")


def install(app: FastAPI) -> None:
    shared = (commands.router, history.log_router, people.router)
    own = (
        table.router,
        commands.campaign_router,
        history.router,
        correcting.router,
        importing.router,
    )
    for prefix, routers in {
        "": (sign_in.router, founding.router, reference),
        "/campaigns/{id}": (*own, *shared),
        "/leagues/{id}": (league.router, *shared),
    }.items():
        for router in routers:
            app.include_router(
                router, prefix=prefix, include_in_schema=False, dependencies=[Depends(check_origin)]
            )
    app.mount("/static", StaticFiles(directory=HERE / "static"))
    for kind in problems.HANDLED:
        app.add_exception_handler(kind, respond_to_error)
