"""What a league's server and an outside campaign's say to each other. Neither trusts the other."""

from hashlib import sha256
from typing import Annotated, Literal

from pydantic import Field

from domain import limits, texts
from domain.campaign.founding import OptionValues
from domain.fields import Label, Name, Seq, Text
from domain.league.references import EntryRef
from domain.model import Input
from domain.refusal import Refusal
from domain.stream import STREAM_ID
from projections.game import View
from projections.league.overview import SeasonView
from projections.league.standings import Standings
from projections.league.waiting import Word
from projections.wording.disputes import AppealThread

ERASURES_AT_ONCE = 5_000
# What a GM is told on joining any league, and then one on another server.
SHARED = (
    "The organiser can read the campaign as a spectator does: its whole log, past entries "
    "included, with players' names, notes and disputes, but no sealed goal or secret roll.",
    "Everybody in the league sees the names and scores of your players and characters, and so "
    "does the public if the standings are published.",
)
SHARED_ELSEWHERE = (
    "The league's server keeps a copy of all that, and its host can read it. "
    "Sealed texts and tokens never leave this server.",
    "New entries are shared until the campaign leaves. Texts that you erase are erased in the "
    "copy too, but nothing can make its host forget them.",
)

Id = Annotated[str, Field(pattern=f"^{STREAM_ID.pattern}$")]
Key = Annotated[str, Field(max_length=200)]


class Enrolment(Input):
    code: Label
    campaign: Id
    name: Name
    credential: Annotated[
        str,
        Field(
            pattern="^[0-9a-f]{48}$", description="A secret of your own making, to be its token."
        ),
    ]
    proof: Annotated[
        str | None,
        Field(max_length=1_000, description="Needed where this server holds the campaign's log."),
    ] = None
    game: Annotated[Label | None, Field(description="Needed by a league of any games.")] = None


class LeagueDetails(View):
    """All that a campaign's server needs in order to join."""

    id: Id
    name: Name
    game: Label
    options: OptionValues
    time_zone: Label
    # The oldest version of the game's rules that it takes, and the newest if it says so.
    rules: Label
    latest_rules: Label | None = None
    witness_key: Key


class Delivered(View):
    """The league's copy as it now is, which may go further than the delivery did."""

    size: Annotated[int, Field(ge=0, le=limits.SEQ)]
    # How many of those entries the delivery did not reach.
    ahead: int
    # Its checkpoint, cosigned by the league.
    receipt: Annotated[str | None, Field(max_length=2_000)]
    witness_key: Key


class Appellant(Input):
    role: Literal["gm", "player"]
    seat: Label | None = None


class OutsideAppeal(Appellant):
    entry: Seq
    reason: Text


class Appealed(View):
    appeal: int


class Erasures(Input):
    texts: Annotated[
        list[Annotated[str, Field(pattern=f"^{texts.REFERENCE.pattern}$")]],
        Field(max_length=ERASURES_AT_ONCE),
    ]


class HeardAppeal(AppealThread):
    ref: EntryRef | None = None


class News(View):
    """What a campaign's server keeps of its league, for when there is no network."""

    seasons: list[SeasonView]
    # The one that the league's link shows, and the top of its board.
    season: SeasonView | None
    standings: Standings | None
    appeals: list[HeardAppeal]
    word: Word = Word()


def proof_text(credential: str) -> str:
    """What a campaign's key signs, to show that an enrolment comes from its server."""
    return f"delvebook enrolment\n{sha256(credential.encode()).hexdigest()}\n"


def must_upgrade(who: Literal["group", "league"], why: str) -> Refusal:
    advice = f"The host of the {who}'s server must upgrade Delvebook."
    return Refusal(f"{who}_must_upgrade", f"{why} {advice}")
