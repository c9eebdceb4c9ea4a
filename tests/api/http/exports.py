"""Checks a campaign's export as a suspicious player would."""

from tests.api.cli.terminal import run


def check_export(client, folder):
    (path := folder / "export.zip").write_bytes(client.get("/export"))
    run("verify", path, status=0)
