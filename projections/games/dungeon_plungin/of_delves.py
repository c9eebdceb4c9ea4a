"""Sentences about the dungeon: its stack, its lights and doors, and the way out."""

from typing import assert_never

from domain.games.dungeon_plungin import turning_points
from domain.games.dungeon_plungin.dungeon import delves, doors, escape, light, stack
from domain.games.dungeon_plungin.state import TURN
from domain.names import counted, listed
from projections.game import Namer, shown
from projections.games.dungeon_plungin.words import ESCAPES, burdened, token_damage

_OUT: dict[light.Out, str] = {
    "put_out": "was put out",
    "burnt_out": "burnt out",
    "wind": "was blown out",
    "bearer_gone": "no longer lights the way",
}


def went(name: Namer, event: delves.Event) -> str:
    match event:
        case delves.DungeonEntered():
            turns = counted(event.turns, "Dungeon Turn")
            return f"The delve into {event.dungeon} began, with {turns} in the stack."
        case delves.WentIn():
            return f"{listed(map(name, event.characters))} went in."
        case delves.GotOut(slipped=True):
            return f"{name(event.character)} came out with no roll and no new score."
        case delves.GotOut():
            return f"{name(event.character)} got out alive."
        case delves.DelveEnded():
            return f"The delve into {event.dungeon} ended after {event.minutes} minutes."
        case _:
            assert_never(event)


def drew(_: Namer, event: stack.Event) -> str:
    match event:
        case stack.TokenDrawn():
            source = "by the server" if event.source == "server" else "from the bag"
            clock = f" The clock is at {event.minutes} minutes." if event.token == TURN else ""
            return f"{event.name} was drawn {source}.{clock}"
        case stack.StackRefilled():
            return "The tokens went back in the stack."
        case stack.TokenInvented():
            damage = token_damage(event.dice, event.sides, event.damage)
            does = f", doing {damage} damage" if damage else ""
            return f"The stack gained {counted(event.count, f'{event.name} token')}{does}."
        case stack.TokensChanged():
            tokens = counted(event.count, f"{event.name} token")
            return f"The stack now has {tokens}, {event.left} yet to be drawn."
        case _:
            assert_never(event)


def lit(name: Namer, event: light.Event) -> str:
    who = name(event.character)
    what = f"{who}'s {event.name}"
    match event:
        case light.LightLit():
            return f"{what} was lit, with {counted(event.tokens, 'Light token')}."
        case light.LightBurnt():
            return f"{what} burnt down to {counted(event.tokens, 'token')}." if event.tokens else ""
        case light.LightOut():
            return f"{what} {_OUT[event.how]}."
        case light.LightGuttered():
            return f"{what} guttered."
        case light.LightSheltered():
            return f"{what} burnt on."
        case light.LanternRefilled():
            return f"{what} was refilled to {counted(event.tokens, 'Light token')}."
        case _:
            assert_never(event)


def turned(name: Namer, event: turning_points.Event) -> str:
    if isinstance(event, turning_points.DarknessFell):
        return "The last light is out: the party is in the dark."
    return f"{name(event.character)} is {burdened(event.burden, event.slots)}."


def forced(name: Namer, event: doors.Event) -> str:
    match event:
        case doors.BoxClubbed():
            return f"{name(event.character)} may have smashed what was inside."
        case doors.BoxRuledOn():
            return f"What the box held is {'smashed' if event.smashed else 'whole'}."
        case doors.DoorBoarded():
            return "The door was boarded up." if event.boarded else "The boards came down."
        case doors.DoorBattered():
            result = "broke down" if event.success else "failed to break down"
            dice = f"{event.roll.total} against {event.target} ({shown(event.roll)})"
            return f"{event.name} {result} a door: {dice}."
        case _:
            assert_never(event)


def escaped(name: Namer, event: escape.Event) -> str:
    who = name(event.character)
    match event:
        case escape.EscapeRolled():
            return f"{who} made for home: {ESCAPES[event.face]} ({shown(event.roll)})."
        case escape.BattleMet():
            return f"{who} must roll on the escape table again."
        case escape.SlotRolled():
            empty = ", which is empty" if event.empty else ""
            return f"{who} loses slot {event.roll.total}{empty} ({shown(event.roll)})."
        case escape.AftermathSet():
            how = f"with {event.stamina} Stamina and {event.luck} Luck"
            if event.roll:
                how = f"with {event.exhaustion} more Exhaustion ({shown(event.roll)})"
            return f"{who} will begin the next session {'Energized' if event.energized else how}."
        case escape.AftermathCame():
            return f"The last escape caught up with {who}."
        case _:
            assert_never(event)
