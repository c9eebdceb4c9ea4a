"""Questioning a result, at any table. The organiser hears it as an appeal."""

from datetime import date
from typing import NamedTuple

from domain.entry import By
from domain.league import appeals
from domain.league.state import Asker, League
from domain.refusal import Forbidden, Refusal
from domain.stream import Stream
from infra.app.access import retries
from infra.app.access.admission import Access
from infra.app.leagues import hearing, views
from infra.app.writing import guards
from infra.ledger.draft import Draft
from infra.views import hearings, references, season_results
from infra.views.hearings import Hearing
from projections.game import View
from projections.wording.disputes import Verdict

_LISTED = 50


class Sitting(NamedTuple):
    """A session as the results give it: by the entry that began it, or else by its date."""

    campaign: str
    entry: int | None = None
    played_on: date | None = None
    # An imported date has an entry for each row.
    seat: str | None = None


class AskedQuestion(View):
    # The league's entry that asked it.
    appeal: int
    campaign: str
    campaign_id: str
    entry: int
    played_on: date | None
    reason: str | None
    yours: bool
    # Whether the reason is still there to be erased.
    erasable: bool
    ruling: Verdict | None
    struck: bool


class Questions(View):
    # Newest first.
    questions: list[AskedQuestion]


def _asker(league: League, home: str, by: By) -> Asker | None:
    """`by` is who they are in the campaign or league that their token is for."""
    if by.role == "spectator":
        return None
    if home != league.id:
        return Asker(campaign=home, seat=by.seat)
    return Asker(seat=league.person_of(by.member))


def asker_of(access: Access) -> Asker | None:
    if access.grant.league:
        return None
    return _asker(access.league, access.grant.stream, access.at_home or access.by)


def _sender(access: Access, home: Stream, league: League) -> tuple[By, Asker]:
    """Who they are in the state that a write is decided on."""
    if not access.grant.league and access.grant.device not in home.read_only:
        if home.id != league.id and not league.holds(home):
            raise Refusal("league_changed", "The campaign has just changed its league.")
        if asker := _asker(league, home.id, by := access.grant.member(home)):
            return by if home.id == league.id else By(role=by.role), asker
    raise Forbidden("read_only", "You can read this league, but not question its results.")


def _entry_of(access: Access, sitting: Sitting) -> int:
    """It finds only what the boards show, so that asking tells nothing of a rival's log."""
    league = access.league
    name = league.entrant(sitting.campaign).name
    if entry := season_results.entry_behind(access.ledger.database, league, *sitting):
        return entry
    raise Refusal("unknown_session", f"The league has no such result at {name}.")


@retries.once
async def ask(access: Access, sitting: Sitting, reason: str) -> int:
    """Returns the appeal's `seq` in the league's log."""
    id, home, database = access.league.id, access.grant.stream, access.ledger.database

    def work(draft: Draft) -> int:
        by, asker = _sender(access, draft.state(home), league := draft.league(id))
        views.catch_up(access.app, league)
        entry = _entry_of(access, sitting)
        heard = hearings.questions(database, id, _LISTED, (sitting.campaign, entry))
        dismissed = [each for each in heard if each.upheld == 0]
        guards.check_not_repeated(database, id, dismissed, reason, "question")
        ref = references.to_entry(database, sitting.campaign, entry)
        command = appeals.QuestionResult(
            campaign=sitting.campaign, entry=entry, reason=reason, ref=ref, asker=asker
        )
        return draft.decide(id, command, by).entry.seq

    # With the table, so that no erasure of the evidence can come between.
    table = [sitting.campaign] if access.league.playing(sitting.campaign) else []
    return await retries.transact(access.ledger, [id, home, *table], work)


@retries.once
async def erase_reason(access: Access, appeal: int) -> None:
    id, home = access.league.id, access.grant.stream

    def work(draft: Draft) -> None:
        by, asker = _sender(access, draft.state(home), draft.league(id))
        draft.decide(id, appeals.EraseAppealReason(appeal=appeal, **dict(asker)), by)

    await retries.transact(access.ledger, [id, home], work)


async def latest(access: Access, about: Sitting | None = None, *, mine: bool = False) -> Questions:
    league, database, me = access.league, access.ledger.database, asker_of(access)

    def look() -> list[tuple[Hearing, date | None, bool]]:
        # A result that has been struck is on no board, and its ruling must still be read.
        seq = about and (about.entry or season_results.entry_behind(database, league, *about))
        entry = (about.campaign, seq) if about and seq else None
        own = hearings.questions(database, league.id, _LISTED, entry, me) if me else []
        found = own if mine else hearings.questions(database, league.id, _LISTED, entry)
        return [(h, season_results.date_of(database, h.campaign, h.entry), h in own) for h in found]

    found = []
    for heard, day, yours in await views.read(access.app, league, look):
        thread = await hearing.thread(access.app, access.head, heard)
        found.append(
            AskedQuestion(
                **thread.model_dump(include={"entry", "reason", "ruling", "struck"}),
                appeal=heard.seq,
                campaign=league.campaigns[heard.campaign].name,
                campaign_id=heard.campaign,
                played_on=day,
                yours=yours,
                erasable=yours and heard.reason not in league.erased,
            )
        )
    return Questions(questions=found)
