"""An error in a player's words, where the API's would be a programmer's."""

import re

_BY_CODE = {
    "stale_expect": "Something else has been recorded since this was drawn. Look again.",
    "key_reused": "Your earlier tap did go through. Look at what it recorded before you send this.",
    "bad_token": "You are not signed in here. Ask your GM for a link that lets you back in.",
    "not_found": "There is nothing here, or nothing that you may see.",
    "busy": "The server is busy. Send it again: it will not be recorded twice.",
}
# What pydantic says of a field, and what to say instead.
_BY_PATTERN = {
    r"Field required": "This is needed",
    r"Input should be a valid (integer|number).*": "This needs a whole number",
    r"Input should be a valid date.*": "This needs a date",
    r"Input should be greater than or equal to (.*)": r"This must be at least \1",
    r"Input should be less than or equal to (.*)": r"This must be at most \1",
    r"Input should be '.*": "Choose one of those on offer",
    r"String should have at most (.*)": r"This must have at most \1",
    r"must list at least (\d+)": r"Choose at least \1",
    r"(must .*)": r"This \1",
    r"(Input|String|Tuple|List|Dictionary|Invalid JSON)\b.*": "That cannot be read",
}
_FIELD_NAME = re.compile(r"`([^`]*)`")


def plainly(code: str, detail: str) -> str:
    if code in _BY_CODE:
        return _BY_CODE[code]
    return _FIELD_NAME.sub(lambda name: f"“{name[1].replace('_', ' ')}”", detail)


def of_field(detail: str) -> str:
    for pattern, words in _BY_PATTERN.items():
        if found := re.fullmatch(pattern, detail):
            return f"{found.expand(words)}."
    return f"{plainly('', detail[:1].upper() + detail[1:])}."
