"""A campaign of one game, as the write path sees it."""

from collections import deque
from collections.abc import Sequence
from functools import cache

from domain import archiving, members
from domain.campaign import (
    agreements,
    binding,
    corrections,
    disputes,
    erasure,
    founding,
    housekeeping,
    journeys,
    league_names,
    league_options,
    league_ties,
    schema,
    sealing,
    slips,
)
from domain.campaign import undo as undoing
from domain.campaign.corrected_history import (
    EntryRevised,
    Undone,
    Window,
    as_recorded,
    is_play,
    needs_retelling,
    reach,
)
from domain.campaign.state import Campaign
from domain.decider import Context, Decider, Decision, History, up_to
from domain.entry import Entry, Step
from domain.frozen import replace
from domain.model import Command, Event
from domain.play import journeys as travelling
from domain.play import rules
from domain.play.act import IdAllocator
from domain.play.characters import CharacterMade
from domain.play.game import AnyRules
from domain.play.story import Story
from domain.refusal import Refusal

# Archiving takes nobody's rights away: to their seat, to their words, or to a hearing.
_WHILE_ARCHIVED = (
    members.Command
    | erasure.EraseText
    | journeys.FollowErasure
    | league_names.FollowNameErasure
    | disputes.Command
    | league_ties.LeaveLeague
    | league_ties.FollowTimeZone
    | archiving.Command
)


class CampaignDecider(Decider[Campaign]):
    def __init__(self, game: AnyRules) -> None:
        self.game = game
        self.name = game.id
        self.versions = game.versions
        self.state_type = Campaign[game.story_type]  # type: ignore[name-defined]
        self.command_type, self.entry_type = schema.build(game)

    def outcome(
        self, state: Campaign | None, command: Command, context: Context[Campaign]
    ) -> Decision[Campaign]:
        if state is None or isinstance(command, founding.CreateCampaign):
            return self._found(state, command, context)
        if state.archived and not isinstance(command, _WHILE_ARCHIVED):
            raise archiving.read_only(state)
        if context.by.role == "organiser" and isinstance(command, slips.Concerning):
            slips.check(state, command, context.history)
        if is_play(self.game, command):
            return self._play(state, command, context)
        if isinstance(command, corrections.Correct):
            return self._correct(state, command, context)
        if isinstance(command, undoing.Undo):
            return self._undo(state, command, context)
        if context.text_writer:
            if isinstance(command, housekeeping.RenamePlayer):
                housekeeping.check_name_free(command, context.text_writer)
            command = binding.bind(self.game, state.story, command, context.text_writer)
        events: Sequence[Event]
        if isinstance(command, members.Command):
            events = members.decide(state, command, context.by)
        elif isinstance(command, disputes.Command):
            events = [disputes.decide(self.game, state, command, context)]
        elif isinstance(command, agreements.AgreeReport):
            events = [agreements.decide(self.game, state, command, context)]
        elif isinstance(command, housekeeping.Command):
            events = [housekeeping.decide(state, command, context.by)]
        elif isinstance(command, league_ties.Command):
            shared = self.game.versions[context.version].shared
            events = [league_ties.decide(state, command, context, shared)]
        elif isinstance(command, league_names.Command):
            shared = self.game.versions[context.version].shared
            events = [league_names.decide(state, command, context.history, shared)]
        elif isinstance(command, journeys.FollowErasure):
            events = [journeys.erase(state, command)]
        else:
            assert isinstance(command, erasure.EraseText), command
            command, erased = erasure.decide(self.game, self.version_of, state, command, context)
            events = [erased]
        return self._record(state, command, events, state.story, context)

    def _found(
        self, state: Campaign | None, command: Command, context: Context[Campaign]
    ) -> Decision[Campaign]:
        if state is not None or not isinstance(command, founding.CreateCampaign):
            raise Refusal("not_first", "A campaign is created by its first entry and no other.")
        events = tuple(founding.decide(self.game, context.version, command))
        entry = self.entry(1, Step(command=command, dice={}, events=events), context)
        return Decision(entry, self.fold(None, [entry], context.history))

    def _play(
        self, campaign: Campaign, command: Command, context: Context[Campaign]
    ) -> Decision[Campaign]:
        story, seq = campaign.story, campaign.seq + 1
        if isinstance(command, travelling.Command):
            journeys.check(campaign, command, context.by)
        else:
            command = self._as_sent(campaign, command, context)
        step, act = rules.decide(
            self.game,
            context.version,
            story,
            command,
            IdAllocator(seq),
            context.chance,
            context.kept,
            context.text_writer,
        )
        league_options.check_play(campaign, step)
        entry = self.entry(seq, step, context)
        return Decision(entry, _advance(campaign, [entry], act.state), act.dice.rolled)

    def _as_sent(self, campaign: Campaign, command: Command, context: Context[Campaign]) -> Command:
        """A member's play, bound and authorised."""
        story = campaign.story
        if context.text_writer:
            command = binding.bind(self.game, story, command, context.text_writer)
            command = binding.dated(command, context.now.date())
            if rules.needs_consent(story, command, context.by):
                command = command.model_copy(update={"offer": True})
        rules.authorise(story, command, context.by)
        if context.by.role == "player" and (
            barred := self.game.refuses_player(story, context.version, type(command), vars(command))
        ):
            raise barred
        binding.check_date(campaign, command, context.now)
        return command

    def _correct(
        self, campaign: Campaign, command: corrections.Correct, context: Context[Campaign]
    ) -> Decision[Campaign]:
        text_writer, game = context.text_writer, self.game
        void_again = not game.versions[context.version].shared.refuses_second_void
        stored, revised, story = corrections.decide(
            game,
            self.version_of,
            campaign,
            command.changes,
            context,
            void_again=void_again,
            by_import=isinstance(command, corrections.RecordedCorrection)
            and bool(command.by_import),
        )
        # The replacements were bound one by one, each against the story at its own place.
        bare = command.model_copy(update={"changes": ()})
        if text_writer:
            sealed = sealing.touches_secret(game, campaign, context.history, revised, story)
            bare = binding.bind(game, story, bare, text_writer, sealed=sealed)
        command = corrections.RecordedCorrection(**{**dict(bare), "changes": stored})
        return self._record(campaign, command, revised, story, context)

    def _undo(
        self, campaign: Campaign, command: undoing.Undo, context: Context[Campaign]
    ) -> Decision[Campaign]:
        game, history = self.game, context.history
        action = undoing.last_action(game, campaign, history)
        first, last = action[0].seq, action[-1].seq
        revised, back_to = undoing.restorations(game, history, action), None
        # Versions never go down, so every undo since that action has been exact as well.
        exactly = game.versions[self.version_of(action[0].rules)].shared.undoes_exactly
        if exactly and campaign.travel.last < first:
            story, back_to = history.state_at(first - 1).story, first - 1
        elif exactly:
            again, story = corrections.journeys_again(
                game, self.version_of, campaign, history, first
            )
            revised = sorted((*revised, *again), key=lambda each: each.entry)
        else:
            changes, stored = undoing.replacements(revised), replace(context, text_writer=None)
            _, revised, story = corrections.decide(
                game, self.version_of, campaign, changes, stored, void_again=True
            )
        if context.text_writer and (command.reason or command.note):
            sealed = sealing.touches_secret(game, campaign, history, revised, story)
            command = binding.bind(game, story, command, context.text_writer, sealed=sealed)
        undone = Undone(entry=last, first=first if first < last else None, back_to=back_to)
        return self._record(campaign, command, [undone, *revised], story, context)

    def _record(
        self,
        campaign: Campaign,
        command: Command,
        events: Sequence[Event],
        story: Story,
        context: Context[Campaign],
    ) -> Decision[Campaign]:
        league_options.check_revisions(self.game, campaign, context.history, events)
        step = Step(command=command, dice={}, events=tuple(events))
        entry = self.entry(campaign.seq + 1, step, context)
        return Decision(entry, _advance(campaign, [entry], story))

    def fold(
        self, state: Campaign | None, entries: Sequence[Entry], history: History[Campaign]
    ) -> Campaign:
        if state is None:
            created = entries[0].events[0]
            assert isinstance(created, founding.CampaignCreated), created
            state = founding.begin(self.game, entries[0], created)
        if not entries:
            return state
        if any(map(needs_retelling, entries)):
            first = min(reach(entries) or entries[0].seq, entries[0].seq)
            window = Window(self.game, history, first, entries[-1].seq)
            steps = (step for corrected in window for step in corrected.steps)
            return _advance(state, entries, rules.fold(self.game, window.story_before(), steps))
        stories = as_recorded(self.game, history, state.story, entries, stored=False)
        return _advance(state, entries, deque(stories, maxlen=1).pop())

    def after(self, campaign: Campaign, entry: Entry, story: Story) -> Campaign:
        """As `fold`, for a caller who has already worked out the story after the entry."""
        return _advance(campaign, [entry], story)

    def rewrites_from(self, entry: Entry) -> int | None:
        return reach([entry])


def _advance(campaign: Campaign, entries: Sequence[Entry], story: Story) -> Campaign:
    """Folds what the entries do around the story, and puts `story` in its place."""
    for entry in entries:
        for event in entry.events:
            if _reaches_campaign(type(event)):
                campaign = _evolve(campaign, event, entry)
    return up_to(sealing.advance(campaign, entries, story), entries[-1], story=story)


@cache
def _reaches_campaign(kind: type) -> bool:
    """Most events are the story's alone, and this spares them every test in `_evolve`."""
    around = members.Event | disputes.Event | league_ties.Event | housekeeping.Event
    in_story = travelling.Event | CharacterMade | EntryRevised
    return issubclass(kind, around | agreements.ReportAgreed | in_story)


def _evolve(campaign: Campaign, event: Event, entry: Entry) -> Campaign:
    if isinstance(event, members.Event):
        return members.evolve(campaign, event)
    if isinstance(event, disputes.Event):
        return disputes.evolve(campaign, event, entry)
    if isinstance(event, agreements.ReportAgreed):
        return agreements.evolve(campaign, event, entry)
    if isinstance(event, league_ties.Event):
        return league_ties.evolve(campaign, event, entry)
    if isinstance(event, travelling.Event):
        campaign = journeys.evolve(campaign, event, entry)
    if isinstance(event, CharacterMade):
        return replace(
            campaign,
            cast={**campaign.cast, event.id: event.name},
            first_players={**campaign.first_players, event.id: event.player},
        )
    if isinstance(event, housekeeping.Event):
        return housekeeping.evolve(campaign, event)
    if isinstance(event, EntryRevised):
        for outcome in (outcome for step in event.steps for outcome in step.events):
            campaign = _evolve(campaign, outcome, entry)
    return campaign
