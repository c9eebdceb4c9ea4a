from typing import Literal

import pytest

from domain.model import Command


def test_a_command_must_say_who_may_send_it():
    with pytest.raises(TypeError, match="Whistle must say who may send it"):

        class Whistle(Command):
            type: Literal["whistle"] = "whistle"
