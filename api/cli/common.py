"""What the commands share: their options, the terminal, and how they fail."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, NoReturn

import typer
from pydantic import ValidationError
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from api.cli import service
from api.settings import Settings
from domain.refusal import Refusal
from domain.texts import withhold
from infra.errors import InUse, SetupError, Unavailable

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def _printable(text: str) -> str:
    return _CONTROL.sub("?", text)


class _Console(Console):
    """What it prints may come from a stranger's export: never markup, nor an escape sequence."""

    def render_str(self, text: str, **options: Any) -> Text:
        return Text(_printable(text))


out = _Console(soft_wrap=True)
err = _Console(soft_wrap=True, stderr=True)

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="FILE_OR_URL", help="A SQLite file (delvebook.db) or a postgresql:// URL."
    ),
]


def fail(message: str) -> NoReturn:
    err.print(message, style="red")
    raise typer.Exit(1)


def settings_from(**flags: Any) -> Settings:
    with plain_errors():
        saved = service.settings_for(flags.get("database"))
    return validated(saved | {name: value for name, value in flags.items() if value is not None})


def validated(values: dict[str, Any]) -> Settings:
    try:
        return Settings(**values)
    except ValidationError as error:
        fault = error.errors()[0]
        fail(f"The setting {fault['loc'][0]} is wrong: {fault['msg']}.")


@contextmanager
def plain_errors() -> Iterator[None]:
    """What a person can put right gets a sentence, not a traceback."""
    try:
        yield
    except InUse as error:
        stop = f" To stop the service, run `sudo systemctl stop {service.NAME}`, and later `start`."
        fail(f"{error}{stop if service.is_installed() else ''}")
    except (Refusal, SetupError, Unavailable, OSError) as error:
        fail(withhold(str(error)))


@contextmanager
def progress(doing: str) -> Iterator[Callable[[int, int | None], None]]:
    """A bar on a terminal, and nothing in a pipe. Call it with what is done, and of how much."""
    with Progress(console=err, transient=True, disable=not err.is_terminal) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    made = Table(*headings, box=box.SIMPLE_HEAD, show_edge=False)
    for row in rows:
        made.add_row(*(Text(_printable(str(cell))) for cell in row))
    return made
