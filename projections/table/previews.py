"""What a dry run shows: the entry that would be made, or the dice that it waits on."""

from collections.abc import Sequence

from domain.campaign.corrected_history import Window, reach, taken_back
from domain.campaign.state import Campaign
from domain.decider import Decision, History
from domain.stream import Stream
from projections.audit.differences import Difference, Outcome, differences, outcomes
from projections.game import Game
from projections.log.entries import EntryView, entry_view
from projections.log.index import IndexRow
from projections.table.dry_runs import Need, foresee


class Preview(EntryView):
    """While it `needs` the server's dice, its outcome is unknown and so is left empty."""

    needs: Sequence[Need] = ()
    changes: Sequence[Difference] = ()
    outcomes: Sequence[Outcome] = ()
    # The entry of an earlier ruling that this one only takes back. Voiding that is better.
    takes_back: int | None = None


def previews(
    game: Game | None,
    before: Stream,
    decisions: Sequence[Decision[Stream]],
    history: History[Campaign],
) -> list[Preview]:
    """`history` has the decisions' entries in it, as if they were stored."""
    found, run = [], foresee(game, before, decisions)
    for entry, session, was, now, needs, _ in run:
        view = dict(entry_view(game, run[-1].after, entry, IndexRow(entry.seq, session), history))
        if needs:
            view |= {"text": "The server would roll for this.", "needs": needs}
        elif game and isinstance(was, Campaign) and isinstance(now, Campaign):
            view["changes"] = differences(game, now, was.story, now.story)
            if first := reach([entry]):
                short = taken_back(game.rules, history, entry)
                window = short[1] if short else Window(game.rules, history, first, entry.seq)
                view["outcomes"] = outcomes(game, now, window, entry.seq)
        found.append(Preview(**view))
    return found
