"""`delvebook doctor`: what goes wrong with a server, and what to do about each."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from api.cli import reaching
from api.cli.common import DatabaseOption, fail, out, settings_from
from api.cli.serving import DomainOption
from api.settings import Settings
from domain.names import counted
from infra.app import hosting, upkeep
from infra.errors import SetupError, Unavailable

_ROOM_MIB = 200
# A server looks each hour whether a day has passed.
_BACKUP_DUE = timedelta(hours=26)


def _file(settings: Settings) -> Path | None:
    return None if hosting.is_postgres(settings.database) else Path(settings.database).expanduser()


def _clock(settings: Settings) -> str:
    if trouble := upkeep.clock_trouble(settings.database):
        raise SetupError(trouble)
    now = f"It is {datetime.now(UTC):%Y-%m-%d %H:%M} UTC"
    if Path("/run/systemd/system").is_dir() and shutil.which("timedatectl"):
        asked = ["timedatectl", "show", "--property=NTPSynchronized", "--value"]
        if subprocess.run(asked, capture_output=True, text=True).stdout.strip() == "no":
            raise SetupError(
                f"{now}, but nothing keeps the clock right. Run `sudo apt install "
                "systemd-timesyncd`, and then `sudo timedatectl set-ntp true`."
            )
    return f"{now}."


def _disk(settings: Settings) -> str:
    file = _file(settings)
    folder = (file or settings.key_path).resolve().parent
    free = shutil.disk_usage(folder).free // 2**20
    # Room for the next backup, and as much again.
    wanted = max(_ROOM_MIB, 2 * file.stat().st_size // 2**20 if file and file.exists() else 0)
    if free < wanted:
        raise SetupError(
            f"Only {free:,} MiB are free in {folder}, and it should have {wanted:,}. Delete other "
            "files, or rent a larger disk."
        )
    return f"{free:,} MiB are free in {folder}."


def _database(settings: Settings) -> str:
    version, file = upkeep.database_version(settings.database), _file(settings)
    if file and not file.is_file():
        raise SetupError(f"There is no ledger at {file}. Go to its folder, or give --database.")
    return f"{version}, at {file.resolve()}." if file else f"{version}."


def _key(settings: Settings) -> str:
    key = settings.key_path
    hosting.check_key(settings.database, key)
    if settings.host_token:
        upkeep.check_host_token(settings.host_token.get_secret_value())
    if sys.platform != "win32" and key.stat().st_mode & 0o007:
        raise SetupError(f"Every user of this machine may read it. Run `sudo chmod 600 {key}`.")
    if (file := _file(settings)) and key.stat().st_uid == 0 != file.stat().st_uid:
        raise SetupError(
            f"It is root's, and the ledger is not. Run `sudo chown --reference={file} {key}`."
        )
    return f"{key} is this ledger's."


def _backup(settings: Settings) -> str:
    if not (file := _file(settings)):
        return "PostgreSQL makes none by itself. Run pg_dump daily, and keep a copy of the key."
    advice = "A running server makes one within the hour, or says on the host's page why it cannot."
    if last := upkeep.last_backup(settings.database):
        made = f"The last is from {last.made_at:%Y-%m-%d %H:%M} UTC, in {last.folder}."
        if datetime.now(UTC) - last.made_at > _BACKUP_DUE:
            raise SetupError(f"{made} {advice}")
        return made
    if hosting.is_empty(file):
        return "There is nothing to back up yet."
    raise SetupError(f"There is none yet. {advice}")


_CHECKS: dict[str, Callable[[Settings], str]] = {
    "Name": reaching.check_name,
    "Ports": reaching.check_ports,
    "Certificate": reaching.check_certificate,
    "Clock": _clock,
    "Disk": _disk,
    "Database": _database,
    "Key": _key,
    "Backup": _backup,
}


def doctor(domain: DomainOption = None, database: DatabaseOption = None) -> None:
    """Check a server, and say what to put right. It may go on running."""
    settings, faults = settings_from(domain=domain, database=database), 0
    for name, check in _CHECKS.items():
        try:
            out.print(f"ok   {name}: {check(settings)}")
        except (SetupError, Unavailable, OSError) as error:
            out.print(f"FIX  {name}: {error}", style="red")
            faults += 1
    if faults:
        fail(f"{counted(faults, 'thing')} to put right. Begin with the first.")
