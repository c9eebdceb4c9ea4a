"""Starting a campaign or a league."""

from domain.campaign.founding import CampaignOptions, CreateCampaign, OptionValues, read_options
from domain.entry import HOST
from domain.league import entrants
from domain.league.decider import CreateLeague, LeagueDecider, required_options
from domain.league.state import ANY_GAME
from infra.app.access import retries
from infra.app.access.application import Application
from infra.app.membership import entering
from infra.app.membership.invitations import Invitation
from infra.app.membership.members import Admitted, issue_token
from infra.ledger.draft import Draft, new_stream_id


@retries.once
async def create_campaign(
    app: Application,
    name: str,
    game: str,
    options: CampaignOptions,
    time_zone: str | None = None,
    invitation: Invitation | None = None,
) -> Admitted:
    """With a league's `invitation` it joins that, and takes any options that it leaves out."""

    def work(draft: Draft) -> Admitted:
        chosen = options
        if invitation:
            league = draft.league(invitation.stream)
            entrants.check_game(league, game)
            chosen = {**league.options, **options}
            # As they are spelt once they have been read, which is how the league has them.
            entrants.check_fits(league, game, read_options(app.games[game].rules, chosen).every())
        stream = new_stream_id()
        key = draft.begin(stream, game)
        command = CreateCampaign(name=name, game=game, options=chosen, time_zone=time_zone, key=key)
        made = issue_token(draft, draft.decide(stream, command, HOST))
        if invitation:
            entering.enrol(draft, invitation, stream, draft.state(stream).members[1])
        return made

    if invitation:
        entering.check_for_campaign(invitation)
    return await retries.transact(app.ledger, [invitation.stream] if invitation else [], work)


@retries.once
async def create_league(
    app: Application, name: str, game: str | None, options: OptionValues, time_zone: str
) -> Admitted:
    fixed = required_options(app.games[game].rules if game else None, options)

    def work(draft: Draft) -> Admitted:
        stream = new_stream_id()
        key = draft.begin(stream, LeagueDecider.name)
        command = CreateLeague(
            name=name, game=game or ANY_GAME, options=fixed, time_zone=time_zone, key=key
        )
        return issue_token(draft, draft.decide(stream, command, HOST))

    return await retries.transact(app.ledger, [], work)
