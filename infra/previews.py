"""What a dry run shows: the entry that would be made, or the dice that it waits on."""

from collections.abc import Sequence

from pydantic import BaseModel

from domain.campaign.corrected_history import corrected_since
from domain.campaign.state import Campaign
from domain.dice import Roll
from domain.game_list import GAMES
from domain.pending_history import PendingHistory
from infra.draft import Recorded
from infra.posting import Posted
from projections.differences import Difference, Outcome, differences, outcomes
from projections.entries import EntryView, entry_view


class Need(BaseModel):
    """Dice that the server would roll, or a token that it would draw."""

    purpose: str
    dice: int | None = None
    sides: int | None = None


class Preview(EntryView):
    """While it `needs` the server's dice, its outcome is unknown and so is left empty."""

    needs: Sequence[Need] = ()
    changes: Sequence[Difference] = ()
    outcomes: Sequence[Outcome] = ()


def preview(posted: Posted) -> list[Preview]:
    tail = posted.tail
    assert tail
    state = tail.state_at(posted.recorded[0].entry.seq - 1)
    previews = []
    for each in posted.recorded:
        if each.rolled:
            previews.append(_unrolled(posted, each))
            continue
        before, state = state, tail.decider.fold(state, [each.entry], tail)
        view = dict(entry_view(posted.state, each.entry, each.row))
        if isinstance(state, Campaign):
            view["changes"] = differences(state, before.story, state.story)
            view["outcomes"] = _outcomes(state, tail, each)
        previews.append(Preview(**view))
    return previews


def _outcomes(campaign: Campaign, tail: PendingHistory, recorded: Recorded) -> list[Outcome]:
    if (first := tail.decider.rewrites_from(recorded.entry)) is None:
        return []
    _, window = corrected_since(GAMES[campaign.game], tail, first, campaign.seq)
    return outcomes(campaign, window, campaign.seq)


def _unrolled(posted: Posted, recorded: Recorded) -> Preview:
    needs = [
        Need(purpose=purpose, dice=die.dice, sides=die.sides)
        if isinstance(die := recorded.entry.dice[purpose], Roll)
        else Need(purpose=purpose)
        for purpose in recorded.rolled
    ]
    blank = recorded.entry.model_copy(update={"dice": {}, "events": ()})
    view = dict(entry_view(posted.state, blank, recorded.row))
    return Preview(**{**view, "text": "The server would roll for this.", "needs": needs})
