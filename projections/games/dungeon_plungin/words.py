"""What the game calls things."""

from domain.games.dungeon_plungin.character import health, rolls
from domain.games.dungeon_plungin.character.sheet import SLOTS, Aftermath, Burden, Character
from domain.games.dungeon_plungin.dungeon.escape import (
    BEATEN_UP,
    INSPIRATION,
    LOST_OR_GAINED,
    RICHES,
)
from domain.games.dungeon_plungin.items import gear
from domain.games.dungeon_plungin.items.gear import DamageRow, Kind
from domain.games.dungeon_plungin.state import Surprise
from domain.names import counted, listed

LABELS = {
    "ability": "Ability",
    "stamina": "Stamina",
    "luck": "Luck",
    "silver": "silver",
    "score": "silver brought out",
    "provisions": "provisions",
    "exhaustion": "Exhaustion",
    "fatigue": "Dungeon Fatigue",
    "max_ability": "unimpaired Ability",
    "max_stamina": "maximum Stamina",
    "max_luck": "maximum Luck",
}
LABELS_OF_ONE = {"provisions": "provision"}
ESCAPES = {
    1: "Get rich or die trying",
    2: "Exhausted or inspired",
    3: "Something lost or something gained",
    4: "All beat up and starving",
    5: "One battle after another",
    6: "One battle after another",
}
SURPRISES: dict[Surprise | None, str] = {
    None: "Surprise is yet to be checked.",
    "drop": "The party has the drop.",
    "noticed": "The party is noticed at once.",
    "noticed_first": "The creature notices the party first.",
    "passed_by": "The creature walks past.",
}
TASKS: dict[rolls.Task, str] = {
    "task": "the roll",
    "door": "the roll to force a door",
    "box": "the roll to open a box",
    "listen": "the roll to listen",
    "awareness": "the roll to seize the moment",
    "revive": "the roll to revive",
    "exhaustion": "the roll against Exhaustion",
    "spell": "the roll to cast",
}
STAKES: dict[rolls.Stake, str] = {
    "luck": "",
    "wind": " against the wind",
    "noise": " over the noise",
    "surprise": " for surprise",
    "tie": " to win the tie",
    "damage": " for more damage",
    "escape": " on the way out",
}
CAUSES: dict[health.Cause, str] = {
    "door": "against a door",
    "token": "to a token",
    "harm": "to harm",
    "fight": "in a fight",
    "escape": "from the escape",
    "provision": "by eating",
    "sleep": "by sleeping",
    "healing": "by healing",
    "revival": "on being revived",
    "spell": "to cast a spell",
}
DEATHS: dict[health.Fate, str] = {
    "stamina": "died, with Stamina below 0",
    "end_of_round": "died at the End of Round",
    "not_revived": "could not be revived, and died",
    "treasure": "died trying for the treasure",
    "gm": "died",
}


def taken_for(kind: Kind, own_name: str | None, uses: int, slots: int) -> str:
    """Such as `modest armour, 4 slots` or `a torch, 2 Light tokens`."""
    if kind == gear.COINS:
        return "coins"
    what = own_name or {"plain": "plain item"}.get(kind, kind.replace("_", " "))
    if kind not in (*gear.ARMOUR, "oil", "provisions", "ammunition", "unarmed"):
        what = f"{'an' if what[0].lower() in 'aeiou' else 'a'} {what}"
    use = "Light token" if kind in gear.LIGHT_TOKENS else "meal" if kind == "provisions" else "use"
    counts = (counted(uses, use) if uses else "", counted(slots, "slot") if slots != 1 else "")
    return ", ".join(filter(None, (what, *counts)))


def row_name(kind: Kind) -> str:
    """Of one of the book's."""
    return kind.replace("_", " ").title()


def damage_row(row: DamageRow) -> str:
    ignores = {0: "", 1: ", ignoring 1 armour", gear.ALL_ARMOUR: ", ignoring all armour"}
    hands = ", two-handed" if row.two_handed else ""
    shoots = ", shooting" if row.ranged else ""
    return f"damage {' '.join(map(str, row.stamina))}{ignores[row.pierces]}{hands}{shoots}"


def token_damage(dice: int, sides: int, added: int) -> str:
    thrown = f"{dice}d{sides}" if dice else ""
    return "+".join(filter(None, (thrown, str(added or ""))))


def burdened(burden: Burden, slots: int) -> str:
    return {
        "bearable": f"no longer overburdened, at {slots} of {SLOTS} slots",
        "overburdened": f"overburdened, at {slots} of {SLOTS} slots: −4 on Ability rolls",
        "unaware": f"overburdened, at {slots} of {SLOTS} slots: −4 on Ability rolls, and unaware",
    }[burden]


def escape_stakes(character: Character, face: int) -> tuple[str, str, str]:
    """What follows if they are lucky, if they are unlucky, and if they decline."""
    if face == RICHES:
        return "out with good treasure", "death", "out safely, with no treasure"
    beast = f"a Small Beast's damage{f' at +{character.battles}' if character.battles else ''}"
    lucky, unlucky = {
        INSPIRATION: ("Energized next session", "1d3 Exhaustion next session"),
        LOST_OR_GAINED: ("out with minor treasure", "the item in slot 1d6 is destroyed"),
        BEATEN_UP: ("home safe", "half Stamina and Luck next session"),
    }.get(face, ("roll again unhurt", f"{beast}, then roll again"))
    return lucky, unlucky, unlucky


def awaiting(aftermath: Aftermath) -> str:
    halved = f"at most {aftermath.stamina} Stamina and {aftermath.luck} Luck"
    parts = (
        "Energized" if aftermath.energized else "",
        f"with {aftermath.exhaustion} more Exhaustion" if aftermath.exhaustion else "",
        f"with {halved}" if aftermath.stamina is not None else "",
    )
    return f"Begins the next session {listed(filter(None, parts))}."
