"""What a league requires of the entries that an outside campaign sends. It blocks."""

from collections.abc import Mapping

from domain.campaign.league_ties import JoinLeague
from domain.campaign.state import Campaign
from domain.decider import AnyDecider
from domain.entry import FORMAT, Entry
from domain.league import entrants
from domain.league.state import League
from domain.refusal import Refusal
from infra.app.access.application import Application
from infra.app.transfer import extending
from infra.app.transfer.extending import Unsound
from infra.proof.outcomes import versions_in
from infra.proof.parts import Part

# Before it, an entry did not say what its date was where it was recorded.
_OLDEST_FORMAT = 2
ENTRIES_AT_ONCE = 500
# As many of a part's entries as are stored at once, by `seq`, each with the campaign after it.
Decided = Mapping[int, tuple[Entry, Campaign]]


def oldest_rules(app: Application, game: str) -> str:
    """A group's server need not upgrade whenever the league's does."""
    return f"{game}/{app.games[game].rules.oldest_in_leagues}"


def known_game(app: Application, game: str) -> str:
    if game not in app.games:
        raise Refusal(
            "league_must_upgrade",
            f"The league's server does not know the game {game[:100]}. Its host must upgrade.",
        )
    return game


def is_tied(campaign: object, league: League) -> bool:
    tie = campaign.league if isinstance(campaign, Campaign) else None
    return tie is not None and tie.league == league.id


def campaign_after(
    app: Application, league: League, game: str, new: Part
) -> tuple[Campaign, Decided]:
    """Raises `Unsound` for an outcome that is forged, and refuses what is merely unfit."""
    ledger, required = app.ledger, oldest_rules(app, game)
    decider = ledger.streams.decider(game)
    history, outside = extending.history_before(ledger, decider, new), league.outside(new.stream)
    oldest = decider.version_of(outside.rules if outside else required)

    def check_version(seq: int, format: int, rules: str, *, is_member: bool) -> None:
        _check_known(decider, seq, format, rules)
        is_old = rules and (format < _OLDEST_FORMAT or decider.version_of(rules) < oldest)
        if is_old and is_member:
            raise _too_old(seq, rules, required)

    entries = extending.decided_again(history, new)
    decided: dict[int, tuple[Entry, Campaign]] = {}
    for seq, line in enumerate(new.lines, new.first):
        was_tied = is_tied(history.state, league)
        try:
            entry, campaign = next(entries)
        except (Refusal, Unsound):
            # What is merely too new or too old for this league is no forgery.
            named = versions_in(line)
            check_version(seq, named.format, str(named.rules), is_member=was_tied)
            raise
        check_version(seq, entry.format, entry.rules, is_member=was_tied)
        if len(decided) < ENTRIES_AT_ONCE:
            decided[seq] = entry, campaign
        if isinstance(joining := entry.command, JoinLeague) and joining.league == league.id:
            entrants.check_campaign_fits(league, campaign)
            check_version(seq, entry.format, entry.rules, is_member=True)
            zones = league.time_zone, *league.former_zones.values()
            if joining.time_zone not in zones or not joining.witness:
                raise Refusal("not_joined", f"Entry {seq} did not join on this league's terms.")
    after = history.state
    assert isinstance(after, Campaign)
    if new.lines and is_tied(after, league):
        # What was played before the league's own upgrade comes in once the group has caught up.
        if decider.version_of(after.rules) < decider.version_of(required):
            raise _too_old(after.seq, after.rules, required)
        if after.key != new.key:
            raise Refusal(
                "key_not_on_record",
                "It is signed by a key that its log does not record. "
                "If its server has a new key, record any entry there, and then send it again.",
            )
    return after, decided


def _check_known(decider: AnyDecider, seq: int, format: int, rules: str) -> None:
    if rules and (game := rules.partition("/")[0]) != decider.name:
        raise Refusal("other_game", f"This league plays {decider.name}, and this is {game[:100]}.")
    if format > FORMAT or rules not in ("", *(f"{decider.name}/{v}" for v in decider.versions)):
        raise Refusal(
            "league_must_upgrade",
            f"Entry {seq} is newer than the league's server can check ({rules[:100]}, format "
            f"{format}). The host of the league's server must upgrade Delvebook.",
        )


def _too_old(seq: int, rules: str, required: str) -> Refusal:
    return Refusal(
        "group_must_upgrade",
        f"Entry {seq} was recorded under {rules}, and the league takes {required} or later. "
        "The host of the group's server must upgrade Delvebook.",
    )
