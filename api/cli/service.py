"""Where the installed service keeps its things, so that any command can find its ledger."""

import os
import shlex
import sys
from contextlib import suppress
from pathlib import Path

from infra.errors import SetupError

NAME = "delvebook"
USER = "delvebook"
UNIT = Path("/etc/systemd/system/delvebook.service")
SETTINGS = Path("/etc/delvebook.env")
FOLDER = Path("/var/lib/delvebook")
MARK = "# Written by `delvebook install-service`."
PREFIX = "DELVEBOOK_"
LEDGER = "delvebook.db"


def is_installed() -> bool:
    try:
        return UNIT.read_text().startswith(MARK)
    except OSError:
        return False


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _lines() -> list[str]:
    return SETTINGS.read_text().splitlines() if SETTINGS.exists() else []


def _name_on(line: str) -> str | None:
    variable = line.partition("=")[0].strip()
    return variable.removeprefix(PREFIX).lower() if variable.startswith(PREFIX) else None


def saved() -> dict[str, str]:
    """As systemd reads them: a quote counts only at the start of a value."""
    found = {}
    for line in _lines():
        if name := _name_on(line):
            value = line.partition("=")[2].strip()
            try:
                found[name] = "".join(shlex.split(value)) if value[:1] in "'\"" else value
            except ValueError:
                raise SetupError(f"{SETTINGS} has an unclosed quote, at {name}.") from None
    return {name: value for name, value in found.items() if value}


def save(values: dict[str, str]) -> None:
    """Lines that are not settings stay, such as comments."""
    lines = [line for line in _lines() if not _name_on(line)]
    for name, value in values.items():
        escaped = value.replace("\\", "\\\\").replace('"', '\\"')
        lines.append(f'{PREFIX}{name.upper()}="{escaped}"')
    new = SETTINGS.with_suffix(".new")
    new.touch(mode=0o600)
    new.write_text("\n".join(lines) + "\n")
    new.replace(SETTINGS)


def settings_for(flag: str | None) -> dict[str, str]:
    """The service's settings that no variable overrides, unless another database is named."""
    named = flag or os.environ.get(f"{PREFIX}DATABASE")
    if not is_installed():
        return {}
    try:
        found = saved()
    except PermissionError:
        if named:
            return {}
        raise SetupError(
            "Delvebook is a service here. Use sudo for its ledger, or name another with --database."
        ) from None
    own = found.get("database", "")
    if named and os.path.realpath(named) != os.path.realpath(own):
        return {}
    if not named and Path(LEDGER).exists() and os.path.realpath(LEDGER) != os.path.realpath(own):
        raise SetupError(
            "This folder has a ledger, and so has the service. For this one, add "
            f"--database {LEDGER}. For the service's, go to another folder."
        )
    return {k: v for k, v in found.items() if not os.environ.get(f"{PREFIX}{k.upper()}")}


def hand_back() -> None:
    """What root has made in the service's folder would be closed to the service."""
    if is_root() and is_installed() and FOLDER.is_dir():
        hand_over()


def hand_over() -> None:
    """To the folder's owner. Links are left alone, as they may lead to another's files."""
    owner = FOLDER.stat()
    for _, folders, files, inside in os.fwalk(FOLDER):
        for name in folders + files:
            with suppress(FileNotFoundError):
                file = os.stat(name, dir_fd=inside, follow_symlinks=False)
                if file.st_uid != owner.st_uid and (name in folders or file.st_nlink == 1):
                    os.chown(name, owner.st_uid, owner.st_gid, dir_fd=inside, follow_symlinks=False)
