"""The way in for any command that a member posts, to a campaign or to a league."""

from domain.league.outside import OnHistory
from domain.model import Command
from infra.app.access.admission import Access
from infra.app.federation.league import forks
from infra.app.leagues import organising
from infra.app.writing import campaigns
from infra.app.writing.recording import Recorded


async def record(
    access: Access,
    command: Command,
    *,
    expect: int | None = None,
    dry_run: bool = False,
    confirmed: bool = True,
) -> Recorded:
    if access.state.kind == "campaign":
        return await campaigns.record(access, [command], expect=expect, dry_run=dry_run)
    if not (access.person and "person" in command.sender.roles):
        access.keeper(access.state)
    if isinstance(command, OnHistory):
        return await forks.settle(access, command, expect=expect, dry_run=dry_run)
    return await organising.record(
        access, [command], expect=expect, dry_run=dry_run, confirmed=confirmed
    )
