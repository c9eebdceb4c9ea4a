"""Reading a pasted list of names, and suggesting who is who."""

import pytest

from infra.spreadsheets.name_lists import names_in
from projections.league.namesakes import Somebody, doubles, suggestions
from projections.league.roster import SeatView


@pytest.mark.parametrize(
    "pasted",
    [
        "Ann Lee\r\n\r\n  Bo Khan \nCy O'Neil-Fox\n",
        "Ann Lee, Bo Khan and Cy O'Neil-Fox",
        "Ann Lee; Bo Khan,\nCy O'Neil-Fox,",
        "- Ann Lee\n• Bo Khan\n* [x] Cy O'Neil-Fox",
        "Players:\n1. Ann Lee\n2) Bo Khan\n10.\tCy O'Neil-Fox",
        "Ann Lee\tBo Khan\tCy O'Neil-Fox",
        "First name\tLast name\tPaid\nAnn\tLee\tyes\nBo\tKhan\t\nCy\tO'Neil-Fox\tno",
        'Name,Email,Table\n"Ann Lee",a@x.org,East\nBo Khan,,West\nCy O\'Neil-Fox,c@x.org,',
        "Ann Lee\t+44 20 7946 0000\nBo Khan\t12\nCy O'Neil-Fox\t3/4/25",
        "Ann Lee <ann@x.org>, Bo Khan <bo@x.org>, and Cy O'Neil-Fox <cy@x.org>",
    ],
)
def test_a_list_is_read_however_it_is_pasted(pasted):
    assert names_in(pasted) == ["Ann Lee", "Bo Khan", "Cy O'Neil-Fox"]


def test_a_comma_within_each_name_parts_nobody():
    assert names_in("Lee, Ann\nKhan, Bo\nFox, Cy") == ["Lee Ann", "Khan Bo", "Fox Cy"]
    assert names_in('"Lee, Ann"\n李明') == ["Lee, Ann", "李明"]


def suggested(seats, **people):
    views = [
        (SeatView(campaign_id=str(n), campaign="", seat="", player=name), set(sat))
        for n, (name, sat) in enumerate(seats)
    ]
    found = suggestions(views, {id: Somebody(name, set(sat)) for id, (name, sat) in people.items()})
    return [(each.person, [seat.player for seat in each.seats]) for each in found]


def test_seats_go_together_by_name_unless_that_is_known_to_be_two_peoples():
    seats = [("Zoë", "a"), ("zoe", "b"), ("Ann L.", "a"), ("Bo", "c"), ("[erased]", "d")]
    found = suggested(seats, p=("Ann Lee", "b"))
    assert found == [("p", ["Ann L."]), (None, ["Bo"]), (None, ["Zoë", "zoe"])]
    assert suggested([("Zoë", "a"), ("Zoe", "a")]) == []
    assert suggested([("Sam", "a")], p=("Sam", ""), q=("Sam", "")) == []
    assert suggested([("Sam", "a")], p=("Sam", "a")) == []
    assert suggested([("Ann", "a")], p=("Ann Lee", ""), q=("Ann Fox", "")) == []
    found = suggested([("Ann", "a"), ("Ann Lee", "a")], p=("Ann Lee", ""))
    assert found == [(None, ["Ann"]), ("p", ["Ann Lee"])]


def test_people_of_nearly_one_name_are_offered_unless_they_sat_together():
    sat = {"Jon": "a", "John": "bc", "Ann": "a", "Annie": "b", "Tim": "a", "Tom": "a", "Di": ""}
    sat |= {"Di Fox": "a", "Guest 1": "a", "Guest 2": "b", "Priya": "ab", "Pirya": "c"}
    found = doubles({name: Somebody(name, set(own)) for name, own in sat.items()})
    assert dict(found) == {"Ann": "Annie", "Di": "Di Fox", "Jon": "John", "Pirya": "Priya"}
