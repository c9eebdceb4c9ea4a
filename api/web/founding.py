"""The host's jobs: creating a campaign or a league, restoring one, recovering a lost seat."""

from collections.abc import AsyncIterator
from typing import Any

from fastapi import APIRouter, Depends, Request, Response
from starlette.datastructures import FormData, UploadFile

from api.http import auth
from api.http.campaigns import NewCampaign
from api.http.leagues import NewLeague
from api.http.proofs import restore_upload
from api.http.service import ledger_of
from api.web import decoding, forms
from api.web.browser import Form, read_form, seat, text, validated
from api.web.schemas import schema_of
from domain.game_list import GAMES
from domain.league.state import League
from domain.refusal import Malformed
from infra import membership
from infra.leagues import writes
from infra.proof import archive


async def _host(request: Request) -> None:
    await auth.check_host(request)


router = APIRouter(prefix="/host", dependencies=[Depends(_host)])


def option_fields() -> dict[str, list[forms.Field]]:
    return {
        id: forms.draw(schema_of(game.options_type), id, {}, lambda _: ((), True))
        for id, game in GAMES.items()
    }


def options_in_words(league: League) -> list[tuple[str, str]]:
    fields = schema_of(GAMES[league.game].options_type).properties
    return [
        (fields[key].label, fields[key].label_of(value)) for key, value in league.options.items()
    ]


def _fields(form: FormData) -> dict[str, Any]:
    game = text(form, "game")
    options = (
        decoding.decode(schema_of(GAMES[game].options_type), form, game) if game in GAMES else None
    )
    return {
        **{name: text(form, name) for name in ("name", "game", "time_zone")},
        "options": options,
    }


def new_campaign(form: FormData) -> dict[str, Any]:
    return dict(validated(NewCampaign, **_fields(form)))


@router.post("/campaigns")
async def create_campaign(request: Request, form: Form) -> Response:
    made = await membership.create_campaign(ledger_of(request), **new_campaign(form))
    return await seat(request, made.stream, made.token)


@router.post("/leagues")
async def create_league(request: Request, form: Form) -> Response:
    new = validated(NewLeague, **_fields(form))
    # Groups can be ranked together only if they play by the same rules, so all are required.
    options = GAMES[new.game].options_type().model_dump() | dict(new.options)
    if options["dice"] == "any":
        del options["dice"]
    made = await writes.create_league(
        ledger_of(request), new.name, new.game, options, new.time_zone
    )
    return await seat(request, made.stream, made.token)


@router.post("/recover")
async def recover(request: Request, form: Form) -> Response:
    made = await membership.recover_access(ledger_of(request), text(form, "stream"))
    return await seat(request, made.stream, made.token)


@router.post("/restore")
async def restore_export(request: Request) -> Response:
    upload = (await read_form(request, archive.FILE_BYTES)).get("file")
    if not isinstance(upload, UploadFile):
        raise Malformed("malformed", "Choose an export to restore.", field="file")
    with upload.file:
        done = await restore_upload(request, _pieces(upload))
    return await seat(request, done.id, done.token)


async def _pieces(upload: UploadFile) -> AsyncIterator[bytes]:
    while piece := await upload.read(archive.MIB):
        yield piece
