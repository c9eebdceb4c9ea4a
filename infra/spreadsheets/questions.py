"""What a file cannot settle is asked, and never guessed."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from domain.names import folded
from domain.refusal import Malformed

DateOrder = Literal["dmy", "mdy", "ymd"]
DecimalMark = Literal["point", "comma"]
# What the file is: the whole imported log as it now stands, the whole log for its own dates, an
# earlier file as it now stands, new rows only, the log's latest rows of which some are new, or
# present totals.
Meaning = Literal["update", "dates", "file", "more", "new", "totals"]
# What becomes of rows that may count twice.
Doubles = Literal["skip", "add"]


YEARS = range(1000, 9001)


class Answers(BaseModel, frozen=True):
    """Each is named as the API's parameter is."""

    as_: Meaning | None = None
    of: Annotated[str, StringConstraints(to_lower=True)] | None = None
    date_order: DateOrder | None = None
    year: Annotated[int, Field(ge=YEARS[0], le=YEARS[-1])] | None = None
    any_year: bool = False
    decimal: DecimalMark | None = None
    encoding: str | None = None
    sheet: Sequence[str] = ()
    repeated: Doubles | None = None
    played: Doubles | None = None
    # These are from `pairs`.
    column: Mapping[str, str] = {}
    character: Mapping[str, str] = {}
    player: Mapping[str, str] = {}
    changed_player: Mapping[str, str] = {}
    erased: Mapping[str, str] = {}


def pairs(parameter: str, given: Iterable[str]) -> dict[str, str]:
    """Reads answers such as `Gold=loot`, by the folded heading or name before the sign."""
    found = {}
    for each in given:
        subject, _, answer = each.rpartition("=")
        if not (subject.strip() and answer.strip()):
            raise Malformed(
                "malformed",
                f"{each[:100]} should be two names with = between them.",
                field=parameter,
            )
        found[folded(subject)] = answer.strip()
    return found


class Question(BaseModel):
    """It stays in the list once it is answered, so that a page can offer to change the answer."""

    code: str
    text: str
    # The parameter that answers it.
    field: str
    # Each value that the parameter may take, with what it means. None for a free answer.
    choices: dict[str, str] | None = None
    # Where a free answer is about one name, the parameter takes `subject=answer`.
    subject: str | None = None
    answer: str | None = None
