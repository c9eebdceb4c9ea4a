"""Who may send a command. Every command states its `sender`; there is no default."""

from dataclasses import dataclass
from typing import Literal

from domain.refusal import Forbidden

Role = Literal["host", "gm", "player", "spectator", "organiser", "person"]


@dataclass(frozen=True)
class Sender:
    roles: tuple[Role, ...]
    # The code and message for anybody else.
    refusal: tuple[str, str] = ("not_yours", "That is not yours to do.")
    # The fields that may name the character whom a player acts as. The first that is filled counts.
    acts_as: tuple[str, ...] = ()
    # Whether a player may leave all of those empty.
    optional: bool = False
    # Whether it may come from somebody with no seat in this stream.
    seatless: bool = False

    def check(self, role: Role) -> None:
        if role in self.roles:
            return
        if "gm" in self.roles and role != "player":
            raise Forbidden("read_only", "You can read this campaign, but not play in it.")
        raise Forbidden(*self.refusal)


def only(role: Role, message: str) -> Sender:
    return Sender((role,), (f"{role}_only", message), seatless=role == "host")


def player_of(*fields: str, optional: bool = False) -> Sender:
    """The GM, or the player of the character whom one of these fields names."""
    return Sender(("gm", "player"), acts_as=fields, optional=optional)


GM = only("gm", "That is for the GM to record.")
ORGANISER = only("organiser", "That is for the organiser to do.")
HOST_ONLY = only("host", "That is for the host to do.")
GM_OR_PLAYER = Sender(("gm", "player"))
ANY_MEMBER = Sender(("gm", "player", "spectator", "organiser", "person"))
