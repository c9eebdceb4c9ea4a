"""What can be recorded now."""

from collections.abc import Iterator

from domain.games.dungeon_plungin.character import health, skills
from domain.games.dungeon_plungin.character.sheet import Character
from domain.games.dungeon_plungin.dungeon import encounters
from domain.games.dungeon_plungin.state import END_OF_ROUND, Party
from projections.game import PANEL, Move, beside, notice
from projections.games.dungeon_plungin import fight_moves, item_moves
from projections.games.dungeon_plungin.asking import FROM_THE_BAG, ability, luck, put_off, when
from projections.games.dungeon_plungin.matters import helpers
from projections.games.dungeon_plungin.table import tokens


def moves(party: Party) -> Iterator[Move]:
    """The first that is for `now` is the main action of whoever may make it."""
    if party.ended:
        return
    blows = party.open_blows()
    free = all(blow.tied for blow in blows)
    calm = not (party.fight or encounters.is_open(party))
    pressed = bool(blows) or (calm and any(c.condition == "dying" for c in party.at_hand()))
    found = [put_off(move) if pressed else move for move in _of_play(party, free=free)]
    # A page has one form for each command, and the turn may have one of these already.
    in_turn = [(move.type, move.given) for move in found if move.type in ("wield", "retrieve")]
    of_items = item_moves.moves(party, free=free, pressed=pressed)
    found += (move for move in of_items if (move.type, move.given) not in in_turn)
    if party.fight and party.actors(party.fight.turn) and party.enemies():
        # Drawing again would throw the turn away.
        found.sort(key=lambda move: move.type == "draw_initiative")
    yield from found


def _of_play(party: Party, *, free: bool) -> Iterator[Move]:
    yield from fight_moves.blows(party)
    for character in sorted(party.party(), key=lambda each: each.condition != "dying"):
        yield from _called_for(party, character)
    yield from fight_moves.moves(party, free=free)
    if not party.fight:
        yield from _travel(party, free=free)
    for character in party.party():
        if party.is_able(character):
            yield from _doings(party, character)
        yield from _care(party, character)
    yield from _gm(party)


def _called_for(party: Party, character: Character) -> Iterator[Move]:
    own, who, fight = {"character": character.id}, beside(character.name), party.fight
    if character.condition == "dying":
        on = notice("dying", character.id)
        for friend in (friends := helpers(party, character)):
            given = {"character": friend.id, "patient": character.id}
            label = f"{friend.name} tries to revive {who}"
            yield Move("revive", label, given, "now", ability(friend), on)
        if not (friends or fight):
            yield Move("declare_dead", f"Nobody can help: {who} dies", own, "now", ("reason",), on)
    if not party.is_able(character):
        return
    if character.in_the_wind:
        yield from luck("face_wind", "against the wind", character, notice("wind", character.id))
    if fight:
        return
    owed = when(character.winded)
    on = notice("exhaustion", character.id) if character.winded else ""
    yield Move("roll_exhaustion", f"{who} rolls for Exhaustion", own, owed, ability(character), on)
    on = notice("escape", character.id)
    if face := character.escape_face:
        die = () if face in (1, 4) else ("die",)
        yield from luck("resolve_escape", "on the way out", character, on, *die)
    elif character.inside:
        leaving = any(c.escape_face or c.battles or not c.inside for c in party.party())
        is_next = character.battles or (leaving and not encounters.is_open(party))
        due = when(is_next and not character.winded)
        yield Move("roll_escape", f"{who} rolls to escape", own, due, ("face",))


def _may_go_on(party: Party) -> bool:
    owes = any((c.winded or c.escape_face) and party.is_able(c) for c in party.at_hand())
    return not (owes or encounters.is_open(party))


def _travel(party: Party, *, free: bool) -> Iterator[Move]:
    if party.standing():
        yield Move("sleep", "Sleep")
    if party.delve:
        yield from _delve(party, free=free)
    elif party.at_hand():
        due = when(not any(c.find for c in party.party()) and _may_go_on(party))
        yield Move("enter_dungeon", "Enter a dungeon", {}, due, ("dungeon", "turns"))


def _delve(party: Party, *, free: bool) -> Iterator[Move]:
    standing = party.standing()
    if free and party.at_hand() and not any(c.in_the_wind for c in standing):
        clear = when(_may_go_on(party))
        yield Move("draw_token", "Draw a token", {}, clear, ())
        yield Move("draw_on", "Draw until a Turn", {}, clear, ())
        for token in (token for token in tokens(party) if token.left and token.effect):
            yield Move(
                "draw_token",
                f"{FROM_THE_BAG} {token.name}",
                {"token": token.id},
                ask=("faces",) if token.dice else (),
                on=PANEL,
            )
        for bearer, item in party.lights():
            label = f"{FROM_THE_BAG} Light ({bearer.name}'s {item.name})"
            yield Move("draw_token", label, {"token": "light", "light": item.id}, ask=(), on=PANEL)
    if any(c.exhaustion and not c.resting for c in standing):
        yield Move("rest", "The Exhausted rest", ask=())
    yield Move("leave_dungeon", "Leave without the escape table")


def _doings(party: Party, character: Character) -> Iterator[Move]:
    own, who, calm = {"character": character.id}, beside(character.name), not party.fight
    yield Move("test_luck", f"{who} tests Luck", own, ask=("faces",), on="rolls")
    declining: dict[str, str | bool] = {**own, "decline": True}
    yield Move("test_luck", f"{who} declines a test of Luck", declining, ask=(), on="rolls")
    dice = ability(character)
    for skill in character.skills:
        yield Move(
            "roll_under", f"{who} rolls {skill}", {**own, "skill": skill}, ask=dice, on="skills"
        )
    untrained: dict[str, str | bool] = {**own, "untrained": True}
    yield Move(
        "roll_under",
        f"{who} rolls untrained",
        untrained,
        ask=ability(character, "skill"),
        on="rolls",
    )
    rolling: dict[str, str | bool] = {**own} if character.energized else {**own, "energized": False}
    yield Move("roll_versus", f"{who} rolls versus", rolling, on="rolls")
    yield Move("force_door", f"{who} forces a door", own, ask=dice)
    yield Move("open_box", f"{who} opens a box", own, ask=ability(character, "item"))
    hungry = character.stamina < character.max_stamina and character.meals < health.MEALS_A_DAY
    if calm and hungry and character.provisions:
        yield Move("eat", f"{who} eats", own, ask=("face",))
    if calm:
        yield from _learning(character)
    if party.delve and not character.inside:
        if calm:
            yield Move("rejoin", f"{who} goes back in", own, ask=())
        return
    if not any(c.noisy for c in party.at_hand()):
        yield Move("listen", f"{who} listens", own, ask=dice)
    if calm:
        yield Move("test_noise", f"{who} tests Luck over the noise", own)
    if party.standing()[0].id != character.id:
        yield Move("take_lead", f"{who} takes the lead", own, ask=())
    if calm and character.inside and character.exhaustion and not character.resting:
        yield Move("rest", f"{who} rests", own, ask=())


def _learning(character: Character) -> Iterator[Move]:
    own, who = {"character": character.id}, beside(character.name)
    if (ticked := skills.ticked(character)) and skills.is_rested(character):
        due = when(not character.inside and not character.advanced)
        ask = ("faces",) if len(ticked) <= skills.ADVANCES else None
        yield Move("advance", f"{who} rolls to advance", own, due, ask)
    yield Move("train", f"{who} trains with a teacher", own)


def _care(party: Party, character: Character) -> Iterator[Move]:
    """What can befall a living character, able or not."""
    own, who = {"character": character.id}, beside(character.name)
    if character.resting:
        yield Move("stop_resting", f"{who} gets up", own, ask=())
    if character.inside or not party.delve:
        label = f"{who} is being {'quiet' if character.noisy else 'noisy'}"
        yield Move("mark_noisy", label, {**own, "noisy": not character.noisy}, ask=())
    if character.inside and not party.fight:
        yield Move("leave_dungeon", f"{who} leaves without the escape table", own, ask=())
    if party.is_able(character) and not party.fight:
        yield Move("sleep", f"{who} sleeps", own, ask=("faces",))
    if character.fatigue:
        yield Move("therapy", f"Give {who} therapy", own)
    if character.stamina < character.max_stamina or character.luck < character.max_luck:
        yield Move("heal", f"Heal {who}", own)
    if character.proposed:
        name = character.proposed.name
        for approved, label in ((True, "Approve"), (False, "Send back")):
            given: dict[str, str | bool] = {**own, "approved": approved}
            yield Move(
                "rule_on_background",
                f"{label} {character.name}'s background, {name}",
                given,
                "now",
                (),
                notice("background", character.id),
            )
    elif not character.background:
        yield Move("enter_background", "Enter a background", own)
    yield Move("hurt", f"Hurt {who}", {"target": character.id}, on=character.id)
    yield Move("set_skill", "Set a skill", own)
    yield Move("declare_dead", f"Declare {who} dead", own)


def _gm(party: Party) -> Iterator[Move]:
    if any(c.resting for c in party.at_hand()):
        yield Move("stop_resting", "Everyone gets up", ask=())
    if party.clubbed_box:
        yield Move(
            "rule_on_box", "The contents are smashed", {"smashed": True}, "now", (), notice("box")
        )
        yield Move(
            "rule_on_box", "The contents are whole", {"smashed": False}, "now", (), notice("box")
        )
    if party.delve:
        label = "Take the boards down" if party.delve.boarded else "Board up the door"
        yield Move("board_door", label, {"boarded": not party.delve.boarded}, ask=())
        yield Move("add_tokens", "Add tokens to the stack")
        for id, token in party.delve.tokens.items():
            if token.count and id != END_OF_ROUND:
                yield Move("remove_tokens", f"Remove {token.name} tokens", {"token": id})
    yield Move("define_spell", "Write down a spell")
    yield Move("define_weapon", "Write down a weapon")
    yield Move("define_enemy", "Write down a kind of enemy")
    if party.spells or party.weapons or party.creatures or party.backgrounds:
        yield Move("remove_lore", "Take one off the list", on="lore")
