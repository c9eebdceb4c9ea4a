"""Cards for people who have no phone, and the organiser's view of a night."""

from tests.api.http.journeys.club import all_verify, sending
from tests.api.http.leagues.harbour import found, make, march
from tests.api.http.leagues.test_people import add, link
from tests.api.http.leagues.test_signing_in import joined, joining, nobody, seat, seats
from tests.api.http.play import keyed
from tests.support.server import Client, checked, problem


def card(league, person):
    return next(each["code"] for each in league.get("/cards")["cards"] if each["person"] == person)


def shown(gm, code, **fields):
    return gm.request("POST", "/cards", {"code": code, **fields})


def test_a_card_seats_its_holder_at_a_gms_own_table_and_does_nothing_else(league, harbour):
    east, west = found(league, "East"), found(league, "West")
    make(east, "Ash", "Ann")
    make(west, "Wren", "Annie")
    make(west, "Cole", "Cy")
    ann = add(league, "Ann")
    link(league, ann, west, "Annie")
    code = card(league, ann)

    problem(joining(nobody(league), code, name="Ann"), "bad_invitation")
    problem(Client(league.server, code).request("GET", "/me"), "bad_token")
    problem(shown(east.invite(player="Ann"), code), "gm_only")
    problem(shown(found(harbour.league()), code), "bad_card")
    problem(joined(league, "Bo").request("GET", "/cards"), "organiser_only")

    got = checked(shown(east, code.lower().replace("-", " ").replace("0", "o")), 201)
    assert seats(league)[ann] == ["Ann (2)", "Annie"]
    [wren] = got["characters"]
    fetching = {"code": code, "campaign": west.id, "character": wren["character"]}
    problem(shown(east, code, character="Ash"), "not_yours")
    for other in (west.character("Cole")["id"], "Nobody"):
        assert (
            "Cole"
            not in problem(shown(east, **fetching | {"character": other}), "not_yours")["detail"]
        )
    west.do("start_session", present=["Wren"])
    problem(shown(east, **fetching), "seated_elsewhere")

    west.do("depart", character="Wren")
    east.do("start_session", present=["Ash"])
    first, again = (checked(keyed(east, "k", fetching, "/cards"), 201) for _ in range(2))
    assert first == again
    here = {c["name"]: c["player"] for c in east.get("/party", present=True)["characters"]}
    assert here == {"Ash": "Ann", "Wren": "Ann (2)"}
    assert west.entries()[-1]["command"]["note"] == "By their card."

    twin = add(league, "Annie")
    old = card(league, twin)
    league.do("merge_people", person=twin, into=ann)
    assert checked(shown(east, old), 201)["seat"] == got["seat"]
    league.do("replace_card", person=ann)
    for lost in (code, old):
        problem(shown(east, lost), "bad_card")
    assert checked(shown(east, card(league, ann)), 201)["seat"] == got["seat"]
    all_verify(league, east, west)


def test_each_use_of_a_card_shows_and_can_be_put_right(league, harbour):
    east, west = found(league, "East"), found(league, "West")
    make(west, "Wren", "Ann")
    link(league, ann := add(league, "Ann"), west, "Ann")
    code, wren = card(league, ann), west.character("Wren")["id"]
    fetching = {"campaign": west.id, "character": wren}
    for _ in range(2):
        checked(shown(west, code, character="Wren"), 201)
    harbour.on(8)
    checked(shown(east, code, **fetching), 201)

    def uses(reader):
        listed = reader.get("/results", subject=ann)["card_uses"]
        return [(each["on"], each["campaign"], each["origin"]) for each in listed]

    [tonight] = league.get("/tonight")["by_card"]
    assert tonight == {"person": ann, "name": "Ann", "campaign": "East", "origin": "West"}
    assert league.entries()[-1]["text"] == (
        "The card of Ann was used at East, to fetch a character from West."
    )
    invitation = league.post("/invitations", {"role": "person", "person": ann})["code"]
    herself = Client(
        harbour, checked(joining(nobody(league), invitation), 201)["token"], league.path
    )
    bo = joined(league, "Bo")
    assert uses(league) == uses(herself) == [(march(8), "East", "West"), (march(1), "West", None)]
    assert uses(bo) == uses(east.at(league)) == []

    checked(sending(league, herself, "Wren", east, west), 201)
    harbour.on(15)
    assert "signed in" in problem(shown(east, code, **fetching), "not_yours")["detail"]
    assert checked(shown(east, code), 201)["characters"] == []
    bo.refused("not_yours", "replace_card", person=ann)
    herself.do("replace_card", person=ann)
    problem(shown(east, code), "bad_card")
    all_verify(league, east, west)


def test_a_card_and_the_night_know_a_character_who_is_called_as_their_player(harbour):
    league = harbour.league(None)
    quiz, chess = (found(league, name, "freeform") for name in ("Quiz", "Chess"))
    found(league, "Dungeon")
    quiz.do("report_session", rows=[{"player": "Ann", "changes": {"Score": 3}}])
    link(league, ann := add(league, "Ann Lee"), quiz, "Ann")
    harbour.on(3)
    [own] = checked(shown(chess, card(league, ann)), 201)["characters"]
    assert own["name"] == "Ann"
    checked(shown(chess, card(league, ann), campaign=quiz.id, character=own["character"]), 201)
    [sitter] = league.get("/tonight")["tables"][0]["seated"]
    [there] = chess.get("/party")["characters"]
    assert (sitter["name"], sitter["character"]) == ("Ann Lee", there["name"])
    assert there["name"].startswith("Ann")


def test_the_organiser_sees_who_is_where_tonight(league, harbour):
    east, west, _ = (found(league, name) for name in ("East", "West", "Attic"))
    make(east, "Ash", "Ann")
    make(east, "Dain", "Di")
    make(west, "Bryn", "Bo")
    ann, bo, cy = (joined(league, name) for name in ("Ann Lee", "Bo", "Cy"))
    add(league, "Ed")
    link(league, ann.person, east, "Ann")
    link(league, bo.person, west, "Bo")
    east.do("start_session")
    seat(bo, west, character="Bryn")
    cy.get("/people")

    def glance():
        night = league.get("/tonight")
        tables = [
            (t["campaign"], t["session"], [(s["name"], s["character"]) for s in t["seated"]])
            for t in night["tables"]
        ]
        return tables, *([p["name"] for p in night[key]] for key in ("yet_to_sit", "not_seen"))

    assert glance() == (
        [
            ("East", 1, [("Ann Lee", "Ash"), ("Di", "Dain")]),
            ("West", None, [("Bo", "Bryn")]),
            ("Attic", None, []),
        ],
        ["Cy"],
        ["Ed"],
    )
    harbour.on(8)
    east.do("free_roll", dice="1d6")
    assert glance()[0] == [(name, None, []) for name in ("Attic", "East", "West")]


def test_whoever_was_reported_tonight_has_sat_down(league, harbour):
    gm, ann = found(league, "Attic"), joined(league, "Ann Lee")
    make(gm, "Ash", "Ann")
    make(gm, "Bryn", "Bo")
    link(league, ann.person, gm, "Ann")
    ann.get("/people")
    gm.do("report_session", rows=[{"player": "Ann", "place": 1}])

    night = league.get("/tonight")
    assert [each["name"] for each in night["tables"][0]["seated"]] == ["Ann Lee"]
    assert (night["tables"][0]["session"], night["yet_to_sit"]) == (1, [])
    harbour.on(2)
    assert league.get("/tonight")["tables"][0]["seated"] == []
