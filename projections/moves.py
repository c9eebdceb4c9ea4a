"""What one person may record now: the game's moves and every game's, less what isn't theirs."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal, get_args

from domain.campaign.state import Campaign
from domain.entry import By
from domain.model import Command
from domain.play import rules
from domain.play.game import AnyRules
from domain.play.retirement import Retire
from domain.play.sessions import Depart
from domain.play.story import Story
from domain.texts import seat_id
from projections.game import Choice, Game, Move
from projections.options import every_option


@cache
def play_commands(game: AnyRules) -> dict[str, type[Command]]:
    commands = get_args(game.commands | rules.Command)
    return {command.tag(): command for command in commands}


def all_moves(game: Game, campaign: Campaign) -> list[tuple[str | None, Move]]:
    """Each move with the character whose it is, if it is anyone's."""
    story, commands = campaign.story, play_commands(game.rules)
    moves = () if story.ended else (*game.views.moves(story), *_any_game(game.rules, campaign))
    return [(commands[move.type].actor_in(move.given), move) for move in moves]


def moves_for(
    game: Game, campaign: Campaign, by: By, every: Iterable[tuple[str | None, Move]]
) -> Iterator[tuple[str | None, Move]]:
    story = campaign.story
    if story.ended or campaign.archived or by.role not in ("gm", "player"):
        return
    own = {c.id for c in story.characters.values() if c.player == by.player and not c.dead}
    own -= {c.id for c in story.characters.values() if c.retired}
    if by.role == "player" and by.player and not own:
        mine = {"player": seat_id(by.player)}
        yield None, Move("create_character", "Make your character", mine, "now")
    if by.role == "gm" and not story.party():
        yield None, Move("create_character", "Add a character", when="now")
    commands, version = play_commands(game.rules), max(game.rules.versions)
    for actor, move in every:
        if by.role == "gm" or (
            actor in own
            and not game.rules.refuses_player(story, version, commands[move.type], move.given)
        ):
            yield actor, move
    if by.role == "gm" and story.party():
        when: Literal["now", "later"] = "later" if story.session.number else "now"
        yield None, Move("create_character", "Add a character", when=when)


def _any_game(game: AnyRules, campaign: Campaign) -> Iterator[Move]:
    story = campaign.story
    yield Move("start_session", "Start a session", when="later" if story.session.number else "now")
    for character in story.characters.values():
        own = {"character": character.id}
        yield Move("rename", "Rename", own)
        if character.retired:
            yield Move("unretire", "Bring out of retirement", own, ask=())
        elif character.absent:
            yield Move("arrive", f"{character.name} arrives", own, ask=())
        elif not character.dead and rules.allows(game, story, Depart(character=character.id)):
            yield Move("depart", "Leaves early", own, ask=())
        if not character.dead and rules.allows(game, story, Retire(character=character.id)):
            yield Move("retire", "Retire", own, ask=("note",))
        if not character.dead:
            yield Move("hand_over", "Hand to another player", own)
        yield Move("adjust", "Overrule a number", own)
    yield Move("secret_roll", "Roll in secret")
    for each in () if campaign.league else every_option(story.options):
        label = f"{each.label}: {each.value}"
        yield Move("change_option", label, {"option": each.option}, on="options")
    yield Move("end_campaign", "End the campaign", ask=("note",))


def choices(game: Game, campaign: Campaign, story: Story, kind: str) -> list[Choice]:
    """What a form offers for a field that names a `kind` of thing."""
    everyone = story.characters.values()
    if kind == "character":
        return [Choice(c.id, f"{c.name} (dead)" if c.dead else c.name) for c in everyone]
    if kind == "player":
        return [Choice(player, player) for player in sorted(campaign.players() - campaign.erased)]
    if kind == "option":
        return [Choice(each.option, each.label) for each in every_option(story.options)]
    if kind == "secret_roll":
        return [Choice(id, f"{s.read_as}: {s.result}") for id, s in story.secrets.items()]
    if kind == "number":
        return [Choice(field, label) for field, label in game.views.labels.items()]
    return list(game.views.choices(story, kind))
