"""Dungeons: entering, leaving, finishing, and giving one up for another."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model, names, texts
from domain.fields import Count, Label, Ref, Text
from domain.frozen import replace
from domain.games.speed_dungeon import belongings, pools
from domain.games.speed_dungeon.characters import settle
from domain.games.speed_dungeon.state import Dungeon, Party
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM

DungeonRef = Annotated[Label, Ref("dungeon")]


class EnterDungeon(model.Command):
    """Enter a dungeon from town. The first time, declare its reward and perhaps a goal."""

    type: Literal["enter_dungeon"] = "enter_dungeon"
    dungeon: DungeonRef
    reward: Annotated[
        Count | None, Field(title="Reward in RENOWN", description="the first time")
    ] = None
    goal: Text | None = None
    secret: Annotated[
        bool, Field(title="Seal the goal from the players", description="and the note")
    ] = False

    sender = GM

    def is_secret(self) -> bool:
        return self.secret


class LeaveDungeon(model.Command):
    """Go back to town without recovering."""

    type: Literal["leave_dungeon"] = "leave_dungeon"

    sender = GM


class FinishDungeon(model.Command):
    """Declare the dungeon finished, which pays its reward and reveals its goal."""

    type: Literal["finish_dungeon"] = "finish_dungeon"

    sender = GM


class RevealGoal(model.Command):
    """Show everyone a sealed goal: the current dungeon's, unless another is named."""

    type: Literal["reveal_goal"] = "reveal_goal"
    dungeon: DungeonRef | None = None

    sender = GM


Command = EnterDungeon | LeaveDungeon | FinishDungeon | RevealGoal


class DungeonDeclared(model.Made):
    type: Literal["dungeon_declared"] = "dungeon_declared"
    reward: int
    goal: str | None = None


class AtDungeon(model.Event):
    dungeon: str
    name: str


class DungeonEntered(AtDungeon):
    type: Literal["dungeon_entered"] = "dungeon_entered"
    characters: tuple[str, ...]
    sealed_note: str | None = None


class DungeonLeft(AtDungeon):
    type: Literal["dungeon_left"] = "dungeon_left"


class DungeonFinished(AtDungeon):
    type: Literal["dungeon_finished"] = "dungeon_finished"


class GoalRevealed(AtDungeon):
    type: Literal["goal_revealed"] = "goal_revealed"
    # Absent where only notes were still sealed.
    goal: str | None = None
    notes: tuple[str, ...] | None = None


class DungeonRenown(AtDungeon):
    character: str
    renown: int


class DungeonRewardPaid(DungeonRenown):
    type: Literal["dungeon_reward_paid"] = "dungeon_reward_paid"


class DungeonGivenUp(DungeonRenown):
    type: Literal["dungeon_given_up"] = "dungeon_given_up"


class GivingUpRefunded(DungeonRenown):
    type: Literal["giving_up_refunded"] = "giving_up_refunded"


Event = (
    DungeonDeclared
    | DungeonEntered
    | DungeonLeft
    | DungeonFinished
    | GoalRevealed
    | DungeonRewardPaid
    | DungeonGivenUp
    | GivingUpRefunded
)


def decide(act: Act[Party], command: Command) -> None:
    match command:
        case EnterDungeon():
            _enter(act, command)
        case LeaveDungeon():
            leave(act)
        case FinishDungeon():
            _finish(act)
        case RevealGoal():
            party = act.state
            known = dungeon_names(party)
            id = names.find("dungeon", command.dungeon, known) if command.dungeon else party.current
            if id is None or not _reveal(act, party.dungeons[id]):
                raise Refusal("no_sealed_goal", "There is no sealed goal to reveal there.")
        case _:
            assert_never(command)


def dungeon_names(party: Party) -> dict[str, str]:
    return {id: dungeon.name for id, dungeon in party.dungeons.items()}


def _enter(act: Act[Party], command: EnterDungeon) -> None:
    party = act.state
    party.check_nothing_open()
    party.check_place("town", "Entering a dungeon")
    id = names.lookup(command.dungeon, dungeon_names(party)) or _declare(act, command)
    dungeon, last = act.state.dungeons[id], party.dungeon
    if id in party.dungeons and (command.goal or command.reward not in (None, dungeon.reward)):
        raise Refusal(
            "dungeon_already_declared",
            f"{dungeon.name} got its goal and its reward of {dungeon.reward} on first entry.",
        )
    if last and last.id != id and not last.finished and party.options.giving_up_penalty:
        for character in party.party():
            if character.id in last.visitors and character.id not in last.penalised:
                _pay(act, DungeonGivenUp, last, character.id)
    note = command.note if command.secret and act.shared.seals_all_of_a_secret else None
    go_in(act, dungeon, [character.id for character in party.party()], note)
    belongings.carry_into(act, id)


def _declare(act: Act[Party], command: EnterDungeon) -> str:
    name = command.dungeon
    if names.ID.fullmatch(name) or texts.REFERENCE.search(name):
        raise names.unknown("dungeon", name, ())
    if command.reward is None:
        guess = names.nearest(name, dungeon_names(act.state).values())
        hint = f" Or did you mean {guess}?" if guess else ""
        raise Refusal(
            "reward_required", f"{name} is new, so declare its reward.{hint}", field="reward"
        )
    id = act.new_id("dungeon", name)
    act.emit(DungeonDeclared(id=id, name=name, reward=command.reward, goal=command.goal))
    return id


def go_in(
    act: Act[Party], dungeon: Dungeon, characters: list[str], sealed_note: str | None = None
) -> None:
    act.emit(
        DungeonEntered(
            dungeon=dungeon.id,
            name=dungeon.name,
            characters=tuple(characters),
            sealed_note=sealed_note,
        )
    )
    for id in characters:
        if id in dungeon.visitors:
            pools.lapse(act, id, "returned")
        else:
            rerolls = act.state.characters[id].max_rerolls
            act.emit(pools.RerollsRefilled(character=id, rerolls=rerolls))


def _inside(party: Party, doing: str) -> Dungeon:
    party.check_nothing_open()
    party.check_place("dungeon", doing)
    assert party.dungeon
    return party.dungeon


def leave(act: Act[Party]) -> None:
    dungeon = _inside(act.state, "Leaving")
    act.emit(DungeonLeft(dungeon=dungeon.id, name=dungeon.name))
    for character in act.state.party():
        pools.lapse(act, character.id, "left")


def _finish(act: Act[Party]) -> None:
    dungeon = _inside(act.state, "Finishing")
    if dungeon.finished:
        raise Refusal("already_finished", f"{dungeon.name} is already finished.")
    act.emit(DungeonFinished(dungeon=dungeon.id, name=dungeon.name))
    _reveal(act, dungeon)
    for character in act.state.characters.values():
        if not (character.dead or character.away) and character.id in dungeon.penalised:
            _pay(act, GivingUpRefunded, dungeon, character.id)
        if not character.dead and not character.absent:
            _pay(act, DungeonRewardPaid, dungeon, character.id)


def refund_traveller(act: Act[Party], id: str) -> None:
    """For each dungeon that they gave up, and that the party finished while they were away."""
    for dungeon in act.state.dungeons.values():
        if dungeon.finished and id in dungeon.penalised:
            _pay(act, GivingUpRefunded, dungeon, id)


def _pay(act: Act[Party], event: type[DungeonRenown], dungeon: Dungeon, character: str) -> None:
    if dungeon.reward:
        where = {"dungeon": dungeon.id, "name": dungeon.name}
        act.emit(event.model_validate({**where, "character": character, "renown": dungeon.reward}))
        settle(act, character)


def _reveal(act: Act[Party], dungeon: Dungeon) -> bool:
    goal, notes = dungeon.goal, dungeon.notes or None
    if not goal or not texts.is_sealed(goal) or goal in act.state.revealed:
        goal = None
    if not (goal or notes):
        return False
    act.emit(GoalRevealed(dungeon=dungeon.id, name=dungeon.name, goal=goal, notes=notes))
    return True


def evolve(party: Party, event: Event) -> Party:
    if isinstance(event, DungeonDeclared):
        return _with(party, Dungeon(event.id, event.name, event.reward, event.goal))
    dungeon = party.dungeons[event.dungeon]
    match event:
        case DungeonEntered():
            party = replace(party, place="dungeon", current=dungeon.id, may_recover=True)
            if event.sealed_note:
                dungeon = dungeon._replace(notes=(*dungeon.notes, event.sealed_note))
            return _with(party, dungeon.visited_by(*event.characters))
        case DungeonLeft():
            return replace(party, place="town")
        case DungeonFinished():
            return _with(party, dungeon._replace(finished=True))
        case GoalRevealed():
            shown = party.revealed.union(filter(None, (event.goal, *(event.notes or ()))))
            return _with(replace(party, revealed=shown), dungeon._replace(notes=()))
        case DungeonRewardPaid():
            return _renown(party, event.character, event.renown)
        case DungeonGivenUp():
            party = _with(party, dungeon._replace(penalised=(*dungeon.penalised, event.character)))
            return _renown(party, event.character, -event.renown)
        case GivingUpRefunded():
            others = tuple(id for id in dungeon.penalised if id != event.character)
            party = _with(party, dungeon._replace(penalised=others))
            return _renown(party, event.character, event.renown)
        case _:
            assert_never(event)


def _with(party: Party, dungeon: Dungeon) -> Party:
    return replace(party, dungeons={**party.dungeons, dungeon.id: dungeon})


def _renown(party: Party, id: str, by: int) -> Party:
    character = party.characters[id]
    return party.with_characters(replace(character, renown=character.renown + by))
