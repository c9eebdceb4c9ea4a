"""A stream's members, and its open invitations."""

from datetime import datetime

from domain.entry import By
from domain.stream import Stream
from projections.game import View


class MemberView(By):
    you: bool
    devices: list[int]


class Members(View):
    members: list[MemberView]


class InvitationView(View):
    id: str
    role: str
    player: str | None
    expires_at: datetime


def members_view(state: Stream, you: By) -> Members:
    return Members(
        members=[
            MemberView(
                **dict(member),
                you=id == you.member,
                devices=[device for device, owner in state.devices.items() if owner == id],
            )
            for id, member in state.members.items()
        ]
    )
