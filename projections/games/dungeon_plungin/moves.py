"""What can be recorded now."""

from collections.abc import Iterator
from typing import Literal

from domain.games.dungeon_plungin import characters, encounters, health, light
from domain.games.dungeon_plungin.state import (
    END_OF_ROUND,
    ENEMY,
    Character,
    Delve,
    Fight,
    Npc,
    Party,
)
from projections.game import Move
from projections.games.dungeon_plungin.sheets import owner, tokens

When = Literal["now", "later"]


def moves(party: Party) -> Iterator[Move]:
    if party.ended:
        return
    blows = party.open_blows()
    for blow in blows:
        yield from _blow(party.characters[blow.striker.id], tied=blow.tied)
    free = all(blow.tied for blow in blows)
    for character in party.party():
        yield from _called_for(party, character)
    if party.fight:
        yield from _fight(party, party.fight, free=free)
    else:
        yield from _encounter(party, free=free)
        yield from _travel(party, free=free)
    for character in party.party():
        if character.condition == "able":
            yield from _doings(party, character)
            yield from _belongings(party, character)
        yield from _care(character)
    yield from _gm(party)


def _when(now: object) -> When:
    return "now" if now else "later"


def _ability(character: Character, *more: str) -> tuple[str, ...]:
    """What to ask about a roll of this character's Ability."""
    return ("faces", *more, "modifier", *(("energized",) if character.energized else ()))


def _luck(type: str, label: str, character: Character, *ask: str) -> Iterator[Move]:
    own, who = {"character": character.id}, character.name
    yield Move(type, f"{who} tests Luck {label}", own, "now", ("faces", *ask))
    yield Move(type, f"{who} declines", {**own, "decline": True}, "now", ask)


def _blow(striker: Character, *, tied: bool) -> Iterator[Move]:
    if tied:
        yield from _luck("break_tie", "to win the tie", striker)
        return
    own, who = {"character": striker.id}, striker.name
    yield Move("deal_damage", f"{who} deals damage", own, "now", ("die",))
    label = f"{who} tests Luck for +2 damage"
    yield Move("deal_damage", label, {**own, "test_luck": True}, "now", ("faces", "die"))


def _called_for(party: Party, character: Character) -> Iterator[Move]:
    own, who, fight = {"character": character.id}, character.name, party.fight
    if character.condition == "dying":
        for friend in party.standing():
            if not fight or fight.turn == friend.id:
                given = {"character": friend.id, "patient": character.id}
                label = f"{friend.name} tries to revive {who}"
                yield Move("revive", label, given, "now", _ability(friend))
        return
    if character.in_the_wind:
        yield from _luck("face_wind", "against the wind", character)
    if fight:
        return
    when = _when(character.winded)
    yield Move("roll_exhaustion", f"{who} rolls for Exhaustion", own, when, _ability(character))
    if face := character.escape_face:
        die = () if face in (1, 4) else ("die",)
        yield from _luck("resolve_escape", "on the way out", character, *die)
    elif character.inside:
        leaving = character.battles or any(c.escape_face or not c.inside for c in party.party())
        yield Move("roll_escape", f"{who} rolls to escape", own, _when(leaving), ("face",))


def _attack(party: Party, attacker: Character) -> Iterator[Move]:
    own = {"character": attacker.id}
    ask = _ability(attacker, "target_faces", "target_die", "weapon")
    for foe in (npc for npc in party.npcs.values() if not npc.henchman):
        label = f"{attacker.name} attacks {foe.name}"
        yield Move("attack", label, {**own, "target": foe.id}, "now", ask)
    if party.npcs or len(party.at_hand()) > 1:
        yield Move("attack", f"{attacker.name} attacks, with every option", own)


def _npc_attack(npc: Npc) -> Move:
    ask = ("target", "faces", "target_faces", "die", "modifier", "unaware")
    return Move("npc_attack", f"{npc.name} attacks", {"npc": npc.id}, "now", ask)


def _fight(party: Party, fight: Fight, *, free: bool) -> Iterator[Move]:
    for character in party.standing():
        if character.id == fight.turn:
            yield from _attack(party, character)
    yield from (_npc_attack(npc) for npc in party.npcs.values() if npc.token == fight.turn)
    if free and party.at_hand():
        yield Move("draw_initiative", "Draw initiative", {}, "now", ())
        for token in (token for token, left in fight.stack.items() if left):
            name = {ENEMY: "an enemy", END_OF_ROUND: "End of Round"}.get(token)
            label = f"From the bag: {name or owner(party, token)}"
            yield Move("draw_initiative", label, {"token": token}, ask=())
    won = all(npc.henchman for npc in party.npcs.values())
    yield Move("end_fight", "End the fight", {}, _when(won), ())


def _encounter(party: Party, *, free: bool) -> Iterator[Move]:
    met, standing = party.encounter, party.standing()
    boarded = party.delve and party.delve.boarded
    if standing:
        if met and not met.surprise:
            ask = ("pick", "sneaky", "may_pass_by", "faces")
            yield Move("check_surprise", "Check surprise", {}, "now", ask)
        yield Move("check_surprise", "Check surprise, with every option")
    if met and free and not boarded:
        for character in standing if met.surprise == "drop" else ():
            if character.id not in met.opened:
                yield from _attack(party, character)
            if character.id not in met.opened | met.poised:
                label, own = f"{character.name} tests Awareness", {"character": character.id}
                yield Move("test_awareness", label, own, "now", _ability(character))
        for npc in party.npcs.values():
            ahead = met.surprise == ("drop" if npc.henchman else "noticed_first")
            if ahead and npc.id not in met.opened:
                yield _npc_attack(npc)
    if party.at_hand():
        if free and not boarded:
            foes = any(not npc.henchman for npc in party.npcs.values())
            yield Move("start_fight", "Start the fight", {}, _when(foes), ())
        yield Move("record_fight", "Record a fight played on paper")
    if encounters.is_open(party):
        yield Move("end_encounter", "End the encounter", {}, "now", ())


def _travel(party: Party, *, free: bool) -> Iterator[Move]:
    if party.standing():
        yield Move("sleep", "Sleep")
    if party.delve:
        yield from _delve(party, party.delve, free=free)
    elif party.at_hand():
        yield Move("enter_dungeon", "Enter a dungeon", {}, "now", ("dungeon", "turns"))


def _delve(party: Party, delve: Delve, *, free: bool) -> Iterator[Move]:
    standing = party.standing()
    if free and party.at_hand() and not any(c.in_the_wind for c in standing):
        when = _when(not party.encounter)
        yield Move("draw_token", "Draw a token", {}, when, ())
        yield Move("draw_on", "Draw until a Turn", {}, when, ())
        for token in (token for token in tokens(party) if token.left and token.effect):
            yield Move("draw_token", f"From the bag: {token.name}", {"token": token.id}, ask=())
        for bearer, item in party.lights():
            label = f"From the bag: Light ({bearer.name}'s {item.name})"
            yield Move("draw_token", label, {"token": "light", "light": item.id}, ask=())
    if any(c.exhaustion and not c.resting for c in standing):
        yield Move("rest", "The Exhausted rest", ask=())
    if any(c.resting for c in standing):
        yield Move("stop_resting", "Everyone gets up", ask=())
    label = "Take the boards down" if delve.boarded else "Board up the door"
    yield Move("board_door", label, {"boarded": not delve.boarded}, ask=())
    yield Move("leave_dungeon", "Leave without the escape table")


def _doings(party: Party, character: Character) -> Iterator[Move]:
    own, who, calm = {"character": character.id}, character.name, not party.fight
    yield Move("test_luck", f"{who} tests Luck", own)
    rolling: dict[str, str | bool] = {**own} if character.energized else {**own, "energized": False}
    yield Move("roll_under", f"{who} rolls a skill", rolling)
    yield Move("force_door", f"{who} forces a door", rolling)
    yield Move("open_box", f"{who} opens a box", rolling)
    hungry = character.stamina < character.max_stamina and character.meals < health.MEALS_A_DAY
    if calm and hungry and character.provisions:
        yield Move("eat", f"{who} eats", own, ask=("face",))
    if calm and characters.ticked(character) and characters.is_rested(character):
        yield Move("advance", f"{who} rolls to advance", own, _when(not character.inside))
    if party.delve and not character.inside:
        if calm:
            yield Move("rejoin", f"{who} goes back in", own, ask=())
        return
    if not any(c.noisy for c in party.at_hand()):
        yield Move("listen", f"{who} listens", rolling)
    if calm:
        yield Move("test_noise", f"{who} tests Luck over the noise", own)
    label = f"{who} is being {'quiet' if character.noisy else 'noisy'}"
    yield Move("mark_noisy", label, {**own, "noisy": not character.noisy}, ask=())
    if party.standing()[0].id != character.id:
        yield Move("take_lead", f"{who} takes the lead", own, ask=())
    if character.resting:
        yield Move("stop_resting", f"{who} gets up", own, ask=())
    elif calm and character.inside and character.exhaustion:
        yield Move("rest", f"{who} rests", own, ask=())


def _belongings(party: Party, character: Character) -> Iterator[Move]:
    own, who = {"character": character.id}, character.name
    dark = character.inside and not party.lights()
    has_oil = any(item.kind == "oil" for item in character.items)
    for item in character.items:
        held = {**own, "item": item.id}
        if light.can_light(item):
            yield Move("light", f"Light {who}'s {item.name}", held, _when(dark), ())
        if item.lit:
            yield Move("put_out", f"Put out {who}'s {item.name}", held, ask=())
        if has_oil and light.can_refill(item):
            yield Move("refill_lantern", f"Refill {who}'s {item.name}", held, ask=())
    if character.items:
        yield Move("move_item", f"{who} repacks", own)
        yield Move("drop_item", f"{who} drops an item", own)
    if character.coins:
        yield Move("spend_silver", f"{who} spends silver", own)


def _care(character: Character) -> Iterator[Move]:
    own, who = {"character": character.id}, character.name
    if character.fatigue:
        yield Move("therapy", f"Therapy for {who}", own)
    for item in (item for item in character.items if item.damage):
        yield Move("repair_item", f"Repair {who}'s {item.name}", {**own, "item": item.id})
    if character.items:
        yield Move("sell_item", f"{who} sells an item", own)


def _gm(party: Party) -> Iterator[Move]:
    here = party.party()
    for character in party.characters.values():
        own, who = {"character": character.id}, character.name
        if character.find:
            label = f"Award {who}'s {character.find} treasure"
            yield Move("award_treasure", label, own, "now", ("silver", "name"))
        takers = any(c.id != character.id for c in here)
        if takers and not character.absent and (character.items or character.coins):
            yield Move("give", f"Hand on {who}'s things" if character.dead else f"{who} gives", own)
    if party.clubbed_box:
        yield Move("rule_on_box", "The contents are smashed", {"smashed": True}, "now", ())
        yield Move("rule_on_box", "The contents are whole", {"smashed": False}, "now", ())
    foes = [npc for npc in party.npcs.values() if not npc.henchman]
    met = party.encounter and party.encounter.surprise and not party.fight
    yield Move("add_enemy", "Add an enemy", {}, _when(met and not foes))
    yield Move("add_henchman", "Add a henchman")
    for npc in party.npcs.values():
        when = _when(party.delve and party.delve.boarded and npc in foes)
        ask = ("faces", "modifier")
        yield Move("batter_door", f"{npc.name} batters a door", {"npc": npc.id}, when, ask)
        yield Move("dismiss", f"Dismiss {npc.name}", {"npc": npc.id}, ask=())
    if party.delve:
        yield Move("add_tokens", "Add tokens to the stack")
        yield Move("remove_tokens", "Remove tokens from the stack")
    if here or party.npcs:
        yield Move("hurt", "Hurt someone")
    if here:
        yield Move("award_treasure", "Award treasure")
        yield Move("add_item", "Hand out an item")
        yield Move("heal", "Heal by spell or potion")
        yield Move("set_skill", "Set a skill")
        yield Move("declare_dead", "Declare a death")
