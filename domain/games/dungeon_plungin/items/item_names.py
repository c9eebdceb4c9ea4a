"""What an item is taken for, going by its name."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from domain.games.dungeon_plungin.items import gear
from domain.games.dungeon_plungin.items.gear import Kind
from domain.names import ID, folded

_OWN_NAMES: dict[str, Kind] = {
    **{k.replace("_", " "): k for k in gear.KINDS if k not in (*gear.NATURAL, "ammunition")},
    "medium armour": "modest_armour",
    "rations": "provisions",
    "dagger": "knife",
}
_OTHER_NAMES: dict[Kind, str] = {
    "sword": "shortsword, broadsword, sabre, saber, scimitar, rapier, cutlass, falchion, machete",
    "longsword": "long sword, bastard sword, katana",
    "greatsword": "great sword, two handed sword, claymore, zweihander",
    "axe": "ax, battleaxe, battleax, handaxe, greataxe, waraxe, hatchet, tomahawk",
    "knife": "knive, dirk, stiletto, cleaver, sickle",
    "staff": "stave, quarterstaff",
    "hammer": "warhammer",
    "spear": "javelin, trident, lance, harpoon",
    "mace": "morningstar, morning star, flail",
    "polearm": "pole arm, halberd, glaive, pike, poleaxe, pole axe",
    "maul": "sledgehammer, sledge hammer",
    "club": "cudgel, truncheon, cosh",
    "shield": "buckler, targe",
    "fusil": "musket, rifle, arquebus, blunderbuss",
    "bow": "longbow, shortbow",
    "crossbow": "cross bow, arbalest",
    "pistolet": "pistol, revolver",
    "light_armour": "armour, leathers, gambeson, leather jerkin, studded leather",
    "modest_armour": "mail, chainmail, chain armour, chainmail armour, mail armour, chain shirt, "
    "mail shirt, chainmail shirt, ringmail, scale armour, hauberk, brigandine, breastplate, "
    "cuirass",
    "heavy_armour": "plate armour, plate mail, platemail, plate mail armour, full plate, "
    "half plate",
    "lantern": "lamp",
    "provisions": "provision, ration, food",
    "ammunition": "ammunition, ammo, arrow, bolt, bullet, quarrel, quiver, plasmic core",
}
_NAMES = _OWN_NAMES | {n: kind for kind, each in _OTHER_NAMES.items() for n in each.split(", ")}
_MORE_NAMES: dict[str, Kind] = {
    "sling": "bow",
    "slingshot": "bow",
    "slingstone": "ammunition",
    "sling stone": "ammunition",
    "sling shot": "ammunition",
    "steel plate": "heavy_armour",
    "field plate": "heavy_armour",
}
# Only with no word before them, as a Silver plate is no armour.
_BARE_NAMES: dict[str, Kind] = {
    "plate": "heavy_armour",
    "leather": "light_armour",
    "stones": "ammunition",
    "shot": "ammunition",
}
_USED_UP = re.compile(
    r"\b(?:potion|elixir|draught|philtre|tonic|antidote|salve|ointment|bandage|scroll)s?$"
)

_HOLDER = (
    r"(?:flask|bottle|vial|pint|jar|pot|can|quiver|case|bag|pouch|pack|sack|bundle|box|suit|coat"
    r"|set|day)s?"
)
_HELD = re.compile(rf"(?:.* )?(?:{_HOLDER}|bolts?) (?:of|with) (.+)|(.+) {_HOLDER}")
_AND = re.compile(r" (?:and|with|&|\+) ", re.IGNORECASE)
_TAIL = re.compile(r" (?:of|with|and|for|from|in|named|called) .*")
_ASIDE = re.compile(r"\([^()]*\)|\[[^][]*\]")
# A comma within brackets or within a number parts nothing.
_COMMA = re.compile(r"(?:;|(?<!\d),|,(?!\d{3}))(?![^(]*\))")
_COUNT_FIRST = re.compile(
    rf"(?:(?:an? )?{_HOLDER} (?:of|with) )?(?P<count>[1-9][0-9]{{0,2}}) ?(?P<times>[x×])? "
    r"(?:days?['’]? (?:of )?)?(?P<name>.+)",
    re.IGNORECASE,
)
_UP_TO_TEN = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS = {word: n for n, word in enumerate(_UP_TO_TEN, 2)} | {
    "pair of": 2,
    "twelve": 12,
    "dozen": 12,
    "twenty": 20,
}
_IN_WORDS = re.compile(rf"(?:a )?({'|'.join(_NUMBERS)}) (.+s)", re.IGNORECASE | re.ASCII)
_COUNT_LAST = re.compile(
    r"(?P<name>.+?) (?P<times>[x×] ?|\()(?P<count>[1-9][0-9]{0,2})(?: uses?)?\)?", re.IGNORECASE
)
_SILVER = r"(?:(?:silver )?(?:coins?|pence|penn(?:y|ies))|silver pieces?|(?:pieces? of )?silver|sp)"
_SUM = rf"[1-9][0-9]{{0,2}},?[0-9]{{3}}|[1-9][0-9]{{0,2}}|{'|'.join(_NUMBERS)}"
_COINS = re.compile(
    rf"(?:(?:a )?(?:purse|{_HOLDER}) (?:of|with) )?({_SUM}) ?{_SILVER}\.?"
    rf"|silver(?: coins)?:? [x×(]? ?({_SUM})\)?"
)
_MEASURE = re.compile(r"(?:f(?:oo|ee)?t|m|met(?:re|er)s?|yards?|inch(?:es)?|pounds?|lbs?)\b", re.I)


@dataclass(frozen=True)
class Thing:
    """So many `copies` of one item."""

    name: str
    kind: Kind
    uses: int | None = None
    copies: int = 1


@dataclass(frozen=True)
class Vocabulary:
    # The table's weapons, by name.
    own: Mapping[str, Kind]
    # Whether it has the names that the third rules added.
    more: bool


def by_last_word(name: str) -> Kind:
    """The first rules' reading: a thing is what its name ends in."""
    words = folded(name).replace("armor", "armour").split()
    return _OWN_NAMES.get(" ".join(words[-2:])) or _OWN_NAMES.get("".join(words[-1:]), "plain")


def parts(line: str) -> list[str]:
    """The names on one line, which commas part."""
    found = [part.strip().removeprefix("and ") for part in _COMMA.split(line)]
    found = [part for part in found if folded(part)]
    return [line] if not found or any(map(ID.fullmatch, found)) else found


def _words(name: str) -> str:
    plain = _ASIDE.sub(" ", folded(name)).replace("armor", "armour").replace("&", " and ")
    return " ".join(re.findall(r"[^\W\d_]+", plain))


def _singular(name: str) -> str:
    name = re.sub(r"(?i)(?<=kni)ves$", "fe", name)
    return re.sub(r"(?i)(?:(?<=ch)|(?<=ss))es$|(?<!s)s$", "", name)


def _head(name: str) -> str:
    """Up to its main noun, and out of whatever holds it."""
    whole = _words(name)
    held = _HELD.fullmatch(whole.partition(" and ")[0])
    return _TAIL.sub("", held[1] or held[2] if held else whole)


def is_used_up(name: str) -> bool:
    """Whether it is a potion or the like, which has one use unless it is said to have more."""
    return bool(_USED_UP.search(_head(name))) and not _words(name).endswith("case")


def kind_named(name: str, vocabulary: Vocabulary) -> Kind:
    """Goes by the main noun, as in a Sword of Dawn."""
    own = {_words(each): kind for each, kind in vocabulary.own.items()}
    known = _NAMES | (_MORE_NAMES if vocabulary.more else {}) | own
    for phrase in (_words(name), _head(name)):
        words = phrase.split()
        # Only the table's own names may have a tail, or a Scroll of Shield would be a shield.
        for start in range(1 if _TAIL.search(phrase) else len(words)):
            ending = " ".join(words[start:])
            if kind := known.get(ending) or known.get(_singular(ending)):
                return kind
    bare = _words(name).removeprefix("a ").removeprefix("suit of ").removeprefix("bag of ")
    return _BARE_NAMES.get(bare, "plain") if vocabulary.more else "plain"


def read(line: str, vocabulary: Vocabulary) -> Iterator[Thing]:
    """A "Bow and 12 arrows" is two things. A "Sword and scabbard", or a lantern's oil, is not."""
    for name in parts(line):
        each = [_read_one(piece.strip(), vocabulary) for piece in _AND.split(name)]
        kinds = {thing.kind for thing in each}
        apart = len(kinds) == len(each) and "plain" not in kinds and kinds != {"lantern", "oil"}
        is_own = _words(name) in map(_words, vocabulary.own)
        apart = (apart or gear.COINS in kinds) and not is_own
        yield from each if apart else [_read_one(name, vocabulary)]


def _read_one(name: str, vocabulary: Vocabulary) -> Thing:
    if vocabulary.more and (coins := _COINS.fullmatch(folded(name))):
        silver = coins[1] or coins[2]
        return Thing(name, gear.COINS, uses=_NUMBERS.get(silver) or int(silver.replace(",", "")))
    thing = _counted(name, vocabulary)
    once = vocabulary.more and thing.kind == "plain" and not thing.uses and is_used_up(name)
    return Thing(name, "plain", uses=1) if once else thing


def _counted(name: str, vocabulary: Vocabulary) -> Thing:
    """A number is that many things where each is used by itself, and otherwise one thing's uses."""
    # Seven league boots are not counted, as nothing is known of boots.
    if (spelt := _IN_WORDS.fullmatch(name)) and (
        kind_named(spelt[2], vocabulary) != "plain" or (vocabulary.more and is_used_up(spelt[2]))
    ):
        name = f"{_NUMBERS[spelt[1].lower()]} {spelt[2]}"
    kind = kind_named(name, vocabulary)
    counted = _COUNT_FIRST.fullmatch(name) or _COUNT_LAST.fullmatch(name)
    if not counted or _MEASURE.match(counted["name"]) or ID.fullmatch(counted["name"]):
        return Thing(name, kind)
    count, bare = int(counted["count"]), counted["name"][0].upper() + counted["name"][1:]
    kind = kind_named(bare, vocabulary)
    plural = any(word.endswith("s") for word in _words(bare).split())
    if kind == "plain" and not plural and not counted["times"]:
        return Thing(name, kind)
    if kind in ("plain", "provisions", "ammunition") or counted["times"] == "(":
        return Thing(bare, kind, uses=count)
    head, of, tail = bare.partition(" of ")
    return Thing(_singular(head) + of + tail, kind, copies=count)
