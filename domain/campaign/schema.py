"""The commands and entries of one game's campaigns, as types that JSON is read into.

Games reuse tags such as `create_character`, so each gets its own unions.
"""

from typing import Annotated, Any

from pydantic import Field, create_model

from domain import limits, members
from domain.campaign import disputes, league_ties
from domain.campaign.corrected_history import EntryRevised
from domain.campaign.corrections import Correct, Replacement
from domain.campaign.erasure import EraseText
from domain.campaign.founding import CampaignCreated, CreateCampaign
from domain.campaign.undo import Undo, Undone
from domain.checks import Length
from domain.decider import tagged
from domain.entry import Entry, Step
from domain.play import rules
from domain.play.game import AnyRules


def build(game: AnyRules) -> tuple[Any, type[Entry]]:
    """The union of what members may post, and the type of a stored entry."""
    play = game.commands | rules.Command
    outcomes = game.events | rules.Event

    def narrowed(base: Any, **fields: Any) -> Any:
        name = game.id.title().replace("-", "") + base.__name__
        return create_model(name, __base__=base, __doc__=base.__doc__, **fields)

    def many(item: Any, *checks: Length) -> Any:
        return Annotated[tuple[item, ...], Field(), *checks]

    replacement = narrowed(Replacement, replace=many(tagged(play), Length(limits.REPLACEMENTS)))
    correct = narrowed(Correct, changes=many(replacement, Length(limits.CHANGES, least=1)))
    step = narrowed(Step, command=tagged(play), events=many(tagged(outcomes)))
    revised = narrowed(EntryRevised, steps=many(step))

    posted = play | correct | Undo | EraseText | disputes.Command
    stored = posted | CreateCampaign | members.Command | league_ties.Command
    around = CampaignCreated | Undone | members.Event | disputes.Event | league_ties.Event
    events = many(tagged(outcomes | around | revised))
    return tagged(posted), narrowed(Entry, command=tagged(stored), events=events)
