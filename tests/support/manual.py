"""Runs the examples of a manual page against a real server.

Its `sh` blocks run in order, in one shell. A `text` block straight after one is what that must
print: spacing aside, and with `...` standing for anything. `console` blocks are not run.
"""

import re
import subprocess
import sys
from functools import cache
from pathlib import Path

from tests.support.programs import ROOT, program
from tests.support.server import HOST_TOKEN

_EXAMPLE = re.compile(r"^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```)?", re.S | re.M)
_END = "--- end of example ---"


@cache
def refusal_codes(game):
    """All that the manual sets as code, on the pages for this game and for any game."""
    pages = (ROOT / "docs" / f"{page}.md" for page in (game, "api", "audit", "reports"))
    return set(re.findall(r"`(\w+)`", "".join(page.read_text("utf-8") for page in pages)))


def run_examples(page, server, folder, **variables):
    program("curl"), program("jq")
    examples = _EXAMPLE.findall((ROOT / page).read_text())
    assert examples
    script = "".join(f"{commands}\necho; echo '{_END}'\n" for commands, _ in examples)
    environment = {
        **server.environment,
        "PATH": f"{Path(sys.executable).parent}:{server.environment['PATH']}",
        "API": f"{server.url}/api/v1",
        "HOST_TOKEN": HOST_TOKEN,
        "DELVEBOOK_SERVER": server.url,
        **variables,
    }
    ran = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script],
        env=environment,
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert ran.returncode == 0, ran.stdout
    for (commands, expected), printed in zip(examples, ran.stdout.split(_END), strict=False):
        pattern = ".*".join(re.escape("".join(part.split())) for part in expected.split("..."))
        if expected:
            assert re.fullmatch(pattern, "".join(printed.split())), f"{commands}\n{printed}"
