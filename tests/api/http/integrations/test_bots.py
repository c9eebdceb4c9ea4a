"""What a program needs: a read-only token, the manual's bot, and a generated client."""

import json
import re
import subprocess
import sys
from pathlib import Path

from tests.api.http.play import ROLL, award
from tests.api.http.test_who_gets_in import routes
from tests.api.web.people import tap
from tests.support.programs import ROOT, program
from tests.support.server import Client, problem


def reader_for(member):
    token = member.post("/devices", {"name": "Town crier", "scope": "read"})["token"]
    return Client(member.server, token, member.path)


def test_a_read_only_token_reads_and_writes_nothing(server, gm, league):
    readers = {"C": reader_for(gm), "L": reader_for(league)}
    assert readers["C"].get("/party") == gm.get("/party")
    assert gm.get("/members")["devices"][-1]["name"] == "Town crier"
    before = gm.seq, league.seq
    writes = [route for route, _ in routes(server) if re.match("(POST|DELETE) [CL]/", route)]
    assert len(writes) > 30
    for method, path in map(str.split, writes):
        body = {} if method == "POST" else None
        reply = readers[path[0]].request(method, re.sub(r"\{\w+\}", "1", path[1:]), body)
        problem(reply, "read_only", 403)
    assert tap(readers["C"], ROLL).status_code == 403
    assert (gm.seq, league.seq) == before
    # With only that token left, nobody could run the table.
    problem(gm.request("DELETE", "/devices/1"), "last_keeper")
    problem(gm.request("POST", "/devices", {"scope": "reed"}), "malformed")


def test_the_manuals_bot(server, gm):
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/integrations.md").read_text(), re.S)
    assert len(code.splitlines()) <= 20
    command = [sys.executable, "-c", code, f"{server.url}/api/v1{gm.path}", reader_for(gm).token]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env={"NO_PROXY": "*"}) as bot:
        try:
            assert bot.stdout.readline() == "Listening.\n"
            gm.post("/entries", award(1, field="renown"))
            gm.post("/entries", award(3, "Bryn"))
            assert bot.stdout.readline() == "Bryn is richer!\n"
        finally:
            bot.kill()


def test_a_generated_client_plays_a_challenge_imports_and_exports(server, gm, tmp_path):
    generator = Path(program("openapi-python-client")).resolve()
    (tmp_path / "api.json").write_bytes(server.http.get("/openapi.json").content)
    (tmp_path / "config.json").write_text('{"post_hooks": []}')
    options = "--path api.json --config config.json --meta none --output-path generated"
    generating = [generator, "generate", *options.split(), "--fail-on-warning"]
    subprocess.run(generating, cwd=tmp_path, check=True)
    script = Path(__file__).with_name("generated_client.py").read_text()
    playing = [generator.with_name("python"), "-c", script, server.url, gm.token, gm.id]
    assert json.loads(subprocess.check_output(playing, cwd=tmp_path)) == {
        "events": ["ChallengeOpened", "PoolRolled", "ChallengeResolved"],
        "hits": 2,
        "exported": True,
    }
    assert gm.character("Ash")["loot"] == 9


def test_no_field_that_may_be_left_out_has_a_default_that_typescript_would_require(server):
    document = server.http.get("/openapi.json").json()
    schemas = document["components"]["schemas"]
    fields = [field for each in schemas.values() for field in each.get("properties", {}).values()]
    assert len(fields) > 1_000
    assert [field for field in fields if "default" in field] == []
    feed = document["paths"]["/api/v1/campaigns/{id}/feed"]["get"]["responses"]["200"]
    assert "#/components/schemas/EntryView" in str(feed)
