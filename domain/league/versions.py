"""What differs between the versions of a league's rules.

An entry is always decided again under the version that it names. A released version is never
edited. What a season counts differs too, but that follows each campaign's own entries: see
`projections/league/counting.py`.
"""

from dataclasses import dataclass

from domain.refusal import Refusal


@dataclass(frozen=True)
class Version:
    # A season that has started can be amended or cancelled, with a reason.
    mends_seasons: bool
    # The organiser can strike a gain, accept one before the closing and mark a flag as looked into.
    referees: bool
    # Campaigns on other servers can take part.
    witnesses: bool
    # A campaign that leaves stays in each season whose last day has passed.
    keeps_finished_seasons: bool = False
    # The organiser can decide on one entry that waits, lift a strike, decline a history and mend
    # the time zone.
    says_no: bool = False
    # A strike follows a gain that is moved, and allows for a ruling that takes it back.
    strikes_once: bool = False
    # It has a roster, and its seasons can pay points by place.
    has_people: bool = False
    # It can take campaigns of any games.
    mixes_games: bool = False


VERSIONS = {
    1: Version(mends_seasons=False, referees=False, witnesses=False),
    2: Version(mends_seasons=True, referees=True, witnesses=True),
    3: Version(
        mends_seasons=True,
        referees=True,
        witnesses=True,
        keeps_finished_seasons=True,
        says_no=True,
        strikes_once=True,
        has_people=True,
        mixes_games=True,
    ),
}


def require(allowed: bool) -> None:
    """Only a forged entry can fail this, as new play uses the latest version."""
    if not allowed:
        raise Refusal("not_in_these_rules", "That version of a league's rules has no such thing.")
