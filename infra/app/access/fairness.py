"""Whose turn a request's work is done in, so that no table can stop another."""

import asyncio
import sys

from infra.app.access.application import Application
from infra.app.access.tokens import Grant
from infra.ledger.threads import FairThreads
from infra.ledger.turns import Asker as Asker
from infra.ledger.turns import Turns as Turns
from infra.ledger.turns import asker as asker

# A request lets go of the interpreter at each read and write, and waits this long to get it back
# from a long job. Python's own 5 ms would add up to a third of a second.
SWITCH_SECONDS = 0.000_1


def share_threads() -> None:
    """From now on, the running loop's threads take turns by `asker`."""
    asyncio.get_running_loop().set_default_executor(FairThreads())
    sys.setswitchinterval(SWITCH_SECONDS)


def asker_of(app: Application, grant: Grant) -> Asker:
    """A member is one asker on all their devices, and also as a guest elsewhere."""
    head = app.ledger.cached(grant.stream)
    devices = head.state.devices if head else {}
    return Asker(grant.stream, devices.get(grant.device, grant.device))
