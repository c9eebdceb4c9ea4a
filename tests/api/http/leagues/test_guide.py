import time
from typing import get_args

from tests.api.http.test_who_gets_in import LET_IN
from tests.support.games import DECIDERS
from tests.support.manual import run_examples
from tests.support.programs import ROOT
from tests.support.server import HOST_TOKEN, Server

_DAY = 24 * 3600


def test_the_guides_examples_print_what_it_says(server, tmp_path):
    # Its tournament lasts one day, and must not be caught by midnight.
    if (left := _DAY - time.time() % _DAY) < 60:
        time.sleep(left)
    with Server(tmp_path, "laptop.db", outbound_allow="127.0.0.1") as laptop:
        own = {"LAPTOP": laptop.url, "LAPTOP_HOST_TOKEN": HOST_TOKEN}
        run_examples("docs/leagues.md", server, tmp_path, **own)


def test_the_guide_names_every_command_and_route():
    guide = "".join(
        (ROOT / f"docs/{page}.md").read_text()
        for page in ("leagues", "people", "journeys", "outside-groups")
    )
    commands = get_args(get_args(DECIDERS["league"].command_type)[0])
    wanted = [f"`{command.model_fields['type'].default}`" for command in commands]
    paths = {route.split()[1] for route in LET_IN}
    own = {path for path in paths if path[0] == "L" and f"C{path[1:]}" not in paths}
    both = {"L/entries", "L/invitations", "L/leaderboard"}
    wanted += [f"{path}`" for path in (*own, *both, "/leagues", "C/league", "C/appeals")]

    assert len(wanted) > 20
    assert [name for name in wanted if name not in guide] == []
