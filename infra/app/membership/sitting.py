"""Sitting down by the table's invitation, which is a player's proof of being there."""

from domain.campaign import namesakes
from domain.campaign.state import Campaign
from domain.play.characters import NewAtTable, NewCharacter
from domain.play.sessions import SitDown
from domain.play.story import Character
from domain.refusal import Forbidden
from domain.texts import seat_id
from infra.app.access import characters
from infra.app.access.admission import Access
from infra.app.membership.invitations import Invitation
from infra.ledger.draft import Draft, local_time, server_dice
from projections.table import tonight

# As a new character's player, since their seat may not have been made when the form is drawn.
WHOEVER_SITS = "-"


def is_for_a_table(invitation: Invitation) -> bool:
    return invitation.shared and invitation.role == "player"


def characters_of(campaign: Campaign, player: str | None) -> list[Character]:
    return [c for c in campaign.story.characters.values() if c.player == player and c.in_play]


def is_seated(access: Access) -> bool:
    campaign, now = access.campaign, access.app.now(access.state)
    own = characters_of(campaign, access.by.player)
    return any(tonight.is_seated(campaign, now, c.id) for c in own)


def has_yet_to_sit(access: Access) -> bool:
    return not (access.campaign.story.ended or access.state.archived or is_seated(access))


def check_for_a_table(invitation: Invitation, stream: str) -> None:
    if not is_for_a_table(invitation) or invitation.stream != stream:
        raise Forbidden("not_yours", "Only the table's own invitation seats a character.")


async def sit_down(access: Access, invitation: Invitation, character: str | NewCharacter) -> None:
    if access.read_only:
        raise Forbidden("read_only", "This token can read, but not write.")
    check_for_a_table(invitation, access.state.id)
    await seat(access, access.by.player or "", character)


async def seat(access: Access, player: str, character: str | NewCharacter) -> None:
    """With a character of the player's, or a new one. A repeat changes nothing, so needs no key."""
    stream = access.state.id
    name = character if isinstance(character, str) else character.name

    def make(draft: Draft) -> None:
        campaign, new = draft.campaign(stream), character
        by, story = (
            access.member_in(campaign),
            namesakes.spelt_out(campaign.story, draft.texts(stream)),
        )
        own = {c.id for c in characters_of(campaign, player)}
        if isinstance(new, str) or story.called(name) in own:
            return
        if new.player == WHOEVER_SITS:
            new = new.model_copy(update={"player": seat_id(player)})
        if isinstance(new, NewAtTable):
            # Or they would attend the last session, which is still the one under way.
            is_over = not tonight.is_in_session(campaign, local_time(campaign, draft.now))
            new = new.model_copy(update={"absent": is_over and story.session.number > 0})
        draft.decide(stream, new, by, server_dice)

    def sit(draft: Draft) -> None:
        campaign = draft.campaign(stream)
        id, now = characters.look_up(access, name, campaign), local_time(campaign, draft.now)
        if not tonight.is_seated(campaign, now, id):
            day = None if tonight.is_in_session(campaign, now) else now.date()
            draft.decide(stream, SitDown(character=id, waits_on=day), access.member_in(campaign))

    # Apart, as nothing may follow the dice that make a character.
    for work in (make, sit):
        await access.ledger.transact([stream], work)
