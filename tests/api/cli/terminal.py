"""The command line, run in this process: a new one would spend seconds on its imports."""

import os

from typer.testing import CliRunner

from api.cli.common import err, out
from api.cli.main import app


def run(*arguments, status=0, input=None, **settings):
    """What it printed, once it has ended with `status` (None for any) and no traceback."""
    out.width = err.width = 200
    environment = dict.fromkeys(name for name in os.environ if name.startswith("DELVEBOOK_"))
    environment |= {f"DELVEBOOK_{name.upper()}": str(value) for name, value in settings.items()}
    ran = CliRunner().invoke(
        app, list(map(str, arguments)), input=input, env=environment, catch_exceptions=False
    )
    assert status in (ran.exit_code, None), ran.output
    return ran.output


def as_member(client):
    return {"server": client.server.url, "token": client.token}
