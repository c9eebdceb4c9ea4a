"""What follows a character who has left a table: its corrections, and its erasures.

Each is an entry at another table, in the same transaction as its cause.
"""

from collections.abc import Iterator, Set
from typing import Protocol

from pydantic import JsonValue

from domain.campaign import corrections, journeys
from domain.campaign.decider import CampaignDecider
from domain.campaign.journeys import FollowErasure, Resent
from domain.campaign.state import Campaign
from domain.decider import Decision
from domain.entry import HOST, By, Entry
from domain.members import TextsErased
from domain.model import Command
from domain.pending_history import PendingHistory
from domain.play.journeys import Elsewhere, FollowCorrection, met, out_of_step
from domain.play.story import Character
from domain.refusal import Refusal
from domain.stream import Stream
from infra.ledger.draft_texts import DraftTexts
from infra.proof import merkle


class Tables(Protocol):
    """As much of a draft as following needs."""

    def reach(self, stream: str) -> Campaign | None: ...
    def campaign(self, stream: str) -> Campaign: ...
    def history(self, stream: str) -> PendingHistory: ...
    def texts(self, stream: str) -> DraftTexts: ...
    def decide(self, stream: str, command: Command, by: By) -> Decision[Stream]: ...


def elsewhere(campaign: Campaign, entry: Entry) -> Elsewhere:
    hash = merkle.leaf_hash(entry.line()).hex()
    return Elsewhere(campaign=campaign.id, name=campaign.name, seq=entry.seq, hash=hash)


def _trace(tables: Tables, table: Campaign, character: Character) -> tuple[Campaign, Character]:
    """Where a character is now. Each table knows only where they went from there."""
    while to := character.away:
        there = tables.reach(to.campaign)
        if not there or not (found := met(there.story, character)):
            raise out_of_step(character.name)
        table, character = there, found
    return table, character


def follow(tables: Tables, entry: Entry) -> None:
    """For an entry that has just been decided, at a table that somebody has left."""
    campaign, history = tables.campaign(entry.stream), tables.history(entry.stream)
    assert isinstance(history.decider, CampaignDecider)
    conflicts: list[JsonValue] = []
    for change in list(journeys.resent(history.decider.game, history, entry)):
        try:
            _correct(tables, elsewhere(campaign, entry), change)
        except Refusal as refusal:
            found = {"code": refusal.code, "detail": refusal.message}
            conflicts.append({"entry": change.departure, "journey": True, **found})
    if conflicts:
        raise corrections.conflicting(conflicts)
    erased = {ref for e in entry.events if isinstance(e, TextsErased) for ref in e.texts}
    if erased := erased & campaign.travel.sent:
        for table in list(_reached(tables, campaign)):
            _erase(tables, table, erased)


def _correct(tables: Tables, correction: Elsewhere, change: Resent) -> None:
    home = tables.campaign(correction.campaign)
    table, character = _trace(tables, home, home.story.characters[change.now.character])
    leagues = {each.league and each.league.league for each in (home, table)}
    if table is not home and (len(leagues) > 1 or None in leagues):
        raise Refusal(
            "not_in_league",
            f"{character.name} is at {table.name}, and the two tables no longer share a league.",
        )
    command = FollowCorrection(
        character=character.id,
        correction=correction,
        departure=change.departure,
        was=change.was.sheet,
        now=change.now.sheet,
        lore=change.now.lore,
    )
    try:
        tables.decide(table.id, command, HOST)
    except Refusal as refusal:
        raise Refusal(refusal.code, f"At {table.name}: {refusal.message}") from None
    carry_texts(tables, home.id, table.id, journeys.texts_on(command.model_dump()))


def carry_texts(tables: Tables, source: str, to: str, refs: Set[str]) -> None:
    """Each log keeps its own row of a text, so that its export is whole."""
    theirs = tables.texts(to)
    new = refs - theirs.kept(refs).keys() - tables.campaign(to).erased
    theirs.brought += tables.texts(source).kept(new).values()
    _erase(tables, to, new & tables.campaign(source).erased)


def _erase(tables: Tables, stream: str, refs: Set[str]) -> None:
    campaign = tables.campaign(stream)
    if left := (refs & campaign.travel.brought) - campaign.erased:
        tables.decide(stream, FollowErasure(texts=tuple(sorted(left))), HOST)


def _reached(tables: Tables, start: Campaign) -> Iterator[str]:
    """Every table to which a sheet can have got from this one."""
    seen, waiting = {start.id}, sorted(start.travel.tables)
    while waiting:
        if (id := waiting.pop()) not in seen:
            seen.add(id)
            if table := tables.reach(id):
                waiting += sorted(table.travel.tables)
                yield id
