"""A sealed goal is in nothing that anyone but the GM can fetch."""

import re
from io import BytesIO
from zipfile import ZipFile

from tests.api.http.play import ROLL, award, batch, hero, keyed
from tests.support.server import checked

ENTER = {"type": "enter_dungeon", "dungeon": "Crypt", "reward": 5, "secret": True}
QUERIES = {
    "/bonds": [{"character": "Ash", "with": "Bryn"}],
    "/difference": [{"from": 1}, {"from": 1, "as": "corrected"}],
    "/replay": [{}, {"as": "corrected"}],
    "/proofs/consistency": [{"old": 1}],
}


def exported(client):
    with ZipFile(BytesIO(client.get("/export"))) as archive:
        return "".join(archive.read(name).decode() for name in archive.namelist())


def everything(client):
    """Every read in the OpenAPI document, and every write that might echo the goal."""
    last, export = client.seq, exported(client)
    queries = {
        **QUERIES,
        "/party": [{"at": seq} for seq in range(1, last + 1)],
        "/proofs/inclusion": [{"seq": seq} for seq in range(1, last + 1)],
    }
    with client.feed() as feed:
        seen = {"/export": export, "/feed": str(feed.take(last))}
    for template, methods in client.server.http.get("/openapi.json").json()["paths"].items():
        path = template.removeprefix("/api/v1/campaigns/{id}")
        if path != template and "get" in methods and path not in seen:
            url = path.format(name="Ash", number=0)
            replies = [client.request("GET", url, **query) for query in queries.get(path, [{}])]
            # The campaign is in no league on another server.
            wanted = {404} if path in ("/league", "/receipt") else {200, 403}
            assert {reply.status_code for reply in replies} <= wanted, path
            seen[path] = "".join(reply.text for reply in replies)
    probes = [{"type": type} for type in ("reveal_goal", "finish_dungeon", "undo", "end_campaign")]
    probes += [ENTER, ROLL, {"type": "open_dispute", "entry": last, "reason": "Why?"}]
    # The export gives away each goal's reference, so try to have the server look it up.
    for digest in set(re.findall("sealed:([0-9a-f]{64})", export)):
        for ref in (f"sealed:{digest}", f"text:{digest}"):
            probes += [{"type": ref}, {**ROLL, "note": ref}, {**ROLL, "character": ref}]
            probes += [{**ROLL, ref: 1}, hero("Cato", ref), {"type": "erase_text", "player": ref}]
            seen[ref] = client.request("GET", f"/characters/{ref}").text
    seen["probes"] = "".join(
        client.request("POST", "/entries", probe, dry_run=True).text for probe in probes
    )
    return seen


def showing(word, *clients):
    return {path for client in clients for path, got in everything(client).items() if word in got}


def test_a_goal_is_sealed_through_corrections_until_it_is_revealed(gm):
    league = gm.server.league()
    gm.post("/league", {"code": league.post("/invitations")["code"]})
    ana = gm.invite("player", "Ana")
    others = ana, gm.invite("spectator"), league.at(gm)
    entered = checked(keyed(gm, "one", {**ENTER, "goal": "Steal the xylophone"}), 201)["seq"]
    assert {"/party", "/entries", "/feed", "/export", "/replay"} <= showing("xylophone", gm)
    assert "xylophone" not in keyed(ana, "one", {**ENTER, "goal": "A guess"}).text
    assert showing("xylophone", *others) == set()
    assert ana.entries()[-1]["command"]["goal"] == "[sealed]"

    checked(gm.correct({entered: [{**ENTER, "goal": "Burn the xylophone"}]}), 201)
    checked(gm.correct({2: [hero("Ash", "Ana"), award(1)]}), 201)
    assert not batch(gm, {"type": "reveal_goal"}, award(-99)).is_success
    gm.post("/entries", {"type": "reveal_goal"}, dry_run=True)
    assert showing("xylophone", *others) == set()

    gm.do("reveal_goal")
    assert {"/party", "/entries", "/feed", "/export"} <= showing("Burn the xylophone", ana)
    assert showing("Steal the xylophone", ana) == set()


def test_voiding_its_entry_does_not_unseal_a_goal(gm):
    ana = gm.invite("player", "Ana")
    gm.post("/entries", {**ENTER, "goal": "Steal the xylophone"})
    gm.do("undo")
    assert showing("xylophone", ana) == set()


def test_an_error_never_repeats_the_goal_that_was_sent(gm):
    for bad in ({"goal": "xylophone" * 999}, {"goal": ["xylophone"]}, {"reward": None}):
        reply = gm.request("POST", "/entries", {**ENTER, "goal": "xylophone", **bad})
        assert reply.is_client_error
        assert "xylophone" not in reply.text
