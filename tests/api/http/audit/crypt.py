"""One evening with one slip: the vault's 5 LOOT go to Ash, and should have gone to Bram."""

from dataclasses import dataclass

from tests.support.server import Client, checked

GOAL = "Bring out the bell"
SHEET = {"kind": "Elf", "primary": "Mage", "secondary": "Cook"}
# The entries that tests speak of.
ENTER, ROLLS, VAULT, THEFT, FINISH, PURCHASE, LAST = 8, 9, 10, 11, 12, 14, 14


def vault(winner):
    rewards = {"Bram": {"loot": 1}, "Cora": {"treasures": ["wand"]}}
    rewards[winner] = {"loot": 5 + (winner == "Bram")}
    fields = {"cancel": {"Cora": 1}, "success_by": "Cora", "rewards": rewards}
    return {"type": "resolve_challenge", **fields}


def theft(**fields):
    bond = {"character": "Cora", "victim": "Bram", "description": "Cellmates"}
    return {"type": "break_bond", "steal": "loot", **bond, **fields}


@dataclass
class Crypt:
    gm: Client
    north: Client
    south: Client

    def put_right(self, **params):
        reply = self.gm.correct({VAULT: [vault("Bram")]}, **params)
        return checked(reply, 200 if params else 201)


def play(server):
    gm = server.campaign()
    north, south = gm.invite(player="North"), gm.invite(player="South")
    for name, player in (("Ash", "North"), ("Bram", "East"), ("Cora", "South")):
        gm.do("create_character", name=name, player=player, **SHEET)
    gm.do("start_session", title="The Salt Crypt", played_on="2026-03-14")
    gm.do("enter_dungeon", dungeon="Salt Crypt", reward=10, goal=GOAL, secret=True)
    rolls = {name: {"dice": 8, "hits": 6} for name in ("Ash", "Bram", "Cora")}
    gm.do("open_challenge", title="Vault", gm={"dice": 2, "faces": [2, 3]}, rolls=rolls)
    gm.post("/entries", vault("Ash"))
    south.post("/entries", theft(note="Sorry, Bram"))
    gm.do("finish_dungeon")
    gm.do("begin_recovery")
    assert south.do("buy_renown", character="Cora", renown=1)["seq"] == LAST
    return Crypt(gm, north, south)


def views(client):
    """Everything that a member can read of the campaign, to compare one ledger with another."""
    paths = ["/party", "/leaderboard", "/entries", "/treasures", "/dice-report", "/entries.csv"]
    paths += ["/replay", "/sessions/1/recap", "/characters/Cora/statement"]
    found = {path: client.get(path) for path in paths}
    return {
        **found,
        "then": client.get("/party", at=THEFT),
        "corrected": client.get("/replay", **{"as": "corrected"}),
        "root": client.get("/checkpoint").split(b"\n\n")[0],
    }
