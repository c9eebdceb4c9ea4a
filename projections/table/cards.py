"""A card: what came of one act, outcome first. The same card shows what an act would do."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date

from domain.campaign import disputes
from domain.campaign.corrected_history import EntryStatus
from domain.campaign.state import Campaign
from domain.decider import History
from domain.dice import Draw, Roll
from domain.entry import Entry, Step
from domain.model import Mark
from domain.play.characters import row_date
from domain.play.story import Story
from projections.audit.differences import Changed, changed
from projections.game import Game, View
from projections.wording.members import called
from projections.wording.narration import reasons
from projections.wording.retelling import Reteller, words_in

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
    found, every = [], [(step, *pair) for step in steps for pair in step.dice.items()]
    purposes = Counter(purpose for _, purpose, _ in every)
    for step, purpose, dice in every:
        if isinstance(dice, Roll) and dice.sealed:
            continue
        what, character = parted(purpose)
        # Several commands of one act may each roll for the same thing.
        if not character and purposes[purpose] > 1:
            character = step.command.actor() or ""
        found.append(
            Thrown(
                purpose=what,
                character=campaign.name_of(character) if character in campaign.cast else None,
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
    last, reteller = entries[-1], Reteller(game, campaign, history)
    headline = reteller.of_request(entries)
    said = [f"“{words_in(last.command)}”"] if isinstance(last.command, disputes.Command) else []
    return Card(
        seq=last.seq,
        by=called(campaign, last.by),
        headline=headline.text,
        tone=headline.tone,
        lines=[*reteller.lines(entries), *reasons(last)],
        note="\n".join(filter(None, (*said, last.command.note))) or None,
        dice=thrown(campaign, entries),
        shifts=_shifts(game, campaign, before, after),
        mark=last.command.mark,
        played_on=None if last.batch else row_date(last.command),
    )


def _shifts(game: Game, campaign: Campaign, before: Story, after: Story) -> dict[str, list[Shift]]:
    found: dict[str, list[Shift]] = {}
    for change in changed(game, before, after):
        stays = change.character in before.characters and change.character in after.characters
        if stays and (shifts := _shift(game, after, change)):
            found.setdefault(change.character, []).extend(shifts)
    alike: dict[tuple[Shift, ...], list[str]] = {}
    for id, shifts in found.items():
        alike.setdefault(tuple(shifts), []).append(campaign.name_of(id))
    return {", ".join(names): list(shifts) for shifts, names in alike.items()}


def _shift(game: Game, story: Story, change: Changed) -> list[Shift]:
    _, field, before, after = change
    if isinstance(before, int) and isinstance(after, int):
        by = after - before
        text = f"{'+' if by > 0 else '−'}{abs(by)} {game.label_for(story, field, by)}"
        is_welcome = (by > 0) != (field in game.views.burdens)
        return [Shift(text=text, tone="up" if is_welcome else "down", now=after)]
    if field == "condition":
        return [Shift(text=str(after), tone="up" if after == "able" else "down")]
    had, has = (Counter(held if isinstance(held, tuple) else ()) for held in (before, after))
    return [
        Shift(text=f"{sign} {thing}" if count == 1 else f"{sign} {count} × {thing}", tone=tone)
        for sign, tone, moved in (("+", "up", has - had), ("−", "down", had - has))
        for thing, count in moved.items()
    ]
