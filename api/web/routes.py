"""Every page. They share the API's write path, its tokens and its viewer filter."""

from fastapi import Depends, FastAPI

from api.common import problems
from api.common.auth import of_kind
from api.web import commands, help
from api.web.accounts import door, founding, people, restoring, sign_in, upkeep
from api.web.browser import check_origin
from api.web.campaign import (
    attendance,
    chronicle,
    correcting,
    entry,
    history,
    importing,
    linked,
    reporting,
)
from api.web.league import (
    club_night,
    desk,
    journeys,
    passports,
    questions,
    roster,
    seasons,
    standings,
    uploading,
)
from api.web.rendering import respond_to_error


def install(site: FastAPI) -> None:
    shared = (commands.router, chronicle.log_router, people.router)
    own = (
        commands.campaign_router,
        attendance.router,
        chronicle.router,
        history.router,
        entry.router,
        correcting.router,
        importing.router,
        linked.router,
        reporting.router,
    )
    outside = (sign_in.router, door.router, restoring.router, founding.router, upkeep.router)
    for prefix, kind, routers in (
        ("", [], (*outside, uploading.server_router, help.router)),
        ("/campaigns/{id}", [of_kind("campaign")], (*own, *shared)),
        (
            "/leagues/{id}",
            [of_kind("league")],
            (
                standings.router,
                passports.router,
                roster.router,
                desk.router,
                club_night.router,
                seasons.router,
                questions.router,
                uploading.router,
                reporting.league_router,
                journeys.router,
                *shared,
            ),
        ),
    ):
        for router in routers:
            dependencies = [Depends(check_origin), *kind]
            site.include_router(
                router, prefix=prefix, include_in_schema=False, dependencies=dependencies
            )
    for error in problems.HANDLED:
        site.add_exception_handler(error, respond_to_error)
