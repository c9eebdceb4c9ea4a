"""What a form at the table asks for: one command, or a basket of them. And what else is unsent."""

from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

from api.web.browser import FIELDS, text
from api.web.forms import decoding
from api.web.forms.posted_form import PostedForm
from domain import limits
from domain.decider import AnyDecider
from domain.model import Command
from domain.refusal import Malformed
from infra.app.writing.unsent import Filled, Page

# A command's fields, and how many times it is wanted.
Line = tuple[dict[str, Any], int]

_UNSENT_FORMS = 2 * limits.IN_A_CONTEST
_ID_LENGTH = 100


def _line(decider: AnyDecider, form: PostedForm, name: str) -> Line:
    fields = decoding.fields_of(decider, form, name)
    # A line with no count is in the basket once anything has been typed into it.
    times = decoding.number(text(form, f"{name}/times"))
    typed = fields != decoding.given(text(form, name))
    return fields, times if isinstance(times, int) else int(typed)


def lines_of(decider: AnyDecider, form: PostedForm) -> list[Line]:
    if "c" in form:
        return [(decoding.fields_of(decider, form, "c"), 1)]
    lines = (_line(decider, form, f"basket/{line}") for line in form.members("basket"))
    return [(fields, times) for fields, times in lines if times > 0]


def commands_of(decider: AnyDecider, lines: list[Line]) -> list[Command]:
    if sum(times for _, times in lines) > limits.BATCH:
        raise Malformed("too_many", f"The limit is {limits.BATCH} things at once.")
    return [
        command
        for fields, times in lines
        for command in [decoding.to_command(decider, fields)] * times
    ]


def page_of(decider: AnyDecider, form: PostedForm) -> Page:
    """Each `unsent` field holds a whole form, as it would be posted."""
    page, posted = text(form, "page"), [str(each) for each in form.getlist("unsent")]
    if not (page.isascii() and page.isprintable()) or len(page) > _ID_LENGTH:
        raise Malformed("malformed", "This form is damaged. Load the page again.")
    if len(posted) > _UNSENT_FORMS or sum(each.count("&") for each in posted) > FIELDS:
        raise Malformed("too_many", "Too much is filled in on this page. Send some of it first.")
    forms = (PostedForm([*parse_qsl(each, keep_blank_values=True)]) for each in posted)
    return Page(page, [_filled(decider, each) for each in forms])


def _filled(decider: AnyDecider, form: PostedForm) -> Filled:
    lines, commands = lines_of(decider, form), []
    with suppress(Malformed):
        commands = commands_of(decider, lines)
    return Filled(text(form, "form")[:_ID_LENGTH], [fields for fields, _ in lines], commands)
