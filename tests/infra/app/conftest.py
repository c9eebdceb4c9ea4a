import pytest

from tests.api.cli.terminal import run
from tests.api.http.leagues.harbour import Harbour


@pytest.fixture
def harbour(database, tmp_path):
    with Harbour(tmp_path, database) as harbour:
        yield harbour


@pytest.fixture
def verify(tmp_path):
    """Of an export, and with a league's those of its campaigns."""

    def verify(*exports, status=0):
        arguments = []
        for n, export in enumerate(exports):
            (path := tmp_path / f"{n}.zip").write_bytes(export)
            arguments += ["--campaign", path] if n else [path]
        return " ".join(run("verify", *arguments, status=status).split())

    return verify
