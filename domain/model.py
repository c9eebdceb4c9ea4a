"""The bases of everything that is written to a log."""

from typing import ClassVar, Literal

from pydantic import BaseModel, ConfigDict

from domain.fields import Text

Mark = Literal["ruling", "import"]


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", serialize_by_alias=True)


class Input(Model):
    """What people send. Strict, so that `true`, `1.5` and `"3"` never pass for a number."""

    model_config = ConfigDict(strict=True)


class Command(Input):
    """An intent. It arrives with names and prose, and is stored with ids and references."""

    type: str
    note: Text | None = None

    # Shown wherever the entry is, as its changes come from outside the rules.
    mark: ClassVar[Mark | None] = None
    # Deciding it looks up earlier entries or players' names, so it must not hold up others.
    slow: ClassVar[bool] = False

    def sealed_fields(self) -> tuple[str, ...]:
        """The texts of this command that only the GM may read until they are revealed."""
        return ()


class Event(Model):
    """An outcome. It holds all that folding it needs, so that loading consults no rule."""

    type: str


class Made(Event):
    """Brings a named thing into being. An amended entry hands the id on to its replacement."""

    id: str
    name: str
