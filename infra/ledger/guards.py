"""What may refuse a write inside its transaction, as it rests on more than its own streams."""

from datetime import datetime

from domain.refusal import Forbidden
from infra.errors import TooEarly
from infra.log import index
from infra.store import copies
from infra.store.database import Transaction


def read_only() -> Forbidden:
    return Forbidden("read_only", "This is a copy. The campaign is played on its own server.")


def check_no_copy(stream: str, transaction: Transaction) -> None:
    if copies.find(transaction, stream):
        raise read_only()


def check_not_too_early(league: str, at: datetime, transaction: Transaction) -> None:
    """An entry that commits after its league has closed a season is never dated before that.

    An audit would take it for one that the host had left out of the season.
    """
    if (closed := index.last_closing(transaction, league)) and at < closed:
        raise TooEarly(closed)
