"""A table's paper slip, which its league's organiser enters as a report."""

from collections.abc import Sequence
from dataclasses import replace

from domain.campaign.slips import Concerning
from domain.model import Command
from domain.refusal import Forbidden
from infra.app.access.admission import Access


async def let_in(access: Access, commands: Sequence[Command]) -> Access:
    """An organiser is a guest in a campaign, and may write nothing there but slips."""
    if access.by.role != "organiser" or not all(isinstance(c, Concerning) for c in commands):
        return access
    await check(access)
    return replace(access, with_slip=True)


async def check(access: Access) -> None:
    if access.head.copy:
        raise Forbidden("read_only", "This table keeps its log on its own server. Report it there.")
    league = (await access.ledger.head(access.grant.stream)).state
    if access.grant.device in league.read_only:
        raise Forbidden("read_only", "This token can read, but not write.")
