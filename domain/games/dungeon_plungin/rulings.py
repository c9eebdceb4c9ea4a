"""The GM's last word, and a spreadsheet's: any number changed from outside the rules."""

from domain import model, names
from domain.frozen import replace
from domain.games.dungeon_plungin.character import health
from domain.games.dungeon_plungin.character.sheet import Character
from domain.games.dungeon_plungin.items import inventory, treasure
from domain.games.dungeon_plungin.items.item_names import Thing
from domain.games.dungeon_plungin.state import Party
from domain.games.dungeon_plungin.versions import VERSIONS
from domain.play.act import Act
from domain.play.characters import NumberAdjusted
from domain.refusal import Refusal

NUMBERS = (
    "ability", "stamina", "luck", "silver", "score", "provisions", "exhaustion", "fatigue",
    "max_ability", "max_stamina", "max_luck",
)  # fmt: skip


def numbers(character: Character) -> dict[str, int]:
    return {field: getattr(character, field) for field in NUMBERS}


def adjust(act: Act[Party], id: str, field: str, by: int, mark: model.Mark) -> None:
    character = act.state.characters[id]
    _check(character, field, by)
    known = numbers(character)

    def change(field: str, by: int) -> None:
        if by:
            act.emit(NumberAdjusted(character=id, field=field, by=by, mark=mark))

    if field == "provisions":
        if by > 0:
            inventory.gain(act, id, Thing("Provisions", "provisions", uses=by), "found")
        inventory.use_provisions(act, id, max(-by, 0), eaten=False)
        return
    # A number and its maximum never cross: whichever is ruled on takes the other with it.
    if field in ("stamina", "luck"):
        change(f"max_{field}", max(known[field] + by - known[f"max_{field}"], 0))
    elif field in ("max_stamina", "max_luck"):
        present = field.removeprefix("max_")
        change(present, min(known[field] + by - known[present], 0))
    change(field, by)
    health.settle(act, id)
    if field == "silver" and by:
        _score(act, character, by, mark)


def _check(character: Character, field: str, by: int) -> None:
    if field not in NUMBERS:
        raise names.unknown("field", field, NUMBERS)
    if character.dead and field not in ("silver", "score"):
        raise Refusal("character_dead", f"{character.name} is dead, and death is final.")
    value, least = getattr(character, field), int(field == "max_stamina")
    if field != "stamina" and value + by < least:
        whose = f"{character.name}'s {field.replace('max_', 'maximum ')}"
        raise Refusal("below_zero", f"{whose} is {value} and cannot lose {-by}.")
    if field == "silver":
        character.check_coins(-by)


def _score(act: Act[Party], character: Character, by: int, mark: model.Mark) -> None:
    if by < 0 and VERSIONS[act.version].imported_spending_keeps_score:
        return
    in_play = character.inside and not act.shared.imports_leave_play_alone
    if mark == "ruling" and by > 0 and treasure.awaits_find(character):
        treasure.add_to_score(act, character.id, by, "find")
    elif mark != "ruling" and not in_play and not character.dead:
        # A row stands for a delve that was played elsewhere, and survived.
        treasure.add_to_score(act, character.id, max(by, -character.score), mark)


def evolve(party: Party, event: NumberAdjusted) -> Party:
    character = party.characters[event.character]
    # Silver and present Ability are sums, so a ruling changes the part that they rest on.
    if event.field == "silver":
        return party.with_characters(character.with_coins(event.by))
    field = "max_ability" if event.field == "ability" else event.field
    changed = replace(character, **{field: getattr(character, field) + event.by})
    return party.with_characters(changed)
