"""What each kind of thing does: the damage tables, armour, and how long lights burn."""

from dataclasses import dataclass

# One of `KINDS`, or the id of a weapon or a spell that the table has typed in.
Kind = str

# As the armour that a row ignores, it is more than anybody has.
ALL_ARMOUR = 100


@dataclass(frozen=True)
class DamageRow:
    """The Stamina lost to a damage die of 1 to 7+."""

    stamina: tuple[int, ...]
    two_handed: bool = False
    pierces: int = 0
    ranged: bool = False


ROWS: dict[Kind, DamageRow] = {
    "sword": DamageRow((4, 6, 6, 6, 6, 8, 10)),
    "axe": DamageRow((2, 2, 6, 6, 8, 10, 12)),
    "knife": DamageRow((2, 2, 2, 2, 4, 8, 10)),
    "staff": DamageRow((2, 4, 4, 4, 4, 6, 8)),
    "hammer": DamageRow((1, 2, 4, 6, 8, 10, 12), pierces=1),
    "spear": DamageRow((4, 4, 6, 6, 8, 8, 10)),
    "longsword": DamageRow((4, 6, 8, 8, 10, 12, 14)),
    "mace": DamageRow((2, 4, 4, 6, 6, 8, 10), pierces=1),
    "polearm": DamageRow((2, 4, 4, 8, 12, 14, 18), two_handed=True, pierces=1),
    "maul": DamageRow((1, 2, 3, 6, 12, 13, 14), two_handed=True, pierces=1),
    "greatsword": DamageRow((2, 4, 8, 10, 12, 14, 18), two_handed=True),
    "club": DamageRow((1, 1, 2, 3, 6, 8, 10)),
    "unarmed": DamageRow((1, 1, 1, 2, 2, 3, 4)),
    "shield": DamageRow((2, 2, 2, 4, 4, 6, 8)),
    "fusil": DamageRow((2, 4, 4, 6, 12, 18, 24), two_handed=True, pierces=1, ranged=True),
    "bow": DamageRow((2, 4, 6, 8, 8, 10, 12), two_handed=True, ranged=True),
    "crossbow": DamageRow((4, 4, 6, 8, 8, 8, 10), two_handed=True, ranged=True),
    "pistolet": DamageRow((2, 2, 4, 4, 6, 12, 16), pierces=1, ranged=True),
    "small_beast": DamageRow((2, 2, 3, 3, 4, 5, 6)),
    "modest_beast": DamageRow((4, 6, 6, 8, 8, 10, 12)),
    "large_beast": DamageRow((4, 6, 8, 10, 12, 14, 16), pierces=1),
    "gigantic_beast": DamageRow((4, 8, 12, 12, 16, 18, 24), pierces=1),
}
NATURAL = ("unarmed", "small_beast", "modest_beast", "large_beast", "gigantic_beast")
SWORDS = ("sword", "longsword", "greatsword")
CLUBS = ("club", "mace", "hammer", "maul")
ARMOUR: dict[Kind, int] = {"light_armour": 1, "modest_armour": 2, "heavy_armour": 3}
LIGHT_TOKENS: dict[Kind, int] = {"candle": 1, "torch": 2, "lantern": 3}
PROVISIONS = 6
# What silver that is listed among items is read as. It is no kind of item.
COINS = "coins"

KINDS = ("plain", *ROWS, *ARMOUR, *LIGHT_TOKENS, "oil", "provisions", "ammunition")


def is_weapon(kind: Kind) -> bool:
    return kind in ROWS or kind.startswith("weapon-")


def column(die: int) -> int:
    return min(max(die, 1), 7)


def damage(row: DamageRow, die: int, armour: int) -> tuple[int, int]:
    """The column that a modified die comes to against this armour, and the Stamina lost."""
    read = column(die - max(armour - row.pierces, 0))
    return read, row.stamina[read - 1]
