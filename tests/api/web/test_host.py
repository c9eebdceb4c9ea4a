"""The host's first page: restoring an export."""

import pytest

from tests.support.server import HOST_TOKEN, Server


@pytest.mark.parametrize(
    ("kind", "empty"),
    [("campaign", "Nobody is in the party yet"), ("league", "Nobody is ranked yet")],
)
def test_restoring_seats_the_host_inside(site, person, tmp_path, kind, empty):
    original, export = getattr(site, kind)(), tmp_path / "export.zip"
    export.write_bytes(original.get("/export"))
    with Server(tmp_path, tmp_path / "ledger.db") as elsewhere:
        host = person(f"{elsewhere.url}/signin#{HOST_TOKEN}")
        host.page.get_by_text("Restore from an export").click()
        host.find("[name=file]").set_input_files(export)
        host.tap("Verify and restore")
        host.sees("is restored")
        host.tap(host.page.get_by_role("link", name="Open "))
        host.sees(empty)
        assert host.page.url == host.origin + original.path
