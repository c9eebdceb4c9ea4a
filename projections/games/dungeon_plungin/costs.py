"""The costly things that a command would do without saying so, to be said before it is sent."""

from collections.abc import Iterator

from domain import model
from domain.games.dungeon_plungin import lore, turning_points
from domain.games.dungeon_plungin.character import backgrounds, health, skills
from domain.games.dungeon_plungin.character.exhaustion import RestEnded
from domain.games.dungeon_plungin.character.sheet import Character
from domain.games.dungeon_plungin.combat import blows, fights, spells, tactics
from domain.games.dungeon_plungin.combat.attacks import Attack, NpcAttack
from domain.games.dungeon_plungin.dungeon import delves, escape, stack
from domain.games.dungeon_plungin.items import hands, inventory, item_events, treasure
from domain.games.dungeon_plungin.state import Party
from domain.names import counted, listed
from domain.play.act import Act
from domain.play.sessions import Depart, EndCampaign
from projections.games.dungeon_plungin.trials import tried
from projections.games.dungeon_plungin.words import burdened

_DRAWS = (stack.DrawToken, stack.DrawOn)
_PARTING = (inventory.DropItem, inventory.Give, treasure.SellItem, delves.LeaveDungeon, Depart)
# Each is one tap. A form that hands out items shows the load in its forecast.
_UNSEEN_LOADS = (inventory.Give, backgrounds.RuleOnBackground)


def costs(party: Party, command: model.Command) -> list[str]:
    """None of them turns on the dice, so one trial shows them all."""
    if not (act := tried(party, command, [])):
        return []
    found = [*_of_the_fight(party, command, act), *_of_things(party, command, act)]
    for character in party.characters.values():
        found += _of_one(party, command, act, character)
    return found


def _of_the_fight(party: Party, command: model.Command, act: Act[Party]) -> Iterator[str]:
    ends = (fights.EndFight, fights.RecordFight, delves.EnterDungeon, delves.LeaveDungeon, *_DRAWS)
    gone = [enemy.name for enemy in party.enemies() if enemy.id not in act.state.npcs]
    if gone and isinstance(command, ends):
        are = "is" if len(gone) == 1 else "are"
        yield f"{listed(gone)} {are} still standing, and will be gone."
    elif party.encounter and not party.encounter.surprise and isinstance(command, _DRAWS):
        yield "The encounter will be passed over, with surprise never checked."
    if party.clubbed_box and isinstance(command, _DRAWS):
        yield "Whether the box's contents are smashed will be left unsaid."
    if isinstance(command, fights.DrawInitiative) and (idle := party.actors(party.fighting().turn)):
        whose = listed((actor.name for actor in idle), "or")
        yield f"{whose} has not used this turn, and will lose it."
    if not isinstance(command, blows.Command):
        # Another attack wipes them out, whatever its dice, even if it leaves the like behind.
        kept = [] if isinstance(command, Attack | NpcAttack) else act.state.open_blows()
        for blow in (blow for blow in party.open_blows() if blow not in kept):
            lost = "the chance to win the tie" if blow.tied else "the damage of their hit"
            yield f"{party.characters[blow.striker.id].name} will lose {lost}."
    if isinstance(command, fights.StartFight) and (met := party.encounter):
        for character in (c for c in party.standing() if c.id in met.poised):
            yield f"{character.name} will lose the attack on an unaware target."
    if not isinstance(command, fights.EndFight | fights.DrawInitiative | tactics.Aim):
        id = getattr(command, "npc", None) or getattr(command, "character", None) or ""
        shot = any(isinstance(event, tactics.AimUsed) for event in act.events)
        risks = isinstance(command, hands.Retrieve)
        if party.posture(id).aiming and not act.state.posture(id).aiming and not shot and not risks:
            yield f"{(party.npcs.get(id) or party.characters[id]).name} will lose their aim."


def _of_things(party: Party, command: model.Command, act: Act[Party]) -> Iterator[str]:
    for event in (event for event in act.events if isinstance(event, item_events.ItemLost)):
        if isinstance(command, treasure.SellItem) and command.price is None and not event.price:
            yield f"{event.name} has no worth on record, and will be sold for nothing."
        elif isinstance(command, inventory.DropItem | hands.UseItem) and event.worth:
            yield f"{event.name} is worth {event.worth} silver, and will be gone for good."
        elif isinstance(command, inventory.DropItem):
            yield f"{event.name} will be gone for good."
        elif isinstance(command, Attack | NpcAttack) and event.how == "used_up":
            yield f"This is the last of {party.characters[event.character].name}'s {event.name}."
    if isinstance(command, treasure.AwardTreasure) and not command.silver:
        yield f"{party.characters[command.character].name}'s find will come to nothing."
    for each in act.events:
        match each:
            case turning_points.DarknessFell() if isinstance(command, _PARTING):
                yield "That takes the last light, and leaves the party in the dark."
            case turning_points.BurdenChanged(heavier=True) if isinstance(command, _UNSEEN_LOADS):
                name = party.characters[each.character].name
                yield f"{name} will be {burdened(each.burden, each.slots)}."
            case lore.SpellDefined() if isinstance(command, spells.Cast):
                yield f"{each.name} will be written down as a spell for the whole table."
            case treasure.SilverFound(scored=False) | item_events.ItemGained(scored=False):
                who, silver = each.character, getattr(each, "worth", 1)
                if silver and party.delve and who in party.characters and not party.is_inside(who):
                    yield f"{party.characters[who].name} is outside, so this will not be scored."


def _of_one(party: Party, command: model.Command, act: Act[Party], who: Character) -> Iterator[str]:
    after, name = act.state.characters[who.id], who.name
    own = getattr(command, "character", None) == who.id
    leaves = isinstance(command, delves.LeaveDungeon) and who.inside and not after.inside
    slept = any(isinstance(e, health.Slept) and e.character == who.id for e in act.events)
    fights_again = (
        isinstance(command, fights.StartFight | fights.RecordFight) and who in party.at_hand()
    )
    if who.winded and (
        leaves or slept or fights_again or (own and isinstance(command, escape.RollEscape))
    ):
        yield f"{name} has not rolled for Exhaustion, and will still owe the roll."
    if isinstance(command, _PARTING) and after.armour < who.armour and not who.dead:
        yield f"{name}'s armour will fall from {who.armour} to {after.armour}."
    if own and isinstance(command, escape.RollEscape) and party.standing() == [who]:
        for friend in (c for c in party.at_hand() if c.condition == "dying"):
            yield f"{friend.name} is dying, and will be left with nobody to help."
    if who.find and isinstance(command, EndCampaign):
        yield f"{name}'s {who.find} treasure has not been awarded, and will not be scored."
    if leaves and who.escape_face:
        yield f"{name}'s roll on the escape table will be set aside."
    retires = after.retired and not who.retired
    if (
        who.fresh
        and ((leaves and after.fresh) or retires or isinstance(command, EndCampaign))
        and not who.dead
    ):
        yield f"{name}'s {who.fresh} fresh silver will not be scored."
    elif own and (lost := who.fresh - after.fresh) > 0:
        if isinstance(command, inventory.Give):
            taker = party.characters[command.to]
            later = "" if taker.inside else f", once {taker.name} gets out of another delve"
            yield f"{lost} fresh silver will score for {taker.name}, not {name}{later}."
        elif after.coins < who.coins:
            yield f"That spends {lost} of {name}'s fresh silver, which will then not be scored."
    if own and isinstance(command, skills.Advance):
        rolled = {e.skill for e in act.events if isinstance(e, skills.AdvancementRolled)}
        if unrolled := [skill for skill in skills.ticked(who) if skill not in rolled]:
            yield f"The tick on {listed(unrolled)} will be cleared without a roll."
    rose = any(isinstance(e, RestEnded) and e.character == who.id for e in act.events)
    if who.rest_turns and rose and not isinstance(command, (*_DRAWS, fights.DrawInitiative)):
        yield f"{name} will lose {counted(who.rest_turns, 'turn')} of rest."
