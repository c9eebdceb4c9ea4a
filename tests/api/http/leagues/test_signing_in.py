"""How a person gets into a league, and from there to their seat at each table."""

from random import Random

from domain import limits
from tests.api.http.journeys.club import all_verify, sending
from tests.api.http.leagues.harbour import evening, found, leave, make, rows, season
from tests.api.http.leagues.test_people import add, link
from tests.support.server import Client, checked, problem


def wall(league, **terms):
    return league.post("/invitations", {"role": "person", "uses": 50, **terms})


def joining(who, code, key=None, **fields):
    headers = {"Idempotency-Key": key} if key else None
    asker = Client(who.server, who.token)
    return asker.request("POST", "/join", {"code": code, **fields}, headers=headers)


def nobody(league):
    return Client(league.server, None)


def joined(league, name=None, code=None):
    reply = checked(joining(nobody(league), code or wall(league)["code"], name=name), 201)
    person = Client(league.server, reply["token"], league.path)
    person.person = reply["person"]
    return person


def table_code(gm, **terms):
    return gm.post("/invitations", {"role": "player", "uses": 50, **terms})["code"]


def seat(person, gm, code=None, **fields):
    reply = checked(joining(person, code or table_code(gm), **fields), 201)
    return Client(gm.server, reply["token"], gm.path)


def me(who):
    return Client(who.server, who.token).get("/me")


def is_out(who):
    return who.request("GET", "/entries").status_code == 401


def seats(league):
    listed = league.get("/people")["people"]
    return {p["id"]: sorted(seat["player"] for seat in p["seats"]) for p in listed}


def test_one_code_lets_a_club_in_until_it_is_used_up_or_withdrawn(league, monkeypatch):
    monkeypatch.setattr(limits, "MEMBERS", 2)
    code, other = wall(league, uses=3)["code"], wall(league)
    problem(joining(nobody(league), code), "malformed", 422)
    lost, again = (joining(nobody(league), code, "k", name="Ann").json() for _ in range(2))
    ann, namesake = Client(league.server, lost["token"], league.path), joined(league, "Ann", code)
    assert lost == again == joining(ann, code, name="Annie").json()
    assert me(ann)["role"] == "person"
    assert me(ann)["person"] == lost["person"] != namesake.person
    joined(league, "Bo", code)

    problem(joining(nobody(league), code, name="Cy"), "bad_invitation")
    league.request("DELETE", f"/invitations/{other['id']}")
    problem(joining(nobody(league), other["code"], name="Cy"), "bad_invitation")
    assert [each["name"] for each in ann.get("/people")["people"]] == ["Ann", "Ann", "Bo"]
    assert [each["name"] for each in ann.get("/members")["members"]][1:] == ["Ann", "Ann", "Bo"]
    # The roster takes up none of the room for other members.
    league.invite("spectator")
    problem(ann.request("POST", "/invitations", {"role": "person"}), "organiser_only")
    problem(ann.send("add_person", name="Di"), "organiser_only")
    all_verify(league)


def test_a_person_has_one_seat_at_each_table_and_their_own_row(league):
    season(league, by_entry=True)
    east, west = found(league, "East"), found(league, "West")
    make(east, "Ash", "Ann")
    make(west, "Wren", "Annie")
    ann, bo = joined(league, "Ann"), joined(league, "Bo")
    link(league, ann.person, west, "Annie")

    code = table_code(east, uses=2)
    at_east, at_west = seat(ann, east, code, player="Ann"), seat(ann, west, character="Wren")
    assert (me(at_east)["player"], me(at_west)["player"]) == ("Ann (2)", "Annie")
    before = east.seq, league.seq
    assert seat(ann, east, code).token == at_east.token
    assert (east.seq, league.seq) == before
    tablet = Client(ann.server, ann.post("/devices")["token"], league.path)
    assert me(seat(tablet, east, code))["member"] == me(at_east)["member"]
    seat(bo, east, code)
    problem(joining(joined(league, "Cy"), code), "bad_invitation")
    assert list(seats(league).values()) == [["Ann (2)", "Annie"], ["Bo"], []]
    reader = Client(ann.server, ann.post("/devices", {"scope": "read"})["token"])
    problem(joining(reader, code), "read_only")
    assert ann.at(east).request("GET", "/party").status_code == 404

    ann.do("enter_season", season="Spring")
    bo.refused("not_yours", "enter_season", season="Spring", person=ann.person, entered=False)
    evening(west, 3, Wren=7)
    own = rows(ann, "person", "score", "you", board="people", season="Spring")
    assert own == [("Ann", 7, True)]
    assert rows(bo, "person", "you", board="people", season="Spring") == [("Ann", False)]
    ann.do("enter_season", season="Spring", person="Ann", entered=False)
    assert rows(ann, board="people", season="Spring") == []

    assert sending(league, bo, "Wren", west, east).status_code == 403
    checked(sending(league, ann, "Wren", west, east), 201)
    assert east.character("Wren")["player"] == "Ann (2)"
    checked(sending(league, at_west, "Wren", east, west), 201)
    all_verify(league, east, west)


def test_somebody_added_by_name_gets_a_link_and_can_be_let_back_in(league):
    east, id = found(league), add(league, "Ann")
    first, second = (wall(league, uses=1, person="Ann") for _ in range(2))
    assert first["person"] == id
    ann = joined(league, "Somebody else", first["code"])
    assert seats(league) == {id: []}
    problem(joining(nobody(league), second["code"]), "seat_occupied")
    lost = seat(ann, east)

    token = league.post("/recovery", {"member": me(ann)["member"]})["token"]
    assert is_out(ann)
    assert is_out(lost)
    problem(joining(ann, table_code(east)), "bad_token")
    back = seat(Client(ann.server, token), east)
    assert [m["devices"] for m in east.get("/members")["members"]][1:] == [[me(back)["device"]]]
    assert seats(league) == {id: ["Ann"]}


def test_an_unlinking_or_an_unmerging_shuts_every_way_to_the_seat(league):
    east = found(league)
    make(east, "Ash", "Ann")
    ann, bo = joined(league, "Ann"), joined(league, "Bo")
    link(league, bo.person, east, "Ann")
    wrong = seat(bo, east)
    spare = Client(east.server, wrong.post("/devices")["token"], east.path)
    league.do("unlink_seat", campaign=east.id, player="Ann")
    assert is_out(wrong)
    assert is_out(spare)
    problem(wrong.send("free_roll", dice="1d6"), "bad_token")

    link(league, ann.person, east, "Ann")
    right = seat(ann, east)
    league.do("merge_people", person=bo.person, into=ann.person)
    merged = seat(bo, east)
    assert me(merged)["player"] == me(right)["player"] == "Ann"
    league.do("unmerge_person", person=bo.person)
    assert is_out(merged)
    assert me(seat(bo, east))["player"] == "Bo"

    # The table plays on without its league.
    leave(east)
    right.do("free_roll", dice="1d6")
    all_verify(league, east)


def test_a_gm_cannot_come_by_a_persons_seat_or_their_word(league, harbour):
    east, west = found(league, "East"), found(league, "West")
    ann, bo = joined(league, "Ann"), joined(league, "Bo")
    member = me(seat(ann, east))["member"]
    make(west, "Wren", me(seat(ann, west))["player"])

    problem(east.request("POST", "/recovery", {"member": member}), "seat_linked")
    east.request("DELETE", f"/members/{member}")
    named = table_code(east, uses=1, player="Ann")
    problem(joining(nobody(league), named), "seat_linked")
    problem(joining(bo, named), "seat_linked")
    problem(joining(nobody(league), table_code(east), player="Ann"), "seat_needs_invitation")
    east.do("rename_player", player="Ann", name="Bo")
    assert me(seat(bo, east))["player"] == "Bo (2)"
    assert me(seat(ann, east, named))["player"] == "Bo"

    # Outside the league its GM can recover any seat, but that token speaks for nobody.
    member = me(seat(ann, east))["member"]
    leave(east)
    stolen = Client(east.server, east.post("/recovery", {"member": member})["token"])
    east.post("/league", {"code": league.post("/invitations")["code"]})
    problem(sending(league, stolen, "Wren", west, east), "not_yours")

    # Nor does one for the seat of somebody who has no sign-in, if it is newer than the link.
    make(east, "Cole", "Cy")
    make(west, "Coal", "Cy")
    cy, own = add(league, "Cy"), west.invite(player="Cy")
    link(league, cy, east, "Cy")
    link(league, cy, west, "Cy")
    harbour.on(2)
    problem(sending(league, east.invite(player="Cy"), "Coal", west, east), "not_yours")
    checked(sending(league, own, "Cole", east, west), 201)

    # A link opens no GM's seat, and a GM's invitation links no seat that has played.
    make(east, "Dain", "Di")
    problem(joining(bo, table_code(east, uses=1, player="Di")), "seat_not_linked")
    west.invite("gm", "Ed")
    link(league, bo.person, west, "Ed")
    problem(joining(bo, table_code(west)), "seat_occupied")


def test_a_passer_by_cannot_fill_the_leagues_log(league):
    season(league, by_entry=True)
    ann, bo = joined(league, "Ann"), joined(league, "Bo")
    for n in range(20):
        reply = ann.send("enter_season", season="Spring", entered=n % 2 == 0, note="🐉" * 4000)
    assert "0.25 MiB" in problem(reply, "share_used_up")["detail"]
    bo.do("enter_season", season="Spring")


def test_at_random_a_token_opens_a_seat_only_while_that_is_its_persons(league):
    random, tables = Random(27), [found(league, name) for name in ("East", "West")]
    codes, door = {gm.id: table_code(gm) for gm in tables}, wall(league)["code"]
    people = [joined(league, "Ann", door) for _ in range(4)]
    # Each with the sign-in that gave it, and its table and player.
    given, verdicts = [], set()
    for _ in range(60):
        n, other, gm = random.randrange(4), random.choice(people), random.choice(tables)
        who, move = people[n], random.randrange(8)
        if move < 3:
            token = seat(who, gm, codes[gm.id])
            spare = Client(gm.server, token.post("/devices")["token"], gm.path)
            given.append((who, gm.id, me(token)["player"], spare if move else token))
        elif move < 5 and given:
            _, table, player, _ = random.choice(given)
            if move == 3:
                league.send("link_seat", campaign=table, player=player, person=other.person)
            else:
                league.send("unlink_seat", campaign=table, player=player)
        elif move == 5:
            league.send("merge_people", person=who.person, into=other.person)
        elif move == 6:
            league.send("unmerge_person", person=who.person)
        else:
            token = league.post("/recovery", {"member": me(who)["member"]})["token"]
            people[n] = Client(gm.server, token, league.path)
            people[n].person = who.person
        theirs = {
            (id, each["campaign_id"], each["player"])
            for person in league.get("/people")["people"]
            for id in (person["id"], *person["merged"])
            for each in person["seats"]
        }
        for who, table, player, token in given:
            may = who in people and (who.person, table, player) in theirs
            assert is_out(token) != may
            verdicts.add(may)
        given = [each for each in given if not is_out(each[-1])]
    assert verdicts == {True, False}
    all_verify(league, *tables)
