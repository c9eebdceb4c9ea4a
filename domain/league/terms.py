"""A season's terms: its dates, and how it scores."""

from datetime import date
from operator import not_
from typing import Annotated, Literal

from pydantic import Field

from domain.model import Model

TieBreak = Literal["countback", "total"]
# Where it is not set it is left out, as earlier rules had no such term.
IF_SET = Field(exclude_if=not_)


class Terms(Model):
    """What a season counts."""

    starts: date
    ends: date
    # The last day on which an entry may be recorded and still count.
    deadline: date
    cap: int | None = None
    best_dates: int | None = None
    min_attendance: int | None = None
    # The rest tell on the people board alone.
    points: Annotated[tuple[int, ...] | Literal["field"] | None, IF_SET] = None
    attendance_points: Annotated[int | None, IF_SET] = None
    gm_points: Annotated[int | None, IF_SET] = None
    gm_results: Annotated[int | None, IF_SET] = None
    best_results: Annotated[int | None, IF_SET] = None
    results_per_date: Annotated[int | None, IF_SET] = None
    tie_breaks: Annotated[tuple[TieBreak, ...], IF_SET] = ()
    by_entry: Annotated[bool, IF_SET] = False
    qualifiers: Annotated[int | None, IF_SET] = None

    def ranks_people(self) -> bool:
        return any(getattr(self, term) for term in OF_PEOPLE)


OF_PEOPLE = tuple(name for name, field in Terms.model_fields.items() if field.exclude_if)
