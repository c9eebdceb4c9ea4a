"""The OpenAPI document, and that no request gets a 5xx or a reply off its schema."""

import json
import re
from contextlib import suppress

import jsonschema_rs
import requests
import schemathesis
from hypothesis import Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.api.http.play import ROLL, award, gift, hero
from tests.api.http.test_who_gets_in import BETWEEN_SERVERS, HOST, LET_IN, request_for, routes
from tests.support.server import checked

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
EXAMPLES = 4
# Commands are where the variety is.
COMMAND_EXAMPLES = 25


@schemathesis.serializer("application/octet-stream")
def as_a_file(_, value):
    value = getattr(value, "data", value)
    return value if isinstance(value, bytes) else repr(value).encode()


def test_every_reference_leads_to_a_plainly_named_schema(server):
    document = server.http.get("/openapi.json").json()
    schemas = document["components"]["schemas"]
    assert set(re.findall(r'#/components/schemas/([^"]+)', json.dumps(document))) <= set(schemas)
    assert [name for name in schemas if "__" in name] == []
    body = document["paths"]["/api/v1/campaigns/{id}/entries"]["post"]["requestBody"]
    schema = {**body["content"]["application/json"]["schema"], "components": document["components"]}
    assert all(jsonschema_rs.is_valid(schema, c) for c in (ROLL, award(1), gift(1), hero("A", "B")))
    assert not any(jsonschema_rs.is_valid(schema, c) for c in ({}, gift(True), {**ROLL, "x": 1}))


def test_generated_requests(gm):
    server, league = gm.server, gm.server.league()
    gm.post("/league", {"code": league.post("/invitations")["code"]})
    gm.post("/entries", award(9))
    gm.do("enter_dungeon", dungeon="Crypt", reward=5, goal="Win", secret=True)
    gm.do("open_challenge", gm={"dice": 3}, rolls={"Ash": {"dice": 3}})
    checked(gm.correct({5: [award(8)]}), 201)
    gm.do("open_dispute", entry=5, reason="It was nine")
    schema = schemathesis.openapi.from_dict(server.http.get("/openapi.json").json())
    paths = dict(routes(server))

    for route in LET_IN:
        method, home = route.split()[0], league if " L" in route else gm
        operation = schema[paths[route]][method]
        values, parts = request_for(route, gm, league)
        real = {name: value for name, value in values.items() if f"{{{name}}}" in paths[route]}

        def check(case, route=route, home=home):
            reply = send(case, server.host if LET_IN[route] == HOST else home)
            if route.endswith("/recovery") and reply.status_code == 201:
                home.token = reply.json()["token"]
            return reply.status_code

        # First one that is known to succeed, so that the reply for success is checked too.
        body = parts.get("json", parts.get("content"))
        media_type = next((each.media_type for each in operation.body), None)
        given_body = {} if body is None else {"body": body, "media_type": media_type}
        known = operation.Case(path_parameters=real, query=parts.get("params"), **given_body)
        assert (check(known) < 300) == (route not in BETWEEN_SERVERS), route

        many = COMMAND_EXAMPLES if route.startswith("POST") and "/entries" in route else EXAMPLES
        for mode in GenerationMode:
            generate(operation.as_strategy(generation_mode=mode), many, real, check)


def test_generated_commands_and_views_of_the_other_game(server):
    gm = server.campaign("dungeon-plungin")
    gm.do("create_character", name="Ash", player="Ana")
    gm.do("enter_dungeon", dungeon="Crypt")
    schema = schemathesis.openapi.from_dict(server.http.get("/openapi.json").json())
    for method, path, many in [
        ("POST", "entries", COMMAND_EXAMPLES),
        *(("GET", view, EXAMPLES) for view in ("party", "characters/{name}", "replay", "entries")),
    ]:
        cases = schema[f"/api/v1/campaigns/{{id}}/{path}"][method].as_strategy()
        generate(cases, many, {"id": gm.id, "name": "Ash"}, lambda case: send(case, gm))
    assert gm.entries()[-1]["seq"] == gm.get("/party")["seq"]


def generate(cases, many, real, check):
    @seed(1)
    @settings(max_examples=many, phases=[Phase.generate])
    @given(cases)
    def generated(case):
        # Real ones get past the door. Member and device 1 are the asker, who must stay.
        for name, value in case.path_parameters.items():
            if name in ("id", "name") or (name in ("member", "device") and str(value) == "1"):
                case.path_parameters[name] = real[name]
        if isinstance(case.body, dict) and "character" in case.body:
            case.body["character"] = "Ash"
        # No address that was made up may be looked up or called.
        if isinstance(case.body, dict) and "url" in case.body:
            case.body["url"] = "nowhere"
        # These could take away the campaign or the character that later routes need.
        if re.search("'(end_campaign|rename|undo|correct)'", repr(case.body)):
            case.query["dry_run"] = "true"
        check(case)

    # A route that takes nothing has no wrong request to generate.
    with suppress(Unsatisfiable):
        generated()


def send(case, client):
    sending = {
        "base_url": client.server.url,
        "headers": {"Authorization": f"Bearer {client.token}"},
    }
    if not case.path.endswith("/feed"):
        return case.call_and_validate(**sending, checks=CHECKS, timeout=120)
    # A feed never ends, so only its status and media type can be checked.
    with requests.request(**case.as_transport_kwargs(**sending), stream=True, timeout=120) as reply:
        expected = "text/event-stream" if reply.ok else "application/problem+json"
        assert reply.headers["content-type"].startswith(expected)
        assert reply.status_code < 500
        return reply
