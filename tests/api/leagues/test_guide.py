import re
import time
from typing import get_args

from api.http import leagues, standings
from domain.deciders import DECIDERS
from tests.support.manual import run_examples
from tests.support.programs import ROOT

_DAY = 24 * 3600


def test_the_guides_examples_print_what_it_says(server, tmp_path):
    # Its tournament lasts one day, and must not be caught by midnight.
    if (left := _DAY - time.time() % _DAY) < 60:
        time.sleep(left)
    run_examples("docs/leagues.md", server, tmp_path)


def test_the_guide_names_every_command_and_route():
    guide = (ROOT / "docs/leagues.md").read_text()
    commands = get_args(get_args(DECIDERS["league"].command_type)[0])
    wanted = [f"`{command.model_fields['type'].default}`" for command in commands]
    for route in (*leagues.router.routes, *standings.router.routes):
        wanted.append(re.sub(r"/(l|c)\w+/\{id\}", lambda m: m[1].upper(), route.path) + "`")

    assert len(wanted) > 20
    assert [name for name in wanted if name not in guide] == []
