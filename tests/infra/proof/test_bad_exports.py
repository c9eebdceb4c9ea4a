"""A damaged, oversized or explosive export gets a sentence, and restores nothing."""

import sqlite3
import struct
import tracemalloc
from contextlib import closing
from copy import deepcopy

import pytest

from api.games import GAMES
from domain.refusal import Refusal
from infra.ledger import quotas
from infra.proof import archive, verifying
from infra.proof.archive import FILE_BYTES, MIB, Archive
from tests.api.cli.terminal import run
from tests.infra.proof.forging import stranger
from tests.support.server import problem


def entries(export, content):
    return export.zipped(**{"entries.jsonl": content})


def blank_lines(export):
    signer, stream = stranger(), export.entry(1)["stream"]
    signed = {
        "key": signer.verifier_key(stream),
        "checkpoint": signer.checkpoint(stream, MIB, bytes(32)),
    }
    export.lines[1:] = [b""] * MIB
    return export.zipped(**signed)


BAD = {
    "empty": (lambda e: b"", "damaged or cut short"),
    "not a zip": (lambda e: b"date,character\n", "damaged or cut short"),
    "truncated": (lambda e: e.zipped()[:-200], "damaged or cut short"),
    "overwritten": (lambda e: e.zipped()[:900] + bytes(50) + e.zipped()[950:], "damaged or cut"),
    "no checkpoint": (lambda e: e.zipped(checkpoint=None), "it lacks checkpoint"),
    "no entries": (lambda e: entries(e, b""), "it has no entries"),
    "rubbish": (lambda e: entries(e, b"\xff" * 99), "entry 1 is not an entry"),
    "nested": (lambda e: entries(e, b"[" * 99_999), "entry 1 is not an entry"),
    "binary key": (lambda e: e.zipped(key=b"\xff"), "damaged or cut short"),
    "long note": (lambda e: e.zipped(checkpoint=b"x" * MIB), "checkpoint is too long"),
    "bad text": (lambda e: e.zipped(**{"texts.jsonl": b"{}\n"}), "line 1 of texts.jsonl"),
    "bomb": (lambda e: e.zipped(padding=bytes(33 * MIB)), "This unpacks to 33 MiB"),
    "many files": (lambda e: e.zipped(**{str(n): b"x" for n in range(3_000)}), "too many files"),
    "blank lines": (blank_lines, "mostly empty lines"),
}


@pytest.mark.parametrize("kind", BAD)
def test_the_command_line_refuses(export, verify, tmp_path, kind):
    spoil, cause = BAD[kind]
    assert cause in verify(spoil(export), status=1)
    database = tmp_path / "ledger.db"
    assert cause in run("restore", tmp_path / "export.zip", "--database", database, status=1)
    if database.exists():
        with closing(sqlite3.connect(database)) as stored:
            assert stored.execute("SELECT count(*) FROM entries").fetchall() == [(0,)]


def test_a_server_refuses(server, export):
    for kind, (spoil, cause) in BAD.items():
        reply = server.host.request("POST", "/restore", content=spoil(deepcopy(export)))
        code, status = ("export_too_large", 413) if kind == "bomb" else ("bad_export", 422)
        assert cause in problem(reply, code, status)["detail"]
    export.lines.pop()
    reply = server.host.request("POST", "/restore", content=export.zipped())
    problem(reply, "export_fails_proof", 422)
    hosted = server.host.get("/streams", limit=1000)["streams"]
    assert export.entry(1)["stream"] not in [stream["id"] for stream in hosted]


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "big.zip").open("wb") as file:
        file.truncate(FILE_BYTES + 1)
    assert "The limit on an export is 256 MiB" in run("verify", tmp_path / "big.zip", status=1)


def test_a_file_that_lies_about_its_size_is_not_unpacked(export, verify):
    data = export.zipped(key=bytes(40 * MIB))
    lying = data.replace(struct.pack("<I", 40 * MIB), struct.pack("<I", 100))
    tracemalloc.start()
    try:
        assert "damaged" in verify(lying, status=1)
        assert tracemalloc.get_traced_memory()[1] < 10 * MIB
    finally:
        tracemalloc.stop()


def test_no_flipped_byte_crashes_it_or_changes_what_it_proves(honest, export, tmp_path):
    path, refused = tmp_path / "export.zip", 0
    # Every byte of the zip's directory, and a spread of the rest.
    directory = honest.data.index(b"PK\x01\x02")
    for at in (*range(0, directory, 23), *range(directory, len(honest.data))):
        path.write_bytes(honest.data[:at] + bytes([honest.data[at] ^ 0xFF]) + honest.data[at + 1 :])
        try:
            with Archive(path) as archive:
                verdict = verifying.verify(GAMES, archive)
        except Refusal:
            refused += 1
        else:
            assert not verdict.failures and [*verdict.history.lines] == export.lines
    assert refused > 250


def test_no_log_packs_so_well_that_its_export_is_taken_for_a_bomb(tmp_path):
    lines = [bytes(2**20)] * (archive.LINE_BYTES // 2**20 + 8)
    (file := tmp_path / "export.zip").write_bytes(b"".join(archive.pack("", "", lines, [], [])))
    with archive.Archive(file) as opened:
        assert list(opened.lines()) == lines


def test_the_largest_log_fits_an_export_even_if_it_does_not_pack():
    largest = quotas.STREAM_BYTES * (1 + quotas.RESERVE) + quotas.WRITE_BYTES
    assert largest < archive.FILE_BYTES and quotas.WRITE_BYTES <= archive.LINE_BYTES
