"""A stream's members, and its open invitations."""

from collections import defaultdict
from datetime import datetime
from operator import not_
from typing import Annotated, assert_never

from pydantic import Field

from domain import members
from domain.entry import By
from domain.names import counted
from domain.stream import Stream
from projections.game import View

_ROLES = {
    "gm": "a GM",
    "host": "the host",
    "organiser": "an organiser",
    "person": "a person of the roster",
    "player": "a player",
    "spectator": "a spectator",
}


def who(by: By) -> str:
    titles = {"gm": "The GM", "organiser": "The organiser"}
    return by.player or titles.get(by.role) or _ROLES[by.role].capitalize()


def called(state: Stream, by: By) -> str:
    """By the name that they gave, if they gave one."""
    return by.player or state.names.get(by.member or 0) or who(by)


class DeviceView(View):
    device: int
    name: str | None
    last_used: datetime | None


class MemberView(By):
    name: str
    you: bool
    devices: list[int]


class Members(View):
    members: list[MemberView]
    # Your own, or for a GM or an organiser everyone's.
    devices: list[DeviceView]


class InvitationView(View):
    id: str
    role: str
    player: str | None
    expires_at: datetime
    # With defaults, as the answer to an older request may be given again.
    uses: int = 1
    uses_left: int = 1
    # The id of the one person whom it signs in.
    person: Annotated[str | None, Field(exclude_if=not_)] = None


def name_of(state: Stream, member: int) -> str:
    by = state.members[member]
    if name := by.player or state.names.get(member):
        return name
    alike = [id for id, each in state.members.items() if each.role == by.role]
    return f"{who(by)} (seat {member})" if alike[1:] else who(by)


def members_view(state: Stream, you: By, devices: list[DeviceView]) -> Members:
    held = defaultdict[int, list[int]](list)
    for device, owner in state.devices.items():
        held[owner].append(device)
    return Members(
        devices=devices,
        members=[
            MemberView(
                **dict(member),
                name=name_of(state, id),
                you=id == you.member,
                devices=held[id],
            )
            for id, member in state.members.items()
        ],
    )


def sentence(state: Stream, event: members.Event) -> str:
    def name(member: int) -> str:
        seated = state.members.get(member)
        known = (seated and seated.player) or state.names.get(member)
        return known or (who(seated) if seated else "Somebody")

    match event:
        case members.SeatTaken(role="person"):
            return ""
        case members.SeatTaken():
            seated = event.player or state.names.get(event.member, "Someone")
            return f"{seated} took a seat as {_ROLES[event.role]}."
        case members.MemberNamed():
            by = state.members.get(event.member)
            return f"{who(by) if by else 'Somebody'} is called {event.name}."
        case members.SeatLost(role="person"):
            return f"{name(event.member)} is no longer signed in."
        case members.SeatLost():
            return f"{event.player or name(event.member)} is no longer {_ROLES[event.role]}."
        case members.DeviceAdded():
            first = event.device == event.member
            what = "a read-only token" if event.scope else "a token for a new device"
            return "" if first else f"{name(event.member)} was given {what}."
        case members.DeviceRevoked():
            return "A device's token was revoked."
        case members.KeyChanged():
            return f"Checkpoints are signed with a new key from here on: {event.key}"
        case members.TextsErased():
            return f"Erased for good: {counted(len(event.texts), 'text')}."
        case _:
            assert_never(event)
