"""What a league requires of the entries that an outside campaign sends. It blocks."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.campaign.league_ties import JoinLeague
from domain.campaign.state import Campaign
from domain.decider import AnyDecider
from domain.entry import FORMAT, Entry
from domain.league import entrants
from domain.league.state import League
from domain.members import RemoveMember, RevokeDevice
from domain.refusal import Refusal
from infra.app.access.application import Application
from infra.app.transfer import extending
from infra.ledger.extension import Extension
from infra.log import index
from infra.proof.outcomes import versions_in
from infra.proof.parts import Part
from projections.league.between_servers import must_upgrade

# Before it, an entry did not say what its date was where it was recorded.
_OLDEST_FORMAT = 2


class Checked(NamedTuple):
    extension: Extension
    campaign: Campaign
    # Each entry that puts somebody out, with the campaign before it and after it.
    removals: Sequence[tuple[Campaign, Entry, Campaign]]


def oldest_rules(app: Application, game: str) -> str:
    """A group's server need not upgrade whenever the league's does."""
    return f"{game}/{app.games[game].rules.oldest_in_leagues}"


def game_for(app: Application, league: League, said: str | None) -> str:
    """A league of any games goes by what the group says that it plays."""
    game = said if league.takes_any_game() else league.game
    if game is None:
        raise Refusal(
            "game_needed",
            "This league takes any games, and the group's server did not say which it plays. "
            "The host of the group's server must upgrade Delvebook.",
        )
    if game not in app.games:
        raise must_upgrade("league", f"The league's server does not know the game {game[:100]}.")
    return game


def is_tied(campaign: object, league: League) -> bool:
    tie = campaign.league if isinstance(campaign, Campaign) else None
    return tie is not None and tie.league == league.id


def check(app: Application, league: League, game: str, new: Part) -> Checked:
    """Raises `Unsound` for an outcome that is forged, and refuses what is merely unfit."""
    streams, required, size = app.ledger.streams, oldest_rules(app, game), new.first - 1
    decider, before = streams.load(new.stream, size) if size else (streams.decider(game), None)
    frontier, removals = index.frontier(streams.database, new.stream, size), []
    extension = Extension(streams, new.stream, decider, before, frontier)
    entries = extending.decided_again(extension, new)
    oldest = outside.rules if (outside := league.outside(new.stream)) else required

    def check_age(seq: int, format: int, rules: str, least: str = oldest) -> None:
        if format < _OLDEST_FORMAT or decider.version_of(rules) < decider.version_of(least):
            why = f"Entry {seq} is under {rules}, and the league takes {required} or later."
            raise must_upgrade("group", why)

    for seq, line in enumerate(new.lines, new.first):
        was_tied = is_tied(before, league)
        try:
            entry, campaign = next(entries)
        except Refusal:
            # What is merely too new or too old for this league is no forgery.
            named = versions_in(line)
            _check_known(decider, seq, named.format, rules := str(named.rules))
            if was_tied and rules:
                check_age(seq, named.format, rules)
            raise
        if isinstance(entry.command, RemoveMember | RevokeDevice) and isinstance(before, Campaign):
            removals.append((before, entry, campaign))
        before = campaign
        if was_tied:
            check_age(seq, entry.format, entry.rules)
        if isinstance(joining := entry.command, JoinLeague) and joining.league == league.id:
            entrants.check_campaign_fits(league, campaign)
            check_age(seq, entry.format, entry.rules)
            zones = league.time_zone, *league.former_zones.values()
            if joining.time_zone not in zones or not joining.witness:
                raise Refusal("not_joined", f"Entry {seq} did not join on this league's terms.")
    if is_tied(campaign, league):
        # What was played before the league's own upgrade comes in once the group has caught up.
        check_age(seq, entry.format, campaign.rules, required)
        if campaign.key != new.key:
            raise Refusal(
                "key_not_on_record",
                "It is signed by a key that its log does not record. "
                "If its server has a new key, record any entry there, and then send it again.",
            )
    return Checked(extension, campaign, removals)


def _check_known(decider: AnyDecider, seq: int, format: int, rules: str) -> None:
    if rules and (game := rules.partition("/")[0]) != decider.name:
        raise Refusal("other_game", f"This league plays {decider.name}, and this is {game[:100]}.")
    if format > FORMAT or rules not in ("", *(f"{decider.name}/{v}" for v in decider.versions)):
        why = f"Entry {seq} is newer than the league can check ({rules[:100]}, format {format})."
        raise must_upgrade("league", why)
