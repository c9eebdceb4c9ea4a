"""Links as people paste them, and the page that one leads on to."""

import re
from typing import NamedTuple, Self
from urllib.parse import parse_qs

from infra.app.membership.members import Admitted

_HOST = r"(?:https?://)?(?P<host>[\w.:\[\]-]{0,200})"
# A chat may have put words, brackets or a full stop around it.
_WITH_SECRET = re.compile(
    rf"(?<![^\s<(\"'“]){_HOST}[\w/.-]{{0,200}}?/(?P<kind>signin|join)"
    r"(?:\?(?P<query>[^#\s]{0,4000}))?#(?P<secret>[^\s>)\"'”]*[^\s>)\"'”.,])"
)
_OF_A_PAGE = re.compile(r"/(?:campaigns|leagues)/[0-9a-f]{16}(?:[/?][\w/?=&%+.-]*)?", re.A)
_WITHIN = re.compile(r"/\w[\w-]*(/\w[\w.-]*)*(\?[\w=&%+.-]*)?", re.A)
_LONGEST = 5_000


class Pasted(NamedTuple):
    # `signin` has a token, `join` an invitation's code, and `page` neither.
    kind: str
    secret: str = ""
    to: str = ""
    host: str = ""

    @classmethod
    def read(cls, typed: str, expected: str) -> Self:
        """What is no link is taken for the secret that the form expects."""
        if found := _WITH_SECRET.search(typed[:_LONGEST]):
            [to, *_] = parse_qs(found["query"] or "").get("to", [""])
            return cls(found["kind"], found["secret"], to, found["host"])
        if found := _OF_A_PAGE.search(typed[:_LONGEST]):
            return cls("page", to=found[0].rstrip("."))
        return cls(expected, typed)


def page_in(seat: Admitted, to: str) -> str:
    """Below the seat's own campaign or league, with or without its address. Never anywhere else."""
    page = to.removeprefix(f"/{seat.kind}s/{seat.stream}")
    return page if _WITHIN.fullmatch(page) and not _OF_A_PAGE.match(page) else ""
