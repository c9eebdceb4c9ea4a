"""Sentences for what happens in any game, and around it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from typing import assert_never

from domain import members
from domain.campaign import disputes, housekeeping, league_ties
from domain.campaign.agreements import ReportAgreed
from domain.campaign.corrected_history import EntryRevised, Undone, revisions
from domain.campaign.corrections import Correct
from domain.campaign.founding import CampaignCreated
from domain.campaign.state import Campaign
from domain.campaign.undo import Undo
from domain.dates import written
from domain.entry import Step
from domain.model import Event
from domain.names import counted, listed, ordinal
from domain.play import (
    characters,
    free_roll,
    house_rules,
    journeys,
    reports,
    retirement,
    rules,
    secret_roll,
    sessions,
)
from projections.game import Game, shown
from projections.wording import disputes as dispute_views
from projections.wording import housekeeping as housekeeping_views
from projections.wording import journeys as journey_views
from projections.wording import members as membership
from projections.wording import options
from projections.wording.sentences import condensed

NOTHING = "Nothing changed."


def narrate(game: Game, campaign: Campaign, steps: Iterable[Step]) -> str:
    """By their own events alone. What is about other entries is told by `retelling`."""
    sentences: list[str] = []
    for step in steps:
        if revised := revisions(step):
            others = (e for e in step.events if not isinstance(e, EntryRevised))
            sentences += sentences_of(game, campaign, others) + in_sums(revised)
        else:
            sentences += sentences_of(game, campaign, step.events)
        sentences += reasons(step)
    return " ".join(sentences) or NOTHING


def sentences_of(game: Game, campaign: Campaign, events: Iterable[Event]) -> list[str]:
    events = list(events)
    worth = _worth_telling(events) if sessions.AttendanceChanged in map(type, events) else events
    return condensed([(each, sentence(game, campaign, each)) for each in worth], campaign.name_of)


def _worth_telling(events: list[Event]) -> Iterator[Event]:
    """A session that names who is present need not name the hundreds who are not."""
    # Nor need a journey say that the traveller is now absent, or back.
    is_named = any(isinstance(event, journeys.Event) for event in events)
    for event in events:
        if isinstance(event, sessions.SessionStarted):
            is_named = event.present is not None
        if not (is_named and isinstance(event, sessions.AttendanceChanged)):
            yield event


def in_sums(revised: Iterable[EntryRevised], other: str = "") -> list[str]:
    sums = []
    for how, count in Counter(each.how for each in revised).items():
        was = "was" if count == 1 else "were"
        what = "came out differently" if how == "redecided" else f"{was} {how}"
        sums.append(f"{counted(count, f'{other}entry', f'{other}entries')} {what}.")
    return sums


def reasons(step: Step) -> list[str]:
    return [f"Reason: “{reason}”."] if (reason := reason_of(step)) else []


def reason_of(step: Step) -> str | None:
    """Why the GM stepped outside the rules, where this is a ruling or a correction."""
    command = step.command
    overrules = command.mark == "ruling" or isinstance(command, Correct | Undo)
    return getattr(command, "reason", None) if overrules else None


def sentence(game: Game, campaign: Campaign, event: Event) -> str:
    if game.rules.owns(type(event)):
        return game.views.sentence(event, campaign.name_of)
    if isinstance(event, rules.Event):
        return _play(game, campaign, event)
    if isinstance(event, journeys.Event):
        return journey_views.sentence(game, campaign, event)
    if isinstance(event, members.Event):
        return membership.sentence(campaign, event)
    if isinstance(event, disputes.Event | league_ties.Event):
        return dispute_views.sentence(campaign, event)
    if isinstance(event, housekeeping.Event):
        return housekeeping_views.sentence(campaign, event)
    match event:
        case CampaignCreated():
            return f"{event.name} began, a campaign of {game.rules.title}."
        case EntryRevised():
            return in_sums([event])[0]
        case ReportAgreed():
            return f"{event.player} agreed with what was reported of them."
        case Undone():
            return "The GM took back the last action."
    raise AssertionError(event)


def _play(game: Game, campaign: Campaign, event: rules.Event) -> str:
    name = campaign.name_of
    match event:
        case characters.CharacterRenamed():
            return f"{event.former} is now called {event.name}."
        case characters.RowImported(player=str()):
            return f"It counts for {event.player}, who played {name(event.character)} then."
        case characters.RowImported():
            return ""
        case retirement.RetirementChanged():
            what = "retired" if event.retired else "came out of retirement"
            return f"{name(event.character)} {what}."
        case retirement.CharacterHandedOver():
            return f"{name(event.character)} passed from {event.former} to {event.player}."
        case reports.ResultReported():
            did = f"came {ordinal(event.place)}" if event.place else "played"
            return f"{name(event.character)} {did}."
        case sessions.SessionStarted(reported=True, played_on=date() as on):
            which = "A session" if event.aside else f"Session {event.number}"
            title = f": {event.title}" if event.title else ""
            return f"{which} of {written(on)} was reported{title}."
        case sessions.SessionStarted():
            title = f": {event.title}" if event.title else ""
            day = f" on {written(event.played_on)}" if event.played_on else ""
            here = f" At the table: {listed(map(name, event.present))}." if event.present else ""
            return f"Session {event.number} began{day}{title}.{here}"
        case sessions.AttendanceChanged():
            return f"{name(event.character)} is {'absent' if event.absent else 'here'}."
        case sessions.WaitingChanged():
            what = "sat down for" if event.waits_on else "will miss"
            return f"{name(event.character)} {what} the next session."
        case sessions.CampaignEnded():
            won = f" {listed(map(name, event.winners))} won." if event.winners else ""
            return f"The campaign ended.{won}"
        case free_roll.FreeRolled():
            roller = name(event.character) if event.character else "The table"
            label = f" for {event.label}" if event.label else ""
            dice = " and ".join(shown(roll, most=roll.dice) for roll in event.rolls)
            read = f", read as {event.read_as}" if event.read_as not in (None, event.dice) else ""
            return f"{roller} rolled {event.dice}{label}{read}: {event.total} ({dice})."
        case secret_roll.SecretRolled():
            label = f" for {event.label}" if event.label else ""
            source = "by the server" if event.source == "server" else "reported"
            return f"The GM rolled {event.read_as} in secret{label}, {source}: {event.result}."
        case secret_roll.RollRevealed():
            label = f" for {event.label}" if event.label else ""
            note = f" Its note: “{event.note}”." if event.note else ""
            return f"The GM's secret roll of {event.read_as}{label} was {event.result}.{note}"
        case house_rules.OptionChanged():
            kind, option = game.rules.options_type, event.option
            was, now = (options.in_words(kind, option, v) for v in (event.former, event.value))
            if isinstance(event.value, str):
                was, now = f"“{was}”", f"“{now}”"
            return f"From here on, “{options.label(kind, option)}” is {now}. It was {was}."
        case _:
            assert_never(event)
