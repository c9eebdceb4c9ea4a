"""A journey copies a player's name to the roster and to a new seat. An erasure must find both."""

import pytest

from tests.api.http.journeys.club import all_verify, send, verdict
from tests.api.http.leagues.harbour import Harbour, found, make
from tests.api.http.leagues.test_people import add, link
from tests.support.server import Client, sql


def names(league):
    people = league.get("/people")["people"]
    return sorted((each["name"], sorted(s["player"] for s in each["seats"])) for each in people)


def holders(name, *keepers):
    """Those whose stored texts have it."""
    rows = sql(keepers[0].server.database, "SELECT stream, body FROM texts")
    streams = {stream for stream, body in rows if name.encode() in bytes(body or b"")}
    return [each for each in keepers if each.id in streams]


def test_a_player_erases_the_copies_of_their_name_and_no_other(league):
    east, west, north = (found(league, name) for name in ("East", "West", "North"))
    make(east, "Ash", "Annabel")
    make(east, "Bryn", "Bo")
    ann, bo = east.invite(player="Annabel"), east.invite(player="Bo")
    link(league, add(league, "Robert"), east, "Bo")
    send(league, "Ash", east, west)
    league.do("rename_person", person="Annabel", name="Annabel Lee")
    send(league, "Ash", west, north)
    send(league, "Bryn", east, west)
    assert names(league)[0] == ("Annabel Lee", ["Annabel Lee"] * 3)

    league.do("archive")
    ann.do("erase_text", player="Annabel Lee")
    bo.do("erase_text", player="Bo")

    assert names(league) == [("Robert", ["Robert", "[erased]"]), ("[erased]", ["[erased]"] * 3)]
    assert holders("Annabel", league, east, west, north) == []
    all_verify(east, west, north)
    assert verdict(league.get("/export")).failures == []


def test_a_gm_erases_a_name_at_their_own_table_alone(league, tables, harbour):
    east, west = tables
    send(league, "Ash", east, west), send(league, "Bram", east, west)
    east.do("erase_text", player="Ann")
    harbour.on(2)
    east.invite(player="Bob").do("erase_text", player="Bob")
    assert names(league) == [("Ann", ["Ann", "[erased]"]), ("Bob", ["Bob", "[erased]"])]


@pytest.mark.parametrize("on_the_roster", [True, False])
def test_a_league_from_an_older_export_still_finds_the_copies(league, tmp_path, on_the_roster):
    east = found(league, "East")
    make(east, "Ash", "Annabel")
    if on_the_roster:
        link(league, add(league, "Annabel"), east, "Annabel")
    older = league.get("/export")
    west, north = found(league, "West"), found(league, "North")
    make(north, "Wren", "Annabel")
    send(league, "Ash", east, west), send(league, "Ash", west, north)

    with Harbour(tmp_path, str(tmp_path / "other.db")) as other:
        league = Client(other, other.restore(older), league.path)
        east, west, north = (
            Client(other, other.restore(gm.get("/export")), gm.path) for gm in (east, west, north)
        )
        if on_the_roster:
            league.do("erase_text", person="Annabel")
        else:
            east.invite(player="Annabel").do("erase_text", player="Annabel")

        assert holders("Annabel", league, east, west) == []
        players = [north.character(name)["player"] for name in ("Ash", "Wren")]
        assert players == ["[erased]", "Annabel"]
        all_verify(east, west, north)
