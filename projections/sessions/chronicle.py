"""A stretch of the log as it is reread: scenes, the acts between them, and what was corrected."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import zip_longest
from typing import Literal

from domain import members
from domain.campaign import disputes
from domain.campaign.corrected_history import CorrectedEntry, revisions
from domain.campaign.housekeeping import Journal
from domain.campaign.state import Campaign
from domain.model import Event
from domain.play.sessions import StartSession
from projections.audit.differences import note_of
from projections.game import Game, Scene, View
from projections.sessions import scenes
from projections.sessions.replay import Frame
from projections.sessions.strays import OWN
from projections.table.cards import Card
from projections.wording.narration import narrate, reason_of, sentences_of
from projections.wording.retelling import Reteller, words_in

Kind = Literal["play", "journal", "correction", "dispute", "seats"]
# A scene names this many deeds.
_DEEDS = 8


class Beat(View):
    """One entry. Its card shows what now stands, or for a voided one what was recorded."""

    kind: Kind
    card: Card
    at: datetime
    # As recorded, where something else stands in its place.
    was: Card | None = None
    # Of a correction or a dispute: what it did, each with any entry that this was done to.
    about: Sequence[tuple[str, int | None]] = ()
    is_reply: bool = False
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


def _kind(corrected: CorrectedEntry) -> Kind:
    command = corrected.entry.command
    if isinstance(command, Journal):
        return "journal"
    if isinstance(command, members.Command):
        return "seats"
    if isinstance(command, disputes.Command):
        return "dispute"
    return "correction" if revisions(corrected.entry) else "play"


def _runs(game: Game, frames: Iterable[Frame]) -> list[list[Frame]]:
    """Entries that are read together. What is said about an open scene comes after that scene."""
    runs: list[list[Frame]] = []
    run: list[Frame] = []
    for frame in frames:
        if not frame.corrected.is_play:
            runs.append([frame])
        # If their stories do not meet, what lies between them is told under another date.
        elif run and run[-1].after is frame.before and scenes.goes_on(game, run[-1], frame):
            run.append(frame)
        else:
            runs.append(run := [frame])
    return runs


@dataclass(frozen=True)
class Chronicler:
    game: Game
    campaign: Campaign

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
            beats = list(map(self._beat, run))
            if beats[0].kind == "seats":
                seats += beats
            elif run[0].corrected.is_play and (scene := scenes.scene_of(self.game, run[-1])):
                passages.append(self._scene(scene, run, beats))
            else:
                passages.append(Passage(beats=beats))
        return passages, seats

    def _card(self, frame: Frame) -> Card:
        return scenes.entry_card(self.game, self.campaign, frame)

    def _beat(self, frame: Frame) -> Beat:
        corrected, steps, before, _, history = frame
        entry, kind, card = corrected.entry, _kind(corrected), self._card(frame)
        changes: dict[str, object] = {}
        about: list[tuple[str, int | None]] = []
        if retold := Reteller(self.game, self.campaign, history).retold(entry):
            about = list(zip_longest(retold.lines, retold.about))
        if retold and isinstance(entry.command, disputes.Command):
            about = [(retold.headline, retold.about[0])]
            changes |= {"headline": f"“{words_in(entry.command)}”", "note": entry.command.note}
        elif retold:
            changes["lines"] = [*filter(None, [reason_of(entry)])]
        elif not card.note and (reason := reason_of(steps[0])):
            changes["note"] = reason
        elif isinstance(entry.command, Journal):
            changes["headline"] = entry.command.text
        replaced = corrected.status in ("amended", "redecided")
        return Beat(
            kind=kind,
            card=card.model_copy(update=changes),
            at=entry.recorded_at,
            was=self._card(frame._replace(steps=(entry,), after=before)) if replaced else None,
            about=about,
            is_reply=isinstance(entry.command, disputes.AddStatement | disputes.RuleDispute),
            disputed=any(each.entry == entry.seq for each in self.campaign.disputes.values()),
            voided_roll=corrected.voids_server_dice,
        )

    def _scene(self, scene: Scene, run: list[Frame], beats: list[Beat]) -> Passage:
        game, campaign = self.game, self.campaign

        def outcome(*events: Event) -> str:
            return game.views.scene_outcome(scene, events, campaign.name_of).text

        # The deed that settles the scene is in its headline.
        deeds = (
            event
            for event in scenes.events_of(game, run)
            if any(game.views.doers(event)) and outcome(event) == outcome()
        )
        card = scenes.scene_card(game, campaign, run)
        return Passage(
            beats=beats,
            scene=card.model_copy(update={"lines": [], "dice": []}),
            deeds=[*sentences_of(game, campaign, deeds)][:_DEEDS],
            unfinished=scenes.is_unfinished(game, run[-1]),
        )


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
    return Instead(text=narrate(game, campaign, corrected.steps), note=note_of(corrected.steps))
