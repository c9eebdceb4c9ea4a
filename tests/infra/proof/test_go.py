"""An independent checker, Go's sumdb packages, on what a real server signs and proves."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.support.programs import missing, program
from tests.support.server import problem

GOPATH = Path("/usr/share/gocode")


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    go, built = program("go"), tmp_path_factory.mktemp("go") / "check"
    if not (GOPATH / "src/golang.org/x/mod/sumdb/tlog").is_dir():
        missing("golang-golang-x-mod-dev")
    environment = {**os.environ, "GOPATH": str(GOPATH), "GO111MODULE": "off"}
    source = Path(__file__).with_name("check.go")
    subprocess.run([go, "build", "-o", built, source], env=environment, check=True)
    return lambda given: subprocess.run(
        [built], input=json.dumps(given), capture_output=True, text=True
    )


def test_go_accepts_every_checkpoint_and_proof(server, check):
    gm = server.campaign(name="Zoë’s 🐉")
    checkpoints = [gm.get("/checkpoint").decode()]
    for _ in range(10):
        gm.do("start_session", title="Once more")
        checkpoints.append(gm.get("/checkpoint").decode())
    pairs = [(first, size) for size in range(1, 12) for first in range(1, size + 1)]
    given = {
        "key": gm.get("/key").decode().strip(),
        "checkpoints": checkpoints,
        "inclusion": [gm.get("/proofs/inclusion", seq=seq, size=size) for seq, size in pairs],
        "consistency": [gm.get("/proofs/consistency", old=old, size=size) for old, size in pairs],
    }
    checked = check(given)
    assert checked.stdout == "11 66 66\n", checked.stderr

    given["inclusion"][-1]["entry"] += " "
    assert "invalid transparency proof" in check(given).stderr


def test_there_is_no_proof_past_the_end(server):
    gm = server.campaign()
    problem(gm.request("GET", "/proofs/inclusion", seq=2), "unknown_entry", 404)
    problem(gm.request("GET", "/proofs/consistency", old=1, size=2), "unknown_entry", 404)
