"""What travels with a character: all but what waits on this table's GM."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from domain.frozen import replace
from domain.games.dungeon_plungin.character.sheet import Character
from domain.games.dungeon_plungin.dungeon import delves
from domain.games.dungeon_plungin.lore import OF_EACH_SORT, WeaponDefined
from domain.games.dungeon_plungin.state import Party
from domain.play import luggage
from domain.play.act import Act
from domain.refusal import Refusal

# Rest and sleep wear these down, so a correction may take off more than is left.
_PASSING = ("exhaustion", "fatigue", "winded", "rest_turns", "meals", "fresh_coins", "unscored")


class Luggage(luggage.Luggage[Party, Character]):
    stays = ("finds", "proposed")

    def check_may_leave(self, story: Party, character: Character, *, playing: bool) -> None:
        name = character.name
        if character.escape_face and not character.absent:
            message = f"{name} has rolled to escape, and must first resolve that at their table."
            raise Refusal("escape_pending", message)
        if playing and character.inside:
            raise Refusal(
                "still_inside",
                f"{name} is playing in {story.delving().dungeon} tonight. They can roll to escape, "
                "be let go by the GM, or travel once the night is over.",
            )
        if playing and character in story.at_hand():
            story.check_no_fight()
        if character.condition == "dying":
            message = f"{name} is dying at 0 Stamina. Until they are saved, play another character."
            raise Refusal("character_dying", message)

    def leave(self, act: Act[Party], character: Character) -> None:
        if character.inside:
            delves.slip_out(act, character)

    def packed(self, story: Party, character: Character) -> Character:
        """Sessions are numbered by table. What an escape left comes on at the next one's."""
        waiting = character.aftermath
        return replace(character, aftermath=waiting and replace(waiting, session=0))

    def unpacked(self, story: Party, character: Character) -> Character:
        here = story.characters.get(character.id)
        if character.aftermath and here and here.aftermath and not here.away:
            waiting = replace(character.aftermath, session=here.aftermath.session)
            return replace(character, aftermath=waiting)
        return character

    def lore(self, story: Party, character: Character) -> Mapping[str, Any]:
        own = {i.kind: story.weapons[i.kind] for i in character.items if i.kind in story.weapons}
        return {
            id: {"name": each.name, "row": asdict(each.row) | {"stamina": [*each.row.stamina]}}
            for id, each in own.items()
        }

    def learn(self, act: Act[Party], lore: Mapping[str, Any]) -> None:
        for id, weapon in lore.items():
            if id not in act.state.weapons:
                if len(act.state.weapons) >= OF_EACH_SORT:
                    raise Refusal("too_much_lore", f"The limit is {OF_EACH_SORT} weapons.")
                act.emit(WeaponDefined.model_validate({**weapon, "weapon": id}))

    def settled(self, story: Party, character: Character) -> Character:
        stood = story.characters[character.id]
        stamina = min(character.stamina, character.max_stamina)
        if stood.dead:
            stamina = stood.stamina
        elif stamina != stood.stamina and min(stamina, stood.stamina) <= 0:
            raise Refusal("would_die", f"{character.name}'s life would hang on that.")
        passing: dict[str, Any] = {field: max(getattr(character, field), 0) for field in _PASSING}
        luck = min(character.luck, character.max_luck)
        return replace(character, stamina=stamina, luck=luck, **passing).with_coins(0)
