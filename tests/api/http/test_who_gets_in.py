"""Every route of the OpenAPI document, tried by every kind of asker."""

import json

from tests.api.http.play import ROLL, award, hero
from tests.support.server import Client

# The campaign is in the league. The stranger is the GM of another campaign, which is not.
TABLE = {"gm", "player", "spectator"}
READERS = TABLE | {"organiser"}
EVERYONE = READERS | {"nobody", "host", "stranger"}
GM, HOST, ORGANISER = {"gm"}, {"host"}, {"organiser"}

PAST = {"starts": "2020-01-01", "ends": "2020-02-01"}

BETWEEN_SERVERS = {
    "POST /enrolments": {"code": "x", "campaign": "0" * 16, "name": "X", "credential": "0" * 48},
    "POST L/deliveries": None,
    "GET L/news": None,
    "POST L/appeals": {"role": "gm", "entry": 1, "reason": "Unfair"},
    "POST L/appeals/{appeal}/erasure": {"role": "gm"},
    "POST L/erasures": {"texts": []},
    "GET L/forks/{seq}/export": None,
    "GET C/league": None,
    "GET C/receipt": None,
    "POST C/league/take-back": None,
    "POST C/league/copy": None,
}

LET_IN = {
    "GET /healthz": EVERYONE,
    "GET /readyz": EVERYONE,
    "POST /join": EVERYONE,
    "GET /me": READERS | {"stranger"},
    "GET /streams": HOST,
    "POST /campaigns": HOST,
    "POST /leagues": HOST,
    "POST /restore": HOST,
    "POST C/entries": {"gm", "player"},
    "POST C/entries/batch": {"gm", "player"},
    "POST C/import": GM,
    "GET C/party": READERS,
    "GET C/leaderboard": READERS,
    "GET C/characters/{name}": READERS,
    "GET C/characters/{name}/statement": READERS,
    "GET C/characters/{name}/statement.csv": READERS,
    "GET C/entries.csv": READERS,
    "GET C/treasures": READERS,
    "GET C/bonds": READERS,
    "GET C/replay": READERS,
    "GET C/difference": READERS,
    "GET C/sessions": READERS,
    "GET C/sessions/{number}/recap": READERS,
    "GET C/dice-report": READERS,
    "POST C/appeals": {"gm", "player"},
    # Of the GM's own appeal.
    "DELETE C/appeals/{appeal}/reason": GM,
    "GET L": READERS,
    "POST L/entries": ORGANISER,
    "GET L/leaderboard": READERS,
    "GET L/leaderboard.csv": READERS,
    "GET L/leaderboard/feed": READERS,
    "GET L/breakdown": READERS,
    "GET L/people": READERS,
    "GET L/results": READERS,
    "GET L/questions": READERS,
    "POST L/questions": READERS - {"spectator"},
    # Of the organiser's own question.
    "DELETE L/questions/{appeal}/reason": ORGANISER,
    "GET L/results.csv": READERS,
    "GET L/people.csv": READERS,
    "GET L/attendance.csv": READERS,
    "GET L/champions": READERS,
    "GET L/notices": READERS,
    "GET L/journeys": READERS,
    "POST L/journeys": {"player", "organiser"},
    "GET L/cards": ORGANISER,
    "POST C/cards": GM,
    "GET L/tonight": ORGANISER,
    "GET L/flags": ORGANISER,
    "GET L/revisions": ORGANISER,
    "GET L/witness-key": READERS,
    "GET L/forks": ORGANISER,
    # Those who may use these are tested with a second server. Here, nobody has what they need.
    **dict.fromkeys(BETWEEN_SERVERS, frozenset()),
    **{
        route.replace("_", home): who
        for home, members, keeper in (("C", TABLE, GM), ("L", ORGANISER, ORGANISER))
        for route, who in {
            "GET _/entries": READERS,
            "GET _/feed": READERS,
            "GET _/members": READERS,
            "GET _/checkpoint": READERS,
            "GET _/key": READERS,
            "GET _/proofs/inclusion": READERS,
            "GET _/proofs/consistency": READERS,
            "GET _/export": READERS,
            "GET _/webhooks": READERS,
            "POST _/webhooks": keeper,
            "POST _/webhooks/{webhook}/test": keeper,
            "POST _/webhooks/{webhook}/posts": keeper,
            "POST _/webhooks/{webhook}/pause": keeper,
            "POST _/webhooks/{webhook}/resume": keeper,
            "DELETE _/webhooks/{webhook}": keeper,
            "POST _/name": members - {"player"},
            "POST _/devices": members,
            "GET _/invitations": keeper,
            "POST _/invitations": keeper,
            "DELETE _/invitations/{invitation}": keeper,
            # Somebody else's. Anyone may give up their own.
            "DELETE _/devices/{device}": keeper,
            "DELETE _/members/{member}": keeper,
        }.items()
    },
    # Last, as they change who is who.
    "DELETE C/league": GM,
    "POST C/league": GM,
    # Of the first GM.
    "POST C/recovery": HOST,
    "POST L/recovery": HOST,
}


def routes(server):
    for path, methods in server.http.get("/openapi.json").json()["paths"].items():
        short = path.removeprefix("/api/v1")
        short = short.replace("/campaigns/{id}", "C").replace("/leagues/{id}", "L")
        yield from ((f"{method.upper()} {short}", path) for method in methods)


def request_for(route, gm, league):
    """A request that succeeds for whoever is let in: its path's values, and its other parts."""
    home = league if " L" in route else gm
    values = {"id": home.id, "name": "Ash", "number": 0, "seq": 1}
    if route in BETWEEN_SERVERS:
        return {**values, "appeal": 1}, {"json": BETWEEN_SERVERS[route]}
    if route.startswith("DELETE") and route.endswith("}"):
        home.invite("spectator")
        invitation = home.post("/invitations", {"role": "spectator"})["id"]
        values |= {"member": home.seq, "device": home.seq, "invitation": invitation}
    if "questions/" in route:
        values |= (asked := league.post("/questions", _question(gm)))
        league.do("rule_appeal", **asked, upheld=False, reason="It is right")
    elif "{appeal}" in route:
        appealing = {"entry": gm.post("/entries", award(1))["seq"], "reason": "Unfair"}
        values |= gm.post("/appeals", appealing)
    # The server itself is the receiver, and answers 405.
    hook = {"url": f"{home.server.url}/healthz", "format": "discord"}
    if "{webhook}" in route:
        for earlier in home.get("/webhooks")["webhooks"]:
            home.request("DELETE", f"/webhooks/{earlier['id']}")
        values["webhook"] = home.post("/webhooks", hook)["id"]
    new = {"name": "New", "game": "speed-dungeon"}
    parts = {
        "POST /join": lambda: {
            "json": {"code": gm.post("/invitations", {"role": "spectator"})["code"]}
        },
        **dict.fromkeys(("POST C/name", "POST L/name"), lambda: {"json": {"name": "Sam"}}),
        **dict.fromkeys(("POST C/webhooks", "POST L/webhooks"), lambda: {"json": hook}),
        "POST C/webhooks/{webhook}/posts": lambda: {"json": {"posts": ["play"]}},
        "POST L/webhooks/{webhook}/posts": lambda: {"json": {"posts": ["top"]}},
        "POST /campaigns": lambda: {"json": new},
        "POST /leagues": lambda: {"json": new},
        "POST /restore": lambda: {"content": gm.server.campaign().get("/export")},
        "POST C/entries": lambda: {"json": ROLL},
        "POST C/entries/batch": lambda: {"json": {"commands": [ROLL]}},
        "POST C/import": lambda: {"content": b"date,character,loot\n2024-01-31,Ash,1\n"},
        "POST C/invitations": lambda: {"json": {"role": "spectator"}},
        "POST C/league": lambda: {"json": {"code": league.post("/invitations")["code"]}},
        "POST C/appeals": lambda: {
            "json": {"entry": gm.post("/entries", award(1))["seq"], "reason": "Unfair"}
        },
        "POST L/entries": lambda: {"json": {"type": "create_season", "name": "Past", **PAST}},
        "GET C/bonds": lambda: {"params": {"character": "Ash", "with": "Bryn"}},
        "GET C/difference": lambda: {"params": {"from": 1}},
        "GET L/breakdown": lambda: {"params": _first_row(league)},
        "GET L/journeys": lambda: {"params": {"campaign": gm.id, "character": "Ash"}},
        "POST C/cards": lambda: {"json": _card(league)},
        "POST L/journeys": lambda: {"json": _journey(gm, league)},
        "POST L/questions": lambda: {"json": _question(gm)},
        "GET L/results": lambda: {"params": _first_row(league)},
        "GET L/revisions": lambda: {"params": {"season": _closed_season(league)}},
    }.get(route, dict)()
    if "/proofs/" in route:
        parts["params"] = {"seq": 1, "old": 1}
    return values, parts


def _card(league):
    league.do("add_person", name="Ann")
    return {"code": league.get("/cards")["cards"][0]["code"]}


def _journey(gm, league):
    """Of a new character of Ash's player, to a new table."""
    name, code = f"Hero {gm.seq}", league.post("/invitations")["code"]
    gm.post("/entries", {**hero(name, gm.character("Ash")["player"]), "absent": True})
    to = Client(gm.server, code).post("/campaigns", {"name": "New", "game": "speed-dungeon"})
    return {"campaign": gm.id, "character": name, "to": to["id"]}


def _question(gm):
    seq = gm.do("report_session", rows=[{"character": "Ash"}], another=True)["seq"]
    return {"campaign": gm.id, "entry": seq, "reason": "Was it played?"}


def _first_row(league):
    row = league.get("/leaderboard")["rows"][0]
    return {"campaign_id": row["campaign_id"], "subject": row["subject"]}


def _closed_season(league):
    name = f"Season {league.seq}"
    league.do("create_season", name=name, **PAST)
    league.do("close_season", season=name)
    return name


def test_the_table_has_every_route(server):
    assert dict(routes(server)).keys() == LET_IN.keys()


def test_each_route_lets_in_only_those_in_the_table(server):
    gm, league = server.campaign(), server.league()
    gm.post("/entries", hero("Ash", "Ana"))
    gm.post("/entries", hero("Bryn", "Ben"))
    gm.post("/league", {"code": league.post("/invitations")["code"]})
    askers = {
        "nobody": Client(server, None),
        "host": server.host,
        "gm": gm,
        "player": gm.invite("player", "Ana"),
        "spectator": gm.invite("spectator"),
        "organiser": league,
        "stranger": server.campaign(),
    }
    paths = dict(routes(server))

    def status(route, who, values, parts):
        token = askers[who].token
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        method, url = route.split()[0], paths[route].format(**values)
        # Streamed and left unread, as a feed never ends.
        with server.http.stream(method, url, headers=headers, **parts) as reply:
            if reply.is_success and route.endswith("/recovery"):
                (league if " L" in route else gm).token = json.loads(reply.read())["token"]
            return reply.status_code

    for route, allowed in LET_IN.items():
        request, before = request_for(route, gm, league), (gm.seq, league.seq)
        for who in sorted(EVERYONE - allowed):
            refusals = {401} if who == "nobody" and route != "POST /enrolments" else {403, 404}
            assert status(route, who, *request) in refusals, (route, who)
        assert (gm.seq, league.seq) == before, route
        for who in sorted(allowed):
            request = request_for(route, gm, league)
            assert status(route, who, *request) in (200, 201, 204), (route, who)
