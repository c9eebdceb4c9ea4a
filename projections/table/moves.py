"""What one person may record now: the game's moves and every game's, less what isn't theirs."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import get_args

from domain.campaign.state import Campaign
from domain.entry import By
from domain.model import Command
from domain.play import rules
from domain.play.characters import NewAtTable
from domain.play.game import AnyRules
from domain.play.retirement import Retire
from domain.play.sessions import Depart
from domain.play.story import Character, Story
from domain.texts import seat_id
from projections.game import Choice, Game, Move, beside
from projections.wording.options import every_option


@cache
def play_commands(game: AnyRules) -> dict[str, type[Command]]:
    commands = get_args(game.commands | rules.Command)
    return {command.tag(): command for command in commands}


# A move, with the character whose it is, if it is anyone's.
Owned = tuple[str | None, Move]
OPTIONS = "options"


def _owned(game: Game, story: Story, moves: Iterable[Move]) -> list[Owned]:
    commands = play_commands(game.rules)
    return [] if story.ended else [(commands[m.type].actor_in(m.given), m) for m in moves]


def table_moves(game: Game, campaign: Campaign) -> list[Owned]:
    def moves(story: Story) -> Iterator[Move]:
        yield from game.views.moves(story)
        yield Move(
            "start_session", "Start a session", when="later" if story.session.number else "now"
        )
        yield Move("secret_roll", "Roll in secret")
        yield Move("end_campaign", "End the campaign", ask=("note",))

    return _owned(game, campaign.story, moves(campaign.story))


def folded_moves(game: Game, campaign: Campaign, folds: Iterable[str]) -> list[Owned]:
    """Those that are seen only on opening a character's sheet, by its id, or the `OPTIONS`."""

    def moves(story: Story) -> Iterator[Move]:
        for fold in folds:
            if fold in story.characters and not story.characters[fold].away:
                yield from game.views.sheet_moves(story, fold)
                yield from _on_any_sheet(game.rules, story, story.characters[fold])
            elif fold == OPTIONS and not campaign.league:
                for each in every_option(story.options):
                    label = f"{each.label}: {each.value}"
                    yield Move("change_option", label, {"option": each.option}, on=OPTIONS)

    return _owned(game, campaign.story, moves(campaign.story))


def moves_for(
    game: Game, campaign: Campaign, by: By, every: Iterable[Owned], *, is_over: bool = False
) -> Iterator[Owned]:
    """Once the session `is_over`, a character whom a player makes at home does not attend it."""
    story = campaign.story
    if story.ended or campaign.archived:
        return
    everyone = story.characters.values()
    if by.role == "gm":
        adding = Move("create_character", "Add a character", when="now")
        if not story.here_ids():
            if any(c.in_play for c in everyone) and not is_over:
                yield None, Move("arrive", "Who is here?", when="now")
            yield from ((None, adding), *every)
        else:
            yield from every
            yield None, replace(adding, when="later") if story.session.number else adding
    elif by.role == "player" and by.player:
        own = {c.id for c in everyone if c.player == by.player and c.in_play}
        commands, version = play_commands(game.rules), max(game.rules.versions)
        if not own:
            mine: dict[str, str | bool] = {"player": seat_id(by.player)}
            if is_over and issubclass(commands["create_character"], NewAtTable):
                mine["absent"] = True
            label = "Join in" if game.rules.players_play_themselves else "Make your character"
            yield None, Move("create_character", label, mine, "now")
        for actor, move in every:
            if actor in own and not game.rules.refuses_player(
                story, version, commands[move.type], move.given
            ):
                yield actor, move


def _on_any_sheet(game: AnyRules, story: Story, character: Character) -> Iterator[Move]:
    own = {"character": character.id}
    yield Move("rename", "Rename", own)
    if character.retired:
        yield Move("unretire", "Bring out of retirement", own, ask=())
    elif character.absent:
        yield Move("arrive", f"{beside(character.name)} arrives", own, ask=())
    elif not character.dead and rules.allows(game, story, Depart(character=character.id)):
        yield Move("depart", "Leaves early", own, ask=())
    if not character.dead and rules.allows(game, story, Retire(character=character.id)):
        yield Move("retire", "Retire", own, ask=("note",))
    if not character.dead:
        yield Move("hand_over", "Hand to another player", own)
    yield Move("adjust", "Overrule a number", own)


def choices(
    game: Game, campaign: Campaign, story: Story, kind: str, among: Collection[str] | None = None
) -> list[Choice]:
    """What a form offers for a field that names a `kind` of thing, `among` some characters."""
    everyone = story.characters.values() if among is None else map(story.anyone, among)
    if kind == "character":
        return [
            Choice(c.id, f"{c.name} (dead)" if c.dead else c.name) for c in everyone if not c.away
        ]
    if kind == "player":
        return [Choice(player, player) for player in sorted(campaign.players() - campaign.erased)]
    if kind == "option":
        return [Choice(each.option, each.label) for each in every_option(story.options)]
    if kind == "secret_roll":
        return [Choice(id, f"{s.read_as}: {s.result}") for id, s in story.secrets.items()]
    if kind == "number":
        return [Choice(field, label) for field, label in game.labels(story).items()]
    own = game.views.choices(story, kind)
    return [each for each in own if among is None or not each.owner or each.owner in among]
