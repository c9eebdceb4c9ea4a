"""An error in a player's words, where the API's would be a programmer's."""

import re

_BY_CODE = {
    "stale_expect": "Something else has been recorded since this was drawn. Look again.",
    "key_reused": "Your earlier tap did go through. Look at what it recorded before you send this.",
    "bad_token": "You are not signed in here. Ask your GM for a link that lets you back in.",
    "not_found": "There is nothing here, or nothing that you may see.",
    "busy": "The server is busy. Send it again: it will not be recorded twice.",
}
_FIELD_NAME = re.compile(r"`([^`]*)`")


def plainly(code: str, detail: str) -> str:
    if code in _BY_CODE:
        return _BY_CODE[code]
    return _FIELD_NAME.sub(lambda name: f"“{name[1].replace('_', ' ')}”", detail)
