"""Sending characters between a league's tables, and checking the logs that come of it."""

from io import BytesIO

from api.games import GAMES
from infra.proof.archive import Archive
from infra.proof.journeys import audit_journeys
from infra.proof.verifying import verify
from tests.support.server import Client, checked, problem


def sending(league, who, character, old, new, headers=None, **fields):
    body = {"campaign": old.id, "character": character, "to": new.id, **fields}
    return Client(who.server, who.token, league.path).request(
        "POST", "/journeys", body, headers=headers
    )


def send(league, character, old, new, **fields):
    """On the organiser's word."""
    return checked(sending(league, league, character, old, new, **fields), 201)


def conflicts(reply):
    return [(c["entry"], c["code"]) for c in problem(reply, "correction_conflicts")["conflicts"]]


def verdict(export):
    with Archive(BytesIO(export)) as archive:
        return verify(GAMES, archive)


def audited(*exports):
    """Each log must hold alone. Returns what was found between them."""
    verdicts = list(map(verdict, exports))
    assert [each.failures for each in verdicts] == [[]] * len(verdicts)
    return audit_journeys(verdicts[0], verdicts[1:])


def all_verify(*keepers):
    found = audited(*(keeper.get("/export") for keeper in keepers))
    assert (found.verdict.failures, found.unmatched) == ([], [])
    return found
