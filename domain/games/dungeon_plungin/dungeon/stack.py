"""The dungeon stack: drawing its tokens, and adding the GM's own."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model, names
from domain.checks import Between
from domain.dice import Source, Throw
from domain.fields import REAL_DICE, Count, Label, Name, RealFaces, Ref
from domain.frozen import replace
from domain.games.dungeon_plungin.character import exhaustion, health
from domain.games.dungeon_plungin.character.sheet import Character
from domain.games.dungeon_plungin.dungeon import encounters, light
from domain.games.dungeon_plungin.dungeon.delves import TOKEN_NAMES, TURN_MINUTES
from domain.games.dungeon_plungin.options import TOKENS_OF_A_KIND
from domain.games.dungeon_plungin.state import END_OF_ROUND, LIGHT, Effect, Party, Token
from domain.play import formulas
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM

KINDS_OF_TOKEN = 20
DRAWS_AT_ONCE = 50

TokenRef = Annotated[Label, Ref("token")]
LightRef = Annotated[Label, Ref("light")]
Tokens = Annotated[int, Between(1, TOKENS_OF_A_KIND)]


class DrawToken(model.Command):
    """Draw one token from the dungeon stack, or report the one drawn from a real bag."""

    type: Literal["draw_token"] = "draw_token"
    token: Annotated[TokenRef | None, REAL_DICE] = None
    light: Annotated[LightRef | None, REAL_DICE] = None
    faces: RealFaces = None

    sender = GM


class DrawOn(model.Command):
    """Draw tokens until a Dungeon Turn comes, or until someone must decide something."""

    type: Literal["draw_on"] = "draw_on"

    sender = GM


class AddTokens(model.Command):
    """Add Turn or Rest tokens, or invent some: wind, a blast that does `damage`, a clue."""

    type: Literal["add_tokens"] = "add_tokens"
    name: Name
    count: Annotated[Tokens, Field(title="How many")] = 1
    wind: Annotated[bool, Field(title="It is a wind, which may put lights out")] = False
    damage: Annotated[Count, Field(title="Damage that it does when drawn")] = 0
    dice: Annotated[
        Label | None, Field(title="Dice of damage", description="such as 1d6, thrown at each draw")
    ] = None

    sender = GM


class RemoveTokens(model.Command):
    """Take tokens out of the stack for good, beginning with those already drawn."""

    type: Literal["remove_tokens"] = "remove_tokens"
    token: TokenRef
    count: Annotated[Tokens, Field(title="How many")] = 1

    sender = GM


Command = DrawToken | DrawOn | AddTokens | RemoveTokens


class TokenDrawn(model.Event):
    type: Literal["token_drawn"] = "token_drawn"
    token: str
    name: str
    source: Source
    # The clock afterwards.
    minutes: int


class StackRefilled(model.Event):
    type: Literal["stack_refilled"] = "stack_refilled"


class TokenInvented(model.Made):
    type: Literal["token_invented"] = "token_invented"
    effect: Effect
    damage: int
    dice: int = 0
    sides: int = 0
    count: int


class TokensChanged(model.Event):
    type: Literal["tokens_changed"] = "tokens_changed"
    token: str
    name: str
    count: int
    left: int


Event = TokenDrawn | StackRefilled | TokenInvented | TokensChanged


def key(name: str) -> str:
    """A token's name as the party view spells it, so that `End of Round` is `end_of_round`."""
    return names.folded(name).replace(" ", "_")


def token_id(party: Party, wanted: str) -> str:
    """The id of the token so named. An unknown name stays, for the command to refuse."""
    own = {id: token.name for id, token in party.delve.tokens.items()} if party.delve else {}
    for id, name in {**TOKEN_NAMES, LIGHT: "Light", **own}.items():
        if key(wanted) in (id, key(name)):
            return id
    return wanted


def decide(act: Act[Party], command: Command) -> None:
    delve = act.state.delving()
    match command:
        case DrawToken():
            _check_ready(act.state)
            _check_reported(act, command)
            encounters.move_on(act)
            _draw(act, command.token, command.light, command.faces)
        case DrawOn():
            _check_ready(act.state)
            encounters.move_on(act)
            for _ in range(DRAWS_AT_ONCE):
                if not _draw(act, None, None, None):
                    break
        case AddTokens():
            _add(act, command)
        case RemoveTokens():
            _check_not_fixed(command.token)
            token = delve.tokens.get(command.token)
            if not token or token.count < command.count:
                has = f"{token.count} {token.name}" if token else f"no {_called(command.token)}"
                raise Refusal("token_not_in_stack", f"The stack has {has} tokens.")
            count = token.count - command.count
            left = min(token.left, count)
            act.emit(TokensChanged(token=command.token, name=token.name, count=count, left=left))
        case _:
            assert_never(command)


def _called(token: str) -> str:
    """Of one that the stack lacks. A name that was never known is still as it was typed."""
    return (
        "such" if names.ID.fullmatch(token) else {**TOKEN_NAMES, LIGHT: "Light"}.get(token, token)
    )


def _check_ready(party: Party) -> None:
    party.check_no_fight()
    party.check_anyone()
    party.check_no_blow()
    if waiting := [c.name for c in party.standing() if c.in_the_wind]:
        who = names.listed(waiting)
        raise Refusal("wind_unanswered", f"{who} must test Luck against the wind, or decline.")


def _check_reported(act: Act[Party], command: DrawToken) -> None:
    party = act.state
    if command.token and not party.stack().get(command.token):
        token = party.delving().tokens.get(command.token)
        name = token.name if token else _called(command.token)
        raise Refusal("token_not_in_stack", f"No {name} token is left to draw.")
    lit = [item.id for _, item in party.lights()]
    if command.light and (command.token != LIGHT or command.light not in lit):
        raise Refusal("not_lit", "Only a reported Light token names a light, and a burning one.")
    drawn = party.delving().tokens.get(command.token or "")
    if command.faces is not None and not (drawn and drawn.dice):
        raise Refusal("wrong_number_of_faces", "Faces go with a reported token that has dice.")


def _draw(
    act: Act[Party], reported: str | None, source: str | None, faces: tuple[int, ...] | None
) -> bool:
    """Draws a token and deals with it. True if the next may follow with nobody asked."""
    party, delve = act.state, act.state.delving()
    draw = act.dice.draw("token", party.stack(), reported)
    token = delve.tokens.get(draw.token)
    minutes = delve.minutes + (TURN_MINUTES if token and token.effect == "turn" else 0)
    name = token.name if token else "Light"
    act.emit(TokenDrawn(token=draw.token, name=name, source=draw.source, minutes=minutes))
    if token:
        return _take_effect(act, token, faces)
    lit = {item.id: (bearer.id, item) for bearer, item in party.lights()}
    if draw.source == "server" and len(lit) > 1:
        source = act.dice.draw("light", {id: item.uses for id, (_, item) in lit.items()}).token
    light.burn(act, *lit[source or next(iter(lit))])
    # A party left in the dark will want a word before the next token.
    return bool(act.state.lights())


def toll(token: Token, character: Character, rolled: int) -> int:
    """The Stamina that a Rest token or a damaging one takes."""
    return 1 + character.excess if token.effect == "rest" else token.damage + rolled


def _take_effect(act: Act[Party], token: Token, faces: tuple[int, ...] | None) -> bool:
    here = act.state.at_hand()
    match token.effect:
        case "turn":
            exhaustion.pass_turn(act)
        case "rest" | "damage":
            throw = Throw("token_damage", token.dice, token.sides, faces)
            roll = act.dice.roll(throw) if token.dice else None
            for character in here:
                lost = toll(token, character, roll.total if roll else 0)
                health.change_stamina(act, character.id, -lost, "token", name=token.name, roll=roll)
            return len(act.state.standing()) == len(here)
        case "wind":
            light.blow(act)
            return not any(character.lights for character in here)
        case "end_of_round":
            health.end_round(act)
            act.emit(StackRefilled())
            encounters.begin(act, "end_of_round")
        case "gm":
            pass
        case _:
            assert_never(token.effect)
    return False


def _check_not_fixed(id: str) -> None:
    if id in (LIGHT, END_OF_ROUND):
        raise Refusal(
            "token_fixed", "There is always one End of Round, and Light tokens come from lights."
        )


def _add(act: Act[Party], command: AddTokens) -> None:
    tokens, id = act.state.delving().tokens, token_id(act.state, command.name)
    _check_not_fixed(id)
    token, wind = tokens.get(id), command.wind or key(command.name) == "wind"
    dice, sides, added = formulas.plain_dice(command.dice) if command.dice else (0, 0, 0)
    damage = command.damage + added
    harms = damage or dice
    effect: Effect = "wind" if wind else "damage" if harms else "gm"
    same = token and (effect, damage, dice, sides) == (
        token.effect,
        token.damage,
        token.dice,
        token.sides,
    )
    if (token and (command.wind or harms) and not same) or (wind and harms):
        raise Refusal("one_effect", f"All {command.name} tokens have one and the same effect.")
    if token.count + command.count > TOKENS_OF_A_KIND if token else len(tokens) >= KINDS_OF_TOKEN:
        raise Refusal(
            "stack_full", f"The limit is {KINDS_OF_TOKEN} kinds of {TOKENS_OF_A_KIND} tokens each."
        )
    if token:
        count, left = token.count + command.count, token.left + command.count
        act.emit(TokensChanged(token=id, name=token.name, count=count, left=left))
        return
    act.emit(
        TokenInvented(
            id=act.new_id("token", command.name),
            name=command.name,
            effect=effect,
            damage=damage,
            dice=dice,
            sides=sides,
            count=command.count,
        )
    )


def evolve(party: Party, event: Event) -> Party:
    delve = party.delving()
    tokens = dict(delve.tokens)
    match event:
        case TokenDrawn():
            if token := tokens.get(event.token):
                tokens[event.token] = replace(token, left=token.left - 1)
            delve, party = replace(delve, minutes=event.minutes), replace(party, clubbed_box=None)
        case StackRefilled():
            tokens = {id: replace(token, left=token.count) for id, token in tokens.items()}
        case TokenInvented():
            count = event.count
            tokens[event.id] = Token(
                event.name, event.effect, count, count, event.damage, event.dice, event.sides
            )
        case TokensChanged():
            tokens[event.token] = replace(tokens[event.token], count=event.count, left=event.left)
            if not event.count and event.token not in TOKEN_NAMES:
                del tokens[event.token]
        case _:
            assert_never(event)
    return party.with_delve(replace(delve, tokens=tokens))
