"""A card: what came of one act, outcome first. The same card shows what an act would do."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date

from domain.campaign.corrected_history import EntryStatus, Undone
from domain.campaign.state import Campaign
from domain.decider import History
from domain.dice import Draw, Roll
from domain.entry import Entry, Step
from domain.model import Mark
from domain.names import counted
from domain.play.characters import row_date
from domain.play.story import Story
from projections.audit.differences import Changed, changed
from projections.game import Game, Headline, View
from projections.wording.members import called
from projections.wording.narration import reason_of, sentences_of

# A card is a glance. The log has all of a long import.
LINES = 24


class Thrown(View):
    purpose: str
    character: str | None
    roll: Roll | None
    draw: Draw | None


class Shift(View):
    """One number or holding that moved, such as `+3 LOOT`, and what it now is."""

    text: str
    tone: str
    now: int | None = None


class Card(View):
    # Of the act's last entry.
    seq: int
    by: str
    headline: str
    tone: str
    # Every sentence, with the working.
    lines: list[str]
    note: str | None
    dice: list[Thrown]
    # By the names of those whom they befell.
    shifts: dict[str, list[Shift]]
    mark: Mark | None
    # Of a single imported row.
    played_on: date | None = None
    status: EntryStatus | None = None
    corrected_by: int | None = None


def parted(purpose: str) -> tuple[str, str]:
    """What dice were for, and the id of any character whose they were."""
    what, _, character = purpose.partition("#")[0].partition(":")
    return what, character


def thrown(campaign: Campaign, steps: Iterable[Step]) -> list[Thrown]:
    found = []
    for purpose, dice in (pair for step in steps for pair in step.dice.items()):
        if isinstance(dice, Roll) and dice.sealed:
            continue
        what, character = parted(purpose)
        found.append(
            Thrown(
                purpose=what,
                character=campaign.name_of(character) if character else None,
                roll=dice if isinstance(dice, Roll) else None,
                draw=dice if isinstance(dice, Draw) else None,
            )
        )
    return found


def card(
    game: Game,
    campaign: Campaign,
    entries: Sequence[Entry],
    before: Story,
    after: Story,
    history: History[Campaign],
) -> Card:
    """`entries` are the act's, or the last of them."""
    last = entries[-1]
    undone = next((event for event in last.events if isinstance(event, Undone)), None)
    if undone:
        first = max(undone.first or undone.entry, undone.entry - LINES + 1)
        taken_back = list(history.entries(first, undone.entry))
        lines = _lines(game, campaign, taken_back)
        headline = Headline(f"Undone: {_headline(game, campaign, taken_back, lines).text}")
    else:
        lines = _lines(game, campaign, entries)
        headline = _headline(game, campaign, entries, lines)
    if reason := reason_of(last):
        lines.append(f"Reason: “{reason}”.")
    return Card(
        seq=last.seq,
        by=called(campaign, last.by),
        headline=headline.text,
        tone=headline.tone,
        lines=lines,
        note=last.command.note,
        dice=thrown(campaign, entries),
        shifts=_shifts(game, campaign, before, after),
        mark=last.command.mark,
        played_on=None if last.batch else row_date(last.command),
    )


def _lines(game: Game, campaign: Campaign, entries: Sequence[Entry]) -> list[str]:
    events = (event for entry in entries for event in entry.events)
    return list(sentences_of(game, campaign, events)) or ["Nothing changed."]


def an_import(entries: int) -> Headline:
    return Headline(f"An import of {counted(entries, 'entry', 'entries')}.")


def _headline(game: Game, campaign: Campaign, act: Sequence[Entry], lines: list[str]) -> Headline:
    first, last = act[0], act[-1]
    if last.batch and last.command.mark == "import":
        return an_import(last.seq - last.batch + 1)
    own = [event for event in first.events if game.rules.owns(type(event))]
    if last.batch is None and len(own) == len(first.events):
        return game.views.headline(own, campaign.name_of) or Headline(lines[0])
    more = last.seq - (last.batch or last.seq)
    return Headline(f"{lines[0]} And {more} more." if more else lines[0])


def _shifts(game: Game, campaign: Campaign, before: Story, after: Story) -> dict[str, list[Shift]]:
    found: dict[str, list[Shift]] = {}
    for change in changed(game, before, after):
        stays = change.character in before.characters and change.character in after.characters
        if stays and (shifts := _shift(game, change)):
            found.setdefault(change.character, []).extend(shifts)
    alike: dict[tuple[Shift, ...], list[str]] = {}
    for id, shifts in found.items():
        alike.setdefault(tuple(shifts), []).append(campaign.name_of(id))
    return {", ".join(names): list(shifts) for shifts, names in alike.items()}


def _shift(game: Game, change: Changed) -> list[Shift]:
    _, field, before, after = change
    if isinstance(before, int) and isinstance(after, int):
        by = after - before
        text = f"{'+' if by > 0 else '−'}{abs(by)} {game.views.label_for(field, by)}"
        is_welcome = (by > 0) != (field in game.views.burdens)
        return [Shift(text=text, tone="up" if is_welcome else "down", now=after)]
    if field == "condition":
        return [Shift(text=str(after), tone="up" if after == "able" else "down")]
    had, has = (Counter(held if isinstance(held, tuple) else ()) for held in (before, after))
    return [
        *(Shift(text=f"+ {thing}", tone="up") for thing in has - had),
        *(Shift(text=f"− {thing}", tone="down") for thing in had - has),
    ]
