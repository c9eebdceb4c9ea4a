"""What a closing records of one campaign."""

from operator import not_
from typing import Annotated

from pydantic import Field

from domain import model
from domain.league.nights import Night


class Share(model.Model):
    """What a character gained while one player had them."""

    seat: str
    score: int
    raw: int


class Result(model.Model):
    """One character's standing. `raw` is before the season's cap, best dates and adjustments."""

    character: str
    name: str
    seat: str
    score: int
    raw: int
    dead: bool
    retired: Annotated[bool, Field(exclude_if=not_)] = False
    # Only for a character who changed hands. `seat` is then the last to play them.
    shares: Annotated[tuple[Share, ...], Field(exclude_if=not_)] = ()

    def by_player(self) -> list["Result"]:
        """The standing that the character gives each of their players."""
        return [self.model_copy(update={**dict(s), "shares": ()}) for s in self.shares] or [self]


class Finals(model.Model):
    """A campaign's results, and the checkpoint of the log that they were worked out from."""

    campaign: str
    checkpoint: str
    results: tuple[Result, ...]
    nights: Annotated[tuple[Night, ...] | None, Field(exclude_if=lambda each: each is None)] = None
