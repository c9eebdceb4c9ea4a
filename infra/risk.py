"""Whether a command would kill, found without rolling the server's dice."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from domain.dice import Chance
from domain.model import Command
from infra.access import Access
from infra.draft import Draft

_TRIALS = 20


@dataclass(frozen=True)
class Risk:
    names: list[str]
    # False when it depends on dice that are yet to be rolled.
    certain: bool


def _stand_ins() -> Iterator[Chance]:
    yield lambda _, choices: choices - 1
    yield lambda _, choices: 0
    # Seeded, and no relation of the dice that will be rolled.
    trials = Random(0)
    yield from [lambda _, choices: trials.randrange(choices)] * _TRIALS


def deaths(access: Access, command: Command) -> Risk | None:
    """Tries the highest dice, the lowest and a sample of others. It may refuse as a write would."""
    ledger, campaign = access.ledger, access.campaign
    by = access.sender(campaign)
    alive = {id for id, character in campaign.story.characters.items() if not character.dead}
    for chance in _stand_ins():
        draft = Draft(ledger.streams, ledger.signer, {campaign.id: access.head}, [], ledger.clock())
        rolled = draft.decide(campaign.id, command, by, chance).rolled
        after = draft.campaign(campaign.id).story.characters.values()
        if names := [c.name for c in after if c.dead and c.id in alive]:
            return Risk(names, certain=not rolled)
        if not rolled:
            break
    return None
