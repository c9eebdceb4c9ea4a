"""What the GM may allow at any time, but a player may not take for themselves."""

from collections.abc import Mapping

from domain import model
from domain.games.dungeon_plungin.character import exhaustion, health, rolls, skills
from domain.games.dungeon_plungin.character.sheet import Character
from domain.games.dungeon_plungin.combat import attacks, spells
from domain.games.dungeon_plungin.dungeon import encounters, escape
from domain.games.dungeon_plungin.dungeon.delves import Rejoin
from domain.games.dungeon_plungin.items import gear, hands, inventory
from domain.games.dungeon_plungin.state import Party
from domain.games.dungeon_plungin.versions import Version
from domain.refusal import Refusal

Given = Mapping[str, object]

# The field in which each command names what must be to hand in a fight.
_USES: dict[type[model.Command], str] = {
    attacks.Attack: "weapon",
    hands.Wield: "item",
    hands.UseItem: "item",
    inventory.Give: "item",
}


def refusal(
    party: Party, version: Version, command: type[model.Command], given: Given
) -> Refusal | None:
    """`given` may be only some of the command's fields."""
    who = party.characters.get(str(given.get("character")))
    if not who or not version.limits_players:
        return None
    held = version.encounters_hold_players and who.inside and encounters.is_open(party)
    if held and issubclass(command, escape.Command) and not party.fight:
        return Refusal("encounter_open", f"Only the GM lets {who.name} escape from an encounter.")
    if command is spells.Cast and version.gm_keeps_the_lore:
        meant = [str(given["spell"])] if "spell" in given else [*who.skills]
        # What is not on the sheet gets the rules' own refusal, which suggests the nearest.
        own = [*filter(None, map(who.skill_named, meant))]
        if own and not any(spells.known(party, skill) for skill in own):
            return Refusal("not_a_spell", f"The GM has not written {own[0]} down as a spell.")
    if command is exhaustion.RollExhaustion:
        unowed = f"{who.name} owes no roll for Exhaustion. The GM may call for one."
        return None if who.winded else Refusal("no_roll_owed", unowed)
    rolling = issubclass(command, rolls.AbilityCall | skills.Advance | Rejoin)
    if who.winded and rolling and not party.fight and command is not health.Revive:
        return Refusal("roll_owed", f"{who.name} must roll for Exhaustion first.")
    if command is skills.Advance and who.advanced:
        return Refusal(
            "already_advanced",
            f"{who.name} may advance again after sleep or a new delve, or if the GM allows it.",
        )
    if command is spells.Cast and isinstance(cost := given.get("cost"), int):
        spell = spells.known(party, str(given.get("spell")))
        if cost < (least := spell.cost if spell else 1):
            return Refusal("cost_too_low", f"Only the GM lets that cost less than {least} Stamina.")
    return (
        _in_a_fight(party, who, command, given) if party.fight and who in party.at_hand() else None
    )


def _in_a_fight(
    party: Party, who: Character, command: type[model.Command], given: Given
) -> Refusal | None:
    if command is inventory.MoveItem:
        return Refusal("fight_open", "There is no time to repack in a fight.")
    arming = command in (attacks.Attack, hands.Wield)
    # What is no weapon at all gets the rules' own refusal.
    for item in (item for item in who.items if not arming or gear.is_weapon(item.kind)):
        if item.id == given.get(_USES.get(command, "")) and not hands.is_out(party, who, item):
            return Refusal("not_to_hand", f"In a fight {who.name} must first get {item.name} out.")
    return None
