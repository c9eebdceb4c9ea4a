from types import SimpleNamespace

import pytest
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from infra.proof.signing import Signer
from tests.api.cli.terminal import run
from tests.api.http.audit.crypt import play
from tests.infra.proof.forging import Export
from tests.support.server import Server


@pytest.fixture(scope="session")
def honest(tmp_path_factory):
    """A real server's export of the evening, and the key that its host holds."""
    folder = tmp_path_factory.mktemp("honest")
    with Server(folder, folder / "ledger.db") as server:
        crypt = play(server)
        return SimpleNamespace(
            data=crypt.north.get("/export"),
            checkpoint=crypt.north.get("/checkpoint"),
            key=crypt.north.get("/key").decode().strip(),
            another=server.campaign().get("/checkpoint"),
            host=Signer(load_pem_private_key((folder / "key").read_bytes(), None)),
        )


@pytest.fixture
def export(honest):
    return Export(honest.data)


@pytest.fixture
def verify(tmp_path):
    def verify(data, *flags, kept=None, status=0):
        (tmp_path / "export.zip").write_bytes(data)
        if kept:
            (tmp_path / "kept").write_bytes(kept)
            flags += ("--checkpoint", tmp_path / "kept")
        return run("verify", tmp_path / "export.zip", *flags, status=status)

    return verify
