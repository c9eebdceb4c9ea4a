"""What can be recorded of an encounter or a fight. On a turn, each target is a tap of its own."""

from collections.abc import Iterator
from dataclasses import replace

from domain.games.dungeon_plungin.character.sheet import Character, Item
from domain.games.dungeon_plungin.combat import npcs, spells, tactics
from domain.games.dungeon_plungin.dungeon import encounters
from domain.games.dungeon_plungin.items import hands
from domain.games.dungeon_plungin.state import Fight, Npc, Party
from domain.names import lookup
from projections.game import PANEL, Move, beside, notice
from projections.games.dungeon_plungin.asking import FROM_THE_BAG, When, ability, when
from projections.games.dungeon_plungin.table import token_name


def blows(party: Party) -> Iterator[Move]:
    for blow in party.open_blows():
        own, who = {"character": blow.striker.id}, beside(party.characters[blow.striker.id].name)
        on = notice("tie" if blow.tied else "damage", blow.striker.id)
        if blow.tied:
            label = f"{who} tests Luck to win the tie"
            yield Move("break_tie", label, {**own, "strike": True}, "now", ("faces", "die"), on)
            yield Move(
                "break_tie", f"{label}, and may then test it for damage", own, ask=("faces",)
            )
            yield Move("break_tie", f"{who} declines", {**own, "decline": True}, "now", (), on)
        else:
            yield Move("deal_damage", f"{who} deals damage", own, "now", ("die",), on)
            label = f"{who} tests Luck for +2 damage"
            yield Move(
                "deal_damage", label, {**own, "test_luck": True}, "now", ("faces", "die"), on
            )


def moves(party: Party, *, free: bool) -> Iterator[Move]:
    attackers = _attackers(party) if free else []
    for fighter in attackers:
        yield from (replace(move, on=PANEL) for move in _attacks(party, fighter))
    for character in filter(party.is_able, party.party()):
        if character in attackers or not party.fight:
            yield from _casting(party, character, may_attack=character in attackers)
    if party.fight:
        yield from _fight(party, party.fight, attackers, free=free)
    else:
        yield from _encounter(party, free=free)
    yield from _npcs(party)
    if encounters.is_open(party) and not party.fight:
        yield Move("end_encounter", "End the encounter", {}, "now", ())


def _attackers(party: Party) -> list[Character | Npc]:
    """Those whose turn it is, or who have their one chance before the fight."""
    if party.fight:
        return party.actors(party.fight.turn)
    if not (met := party.encounter) or (party.delve and party.delve.boarded):
        return []
    ahead: list[Character | Npc] = [*party.standing()] if met.surprise == "drop" else []
    for npc in party.npcs.values():
        if met.surprise == ("drop" if npc.henchman else "noticed_first"):
            ahead.append(npc)
    ahead.sort(key=lambda each: each.id not in met.poised)
    return [each for each in ahead if each.id not in met.opened and not party.posture(each.id).out]


def is_won(party: Party) -> bool:
    """Whether the last enemy has died or gone. A brawl among friends never had any."""
    return bool(party.met) and not party.enemies()


def _own(fighter: Character | Npc) -> dict[str, str]:
    return {"npc" if isinstance(fighter, Npc) else "character": fighter.id}


def _attacks(party: Party, fighter: Character | Npc) -> Iterator[Move]:
    own, who, shoots = _own(fighter), beside(fighter.name), tactics.can_shoot(party, fighter.id)
    foes: list[Character | Npc] = [*party.enemies()]
    dice: tuple[str, ...]
    if isinstance(fighter, Npc):
        type, dice = "npc_attack", ("faces", "target_faces", "die", "target_die", "modifier")
        if not fighter.henchman:
            foes = [*party.at_hand(), *(npc for npc in party.npcs.values() if npc.henchman)]
            # The first is the main action, which should not be to finish off the fallen.
            foes.sort(key=lambda foe: isinstance(foe, Character) and not party.is_able(foe))
    else:
        type, dice = "attack", ability(fighter, "target_faces", "target_die")
    aimed = ("aim_faces",) if party.posture(fighter.id).aiming else ()
    ask = (*dice, *((*aimed, "cover", "melee") if shoots else ()), "unaware")
    ask += ("weapon",) if isinstance(fighter, Character) else ()
    if spent := _is_spent(party, fighter):
        yield from _rearming(party, party.characters[fighter.id], due=when(foes))
    for foe in foes:
        at, does = {**own, "target": foe.id}, "shoots" if shoots else "attacks"
        if not spent:
            yield Move(type, f"{who} {does} {foe.name}", at, "now", ask)
        for hold, does in (
            ("floor", f"grapples {foe.name} to the floor"),
            ("tackle", f"tackles {foe.name}"),
        ):
            yield Move(type, f"{who} {does}", {**at, "grapple": hold}, ask=dice)
    if len(party.npcs) + len(party.at_hand()) > 1:
        yield Move(type, f"{who} attacks, with every option", own)


def _is_spent(party: Party, fighter: Character | Npc) -> bool:
    held = fighter.weapon
    return (
        isinstance(fighter, Character) and isinstance(held, Item) and party.is_spent(fighter, held)
    )


def _rearming(party: Party, archer: Character, due: When) -> Iterator[Move]:
    own, who = {"character": archer.id}, beside(archer.name)
    if other := party.melee_weapon(archer):
        held = {**own, "item": other.id}
        if party.fight and not hands.is_out(party, archer, other):
            yield Move("retrieve", f"{who} gets out {other.name}", held, due, ("faces",))
        else:
            yield Move("wield", f"{who} takes up {other.name}", held, due, ())
    yield Move("wield", f"{who} puts up their fists", own, due, ())


def _casting(party: Party, caster: Character, *, may_attack: bool) -> Iterator[Move]:
    own, who = {"character": caster.id}, beside(caster.name)
    for name in caster.skills:
        if not (spell := spells.known(party, name)) or spell.cost > caster.stamina:
            continue
        given, cost = {**own, "spell": name}, f"({spell.cost} Stamina)"
        due = when(party.fight and not spell.row and not is_won(party))
        yield Move(
            "cast",
            f"{who} casts {name} {cost}",
            given,
            due,
            ability(caster, "oops"),
            PANEL if party.fight else "",
        )
        ask = ability(caster, "target_faces", "oops", "unaware")
        reaches = party.is_inside(caster.id) or not party.delve
        for foe in party.enemies() if reaches and (may_attack or not spell.row) else ():
            label, due = f"{who} casts {name} at {foe.name} {cost}", when(may_attack and spell.row)
            yield Move(
                "cast", label, {**given, "target": foe.id}, due, ask, PANEL if may_attack else ""
            )
    if caster.skills:
        yield Move("cast", f"{who} casts a spell", own, on=PANEL if party.fight else "")


def _standing_up(party: Party, fighter: Character | Npc) -> Iterator[Move]:
    if party.posture(fighter.id).floored:
        due = when(not is_won(party))
        yield Move("stand_up", f"{fighter.name} stands up", _own(fighter), due, ())


def _fight(
    party: Party, fight: Fight, actors: list[Character | Npc], *, free: bool
) -> Iterator[Move]:
    for fighter in actors:
        own, who = _own(fighter), beside(fighter.name)
        yield from _standing_up(party, fighter)
        shoots = tactics.can_shoot(party, fighter.id) and not _is_spent(party, fighter)
        if shoots and not party.posture(fighter.id).aiming:
            due = when(isinstance(fighter, Character) and party.enemies())
            yield Move("aim", f"{who} aims", own, due, (), PANEL)
        yield Move(
            "delay", f"{who} delays", own, when(not party.met and not party.enemies()), (), PANEL
        )
    if free and party.at_hand():
        yield Move("draw_initiative", "Draw initiative", {}, when(not is_won(party)), ())
        for token in (token for token, left in fight.stack.items() if left):
            label = f"{FROM_THE_BAG} {token_name(party, token)}"
            yield Move("draw_initiative", label, {"token": token}, ask=(), on=PANEL)
    yield Move("end_fight", "End the fight", {}, when(not party.enemies()), ())


def _encounter(party: Party, *, free: bool) -> Iterator[Move]:
    met, standing = party.encounter, party.standing()
    if standing:
        if met and not met.surprise:
            ask = ("pick", "sneaky", "may_pass_by", "faces")
            yield Move("check_surprise", "Check surprise", {}, "now", ask)
        yield Move("check_surprise", "Check surprise, with every option")
    for character in standing:
        if met and character in _attackers(party) and character.id not in met.poised:
            label, own = f"{character.name} tests Awareness", {"character": character.id}
            yield Move("test_awareness", label, own, when(party.enemies()), ability(character))
    awake = (npc for npc in party.npcs.values() if not party.posture(npc.id).out)
    everyone: list[Character | Npc] = [*filter(party.is_able, party.party()), *awake]
    for fighter in everyone if free else ():
        yield from _standing_up(party, fighter)
    if party.at_hand():
        if free and not (party.delve and party.delve.boarded):
            yield Move("start_fight", "Start the fight", {}, when(party.enemies()), ())
        yield Move("record_fight", "Record a fight played on paper")


def _npcs(party: Party) -> Iterator[Move]:
    if len(party.npcs) < npcs.NPCS:
        met = party.encounter and party.encounter.surprise and not party.fight
        yield Move(
            "add_enemy", "Add an enemy", {}, when(met and not party.enemies() and not party.met)
        )
        friends = {**party.names(), **{n.id: n.name for n in party.npcs.values() if n.henchman}}
        for kind in (k for k in party.creatures.values() if not lookup(k.name, friends)):
            yield Move("add_enemy", f"Bring in {kind.name}", {"name": kind.name}, ask=("count",))
        yield Move("add_henchman", "Add a henchman")
    for npc in party.npcs.values():
        own = {"npc": npc.id}
        if not party.posture(npc.id).out:
            due = when(party.delve and party.delve.boarded and not npc.henchman)
            yield Move(
                "batter_door",
                f"{beside(npc.name)} batters a door",
                own,
                due,
                ("faces", "modifier"),
                "" if due == "now" else npc.id,
            )
        yield Move("hurt", f"Hurt {beside(npc.name)}", {"target": npc.id}, on=npc.id)
        yield Move("dismiss", f"Dismiss {beside(npc.name)}", own, ask=(), on=npc.id)
