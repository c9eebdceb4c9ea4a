"""A journey copies a player's name to the roster and to a new seat. An erasure must find both."""

from tests.api.http.journeys.club import all_verify, send, verdict
from tests.api.http.leagues.harbour import found, make
from tests.api.http.leagues.test_people import add, link
from tests.support.server import sql


def names(league):
    people = league.get("/people")["people"]
    return sorted((each["name"], sorted(s["player"] for s in each["seats"])) for each in people)


def test_erasing_a_player_takes_the_copies_of_their_name_and_no_other(league):
    east, west, north = (found(league, name) for name in ("East", "West", "North"))
    make(east, "Ash", "Annabel")
    make(east, "Bryn", "Bo")
    link(league, add(league, "Robert"), east, "Bo")
    send(league, "Ash", east, west)
    send(league, "Ash", west, north)
    send(league, "Bryn", east, west)
    assert names(league)[0] == ("Annabel", ["Annabel"] * 3)

    league.do("archive")
    east.do("erase_text", player="Annabel")
    east.do("erase_text", player="Bo")

    assert names(league) == [("Robert", ["Robert", "[erased]"]), ("[erased]", ["[erased]"] * 3)]
    streams = ", ".join(f"'{each.id}'" for each in (league, east, west, north))
    kept = sql(league.server.database, f"SELECT body FROM texts WHERE stream IN ({streams})")
    assert not [body for (body,) in kept if b"Annabel" in bytes(body or b"")]
    all_verify(east, west, north)
    assert verdict(league.get("/export")).failures == []
