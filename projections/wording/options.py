"""A campaign's options in words, and where it departs from the book."""

from collections.abc import Iterable

from domain.play.story import Options, OptionValue
from projections.game import View


class OptionView(View):
    option: str
    label: str
    value: str
    by_the_book: str


def label(options: type[Options], name: str) -> str:
    return options.model_fields[name].title or name


def in_words(options: type[Options], name: str, value: OptionValue) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    extra = options.model_fields[name].json_schema_extra
    choices = extra.get("x-choices") if isinstance(extra, dict) else None
    return str(choices.get(str(value), value) if isinstance(choices, dict) else value)


def every_option(options: Options) -> list[OptionView]:
    return _views(type(options), options.every().items())


def _views(kind: type[Options], given: Iterable[tuple[str, OptionValue]]) -> list[OptionView]:
    return [
        OptionView(
            option=name,
            label=label(kind, name),
            value=in_words(kind, name, value),
            by_the_book=in_words(kind, name, kind.model_fields[name].default),
        )
        for name, value in given
    ]


def departures(options: Options) -> list[OptionView]:
    """Whose dice are rolled is no rule of the game, so it is not among them."""
    fields, given = type(options).model_fields, options.every().items()
    differ = (each for each in given if each[1] != fields[each[0]].default and each[0] != "dice")
    return _views(type(options), differ)
