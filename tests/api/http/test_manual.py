"""That docs/api.md and docs/operations.md say what the product does."""

import re
import shutil
from importlib import import_module
from pathlib import Path

from api.http import limits as request_limits
from api.settings import Settings
from domain import limits
from projections.entries import EntryView
from tests.api.http.play import award, hero
from tests.api.http.test_who_gets_in import LET_IN
from tests.support.manual import run_examples
from tests.support.programs import ROOT
from tests.support.server import Server, sql

API = (ROOT / "docs/api.md").read_text()
OPERATIONS = (ROOT / "docs/operations.md").read_text()
LIMITS = re.findall(r"^\|.*\| ([\d,]+)( MiB)? \| `([\w.]+)\.(\w+)` \|$", OPERATIONS, re.M)


def source():
    packages = ("api", "infra", "projections", "domain")
    return "".join(file.read_text() for name in packages for file in (ROOT / name).rglob("*.py"))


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


def test_every_command_event_and_code_that_is_named_exists():
    tables = section(API, "Commands of any game") + section(API, "Errors")
    named = set(re.findall(r"`([a-z]+_[a-z_]+)`", tables))
    made_from_parts = {"unknown_field", "unknown_character", "organiser_only"}
    assert named - set(re.findall(r'"(\w+)"', source())) <= made_from_parts


def test_every_setting_is_listed_with_its_default():
    rows = re.findall(r"^\| `DELVEBOOK_(\w+)` \|[^|]*\|([^|]*)\|", OPERATIONS, re.M)
    shown = {"None": "", "True": "on"}
    assert {name.lower(): default.strip(" `") for name, default in rows} == {
        name: shown.get(str(field.default), str(field.default))
        for name, field in Settings.model_fields.items()
    }
    assert set(re.findall(r"DELVEBOOK_\w+", source())) <= set(re.findall(r"\w+", OPERATIONS))


def test_each_figure_is_its_constant():
    for figure, mebibytes, module, name in LIMITS:
        value = int(figure.replace(",", "")) * (2**20 if mebibytes else 1)
        assert getattr(import_module(module), name) == value, name


def test_every_limit_is_listed():
    general = {name for name in (*vars(limits), *vars(request_limits)) if name[0].isupper()}
    messages = "".join(re.findall(r"The limit.*", source()))
    quoted = set(re.findall(r"\{(?:limits\.)?([A-Z_]{3,})\b", messages))
    assert {name for name in general | quoted if name.isupper()} <= {row[3] for row in LIMITS}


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
    shutil.copytree(tmp_path / "friday", tmp_path / "restored")
    with Server(tmp_path, "restored/delvebook.db", key_file="") as server:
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
