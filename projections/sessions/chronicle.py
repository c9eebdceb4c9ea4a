"""A stretch of the log as it is reread: scenes, the acts between them, and what was corrected."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal

from domain import members
from domain.campaign import disputes
from domain.campaign.corrected_history import CorrectedEntry, revisions
from domain.campaign.housekeeping import Journal
from domain.campaign.state import Campaign
from domain.decider import History
from domain.entry import Entry, Step
from domain.names import counted
from domain.play.sessions import StartSession
from domain.play.story import Story
from projections.game import Game, Headline, Scene, View
from projections.sessions.replay import Frame
from projections.sessions.strays import OWN
from projections.table import cards
from projections.table.cards import Card
from projections.wording.narration import narrate, reason_of, sentences_of

Kind = Literal["play", "journal", "correction", "dispute", "seats"]
_IMPORT = Scene("import", "An import")
# A correction links to this many of the entries that it changed, and a scene names so many deeds.
_LINKED, _DEEDS = 12, 8


class Beat(View):
    """One entry. Its card shows what now stands, or for a voided one what was recorded."""

    kind: Kind
    card: Card
    at: datetime
    # As recorded, where something else stands in its place.
    was: Card | None = None
    # The entries that it corrects or disputes, and how many more there are.
    about: list[int]
    more: int = 0
    # In a dispute, what its sender did about that entry.
    did: str | None = None
    disputed: bool = False
    voided_roll: bool = False


class Passage(View):
    """One entry, or a scene, which has a card of its own for all that came of it."""

    beats: list[Beat]
    scene: Card | None = None
    # What should be seen without unfolding the scene.
    deeds: Sequence[str] = ()
    unfinished: bool = False


class Pages(View):
    passages: list[Passage]
    # Of each date that follows the session.
    afterwards: list[tuple[date, list[Passage]]]
    # Seats and devices, which are no part of the story.
    seats: list[Beat]


@dataclass
class _Run:
    """Entries that are read together."""

    scene: Scene | None
    frames: list[Frame] = field(default_factory=list)
    unfinished: bool = False


def _kind(corrected: CorrectedEntry) -> Kind:
    command = corrected.entry.command
    if isinstance(command, Journal):
        return "journal"
    if isinstance(command, members.Command):
        return "seats"
    if isinstance(command, disputes.Command):
        return "dispute"
    return "correction" if revisions(corrected.entry) else "play"


def _runs(game: Game, frames: Iterable[Frame]) -> list[_Run]:
    """What is said about the story while a scene is open comes after that scene."""
    runs: list[_Run] = []
    current: _Run | None = None
    for frame in frames:
        corrected, steps, before, after = frame
        if not corrected.is_play:
            runs.append(_Run(None, [frame]))
            continue
        was, now = game.views.scene_of(before), game.views.scene_of(after)
        scene = was or now
        if steps[0].command.mark == "import":
            scene = now = _IMPORT
        # What lies between them in the log is told under another date.
        if current and current.frames[-1].after is not before:
            current = None
        if not (scene and current and current.scene and current.scene.kind == scene.kind):
            runs.append(current := _Run(scene))
        current.frames.append(frame)
        goes_on = scene is not None and now is not None and now.kind == scene.kind
        current.scene, current.unfinished = now if goes_on else scene, goes_on and now != _IMPORT
        current = current if goes_on else None
    return runs


@dataclass(frozen=True)
class Chronicler:
    game: Game
    campaign: Campaign
    history: History[Campaign]

    def pages(self, frames: Iterable[tuple[date, Frame]]) -> Pages:
        days: dict[date, list[Frame]] = defaultdict(list)
        for day, frame in frames:
            days[day].append(frame)
        passages, seats = self._passages(days.pop(OWN, []))
        afterwards = [(day, self._passages(days[day])[0]) for day in sorted(days)]
        return Pages(passages=passages, afterwards=afterwards, seats=seats)

    def _passages(self, frames: Iterable[Frame]) -> tuple[list[Passage], list[Beat]]:
        passages, seats = [], []
        for run in _runs(self.game, (each for each in frames if not _is_only_a_heading(each))):
            beats = [self._beat(*frame) for frame in run.frames]
            if beats[0].kind == "seats":
                seats += beats
            else:
                passages.append(self._scene(run, beats) if run.scene else Passage(beats=beats))
        return passages, seats

    def _card(self, entry: Entry, steps: Sequence[Step], before: Story, after: Story) -> Card:
        alone = [entry.model_copy(update={**_of_step(step), "batch": None}) for step in steps]
        card = cards.card(self.game, self.campaign, alone, before, after, self.history)
        if len(steps) > 1:
            notes = "\n".join(step.command.note for step in steps if step.command.note)
            return card.model_copy(update={"headline": " ".join(card.lines), "note": notes or None})
        return card

    def _beat(
        self, corrected: CorrectedEntry, steps: Sequence[Step], before: Story, after: Story
    ) -> Beat:
        entry, kind, status = corrected.entry, _kind(corrected), corrected.status
        card = self._card(entry, steps, before, after)
        changes: dict[str, object] = {"status": status, "corrected_by": corrected.corrected_by}
        about, did = [each.entry for each in revisions(entry)], None
        if kind == "correction":
            reason = reason_of(entry)
            lead = card.headline if entry.command.type == "undo" else "The GM made a correction."
            changes |= {"headline": lead, "lines": [reason] if reason else []}
        elif isinstance(entry.command, disputes.Command):
            did, seq, words = _said(entry.command)
            about, changes["headline"] = [seq], f"“{words}”"
        elif not card.note and (reason := reason_of(steps[0])):
            changes["note"] = reason
        elif isinstance(entry.command, Journal):
            changes["headline"] = entry.command.text
        replaced = status in ("amended", "redecided")
        return Beat(
            kind=kind,
            card=card.model_copy(update=changes),
            at=entry.recorded_at,
            was=self._card(entry, [entry], before, before) if replaced else None,
            about=about[:_LINKED],
            did=did,
            more=len(about[_LINKED:]),
            disputed=any(each.entry == entry.seq for each in self.campaign.disputes.values()),
            voided_roll=corrected.voids_server_dice,
        )

    def _scene(self, run: _Run, beats: list[Beat]) -> Passage:
        assert run.scene
        game, campaign, title = self.game, self.campaign, run.scene.title
        told = [
            event
            for corrected, *_ in run.frames
            for step in corrected.steps
            for event in step.events
            if isinstance(event, game.rules.events)
        ]
        if run.scene == _IMPORT:
            headline = Headline(f"An import of {counted(len(beats), 'entry', 'entries')}.")
        elif run.unfinished:
            headline = Headline(f"{title}…")
        else:
            headline = game.views.scene_outcome(run.scene, told, campaign.name_of)
        (_, _, before, _), (last, steps, _, after) = run.frames[0], run.frames[-1]
        card = self._card(last.entry, steps, before, after)
        deeds = sentences_of(game, campaign, (e for e in told if any(game.views.doers(e))))
        own = {"headline": headline.text, "tone": headline.tone, "lines": [], "dice": []}
        return Passage(
            beats=beats,
            scene=card.model_copy(update=own),
            deeds=[deed for deed in deeds if title not in deed][:_DEEDS],
            unfinished=run.unfinished,
        )


def _said(command: disputes.Command) -> tuple[str, int, str]:
    match command:
        case disputes.OpenDispute():
            return "disputed", command.entry, command.reason
        case disputes.AddStatement():
            return "answered", command.dispute, command.text
        case disputes.RuleDispute():
            return "upheld" if command.upheld else "dismissed", command.dispute, command.reason


def _of_step(step: Step) -> dict[str, object]:
    return {"command": step.command, "dice": step.dice, "events": step.events}


def _is_only_a_heading(frame: Frame) -> bool:
    """The chapter's heading says all that a plain start of a session does."""
    corrected = frame.corrected
    command = corrected.entry.command
    plain = all(e.type in ("session_started", "attendance_changed") for e in corrected.entry.events)
    return isinstance(command, StartSession) and plain and not (corrected.status or command.note)


class Instead(View):
    """What stands in a corrected entry's place."""

    text: str
    note: str | None


def instead(game: Game, campaign: Campaign, corrected: CorrectedEntry) -> Instead | None:
    if not (corrected.status and corrected.steps):
        return None
    notes = "\n".join(step.command.note for step in corrected.steps if step.command.note)
    return Instead(text=narrate(game, campaign, corrected.steps), note=notes or None)
