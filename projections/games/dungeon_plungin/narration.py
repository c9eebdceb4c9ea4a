"""Each event as a sentence."""

from domain import model
from domain.cases import Cases
from domain.games.dungeon_plungin.game import Event
from domain.play.characters import NumberAdjusted
from projections.game import Namer
from projections.games.dungeon_plungin import of_characters, of_delves, of_fights
from projections.games.dungeon_plungin.words import LABELS
from projections.wording.sentences import adjusted


def _adjusted(name: Namer, event: NumberAdjusted) -> str:
    return adjusted(name(event.character), event, LABELS)


_sentence: Cases[Namer, Event, str] = (
    Cases(of_characters.rolled)
    | of_characters.made
    | of_characters.fared
    | of_characters.tired
    | of_characters.carried
    | of_characters.earned
    | of_delves.went
    | of_delves.drew
    | of_delves.lit
    | of_delves.forced
    | of_delves.escaped
    | of_delves.turned
    | of_fights.met
    | of_fights.faced
    | of_fights.fought
    | of_fights.attacked
    | of_fights.struck
    | of_fights.moved
    | of_fights.contested
    | of_fights.cast
    | of_characters.held
    | of_characters.learnt
    | of_characters.came_from
    | of_characters.noted
    | _adjusted
)


def sentence(event: model.Event, name: Namer) -> str:
    return _sentence(name, event)
