"""The host's signing key. It is kept outside the database, which knows only its public half."""

import hmac
import os
import sys
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from tempfile import NamedTemporaryFile

from cryptography.hazmat.primitives import serialization as pem
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from filelock import FileLock

from infra.errors import SetupError
from infra.proof import notes


@lru_cache(4_096)
def _verifier_key(stream: str, public: bytes) -> str:
    return str(notes.Verifier(notes.origin_of(stream), public))


class Signer:
    def __init__(self, key: Ed25519PrivateKey) -> None:
        self._key = key
        self.public = key.public_key().public_bytes_raw()
        self._secret = hmac.digest(key.private_bytes_raw(), b"delvebook digests", "sha256")

    def verifier_key(self, stream: str) -> str:
        return _verifier_key(stream, self.public)

    def checkpoint(self, stream: str, size: int, root: bytes) -> str:
        return self.note(stream, str(notes.Checkpoint(notes.origin_of(stream), size, root)))

    def note(self, stream: str, text: str) -> str:
        return notes.sign(self._key, notes.origin_of(stream), text)

    def _witness(self, league: str) -> Ed25519PrivateKey:
        """A cosigner's name is not signed, so each league needs a key of its own."""
        use = f"delvebook witness {league}".encode()
        seed = hmac.digest(self._key.private_bytes_raw(), use, "sha256")
        return Ed25519PrivateKey.from_private_bytes(seed)

    def witness_key(self, league: str) -> str:
        public = self._witness(league).public_key().public_bytes_raw()
        return str(notes.Witness(notes.witness_name(league), public))

    def cosignature(self, league: str, checkpoint: notes.Checkpoint, at: datetime) -> str:
        name = notes.witness_name(league)
        return notes.cosignature(self._witness(league), name, str(checkpoint), at)

    def digest(self, message: bytes) -> bytes:
        """Keyed, so that a stored digest can't be used to guess at an erased text."""
        return blake2b(message, key=self._secret, digest_size=32).digest()


def create_key(path: Path) -> None:
    key = Ed25519PrivateKey.generate()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Moved into place whole, so that neither a crash nor a rival leaves half a key.
        with FileLock(f"{path}.lock"):
            if path.exists():
                return
            with NamedTemporaryFile(dir=path.parent, delete=False, buffering=0) as file:
                file.write(
                    key.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption())
                )
                os.fsync(file.fileno())
                # Root makes one for a service, whose folder this is.
                if sys.platform != "win32" and os.geteuid() == 0:
                    with suppress(PermissionError):
                        os.fchown(file.fileno(), path.parent.stat().st_uid, -1)
            Path(file.name).replace(path)
    except OSError as error:
        raise SetupError(f"Cannot write a signing key to {path}: {error}") from error


def load_signer(path: Path) -> Signer:
    try:
        key = pem.load_pem_private_key(path.read_bytes(), password=None)
    except (OSError, ValueError, TypeError) as error:
        raise SetupError(f"Cannot read the signing key {path}: {error}") from error
    if not isinstance(key, Ed25519PrivateKey):
        raise SetupError(f"{path} is not an Ed25519 key.")
    return Signer(key)
