"""The export zip: written as a stream, and read back with a limit on everything."""

import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from os import SEEK_END, SEEK_SET
from pathlib import Path
from typing import IO, Annotated, Self, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pydantic import BaseModel, Field, ValidationError

from domain import texts
from domain.refusal import Malformed, Refusal, TooLarge
from domain.texts import SaltedText
from infra.bounded_json import bounded

M = TypeVar("M", bound=BaseModel)

MIB = 1024 * 1024
FILE_BYTES = 256 * MIB
UNPACKED_BYTES = 1024 * MIB
LINE_BYTES = 32 * MIB
DIRECTORY_BYTES = 128 * 1024
# At the level that an export is packed at, not even a file of zeros packs this well.
PACKING = 250
_LEVEL = 1
# The bytes that an export holds around each entry, and around each text.
AROUND_ENTRY, AROUND_TEXT = 66, 140

_REQUIRED = ("entries.jsonl", "checkpoint", "key")
_NOTE_BYTES = 64 * 1024
_RECORD_VALUES = 1_000
_CHUNK = 64 * 1024
# Every line of an export holds a hash or more. Millions of blank ones would only waste time.
_SHORTEST_LINE = 32


class _Pipe:
    """Takes what `ZipFile` writes. As it cannot seek, the zip is made in one pass."""

    def __init__(self) -> None:
        self.data = bytearray()

    def write(self, data: bytes) -> int:
        self.data += data
        return len(data)

    def flush(self) -> None: ...

    def close(self) -> None: ...

    def take(self) -> bytes:
        taken, self.data = bytes(self.data), bytearray()
        return taken


def pack(
    checkpoint: str,
    key: str,
    lines: Iterable[bytes],
    leaves: Iterable[bytes] = (),
    readable: Iterable[SaltedText] = (),
    receipts: Iterable[tuple[str, str]] = (),
) -> Iterator[bytes]:
    """An export, piece by piece. Each receipt is a note, and the key that cosigned it."""
    seats: set[str] = set()

    def entries() -> Iterator[bytes]:
        for line in lines:
            if b'"player:' in line:
                seats.update(filter(texts.is_player, texts.references_in([line])))
            yield line + b"\n"

    def prose() -> Iterator[bytes]:
        for text in readable:
            # A name that only an invitation holds is not part of the record.
            if text.ref in seats or not texts.is_player(text.ref):
                fields = {"ref": text.ref, "salt": text.salt.hex(), "text": text.text}
                yield json.dumps(fields, ensure_ascii=False).encode() + b"\n"

    files: dict[str, Iterable[bytes]] = {
        "checkpoint": [checkpoint.encode()],
        "key": [f"{key}\n".encode()],
        "entries.jsonl": entries(),
        "hashes": (f"{leaf.hex()}\n".encode() for leaf in leaves),
        "texts.jsonl": prose(),
        "receipts.jsonl": (
            _ReceiptLine(note=note, key=key).model_dump_json().encode() + b"\n"
            for note, key in receipts
        ),
    }
    pipe = _Pipe()
    with ZipFile(pipe, "w", ZIP_DEFLATED, compresslevel=_LEVEL) as zip:
        for name, parts in files.items():
            with zip.open(name, "w") as file:
                for part in parts:
                    file.write(part)
                    if len(pipe.data) >= _CHUNK:
                        yield pipe.take()
    yield pipe.take()


def damaged(cause: str) -> Malformed:
    return Malformed("bad_export", f"This is not a whole Delvebook export: {cause}.")


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError) as error:
        raise damaged(f"it is damaged or cut short ({error})") from None


class _Directory:
    """Lets `ZipFile` list a zip's files, unless the list is long.

    It reads the list in one piece, and makes of it objects many times that size.
    """

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def tell(self) -> int:
        return self._file.tell()

    def seek(self, offset: int, whence: int = SEEK_SET, /) -> int:
        return self._file.seek(offset, whence)

    def read(self, size: int = -1, /) -> bytes:
        if size > DIRECTORY_BYTES:
            raise damaged("it lists too many files")
        return self._file.read(size)


class Archive:
    """An export that nobody has vouched for."""

    def __init__(self, file: Path | IO[bytes]) -> None:
        packed = file.stat().st_size if isinstance(file, Path) else file.seek(0, SEEK_END)
        if packed > FILE_BYTES:
            raise TooLarge(
                "export_too_large", f"The limit on an export is {FILE_BYTES // MIB} MiB."
            )
        with _reading(), file.open("rb") if isinstance(file, Path) else nullcontext(file) as opened:
            ZipFile(_Directory(opened)).close()
            self._file, self._zip = file, ZipFile(file)
        try:
            self._check(packed)
        except BaseException:
            self._zip.close()
            raise

    def _check(self, packed: int) -> None:
        members, names = self._zip.infolist(), self._zip.namelist()
        # `ZipFile` reads no more of a file than its declared size, so the sizes can be trusted.
        unpacked = sum(member.file_size for member in members)
        if unpacked > min(UNPACKED_BYTES, max(LINE_BYTES, PACKING * packed)):
            raise TooLarge(
                "export_too_large",
                f"This unpacks to {unpacked // MIB:,} MiB. The limit is {UNPACKED_BYTES // MIB:,} "
                f"MiB, and {PACKING} times the size of the zip.",
            )
        if lacking := [name for name in _REQUIRED if name not in names]:
            raise damaged(f"it lacks {', '.join(lacking)}")
        if len(set(names)) < len(names):
            raise damaged("it holds two files of one name")
        if any(
            m.flag_bits & 1 or m.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for m in members
        ):
            raise damaged("it is encrypted, or packed in an unusual way")
        with _reading():
            broken = self._zip.testzip()
        if broken:
            raise damaged(f"it is damaged or cut short (in {broken[:100]})")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._zip.close()

    def packed(self) -> bytes:
        if isinstance(self._file, Path):
            return self._file.read_bytes()
        self._file.seek(0)
        return self._file.read()

    def note(self, name: str) -> str:
        if self._zip.getinfo(name).file_size > _NOTE_BYTES:
            raise damaged(f"its {name} is too long")
        # With no size given, it would unpack all that there is before cutting it to length.
        with _reading(), self._zip.open(name) as file:
            return file.read(_NOTE_BYTES).decode()

    def lines(self, name: str = "entries.jsonl") -> Iterator[bytes]:
        """Split on the newline byte alone: a name may hold other line separators."""
        if name not in self._zip.namelist():
            return
        spare = _NOTE_BYTES
        with _reading(), self._zip.open(name) as file:
            while line := file.readline(LINE_BYTES + 1):
                if (spare := spare + len(line) - _SHORTEST_LINE) < 0:
                    raise damaged(f"{name} is mostly empty lines")
                if len(line) > LINE_BYTES:
                    raise damaged(f"a line of {name} is over {LINE_BYTES // MIB} MiB")
                yield line.removesuffix(b"\n")

    def texts(self) -> Iterator[SaltedText]:
        for fields in self._records("texts.jsonl", _TextLine, "a text"):
            yield SaltedText(fields.ref, bytes.fromhex(fields.salt), fields.text)

    def receipts(self) -> Iterator[tuple[str, str]]:
        return ((r.note, r.key) for r in self._records("receipts.jsonl", _ReceiptLine, "a receipt"))

    def _records(self, name: str, model: type[M], what: str) -> Iterator[M]:
        for number, line in enumerate(self.lines(name), 1):
            try:
                yield model.model_validate_json(bounded(line, _RECORD_VALUES))
            except (ValidationError, Refusal):
                raise damaged(f"line {number} of {name} is not {what}") from None


class _ReceiptLine(BaseModel):
    note: Annotated[str, Field(max_length=2_000)]
    key: Annotated[str, Field(max_length=200)]


class _TextLine(BaseModel):
    ref: Annotated[str, Field(pattern=f"^{texts.REFERENCE.pattern}$")]
    salt: Annotated[str, Field(pattern=f"^[0-9a-f]{{{2 * texts.SALT_BYTES}}}$")]
    text: str
