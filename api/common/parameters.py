"""The types of what stands in an address."""

from typing import Annotated

from fastapi import Path, Query

from api.common.limits import PAGE
from domain import limits
from projections.sessions.replay import Telling

StreamId = Annotated[str, Path(alias="id")]
NumberInPath = Annotated[int, Path(ge=1, le=limits.SEQ)]
Seq = Annotated[int, Query(ge=1, le=limits.SEQ)]
Position = Annotated[int, Query(ge=0, le=limits.SEQ)]
OptionalPosition = Annotated[int | None, Query(ge=0, le=limits.SEQ)]
PageSize = Annotated[int, Query(ge=1, le=PAGE)]
Name = Annotated[str, Query(min_length=1, max_length=limits.NAME)]
OptionalName = Annotated[str | None, Query(max_length=limits.NAME)]
AfterStream = Annotated[str, Query(pattern=r"^[0-9a-f]{0,16}$")]
Cursor = Annotated[str | None, Query(max_length=500)]
As = Annotated[Telling, Query(alias="as")]
