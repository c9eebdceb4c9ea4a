"""What each device is called, and when it was last used. Neither is part of the record."""

from collections.abc import Sequence
from typing import NamedTuple

from infra.store.database import Reads, Transaction


class DeviceRow(NamedTuple):
    stream: str
    device: int
    name: str | None
    # In POSIX seconds.
    last_used: int | None


def note(transaction: Transaction, rows: Sequence[DeviceRow]) -> None:
    """A device keeps the first name that it is given."""
    transaction.execute_many(
        "INSERT INTO devices VALUES (?, ?, ?, ?) ON CONFLICT (stream, device) DO UPDATE SET "
        "name = coalesce(devices.name, excluded.name), "
        "last_used = coalesce(excluded.last_used, devices.last_used)",
        rows,
    )


def all_of(reads: Reads, stream: str) -> list[DeviceRow]:
    sql = "SELECT stream, device, name, last_used FROM devices WHERE stream = ?"
    return [DeviceRow(*row) for row in reads.query(sql, stream)]
