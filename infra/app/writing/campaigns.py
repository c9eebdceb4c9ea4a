"""Recording a campaign's commands. Some must also look at its league, or write there."""

from collections.abc import Callable, Sequence

from domain.campaign.housekeeping import RenameCampaign
from domain.campaign.state import Campaign
from domain.decider import Decision
from domain.dice import lowest_dice
from domain.entry import By
from domain.league.housekeeping import RenameEntrant
from domain.model import Command
from domain.refusal import Refusal
from domain.stream import Stream
from infra.app.access.admission import Access
from infra.app.membership.entering import league_here
from infra.app.writing import guards, recording, slips
from infra.ledger.draft import Draft, not_last, server_dice

_BEYOND_ITS_LOG = RenameCampaign | guards.Guarded


async def record(
    access: Access,
    commands: Sequence[Command],
    *,
    batch: bool = False,
    expect: int | None = None,
    dry_run: bool = False,
) -> recording.Recorded:
    access, across = await slips.let_in(access, commands), None
    if any(isinstance(command, _BEYOND_ITS_LOG) for command in commands):
        across = await _with_league(access, commands, dry_run)
    return await recording.record(
        access, commands, batch=batch, expect=expect, dry_run=dry_run, across=across
    )


async def _with_league(
    access: Access, commands: Sequence[Command], dry_run: bool
) -> tuple[list[str], Callable[[Draft, Command, By], Decision[Stream]]]:
    stream, ledger = access.campaign.id, access.ledger
    # A write is let in on cached state, which may predate a move to another league.
    head = (await ledger.head(stream)).state
    tie = head.league if isinstance(head, Campaign) else None
    renames, last = any(isinstance(each, RenameCampaign) for each in commands), commands[-1]
    leagues = [league] if renames and (league := await league_here(ledger, tie)) else []

    def decide(draft: Draft, command: Command, by: By) -> Decision[Stream]:
        if renames and draft.campaign(stream).league != tie:
            raise Refusal("league_changed", "The campaign has just changed its league.")
        chance = not_last if command is not last else lowest_dice if dry_run else server_dice
        decision = draft.decide(stream, command, by, chance)
        guards.check(ledger, draft, decision.entry)
        for league in leagues:
            if isinstance(command, RenameCampaign) and draft.league(league).playing(stream):
                renaming = RenameEntrant(campaign=stream, name=command.name)
                draft.decide(league, renaming, By(role="gm"))
        return decision

    return leagues, decide
