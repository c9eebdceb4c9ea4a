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
from tests.api.http.stated_limits import STATED
from tests.api.http.test_who_gets_in import LET_IN
from tests.support.manual import run_examples
from tests.support.programs import ROOT
from tests.support.server import Server, connect, delvebook, sql, until

API = (ROOT / "docs/api.md").read_text()
OPERATIONS = (ROOT / "docs/operations.md").read_text()
FIGURE = r"\d+(?:,\d{3})*(?: [KMG]iB)?"
UNITS = {"": 1, "KiB": 2**10, "MiB": 2**20, "GiB": 2**30}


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


def stated(page, words):
    """The figure that stands for `#` in the one place where the page has these words."""
    pattern = re.escape(words).replace(r"\#", f"({FIGURE})").replace(r"\~", FIGURE)
    found = re.findall(pattern, " ".join((ROOT / f"docs/{page}.md").read_text().split()))
    assert len(found) == 1, f"{page}.md should say once: {words}"
    number, _, unit = found[0].partition(" ")
    return int(number.replace(",", "")) * UNITS[unit]


def test_each_figure_is_its_constant():
    for module, constants in STATED.items():
        for name, place in constants.items():
            assert getattr(import_module(module), name) == stated(*place), name


def test_every_limit_is_listed():
    for module in (limits, request_limits):
        general = {name for name in vars(module) if name[0].isupper() and name.isupper()}
        assert general <= STATED[module.__name__].keys()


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
        with connect(live) as other:
            other.execute("BEGIN; SELECT txid_current()")
            assert gm.do("erase_text", entry=3)["seq"] == 4
            sql(new, "VACUUM FULL texts")
            assert in_the_tables_file()
        [(erased,)] = sql(new, "SELECT txid_current()")
        older = f"""SELECT 1 FROM pg_stat_activity
            WHERE least(backend_xid::text::bigint, backend_xmin::text::bigint) <= {erased}"""
        until(lambda: not sql(new, older))
        sql(new, "VACUUM FULL texts")
        assert not in_the_tables_file()
