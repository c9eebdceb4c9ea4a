"""A table of three, with short ways to reach the situation that a test is about."""

from tests.support.table import Table

CAST = {"Ash": "North", "Bram": "East", "Cora": "South"}
SHEET = {"kind": "Elf", "primary": "Mage", "secondary": "Diplomat"}


def rolled(hits, dice=None):
    return {"dice": hits if dice is None else dice, "hits": hits}


def lost(character, **dice):
    """Consequences that take these stat dice."""
    return [{"character": character, "stat": s} for s, count in dice.items() for _ in range(count)]


class Delve(Table):
    def __init__(self, **options):
        super().__init__("speed-dungeon", **options)
        for name, player in CAST.items():
            self.create(name, player)

    def create(self, name, player, **fields):
        return self.do("create_character", name=name, player=player, **SHEET, **fields)

    def enter(self, dungeon="Salt Crypt", reward=10, **fields):
        return self.do("enter_dungeon", dungeon=dungeon, reward=reward, **fields)

    def go_to(self, dungeon, reward=0):
        """From inside one dungeon to the inside of another, without recovering."""
        self.do("leave_dungeon")
        return self.enter(dungeon, reward)

    def challenge(self, gm, **hits):
        rolls = {name: rolled(count, max(count, 4)) for name, count in hits.items()}
        return self.do("open_challenge", gm=rolled(gm), rolls=rolls)

    def win(self, name, **reward):
        """An easy challenge whose spare hits pay exactly this reward."""
        cost = sum(3 * len(n) if kind == "treasures" else n for kind, n in reward.items())
        self.challenge(0, **{name: cost + 1})
        return self.do("resolve_challenge", success_by=name, rewards={name: reward})

    def hurt(self, name, **dice):
        self.challenge(sum(dice.values()))
        return self.do("resolve_challenge", consequences=lost(name, **dice))

    def kill(self, name):
        return self.hurt(name, kind=2, primary=4, secondary=3)

    def set(self, name, **numbers):
        """Rules that the character's numbers are these."""
        for field, value in numbers.items():
            by = value - self[name][field]
            entry = self.do("adjust", character=name, field=field, by=by, reason="A ruling")
        return entry

    def recover(self):
        """A trip that ends in a recovery, and changes nobody's RENOWN."""
        self.enter(f"Cellar {self.campaign.seq}", 0)
        self.do("finish_dungeon")
        self.do("begin_recovery")

    def betray(self, traitor, victim, **fields):
        return self.do("break_bond", character=traitor, victim=victim, description="Kin", **fields)

    def each(self, field):
        return [character[field] for character in self.party["characters"]]

    def treasures(self, name):
        return [treasure["name"] for treasure in self[name]["treasures"]]

    def bond(self, holder, other):
        return next(bond for bond in self[holder]["bonds"] if bond["with"] == other)

    def open(self, kind):
        return [each for each in self.party["open"] if each["kind"] == kind]

    @property
    def offer(self):
        [offer] = self.open("offer")
        return offer["id"]
