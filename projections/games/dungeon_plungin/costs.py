"""The costly things that a command would do without saying so, to be said before it is sent."""

from collections.abc import Iterator

from domain import model
from domain.games.dungeon_plungin.character import health, skills
from domain.games.dungeon_plungin.character.exhaustion import RestEnded
from domain.games.dungeon_plungin.character.sheet import Character
from domain.games.dungeon_plungin.combat import fights, tactics
from domain.games.dungeon_plungin.combat.attacks import Attack, NpcAttack
from domain.games.dungeon_plungin.dungeon import delves, encounters, escape, stack
from domain.games.dungeon_plungin.items import hands, inventory, item_events, treasure
from domain.games.dungeon_plungin.state import Party
from domain.names import counted, listed
from domain.play.act import Act
from domain.play.sessions import EndCampaign
from projections.games.dungeon_plungin.trials import tried

_DRAWS = (stack.DrawToken, stack.DrawOn)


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
    if isinstance(
        command, (*ends, fights.DrawInitiative, fights.StartFight, encounters.EndEncounter)
    ):
        for blow in (blow for blow in party.open_blows() if blow not in act.state.open_blows()):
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
        elif isinstance(command, inventory.DropItem) and event.worth:
            yield f"{event.name} is worth {event.worth} silver, and will be gone for good."
        elif isinstance(command, Attack | NpcAttack) and event.how == "used_up":
            yield f"This is the last of {party.characters[event.character].name}'s {event.name}."
    if isinstance(command, treasure.AwardTreasure) and not command.silver:
        yield f"{party.characters[command.character].name}'s find will come to nothing."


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
    if leaves and who.escape_face:
        yield f"{name}'s roll on the escape table will be set aside."
    if (
        who.fresh
        and ((leaves and after.fresh) or isinstance(command, EndCampaign))
        and not who.dead
    ):
        yield f"{name}'s {who.fresh} fresh silver will not be scored."
    elif own and (lost := who.fresh - after.fresh) > 0:
        if isinstance(command, inventory.Give):
            taker = party.characters[command.to].name
            yield f"{lost} fresh silver will score for {taker}, not {name}."
        elif after.coins < who.coins:
            yield f"That spends {lost} of {name}'s fresh silver, which will then not be scored."
    if own and isinstance(command, skills.Advance):
        rolled = {e.skill for e in act.events if isinstance(e, skills.AdvancementRolled)}
        if unrolled := [skill for skill in skills.ticked(who) if skill not in rolled]:
            yield f"The tick on {listed(unrolled)} will be cleared without a roll."
    rose = any(isinstance(e, RestEnded) and e.character == who.id for e in act.events)
    if who.rest_turns and rose and not isinstance(command, (*_DRAWS, fights.DrawInitiative)):
        yield f"{name} will lose {counted(who.rest_turns, 'turn')} of rest."
