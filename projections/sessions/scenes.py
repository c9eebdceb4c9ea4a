"""Where scenes begin and end, and the card of an entry or a scene, for chronicle and replay."""

from collections.abc import Sequence

from domain.campaign.state import Campaign
from domain.members import Command as Membership
from domain.model import Event
from domain.play.story import Story
from projections.audit.differences import note_of
from projections.game import Game, Headline, Scene
from projections.sessions.replay import Frame
from projections.table import cards
from projections.table.cards import Card
from projections.wording.leading import an_import
from projections.wording.retelling import Reteller

_IMPORT = Scene("import", "An import")


def is_told(frame: Frame) -> bool:
    """Seats and devices are no part of any scene."""
    return not isinstance(frame.corrected.entry.command, Membership)


def _around(game: Game, frame: Frame, story: Story) -> Scene | None:
    return _IMPORT if frame.steps[0].command.mark == "import" else game.views.scene_of(story)


def _left_open(game: Game, frame: Frame) -> Scene | None:
    """The entry's own scene, unless it has ended that."""
    was, now = _around(game, frame, frame.before), _around(game, frame, frame.after)
    return now if now and (was or now).kind == now.kind else None


def goes_on(game: Game, previous: Frame, frame: Frame) -> bool:
    """Whether two entries that are told one after the other are in one scene."""
    left, found = _left_open(game, previous), _around(game, frame, frame.before)
    return left is not None and found is not None and left.kind == found.kind


def scene_of(game: Game, last: Frame) -> Scene | None:
    """As it is called by the time of this entry."""
    return _left_open(game, last) or _around(game, last, last.before)


def is_unfinished(game: Game, last: Frame) -> bool:
    return _left_open(game, last) not in (None, _IMPORT)


def events_of(game: Game, frames: Sequence[Frame]) -> list[Event]:
    """The game's own, as far as they stand."""
    steps = (step for frame in frames if not frame.is_void for step in frame.steps)
    return [e for step in steps for e in step.events if isinstance(e, game.rules.events)]


def lead_line(game: Game, campaign: Campaign, frame: Frame) -> str:
    return Reteller(game, campaign, frame.history).headline(frame.steps).text


def entry_card(game: Game, campaign: Campaign, frame: Frame) -> Card:
    corrected, steps, before, after, history = frame
    alone = [
        corrected.entry.model_copy(
            update={"command": s.command, "dice": s.dice, "events": s.events, "batch": None}
        )
        for s in steps
    ]
    card = cards.card(game, campaign, alone, before, after, history)
    own: dict[str, object] = {"status": corrected.status, "corrected_by": corrected.corrected_by}
    if steps[1:]:
        own |= {"headline": " ".join(card.lines), "note": note_of(steps)}
    return card.model_copy(update=own)


def scene_card(game: Game, campaign: Campaign, frames: Sequence[Frame]) -> Card:
    """Its last entry's, with how the scene came out and all that it changed."""
    last = frames[-1]
    card = entry_card(game, campaign, last._replace(before=frames[0].before))
    if (scene := scene_of(game, last)) is None:
        return card
    if scene == _IMPORT:
        headline = an_import(len(frames))
    elif is_unfinished(game, last):
        headline = Headline(f"{scene.title}…")
    else:
        headline = game.views.scene_outcome(scene, events_of(game, frames), campaign.name_of)
    return card.model_copy(update={"headline": headline.text, "tone": headline.tone})
