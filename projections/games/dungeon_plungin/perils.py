"""Whom a command could kill or leave dying.

The rules themselves are asked, once for each way that the dice can matter. Only drawing on has too
many ways for that, and is reckoned from the tokens.
"""

from collections import Counter
from collections.abc import Iterator

from domain import model
from domain.dice import Draw, Kept, Roll
from domain.games.dungeon_plungin.character.sheet import Character
from domain.games.dungeon_plungin.combat import attacks
from domain.games.dungeon_plungin.dungeon import stack
from domain.games.dungeon_plungin.state import Party, Token
from projections.games.dungeon_plungin.trials import tried

# The throws that harm can turn on. No other is ever varied.
_HARMFUL = {
    "door", "revive", "luck", "attack", "aim", "defence", "versus", "spell", "melee", "damage",
    "counter_damage", "escape_die", "initiative", "token", "token_damage",
}  # fmt: skip
# Each double has a rule of its own. Whatever another throw does, the lowest or highest of the rest
# does too: pass or fail, win or lose.
_DECISIVE = ((1, 1), (1, 2), (5, 6), (6, 6))
# Up to this much Stamina, every sum of tokens is worked out. Past it, a warning may be needless.
_RECKONED = 1_000


def may_die(party: Party, command: model.Command) -> list[str]:
    if isinstance(command, stack.DrawOn):
        fallen = set(_fallen(party, stack.DrawToken(), []))
        # With someone already dying, the first token that hurts is the last.
        if tried(party, command, []) and all(c.condition == "able" for c in party.at_hand()):
            fallen.update(_worn_down(party))
    else:
        fallen = set(_fallen(party, command, []))
    return [id for id in party.characters if id in fallen]


def _fallen(party: Party, command: model.Command, dice: Kept) -> Iterator[str]:
    if not (act := tried(party, command, dice)):
        return
    if purpose := next((each for each in act.dice.rolled if each in _HARMFUL), None):
        for die in _ways(party, command, purpose, act.dice.used[purpose]):
            yield from _fallen(party, command, [*dice, (purpose, die)])
        return
    for id, before in party.characters.items():
        if act.state.characters[id].condition not in ("able", before.condition):
            yield id


def _ways(
    party: Party, command: model.Command, purpose: str, die: Roll | Draw
) -> list[Roll | Draw]:
    if isinstance(die, Draw):
        if isinstance(command, attacks.Assault):
            bag = dict.fromkeys((command.target, *command.melee), 1)
        else:
            bag = dict(party.fight.stack if party.fight else party.stack())
        return [Draw(source="server", token=token) for token, left in bag.items() if left]
    ways: tuple[tuple[int, ...], ...] = _DECISIVE
    if purpose == "token_damage":
        ways = ((die.sides,) * die.dice,)
    elif die.dice == 1:
        # A table's own damage row need not rise.
        ways = tuple((face,) for face in range(1, die.sides + 1))
    return [die.model_copy(update={"faces": faces}) for faces in ways]


def _worn_down(party: Party) -> Iterator[str]:
    """Drawing on stops when anyone falls. So a victim is one whom the last token takes, after as
    much as everybody can bear from those before it."""
    here, tokens = party.at_hand(), party.delving().tokens.values()
    harmful = Counter({t: t.left for t in tokens if t.effect in ("rest", "damage") and t.left})
    for last in harmful:
        before = harmful - Counter([last])
        rests = sum(left for token, left in before.items() if token.effect == "rest")
        weakest = min(c.stamina for c in here)
        totals = _totals(before, weakest) if weakest <= _RECKONED else None
        most = sum(_worst(t, here[0]) * n for t, n in before.items() if t.effect == "damage")
        for rested in range(min(rests + 1, stack.DRAWS_AT_ONCE)):
            left = {c.id: c.stamina - rested * (1 + c.excess) for c in here}
            if (bearable := min(left.values())) < 1:
                break
            borne = min(most, bearable - 1)
            if totals:
                possible = totals[stack.DRAWS_AT_ONCE - 1 - rested] & ((1 << bearable) - 1)
                borne = possible.bit_length() - 1
            yield from (c.id for c in here if borne + _worst(last, c) >= left[c.id])


def _worst(token: Token, character: Character) -> int:
    return stack.toll(token, character, token.dice * token.sides)


def _totals(tokens: Counter[Token], below: int) -> list[int]:
    """For each number of draws, the damage that at most so many tokens can add up to, as bits."""
    totals, bearable = [1] * stack.DRAWS_AT_ONCE, (1 << below) - 1
    for token in (token for token in tokens if token.effect == "damage"):
        least, spread = token.damage + token.dice, min(token.dice * (token.sides - 1), below)
        for _ in range(min(tokens[token], stack.DRAWS_AT_ONCE, below // least)):
            added = (_smeared(bits << least, spread) & bearable for bits in totals[:-1])
            grown = [1, *(old | new for old, new in zip(totals[1:], added, strict=True))]
            if grown == totals:
                break
            totals = grown
    return totals


def _smeared(bits: int, spread: int) -> int:
    """Sets the `spread` bits above each that is set, doubling the reach at each step."""
    reach = 0
    while reach < spread:
        step = min(reach + 1, spread - reach)
        bits, reach = bits | bits << step, reach + step
    return bits
