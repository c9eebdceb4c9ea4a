"""A stream's members and their devices, its signing key, and its erased texts."""

from operator import not_
from typing import Annotated, Literal, TypeVar, assert_never

from pydantic import Field

from domain import limits, model
from domain.entry import By
from domain.fields import Label, Ref, Seq
from domain.frozen import replace
from domain.refusal import Forbidden, Refusal
from domain.senders import ANY_MEMBER, HOST_ONLY, Role, Sender
from domain.stream import KEEPERS, LeagueDevice, Stream

S = TypeVar("S", bound=Stream)
Through = Annotated[LeagueDevice | None, Field(exclude_if=not_)]


class TakeSeat(model.Command):
    type: Literal["take_seat"] = "take_seat"
    role: Role
    player: Label | None = None
    # With it, a player's seat that is occupied gains a device.
    through: Through = None

    sender = Sender(("gm", "player", "spectator", "organiser"), seatless=True)


class NameMember(model.Command):
    """What to call somebody who has no player's name, such as a GM."""

    type: Literal["name_member"] = "name_member"
    member: Seq
    name: Annotated[Label, Ref("text")]

    sender = ANY_MEMBER


class RemoveMember(model.Command):
    type: Literal["remove_member"] = "remove_member"
    member: Seq

    sender = ANY_MEMBER


class AddDevice(model.Command):
    type: Literal["add_device"] = "add_device"
    member: Seq
    scope: Literal["read"] | None = None
    through: Through = None

    sender = ANY_MEMBER


class RevokeDevice(model.Command):
    type: Literal["revoke_device"] = "revoke_device"
    device: Seq

    sender = ANY_MEMBER


class RecoverAccess(model.Command):
    type: Literal["recover_access"] = "recover_access"
    member: Seq | None = None

    sender = Sender(("host", "gm", "organiser"), HOST_ONLY.refusal, seatless=True)


class ChangeKey(model.Command):
    type: Literal["change_key"] = "change_key"
    key: Label

    sender = HOST_ONLY


Command = (
    TakeSeat | NameMember | RemoveMember | AddDevice | RevokeDevice | RecoverAccess | ChangeKey
)


class SeatTaken(model.Event):
    type: Literal["seat_taken"] = "seat_taken"
    member: int
    role: Role
    player: str | None = None


class MemberNamed(model.Event):
    type: Literal["member_named"] = "member_named"
    member: int
    name: str


class SeatLost(model.Event):
    type: Literal["seat_lost"] = "seat_lost"
    member: int
    role: Role
    player: str | None = None


class DeviceAdded(model.Event):
    type: Literal["device_added"] = "device_added"
    device: int
    member: int
    scope: Literal["read"] | None = None
    through: Through = None


class DeviceRevoked(model.Event):
    type: Literal["device_revoked"] = "device_revoked"
    device: int


class KeyChanged(model.Event):
    type: Literal["key_changed"] = "key_changed"
    key: str


class TextsErased(model.Event):
    type: Literal["texts_erased"] = "texts_erased"
    texts: tuple[str, ...]


Event = SeatTaken | MemberNamed | SeatLost | DeviceAdded | DeviceRevoked | KeyChanged | TextsErased


def seat(seq: int, role: Role, player: str | None = None, through: Through = None) -> list[Event]:
    """The events that seat a new member with their first device."""
    first = DeviceAdded(device=seq, member=seq, through=through)
    return [SeatTaken(member=seq, role=role, player=player), first]


def check_seat_free(stream: Stream, player: str | None) -> None:
    if any(player and member.player == player for member in stream.members.values()):
        raise Refusal(
            "seat_occupied",
            f"{player} already has a seat. They can add a device themselves, "
            "or the GM can let them back in.",
        )


def decide(stream: Stream, command: Command, by: By) -> list[Event]:
    match command:
        case TakeSeat():
            _require(by.member is None, "Only an invitation seats a member.")
            return _take_seat(stream, command)
        case NameMember():
            _require(by.member == command.member, "Members name themselves.")
            _require(not by.player, "A player goes by their seat's name. Rename the player.")
            _require(by.role != "person", "A person goes by their name on the roster.")
            return [MemberNamed(member=command.member, name=command.name)]
        case RemoveMember():
            _require(_minds(by, command.member), "Only the GM or organiser removes others.")
            member = _member(stream, command.member)
            _keep_a_keeper(stream, set(_devices(stream, command.member)))
            return [SeatLost(member=command.member, role=member.role, player=member.player)]
        case AddDevice():
            _require(by.member == command.member, "Members add their own devices.")
            _member(stream, command.member)
            return [_device(stream, command.member, command.through, command.scope)]
        case RevokeDevice():
            if command.device not in stream.devices:
                raise Refusal("unknown_device", f"There is no device {command.device}.")
            _require(_minds(by, stream.devices[command.device]), "That is another's device.")
            _keep_a_keeper(stream, {command.device})
            return [DeviceRevoked(device=command.device)]
        case RecoverAccess():
            return _recover(stream, command.member, by)
        case ChangeKey():
            return [KeyChanged(key=command.key)]
        case _:
            assert_never(command)


def _take_seat(stream: Stream, command: TakeSeat) -> list[Event]:
    _require(command.role != "person", "A person signs in to a league's roster.")
    for id, member in stream.members.items():
        if command.through and (member.role, member.player) == ("player", command.player):
            return [_device(stream, id, command.through)]
    # A league's roster has a limit of its own.
    if sum(member.role != "person" for member in stream.members.values()) >= limits.MEMBERS:
        raise Refusal("too_many_members", f"The limit is {limits.MEMBERS} members.")
    check_seat_free(stream, command.player)
    return seat(stream.seq + 1, command.role, command.player, command.through)


def _device(
    stream: Stream, member: int, through: Through, scope: Literal["read"] | None = None
) -> DeviceAdded:
    if len(_devices(stream, member)) >= limits.DEVICES:
        raise Refusal("too_many_devices", f"The limit is {limits.DEVICES} devices each.")
    return DeviceAdded(device=stream.seq + 1, member=member, scope=scope, through=through)


def _recover(stream: Stream, member: int | None, by: By) -> list[Event]:
    """The host lets a keeper back in, and a keeper anybody else."""
    member = member or stream.keepers()[0]
    is_keeper = _member(stream, member).role in KEEPERS
    if by.role == "host" and not is_keeper:
        raise Refusal("not_a_keeper", "The host lets in only a GM or an organiser. Ask the GM.")
    if by.role != "host" and (is_keeper or by.member is None):
        raise Forbidden("host_only", "Only the host lets a GM or an organiser back in.")
    revoked = [DeviceRevoked(device=device) for device in _devices(stream, member)]
    return [*revoked, DeviceAdded(device=stream.seq + 1, member=member)]


def erase(stream: Stream, found: set[str]) -> TextsErased:
    if not (left := found - stream.erased):
        raise nothing_to_erase()
    return TextsErased(texts=tuple(sorted(left)))


def nothing_to_erase() -> Refusal:
    return Refusal("nothing_to_erase", "There is no text left to erase there.")


def _require(allowed: bool, message: str) -> None:
    if not allowed:
        raise Forbidden("not_yours", message)


def _minds(by: By, member: int) -> bool:
    return by.role in KEEPERS or by.member == member


def _member(stream: Stream, id: int) -> By:
    if id not in stream.members:
        raise Refusal("unknown_member", f"There is no member {id}.")
    return stream.members[id]


def _devices(stream: Stream, member: int) -> list[int]:
    return [device for device, owner in stream.devices.items() if owner == member]


def _keep_a_keeper(stream: Stream, leaving: set[int]) -> None:
    unable = leaving | stream.read_only
    if not any(set(_devices(stream, keeper)) - unable for keeper in stream.keepers()):
        raise Refusal("last_keeper", "That would leave nobody in charge. Invite a successor first.")


def evolve(stream: S, event: Event) -> S:
    match event:
        case SeatTaken():
            member = By(role=event.role, member=event.member, player=event.player)
            return replace(stream, members={**stream.members, event.member: member})
        case MemberNamed():
            return replace(stream, names={**stream.names, event.member: event.name})
        case SeatLost():
            return replace(
                stream,
                members={id: m for id, m in stream.members.items() if id != event.member},
                devices={id: m for id, m in stream.devices.items() if m != event.member},
            )
        case DeviceAdded():
            read_only = stream.read_only | {event.device} if event.scope else stream.read_only
            devices = {**stream.devices, event.device: event.member}
            if event.through:
                stream = replace(stream, through={**stream.through, event.device: event.through})
            return replace(stream, devices=devices, read_only=read_only)
        case DeviceRevoked():
            devices = {id: m for id, m in stream.devices.items() if id != event.device}
            return replace(stream, devices=devices)
        case KeyChanged():
            return replace(stream, key=event.key)
        case TextsErased():
            return replace(stream, erased=stream.erased | set(event.texts))
        case _:
            assert_never(event)
