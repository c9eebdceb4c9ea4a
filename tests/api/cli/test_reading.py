"""`replay`, `statement` and `import` at a terminal."""

from tests.api.cli.terminal import as_member, run
from tests.api.http.audit.crypt import LAST, PURCHASE, THEFT, VAULT, play
from tests.infra.proof.forging import Export
from tests.support.postgres import free_port
from tests.support.server import delvebook


def test_a_server_and_its_export_read_alike(server, tmp_path):
    crypt, file = play(server), tmp_path / "export.zip"
    crypt.put_right()
    file.write_bytes(crypt.north.get("/export"))

    def read(*arguments):
        printed = run(*arguments, **as_member(crypt.north))
        assert run(*arguments, "--export", file) == printed
        return " ".join(printed.split())

    statement = read("statement", "cora", "--of", "loot")
    assert statement.startswith("Cora: 5 LOOT") and f"{PURCHASE} -1 5" in statement
    note = f"Note: Sorry, Bram [corrected by entry {LAST + 1}]"
    assert f"{THEFT} +6 6 Cora stole 6 LOOT from Bram. {note}" in statement
    assert "stole 1 LOOT" in read("replay")
    corrected = read("replay", "--session", 1, "--as", "corrected")
    assert "Cora: LOOT 0 -> 6" in corrected and "(2d6: 2, 3; reported)" in corrected
    assert read("replay", "--recap").startswith("# Tuesdays, session 1")

    export = Export(file.read_bytes())
    del export.lines[VAULT - 1]
    file.write_bytes(export.zipped())
    assert f"Entry {VAULT} is not" in run("replay", "--export", file, status=1)


def test_mistakes_get_a_sentence(server, tmp_path):
    gm, nowhere = as_member(server.campaign()), f"http://127.0.0.1:{free_port()}"
    assert "no character called [bold]Dov" in run("statement", "[bold]Dov", status=1, **gm)
    assert "needs a token" in run("replay", status=1, server=server.url)
    assert "valid token" in run("export", tmp_path / "x.zip", status=1, **{**gm, "token": "old"})
    assert "Cannot reach" in run("replay", status=1, **{**gm, "server": nowhere})
    assert "is for a campaign" in run("replay", status=1, **as_member(server.league()))
    assert "No such file" in run("export", tmp_path / "none" / "x.zip", status=1, **gm)
    assert not list(tmp_path.iterdir())


def test_import_previews_and_asks(server, tmp_path):
    gm, file = server.campaign(), tmp_path / "log.csv"
    file.write_text("date,character,player,loot,mood\n03/04/2026,Łucja,North,6,glum\n", "cp1250")
    flags = ("import", file, "--ignore", "mood", "--date-order", "dmy")
    assert "--date-order" in run(*flags[:4], status=1, **as_member(gm))
    assert "Read as cp1252" in run(*flags, "--dry-run", **as_member(gm))
    flags += ("--encoding", "cp1250")
    preview = run(*flags, input="n\n", status=1, **as_member(gm))
    assert "Session 1 began on 3 Apr 2026" in preview and "Łucja: 6 LOOT" in preview
    assert gm.seq == 1

    assert "Imported 3 entries" in run(*flags, input="y\n", **as_member(gm))
    again = delvebook(tmp_path, *flags, "--yes", **as_member(gm))
    assert again.returncode == 0
    assert again.stdout.splitlines()[-1] == "0 new entries; 1 row imported before."
    assert gm.character("Łucja")["loot"] == 6

    file.write_text("date,character,loot\n" + "2026-05-01,Łucja,half\n" * 12)
    assert "Row 13: loot: half is not" in run("import", file, "--yes", status=1, **as_member(gm))
