"""That docs/api.md and docs/operations.md say what the product does."""

import re
from importlib import import_module
from pathlib import Path
from typing import get_args

from typer.main import get_command

from api.cli.main import app
from api.common import limits as request_limits
from api.settings import Settings
from domain import limits
from domain.play import rules
from domain.play.characters import NumberAdjusted
from projections.log.entries import EntryView
from tests.api.http.play import award, hero
from tests.api.http.test_who_gets_in import LET_IN
from tests.support.manual import run_examples
from tests.support.programs import ROOT
from tests.support.server import Server, delvebook, sql

API = (ROOT / "docs/api.md").read_text()
OPERATIONS = (ROOT / "docs/operations.md").read_text()
LIMITS = re.findall(r"^\|.*\| ([\d,]+)( MiB)? \| `([\w.]+)\.(\w+)` \|$", OPERATIONS, re.M)


def section(page, heading):
    return page.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def test_the_api_examples(server, tmp_path):
    run_examples("docs/api.md", server, tmp_path)


def test_every_route_and_field_of_an_entry_is_listed():
    listed = re.findall(r"`((?:GET|POST|DELETE) [^`]+)`", section(API, "Routes"))
    assert {route.replace(" S/", f" {home}/") for route in listed for home in "CL"} == set(LET_IN)
    assert re.findall(r"^\| `(\w+)` ", section(API, "Entries"), re.M) == list(
        EntryView.model_fields
    )


def test_the_commands_of_any_game_are_listed_with_events_that_exist():
    rows = [line.split("|")[1:5] for line in section(API, "Commands of any game").splitlines()]
    listed = {row[0].strip(" `"): row[3] for row in rows if row and "`" in row[0]}
    tags = {command.tag() for command in get_args(rules.Command)}
    assert listed.keys() == tags - {"import_character", "import_row"}
    events = {e.model_fields["type"].default for e in get_args(rules.Event | NumberAdjusted)}
    assert set(re.findall(r"\w+", "".join(listed.values()))) <= events


def test_every_setting_is_listed_with_its_default():
    rows = re.findall(r"^\| `DELVEBOOK_(\w+)` \|[^|]*\|([^|]*)\|", OPERATIONS, re.M)
    shown = {"None": "", "True": "on", "False": "off"}
    assert {name.lower(): default.strip(" `") for name, default in rows} == {
        name: shown.get(str(field.default), str(field.default))
        for name, field in Settings.model_fields.items()
    }
    options = (option for each in get_command(app).commands.values() for option in each.params)
    assert {option.envvar for option in options} - {None} <= set(re.findall(r"\w+", OPERATIONS))


def test_each_figure_is_its_constant():
    for figure, mebibytes, module, name in LIMITS:
        value = int(figure.replace(",", "")) * (2**20 if mebibytes else 1)
        assert getattr(import_module(module), name) == value, name


def test_every_limit_is_listed():
    general = {name for name in (*vars(limits), *vars(request_limits)) if name[0].isupper()}
    assert {name for name in general if name.isupper()} <= {row[3] for row in LIMITS}


def played(server):
    gm = server.campaign()
    gm.post("/entries", hero("Ash", "Ana"))
    gm.post("/entries", award(1, reason="xylophone"))
    return gm, (gm.entries(), gm.get("/checkpoint"))


def test_the_way_back_on_sqlite(tmp_path):
    with Server(tmp_path, tmp_path / "delvebook.db", key_file="") as server:
        gm, then = played(server)
        run_examples("docs/operations.md", server, tmp_path)
        gm.post("/entries", award(1))
    assert delvebook(tmp_path, "go-back", "friday", key_file="").returncode == 0
    with Server(tmp_path, "delvebook.db", key_file="") as server:
        gm = gm.via(server)
        assert (gm.entries(), gm.get("/checkpoint")) == then
        assert gm.post("/entries", award(1))["seq"] == 4


def test_the_way_back_and_erasure_on_postgres(tmp_path, cluster):
    live, new, dump = cluster.new_database(), cluster.new_database(), tmp_path / "friday.dump"
    with Server(tmp_path, live) as server:
        gm, then = played(server)
        cluster.client("pg_dump", "--format=custom", f"--file={dump}", live)
        gm.post("/entries", award(1))
    cluster.client("pg_restore", f"--dbname={new}", dump)

    def in_the_tables_file():
        sql(new, "CHECKPOINT")
        [parts] = sql(
            new, "SELECT current_setting('data_directory'), pg_relation_filepath('texts')"
        )
        return b"xylophone" in Path(*parts).read_bytes()

    with Server(tmp_path, new) as server:
        gm = gm.via(server)
        assert (gm.entries(), gm.get("/checkpoint")) == then
        assert in_the_tables_file()
        assert gm.do("erase_text", entry=3)["seq"] == 4
        sql(new, "VACUUM FULL texts")
        assert not in_the_tables_file()
