"""The worked examples that are kept outside the project, played by their own runner."""

import os
import subprocess
import sys

from tests.support.programs import shared
from tests.support.server import HOST_TOKEN

CASES = ("spells", "one-purse", "dice", "second-void", "comings-and-goings")


def test_every_scenario_passes(server):
    scenarios = sorted(shared("scenarios").glob("*.jsonl"))
    scenarios += [shared("cases", f"{case}.jsonl") for case in CASES]
    played = subprocess.run(
        [sys.executable, shared("play.py"), server.url, *scenarios],
        env={**os.environ, "DELVEBOOK_HOST_TOKEN": HOST_TOKEN},
        capture_output=True,
        text=True,
    )
    assert played.stdout == f"{len(scenarios)} passed, 0 failed\n", played.stderr
