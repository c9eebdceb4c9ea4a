"""Bonds: described, broken, told of and reforged."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.fields import CharacterRef, Label, Ref, Text, choices
from domain.frozen import replace
from domain.games.speed_dungeon import belongings, offers
from domain.games.speed_dungeon.characters import settle
from domain.games.speed_dungeon.state import Betrayal, Bond, Character, Party
from domain.games.speed_dungeon.versions import VERSIONS
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import player_of


class DescribeBond(model.Command):
    """Say what a character's bond with another is."""

    type: Literal["describe_bond"] = "describe_bond"
    character: CharacterRef
    other: Annotated[CharacterRef, Field(alias="with")]
    description: Text

    sender = player_of("character")


class BreakBond(model.Command):
    """Break a bond: to steal all LOOT on hand, to steal one Treasure, or to betray."""

    type: Literal["break_bond"] = "break_bond"
    character: CharacterRef
    victim: CharacterRef
    steal: Annotated[
        Literal["loot", "treasure"] | None,
        choices({"loot": "All LOOT on hand", "treasure": "One Treasure"}),
    ] = None
    treasure: Annotated[Label, Ref("treasure", owner="victim")] | None = None
    description: Annotated[Text | None, Field(title="What the bond was")] = None

    sender = player_of("character")


class ReportBetrayal(model.Command):
    """Spread the word of a broken bond, which costs the traitor RENOWN."""

    type: Literal["report_betrayal"] = "report_betrayal"
    teller: CharacterRef
    traitor: CharacterRef
    victim: CharacterRef

    sender = player_of("teller")


Command = DescribeBond | BreakBond | ReportBetrayal


class BondDescribed(model.Event):
    type: Literal["bond_described"] = "bond_described"
    character: str
    other: str
    description: str


class BondRerollGiven(model.Event):
    type: Literal["bond_reroll_given"] = "bond_reroll_given"
    character: str
    other: str


class BondBroken(model.Event):
    type: Literal["bond_broken"] = "bond_broken"
    character: str
    other: str
    witnesses: tuple[str, ...]


class BetrayalReported(model.Event):
    type: Literal["betrayal_reported"] = "betrayal_reported"
    character: str
    other: str
    teller: str
    renown: int


class BondReforged(model.Event):
    type: Literal["bond_reforged"] = "bond_reforged"
    character: str
    other: str
    description: str | None = None


Event = BondDescribed | BondRerollGiven | BondBroken | BetrayalReported | BondReforged


def decide(act: Act[Party], command: Command) -> None:
    match command:
        case DescribeBond():
            _describe(act, command.character, command.other, command.description, keep=False)
        case BreakBond():
            _break(act, command)
        case ReportBetrayal():
            _report(act, command)
        case _:
            assert_never(command)


def call_on(act: Act[Party], id: str, other_id: str, description: str | None) -> None:
    """Checks that a bond can be used, describing it first if it has no description yet."""
    _describe(act, id, other_id, description, keep=VERSIONS[act.version].keeps_descriptions)


def _describe(
    act: Act[Party], id: str, other_id: str, description: str | None, *, keep: bool
) -> None:
    holder, other = act.state.living(id), act.state.living(other_id)
    belongings.check_two(act.state, id, other_id)
    bond = holder.bond(other_id)
    if bond.broken:
        raise Refusal("bond_broken", f"The bond between {holder.name} and {other.name} is broken.")
    if description and not (bond.description and keep):
        act.emit(BondDescribed(character=id, other=other_id, description=description))
    elif not bond.description:
        raise Refusal(
            "bond_undescribed",
            f"{holder.name} must describe their bond with {other.name} before using it.",
            field="description",
        )


def _break(act: Act[Party], command: BreakBond) -> None:
    traitor, victim = command.character, command.victim
    call_on(act, traitor, victim, command.description)
    if command.steal == "treasure" and not command.treasure:
        raise Refusal("treasure_not_named", "Name the Treasure to steal.", field="treasure")
    if command.steal == "loot" and command.treasure:
        raise Refusal("one_theft", "A broken bond takes the LOOT or one Treasure, not both.")
    witnesses = tuple(character.id for character in act.state.party())
    act.emit(BondBroken(character=traitor, other=victim, witnesses=witnesses))
    offers.lapse_between(act, "reroll", traitor, victim)
    if command.steal == "loot":
        loot = act.state.characters[victim].loot
        act.emit(belongings.LootMoved(character=victim, to=traitor, loot=loot, how="theft"))
    elif command.treasure:
        belongings.hand_over(act, victim, traitor, 0, command.treasure, "theft")


def _report(act: Act[Party], command: ReportBetrayal) -> None:
    party = act.state
    teller, traitor = party.living(command.teller), party.present(command.traitor)
    victim = party.anyone(command.victim)
    if party.place == "dungeon":
        raise Refusal("still_in_dungeon", "Word of a betrayal spreads only outside a dungeon.")
    untold = _untold(party, traitor.id, victim.id)
    if not untold:
        raise Refusal(
            "no_betrayal", f"There is no untold betrayal of {victim.name} by {traitor.name}."
        )
    if not any(teller.id in betrayal.witnesses for betrayal in untold):
        raise Refusal("not_a_witness", f"{teller.name} was not in the party when the bond broke.")
    penalty = party.options.betrayal_penalty
    act.emit(
        BetrayalReported(character=traitor.id, other=victim.id, teller=teller.id, renown=penalty)
    )
    settle(act, traitor.id)


def _untold(party: Party, traitor: str, victim: str) -> list[Betrayal]:
    return [b for b in party.betrayals if (b.traitor, b.victim) == (traitor, victim)]


def check_reforge(party: Party, id: str, other_id: str) -> None:
    holder, other = party.living(id), party.living(other_id)
    if not holder.bond(other_id).broken:
        raise Refusal(
            "bond_not_broken", f"{holder.name} has no broken bond with {other.name} to reforge."
        )


def reforge(act: Act[Party], id: str, other_id: str, description: str | None) -> None:
    check_reforge(act.state, id, other_id)
    act.emit(BondReforged(character=id, other=other_id, description=description))
    offers.lapse_between(act, "reforge", id, other_id)


def evolve(party: Party, event: Event) -> Party:
    holder, other = party.characters[event.character], party.characters[event.other]
    bond, returned = holder.bond(other.id), other.bond(holder.id)
    match event:
        case BondDescribed():
            bond = replace(bond, description=event.description)
            return party.with_characters(_holding(holder, other, bond))
        case BondRerollGiven():
            return party.with_characters(_holding(holder, other, replace(bond, given=True)))
        case BondBroken():
            betrayal = Betrayal(holder.id, other.id, frozenset(event.witnesses))
            return replace(party, betrayals=(*party.betrayals, betrayal)).with_characters(
                _holding(holder, other, replace(bond, broken=True)),
                _holding(other, holder, replace(returned, broken=True)),
            )
        case BetrayalReported():
            untold = _untold(party, holder.id, other.id)
            betrayals = list(party.betrayals)
            betrayals.remove(next(b for b in untold if event.teller in b.witnesses))
            return replace(party, betrayals=tuple(betrayals)).with_characters(
                replace(holder, renown=holder.renown - event.renown)
            )
        case BondReforged():
            description = event.description or bond.description
            return party.with_characters(
                _holding(holder, other, replace(bond, broken=False, description=description)),
                _holding(other, holder, replace(returned, broken=False)),
            )
        case _:
            assert_never(event)


def _holding(holder: Character, other: Character, bond: Bond) -> Character:
    return replace(holder, bonds={**holder.bonds, other.id: bond})
