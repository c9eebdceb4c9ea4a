"""The commands and entries of one game's campaigns, as types that JSON is read into.

Games reuse tags such as `create_character`, so each gets its own unions.
"""

from functools import reduce
from operator import or_
from typing import Annotated, Any, get_args

from pydantic import Field, create_model

from domain import limits, members
from domain.campaign import disputes, housekeeping, league_names, league_ties
from domain.campaign.agreements import AgreeReport, ReportAgreed
from domain.campaign.corrected_history import EntryRevised, Undone
from domain.campaign.corrections import Correct, RecordedCorrection, Replacement
from domain.campaign.erasure import EraseText, RecordedErasure
from domain.campaign.founding import CampaignCreated, CreateCampaign
from domain.campaign.journeys import FollowErasure
from domain.campaign.undo import Undo
from domain.checks import Length
from domain.decider import tagged
from domain.entry import Entry, Step
from domain.play import journeys, rules
from domain.play.game import AnyRules
from domain.play.sessions import SitDown


def named_for(game: AnyRules, base: Any, **fields: Any) -> Any:
    """A subclass whose name begins with the game's."""
    name = game.id.title().replace("-", "") + base.__name__
    return create_model(name, __base__=base, __doc__=base.__doc__, **fields)


def _many(item: Any, *checks: Length) -> Any:
    return Annotated[tuple[item, ...], Field(), *checks]


def posted(game: AnyRules, own_commands: Any) -> Any:
    """The union of what members may post, given that of the game's own commands."""
    play = own_commands | rules.Command
    commands = _many(tagged(play), Length(limits.REPLACEMENTS))
    replacements = _many(
        named_for(game, Replacement, replace=commands), Length(limits.CHANGES, least=1)
    )
    correct = named_for(game, Correct, changes=replacements)
    # Or a player could seat themselves from home.
    direct = reduce(or_, (each for each in get_args(play) if each is not SitDown))
    return (
        direct | correct | Undo | EraseText | AgreeReport | disputes.Command | housekeeping.Command
    )


def build(game: AnyRules) -> tuple[Any, type[Entry]]:
    """The type of what members may post, and that of a stored entry."""
    play, outcomes = game.commands | rules.Command, game.events | rules.Event | journeys.Event
    step = named_for(
        game, Step, command=tagged(play | journeys.Command), events=_many(tagged(outcomes))
    )
    revised = named_for(game, EntryRevised, steps=_many(step))

    commands = posted(game, game.commands)
    replacement = create_model(
        "RecordedReplacement", __base__=Replacement, replace=_many(tagged(play))
    )
    changes = _many(named_for(game, replacement), Length(limits.SEQ, least=1))
    others = (each for each in get_args(commands) if not issubclass(each, Correct | EraseText))
    stored = (
        reduce(or_, others) | RecordedErasure | named_for(game, RecordedCorrection, changes=changes)
    )
    stored |= SitDown | CreateCampaign | members.Command | league_ties.Command
    stored |= journeys.Command | FollowErasure | league_names.Command
    around = CampaignCreated | Undone | members.Event | disputes.Event | league_ties.Event
    events = _many(tagged(outcomes | around | housekeeping.Event | ReportAgreed | revised))
    return tagged(commands), named_for(game, Entry, command=tagged(stored), events=events)
