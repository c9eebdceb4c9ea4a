"""Going into a dungeon, and coming out of it."""

from operator import not_
from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.checks import Between
from domain.fields import CharacterRef, Name
from domain.frozen import replace
from domain.games.dungeon_plungin.character import exhaustion
from domain.games.dungeon_plungin.character.sheet import Character
from domain.games.dungeon_plungin.combat import fights
from domain.games.dungeon_plungin.dungeon import encounters, light
from domain.games.dungeon_plungin.items import treasure
from domain.games.dungeon_plungin.options import TOKENS_OF_A_KIND
from domain.games.dungeon_plungin.state import (
    END_OF_ROUND,
    REST,
    TURN,
    Delve,
    Party,
    Posture,
    Token,
)
from domain.games.dungeon_plungin.versions import VERSIONS
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM, player_of

TURN_MINUTES = 10
TOKEN_NAMES = {TURN: "Dungeon Turn", REST: "Rest", END_OF_ROUND: "End of Round"}


class EnterDungeon(model.Command):
    """Everyone at the table goes in, and the dungeon stack is made."""

    type: Literal["enter_dungeon"] = "enter_dungeon"
    dungeon: Name
    turns: Annotated[
        Annotated[int, Between(0, TOKENS_OF_A_KIND)] | None,
        Field(title="Dungeon Turn tokens", description="blank for the usual"),
    ] = None

    sender = GM


class Rejoin(model.Command):
    """A character who got out goes back in to those who stayed."""

    type: Literal["rejoin"] = "rejoin"
    character: CharacterRef

    sender = player_of("character")


class LeaveDungeon(model.Command):
    """One character, or everyone, gets out without a roll on the escape table."""

    type: Literal["leave_dungeon"] = "leave_dungeon"
    character: Annotated[
        CharacterRef | None, Field(title="Character", description="blank for everyone")
    ] = None

    sender = GM


Command = EnterDungeon | Rejoin | LeaveDungeon


class DungeonEntered(model.Event):
    type: Literal["dungeon_entered"] = "dungeon_entered"
    dungeon: str
    minutes: int
    turns: int
    rests: int


class WentIn(model.Event):
    type: Literal["went_in"] = "went_in"
    characters: tuple[str, ...]
    # Under the first rules, a find that was yet to be awarded lapsed.
    finds_wait: bool = False


class GotOut(model.Event):
    type: Literal["got_out"] = "got_out"
    character: str
    # As one who is absent when a delve ends: what they found stays fresh.
    slipped: Annotated[bool, Field(exclude_if=not_)] = False


class DelveEnded(model.Event):
    type: Literal["delve_ended"] = "delve_ended"
    dungeon: str
    minutes: int


Event = DungeonEntered | WentIn | GotOut | DelveEnded


def decide(act: Act[Party], command: Command) -> None:
    party = act.state
    party.check_no_fight()
    match command:
        case EnterDungeon():
            if party.delve:
                raise Refusal("already_inside", f"Someone is still in {party.delve.dungeon}.")
            party.check_anyone()
            encounters.move_on(act)
            turns = party.options.turn_tokens if command.turns is None else command.turns
            name, rests = command.dungeon, party.options.rest_tokens
            act.emit(DungeonEntered(dungeon=name, minutes=TURN_MINUTES, turns=turns, rests=rests))
            go_in(act, tuple(c.id for c in party.party()))
        case Rejoin():
            delve, character = party.delving(), party.able(command.character)
            if character.inside:
                raise Refusal("already_inside", f"{character.name} is in {delve.dungeon}.")
            go_in(act, (character.id,))
        case LeaveDungeon():
            party.delving()
            leaving = [party.here(command.character)] if command.character else party.at_hand()
            for character in leaving:
                get_out(act, character.id)
            wind_up(act)
        case _:
            assert_never(command)


def go_in(act: Act[Party], ids: tuple[str, ...]) -> None:
    act.emit(WentIn(characters=ids, finds_wait=VERSIONS[act.version].escapes_leave_the_gm_be))


def get_out(act: Act[Party], id: str) -> None:
    light.douse(act, id)
    leaver = act.state.characters[id]
    act.emit(GotOut(character=id))
    treasure.score_on_leaving(act, leaver)
    exhaustion.keep_owed(act, id, leaver.winded)


def slip_out(act: Act[Party], absent: Character) -> None:
    act.emit(GotOut(character=absent.id, slipped=True))
    exhaustion.keep_owed(act, absent.id, absent.winded)


def wind_up(act: Act[Party]) -> None:
    """Ends the fight and the delve, if nobody at the table is left in them."""
    if act.state.at_hand():
        return
    if act.state.fight:
        fights.end(act)
    if delve := act.state.delve:
        absent = [c for c in act.state.characters.values() if c.inside]
        act.emit(DelveEnded(dungeon=delve.dungeon, minutes=delve.minutes))
        for character in absent:
            exhaustion.keep_owed(act, character.id, character.winded)


def _outside(character: Character) -> Character:
    character = replace(character, inside=False, escape_face=None, battles=0, winded=0)
    return replace(character, resting=False, rest_turns=0, noisy=False)


def evolve(party: Party, event: Event) -> Party:
    match event:
        case DungeonEntered():
            tokens = {
                TURN: Token(TOKEN_NAMES[TURN], "turn", event.turns, event.turns),
                REST: Token(TOKEN_NAMES[REST], "rest", event.rests, event.rests),
                END_OF_ROUND: Token(TOKEN_NAMES[END_OF_ROUND], "end_of_round", 1, 1),
            }
            return party.with_delve(Delve(event.dungeon, event.minutes, tokens))
        case WentIn():
            delve = party.delving()
            for id in event.characters:
                who = party.characters[id]
                who = replace(who, inside=True, advanced=who.advanced and id in delve.entrants)
                party = party.with_characters(who if event.finds_wait else replace(who, finds={}))
            return party.with_delve(replace(delve, entrants=delve.entrants | {*event.characters}))
        case GotOut():
            who = _outside(party.characters[event.character])
            if not event.slipped:
                items = tuple(replace(item, fresh=False) for item in who.items)
                who = replace(who, items=items, fresh_coins=0)
            party = party.with_posture(who.id, Posture()) if who.id in party.postures else party
            return party.with_characters(who)
        case DelveEnded():
            # Whoever is still inside is absent, and comes out with no roll and no new score.
            absent = (_outside(c) for c in party.characters.values() if c.inside)
            party = encounters.cleared(party).with_characters(*absent)
            return replace(party, delve=None, clubbed_box=None)
        case _:
            assert_never(event)
