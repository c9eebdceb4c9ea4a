"""What each kind of thing does: the damage tables, armour, and how long lights burn."""

from dataclasses import dataclass
from typing import Literal, get_args

from domain.names import folded

Weapon = Literal[
    "sword", "axe", "knife", "staff", "hammer", "spear", "longsword", "mace", "polearm", "maul",
    "greatsword", "club", "unarmed", "shield", "fusil", "bow", "crossbow", "pistolet",
    "small_beast", "modest_beast", "large_beast", "gigantic_beast",
]  # fmt: skip
Kind = Literal[
    "plain", Weapon, "light_armour", "modest_armour", "heavy_armour",
    "candle", "torch", "lantern", "oil", "provisions",
]  # fmt: skip


@dataclass(frozen=True)
class Row:
    """The Stamina lost to a damage die of 1 to 7+."""

    stamina: tuple[int, int, int, int, int, int, int]
    two_handed: bool = False
    pierces: bool = False


ROWS: dict[Kind, Row] = {
    "sword": Row((4, 6, 6, 6, 6, 8, 10)),
    "axe": Row((2, 2, 6, 6, 8, 10, 12)),
    "knife": Row((2, 2, 2, 2, 4, 8, 10)),
    "staff": Row((2, 4, 4, 4, 4, 6, 8)),
    "hammer": Row((1, 2, 4, 6, 8, 10, 12), pierces=True),
    "spear": Row((4, 4, 6, 6, 8, 8, 10)),
    "longsword": Row((4, 6, 8, 8, 10, 12, 14)),
    "mace": Row((2, 4, 4, 6, 6, 8, 10), pierces=True),
    "polearm": Row((2, 4, 4, 8, 12, 14, 18), two_handed=True, pierces=True),
    "maul": Row((1, 2, 3, 6, 12, 13, 14), two_handed=True, pierces=True),
    "greatsword": Row((2, 4, 8, 10, 12, 14, 18), two_handed=True),
    "club": Row((1, 1, 2, 3, 6, 8, 10)),
    "unarmed": Row((1, 1, 1, 2, 2, 3, 4)),
    "shield": Row((2, 2, 2, 4, 4, 6, 8)),
    "fusil": Row((2, 4, 4, 6, 12, 18, 24), two_handed=True, pierces=True),
    "bow": Row((2, 4, 6, 8, 8, 10, 12), two_handed=True),
    "crossbow": Row((4, 4, 6, 8, 8, 8, 10), two_handed=True),
    "pistolet": Row((2, 2, 4, 4, 6, 12, 16), pierces=True),
    "small_beast": Row((2, 2, 3, 3, 4, 5, 6)),
    "modest_beast": Row((4, 6, 6, 8, 8, 10, 12)),
    "large_beast": Row((4, 6, 8, 10, 12, 14, 16), pierces=True),
    "gigantic_beast": Row((4, 8, 12, 12, 16, 18, 24), pierces=True),
}
NATURAL = ("unarmed", "small_beast", "modest_beast", "large_beast", "gigantic_beast")
SWORDS = ("sword", "longsword", "greatsword")
CLUBS = ("club", "mace", "hammer", "maul")
ARMOUR: dict[Kind, int] = {"light_armour": 1, "modest_armour": 2, "heavy_armour": 3}
LIGHT_TOKENS: dict[Kind, int] = {"candle": 1, "torch": 2, "lantern": 3}
PROVISIONS = 6

_BY_NAME: dict[str, Kind] = {
    **{kind.replace("_", " "): kind for kind in get_args(Kind) if kind not in NATURAL},
    "medium armour": "modest_armour",
    "rations": "provisions",
    "dagger": "knife",
}


def kind_named(name: str) -> Kind:
    """A thing is what its name ends in, so a Rusty sword is a sword."""
    words = folded(name).replace("armor", "armour").split()
    return _BY_NAME.get(" ".join(words[-2:])) or _BY_NAME.get("".join(words[-1:]), "plain")


def slots(kind: Kind) -> int:
    if kind in ARMOUR:
        return 2 * ARMOUR[kind]
    return 2 if kind in ROWS and ROWS[kind].two_handed else 1


def uses(kind: Kind) -> int:
    """A new light's tokens, or the meals in a new pack of provisions."""
    return PROVISIONS if kind == "provisions" else LIGHT_TOKENS.get(kind, 0)


def damage(weapon: Kind, die: int, armour: int) -> tuple[int, int]:
    """The column that a modified die comes to against this armour, and the Stamina lost."""
    row = ROWS[weapon]
    column = min(max(die - max(armour - row.pierces, 0), 1), len(row.stamina))
    return column, row.stamina[column - 1]
