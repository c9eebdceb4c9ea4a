"""A small file of JSON that would unfold into gigabytes is refused, at every door."""

import json
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from infra.bounded_json import DEPTH, PART_VALUES
from infra.proof.signing import load_signer
from tests.api.web.people import party, signed_in
from tests.infra.proof.forging import Export, stranger
from tests.support.programs import ROOT
from tests.support.server import Client, Server, problem, sql

MOST_MIB = 600
# Time is counted on the processor, so that a busy machine fails nothing.
CAPPED = [
    sys.executable,
    "-c",
    "import resource; resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))\n"
    "resource.setrlimit(resource.RLIMIT_CPU, (60, 60))\n"
    "from api.cli.main import app; app()",
]


def many(item, count):
    return b"[" + (item + b",") * count + item + b"]"


def bombs(entry):
    def with_events(events):
        line = json.dumps({**entry, "events": "@"}, separators=(",", ":")).encode()
        return line.replace(b'"@"', events)

    steps = many(b"{}", PART_VALUES // 2 - 9)
    return [
        many(b"[]", 10**7),
        b'"' * 3 * 10**7,
        b'{"a":' * 10**6,
        with_events(many(b"{}", 10**6)),
        with_events(many(b'{"type":"entry_revised","steps":%s}' % steps, 5)),
    ]


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    folder = tmp_path_factory.mktemp("capped")
    with Server(folder, folder / "ledger.db", command=CAPPED) as server:
        yield server
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        assert int(status.partition("VmHWM:")[2].split()[0]) < MOST_MIB * 1024


def test_a_restore_refuses(capped):
    gm = capped.campaign()
    party(gm, "Ash")
    export = Export(gm.get("/export"))
    for bomb in bombs(export.entry(2)):
        export.lines[1:] = [bomb]
        reply = capped.host.request("POST", "/restore", content=export.sign(stranger()).zipped())
        assert "Entry 2 cannot be read" in problem(reply, "export_fails_proof")["detail"]
    export, bomb = Export(gm.get("/export")), many(b"[]", 10**7)
    for name in ("entries.jsonl", "texts.jsonl", "receipts.jsonl"):
        reply = capped.host.request("POST", "/restore", content=export.zipped(**{name: bomb}))
        problem(reply, "bad_export")


def test_a_league_refuses_a_group_that_has_only_an_invitation(capped, tmp_path):
    league = capped.league()
    with Server(tmp_path, tmp_path / "own.db", outbound_allow="127.0.0.1") as own:
        gm = own.campaign()
        gm.post("/league", {"url": league.post("/invitations")["url"]})
        [(credential,)] = sql(own.database, "SELECT secret FROM subscriptions")
        export = Export(gm.get("/export"))
        signer = load_signer(tmp_path / "key")
    carrier, bomb = Client(capped, credential, league.path), many(b"[]", 10**7)
    reply = carrier.request("POST", "/deliveries", content=export.zipped(**{"texts.jsonl": bomb}))
    problem(reply, "bad_export")
    export.lines.append(bomb)
    reply = carrier.request("POST", "/deliveries", content=export.sign(signer).zipped())
    problem(reply, "export_fails_proof")


def test_bodies_and_forms_refuse(capped):
    gm = capped.campaign()
    deep = '{"type": "give", "to": %s}' % ("[" * 200 + "]" * 200)
    assert problem(gm.request("POST", "/entries", content=deep), "malformed")["limit"] == DEPTH
    nested = b'{"type": "correct", "changes": %s}' % many(b"[" * 20 + b"]" * 20, 90_000)
    problem(gm.request("POST", "/entries", content=nested), "too_many_values", 413)
    with closing(signed_in(gm)[0]) as browser:
        assert browser.get(f"{gm.path}/form", params={"given": deep}).status_code == 422
        assert browser.post(f"{gm.path}/do", data={"c": deep}).status_code == 422
        wide = {f"c/rolls/{n}/dice": "1" for n in range(9_000)}
        wide["c"] = json.dumps({"type": "open_challenge", **dict.fromkeys(range(9_000), 1)})
        assert browser.post(f"{gm.path}/do", data=wide).status_code in (413, 422)


def test_verify_refuses(capped, tmp_path):
    export = Export(capped.campaign().get("/export"))
    (tmp_path / "export.zip").write_bytes(export.zipped(**{"entries.jsonl": many(b"[]", 10**7)}))
    ended = subprocess.run(
        [*CAPPED, "verify", tmp_path / "export.zip"], capture_output=True, text=True, cwd=ROOT
    )
    assert ended.returncode == 1
    assert "not a whole Delvebook export" in " ".join((ended.stdout + ended.stderr).split())
