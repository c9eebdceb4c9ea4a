"""A league that ranked seats comes to rank people, from its organiser's phone."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.api.http.leagues.harbour import creating, found, gaining, rows
from tests.api.web.people import link_for

FIRST = """Amara Boris Chloe Dmitri Elena Farid Greta Hiro Imogen Jonah Keiko Lars Maeve Nikhil
Odile Pavel Quinn Rosa Stefan Tariq Ursula Viktor Wanda Xavier Yusuf Zelda Alasdair Bronwyn Caspar
Delphine"""
NAMES, TABLES = FIRST.split(), ("North", "East", "South", "West", "Attic")


def club(site):
    """30 people in 95 seats, each of which gained 1. At one table Amara is misspelt."""
    league, today = site.league(), datetime.now(UTC).date()
    dates = {"starts": str(today - timedelta(2)), "ends": str(today + timedelta(30))}
    league.do("create_season", name="Spring", **dates)
    for nth, table in enumerate(TABLES):
        here = [NAMES[(6 * nth + n) % 30] for n in range(19)]
        here = ["Amarra" if (name, table) == ("Amara", "Attic") else name for name in here]
        heroes = [creating(f"Hero {n}", name) for n, name in enumerate(here)]
        gains = [gaining(each["name"], 1) for each in heroes]
        commands = [*heroes, {"type": "start_session"}, *gains]
        found(league, table).post("/entries/batch", {"commands": commands})
    return league


def test_thirty_people_in_95_seats_become_thirty_rows_in_a_few_taps(site, person):
    league = club(site)
    phone = person(link_for(league))

    def board():
        return rows(league, "person", "score", board="people", season="Spring")

    phone.tap("Desk")
    phone.tap("Add and link people")
    phone.find("[name=names]").fill("- Boris Bell\n\n- Chloe Cole\n- chloe cole")
    phone.tap("Add")
    phone.sees("in the list already: chloe cole")
    phone.lose_a_reply()
    phone.tap("Add 2 people")
    phone.sees("did not answer")
    phone.record("Add")
    phone.sees("2 people", "#people")
    phone.sees("Boris Bell #1", "#people")
    phone.taps = 0

    phone.tap("Link all that are ticked")
    phone.sees("with the 1 of Boris at North")
    assert len(board()) == 95
    phone.record("Move the scores")
    phone.unfold("#doubles")
    phone.tap("Merge Amarra into Amara")
    phone.record("Move the scores")
    assert (phone.taps, len(board())) == (5, 30)
    assert {("Amara", 4), ("Boris Bell", 3)} < set(board())

    phone.find("[name=names]").fill("Amara")
    phone.tap("Add")
    phone.record("Add another Amara")
    phone.unfold("#unlinked")
    phone.tap("Link The GM of West")
    namesakes = phone.find("dialog option").filter(has_text="Amara (#")
    expect(namesakes).to_contain_text(["Amara (#4, ", "Amara (#32)"])
    phone.fill(person=namesakes.last.inner_text())
    phone.record("Record", "dialog")
    phone.sees("West (GM)", "#people")

    phone.tap(phone.find("#people a").filter(has_text="Amara").first)
    phone.sees("Hero 0 at North", "#characters")
    phone.tap(phone.find("#seats button").last)
    phone.tap("Record", "dialog")
    phone.sees("4 → 3", "dialog")
    phone.record("Move the scores", "dialog")
    phone.command("Change the name…", name="Amara Okafor")
    phone.sees("Amara Okafor at North", "#seats")
    assert {("Amara Okafor", 3), ("Amarra", 1)} < set(board())
    assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    phone.tap(phone.find("#results a").first)
    phone.sees("Earned")
