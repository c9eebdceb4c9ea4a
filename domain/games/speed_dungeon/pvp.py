"""PvP: sides pool their hits, and point them at each other one turn at a time."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import limits, model
from domain.checks import Length
from domain.fields import REAL_DICE, CharacterRef, Text
from domain.frozen import replace
from domain.games.speed_dungeon import characters, offers, pools
from domain.games.speed_dungeon.state import Party, Pvp, Side, Stat
from domain.names import listed
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM, player_of

Members = Annotated[tuple[CharacterRef, ...], Length(limits.IN_A_CONTEST, least=1)]


class OpenPvp(model.Command):
    """Draw up two or more sides. Their members then roll, and may re-roll."""

    type: Literal["open_pvp"] = "open_pvp"
    title: Text | None = None
    sides: Annotated[
        tuple[Members, ...], Length(limits.IN_A_CONTEST, least=2), Field(title="Sides")
    ]
    rolls: Annotated[pools.Rolls | None, Field(title="Roll the characters' pools now")] = None

    sender = GM


class BeginPvp(model.Command):
    """Fix the dice and start the turns. If sides tie, you may say who won the roll-off."""

    type: Literal["begin_pvp"] = "begin_pvp"
    first: Annotated[CharacterRef | None, REAL_DICE, Field(title="Who won the roll-off")] = None

    sender = GM


class PvpAttack(model.Command):
    """On your side's turn, point one of its hits at a character of another."""

    type: Literal["pvp_attack"] = "pvp_attack"
    character: CharacterRef
    target: CharacterRef

    sender = player_of("character")


class PvpAnswer(model.Command):
    """Cancel a hit with one of yours, take it on a `stat`, or take it and buy a success."""

    type: Literal["pvp_answer"] = "pvp_answer"
    character: CharacterRef
    answer: Literal["cancel", "take", "succeed"]
    stat: Stat | None = None

    sender = player_of("character")


class PvpSucceed(model.Command):
    """On your side's turn, when no other has hits left, spend one on a success."""

    type: Literal["pvp_succeed"] = "pvp_succeed"
    character: CharacterRef

    sender = player_of("character")


class PvpPass(model.Command):
    """Pass your side's turn."""

    type: Literal["pvp_pass"] = "pvp_pass"
    character: CharacterRef

    sender = player_of("character")


Command = OpenPvp | BeginPvp | PvpAttack | PvpAnswer | PvpSucceed | PvpPass


class PvpOpened(model.Event):
    type: Literal["pvp_opened"] = "pvp_opened"
    title: str | None = None
    sides: tuple[tuple[str, ...], ...]


class PvpBegan(model.Event):
    type: Literal["pvp_began"] = "pvp_began"
    hits: tuple[int, ...]


class PvpTurnCame(model.Event):
    type: Literal["pvp_turn_came"] = "pvp_turn_came"
    side: int
    characters: tuple[str, ...]


class PvpMoved(model.Event):
    type: Literal["pvp_moved"] = "pvp_moved"
    character: str
    side: int
    move: Literal["attack", "cancel", "take", "succeed", "pass"]
    target: str | None = None


class PvpEnded(model.Event):
    type: Literal["pvp_ended"] = "pvp_ended"
    successes: tuple[int, ...]
    winners: tuple[str, ...]


Event = PvpOpened | PvpBegan | PvpTurnCame | PvpMoved | PvpEnded


def decide(act: Act[Party], command: Command) -> None:
    match command:
        case OpenPvp():
            _open(act, command)
        case BeginPvp():
            _begin(act, command)
        case PvpAttack():
            pvp, side = _on_turn(act.state, command.character)
            target = act.state.living(command.target)
            if pvp.side_of(target.id) in (side, None):
                raise Refusal("not_an_opponent", f"{target.name} is not on another side.")
            act.emit(
                PvpMoved(character=command.character, side=side, move="attack", target=target.id)
            )
        case PvpAnswer():
            _answer(act, command)
        case PvpSucceed():
            pvp, side = _on_turn(act.state, command.character)
            if _in_play(act.state, pvp) != [side]:
                raise Refusal("opponents_have_hits", "Another side still has hits to attack with.")
            foes = [foe for n, foe in enumerate(pvp.sides) if n != side]
            _check_qualified([foe for foe in foes if side in foe.attacked or not foe.rolled])
            act.emit(PvpMoved(character=command.character, side=side, move="succeed"))
            _next_turn(act, after=side)
        case PvpPass():
            _, side = _on_turn(act.state, command.character)
            act.emit(PvpMoved(character=command.character, side=side, move="pass"))
            _next_turn(act, after=side)
        case _:
            assert_never(command)


def _open(act: Act[Party], command: OpenPvp) -> None:
    party = act.state
    if not party.options.pvp:
        raise Refusal("pvp_off", "This campaign plays without PvP.")
    party.check_nothing_open()
    everyone = [party.living(id).id for side in command.sides for id in side]
    if len(set(everyone)) < len(everyone):
        raise Refusal("on_two_sides", "A character can be on only one side.")
    # Players sit in the order in which they first had a character.
    seats = list(dict.fromkeys(character.player for character in party.characters.values()))
    sides = sorted(
        command.sides, key=lambda side: min(seats.index(party.characters[id].player) for id in side)
    )
    act.emit(PvpOpened(title=command.title, sides=tuple(sides)))
    pools.check_all(act, command.rolls or {})
    pools.roll_all(act, command.rolls or {})


def _current(party: Party) -> Pvp:
    if party.pvp is None:
        raise Refusal("no_pvp", "No PvP is open.")
    return party.pvp


def _begin(act: Act[Party], command: BeginPvp) -> None:
    pvp, rolled = _current(act.state), act.state.pools
    if pvp.turn is not None:
        raise Refusal("pvp_begun", "The turns have already begun.")
    hits = [sum(rolled[id].hits for id in side.characters if id in rolled) for side in pvp.sides]
    leaders = [n for n, count in enumerate(hits) if count == max(hits)]
    reported = pvp.side_of(command.first) if command.first else None
    if command.first and reported not in leaders:
        raise Refusal("not_most_hits", "Only a side with the most hits can start.")
    first = leaders[0]
    if len(leaders) > 1 and max(hits) > 0:
        bag = {str(side): 1 for side in leaders}
        first = int(act.dice.draw("roll_off", bag, str(reported) if command.first else None).token)
    offers.close(act, lambda offer: offer.kind == "reroll")
    act.emit(PvpBegan(hits=tuple(hits)))
    _next_turn(act, after=first - 1)


def _on_turn(party: Party, id: str) -> tuple[Pvp, int]:
    pvp, character = _current(party), party.living(id)
    if pvp.turn is None:
        raise Refusal("pvp_not_begun", "The turns have not begun.")
    if pvp.target:
        name = party.characters[pvp.target].name
        raise Refusal("hit_unanswered", f"The hit pointed at {name} must be answered first.")
    if pvp.side_of(id) != pvp.turn:
        side = listed(party.characters[each].name for each in pvp.sides[pvp.turn].characters)
        raise Refusal("not_your_turn", f"It is the turn of {side}, not {character.name}.")
    return pvp, pvp.turn


def _answer(act: Act[Party], command: PvpAnswer) -> None:
    pvp, character = _current(act.state), act.state.living(command.character)
    side = pvp.side_of(character.id)
    if not pvp.target or pvp.turn is None or side is None or side != pvp.side_of(pvp.target):
        raise Refusal("no_hit_to_answer", f"No hit is pointed at {character.name}'s side.")
    if command.answer != "take" and pvp.sides[side].hits == 0:
        raise Refusal("not_enough_hits", f"{character.name}'s side has no hits left.")
    if command.answer == "succeed":
        _check_qualified([pvp.sides[pvp.turn]])
    if command.answer != "cancel" and not command.stat:
        raise Refusal("stat_not_named", "Name the stat that loses a die.", field="stat")
    act.emit(PvpMoved(character=character.id, side=side, move=command.answer))
    if command.answer != "cancel" and command.stat:
        characters.lose_die(act, pvp.target, command.stat)
    _next_turn(act, after=pvp.turn)


def is_half_cancelled(side: Side) -> bool:
    return 2 * side.cancelled >= side.rolled


def _check_qualified(attackers: list[Side]) -> None:
    if not any(map(is_half_cancelled, attackers)):
        raise Refusal("too_few_cancelled", "A success needs half of the attacker's hits cancelled.")


def _in_play(party: Party, pvp: Pvp) -> list[int]:
    """The sides that have hits, and somebody alive to spend them."""
    return [
        n
        for n, side in enumerate(pvp.sides)
        if side.hits and not all(party.characters[id].dead for id in side.characters)
    ]


def _next_turn(act: Act[Party], after: int) -> None:
    pvp = _current(act.state)
    in_play = _in_play(act.state, pvp)
    if any(not pvp.sides[side].passed for side in in_play):
        side = min(in_play, key=lambda n: (n - after - 1) % len(pvp.sides))
        act.emit(PvpTurnCame(side=side, characters=pvp.sides[side].characters))
        return
    successes = tuple(side.successes for side in pvp.sides)
    best = [side for side in pvp.sides if side.successes == max(successes)]
    act.emit(PvpEnded(successes=successes, winners=best[0].characters if len(best) == 1 else ()))


def evolve(party: Party, event: Event) -> Party:
    if isinstance(event, PvpOpened):
        return replace(party, pvp=Pvp(event.title, tuple(map(Side, event.sides))))
    assert party.pvp
    match event:
        case PvpBegan():
            pairs = zip(party.pvp.sides, event.hits, strict=True)
            sides = tuple(replace(side, rolled=hits, hits=hits) for side, hits in pairs)
            return replace(party, pvp=replace(party.pvp, sides=sides))
        case PvpTurnCame():
            return replace(party, pvp=replace(party.pvp, turn=event.side))
        case PvpMoved():
            return replace(party, pvp=_moved(party.pvp, event))
        case PvpEnded():
            return replace(party, pvp=None, pools={})
        case _:
            assert_never(event)


def _moved(pvp: Pvp, event: PvpMoved) -> Pvp:
    passing = event.move == "pass"
    sides = [side if passing else replace(side, passed=False) for side in pvp.sides]
    mover = sides[event.side]
    foe = pvp.side_of(event.target) if event.target else None
    sides[event.side] = replace(
        mover,
        hits=mover.hits - (event.move in ("attack", "cancel", "succeed")),
        successes=mover.successes + (event.move == "succeed"),
        attacked=mover.attacked if foe is None else mover.attacked | {foe},
        passed=passing,
    )
    if event.move == "cancel" and pvp.turn is not None:
        sides[pvp.turn] = replace(sides[pvp.turn], cancelled=sides[pvp.turn].cancelled + 1)
    return replace(pvp, sides=tuple(sides), target=event.target)
