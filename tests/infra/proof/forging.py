"""An export taken apart, to be tampered with and signed again."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from infra.proof import merkle
from infra.proof.signing import Signer
from infra.proof.verifying import roots_at


def stranger():
    return Signer(Ed25519PrivateKey.generate())


class Export:
    def __init__(self, data):
        with ZipFile(BytesIO(data)) as zip:
            self.files = {name: zip.read(name) for name in zip.namelist()}
        self.lines = self.files["entries.jsonl"].split(b"\n")[:-1]

    def entry(self, seq):
        return json.loads(self.lines[seq - 1])

    def edit(self, seq, change):
        entry = self.entry(seq)
        change(entry)
        self.lines[seq - 1] = json.dumps(entry, separators=(",", ":")).encode()
        return self

    def sign(self, signer):
        stream, size = self.entry(1)["stream"], len(self.lines)
        root = roots_at(self.lines, [size])[1][size]
        hashes = "".join(f"{merkle.leaf_hash(line).hex()}\n" for line in self.lines)
        self.files["checkpoint"] = signer.checkpoint(stream, size, root).encode()
        self.files["key"] = signer.verifier_key(stream).encode()
        self.files["hashes"] = hashes.encode()
        return self

    def zipped(self, **replaced):
        """A file that is replaced by None is left out."""
        files = {**self.files, "entries.jsonl": b"".join(line + b"\n" for line in self.lines)}
        data = BytesIO()
        with ZipFile(data, "w", ZIP_DEFLATED) as zip:
            for name, content in {**files, **replaced}.items():
                if content is not None:
                    zip.writestr(name, content)
        return data.getvalue()
