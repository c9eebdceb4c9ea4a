"""Follows the guides on phones, through HTTPS, from the host's link to a champion.

A guide sets in bold the words that a screen shows. The walk must meet each of them on a page, and
whatever it presses, enters or notices by name must be in bold there.
"""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.api.web.people import Person
from tests.faults.test_domain import Site
from tests.pictures.camera import keep, shot
from tests.support.programs import ROOT
from tests.support.server import until

GUIDES = " ".join((ROOT / f"docs/guides/{name}.md").read_text() for name in ("season", "night"))
BOLD = set(re.findall(r"\*\*(.+?)\*\*", " ".join(GUIDES.split())))
TODAY = datetime.now(UTC).date()


class Reader(Person):
    """Somebody who knows only the guides' words."""

    def __init__(self, browser, url, met):
        super().__init__(browser, url)
        self._met = met

    def _named(self, words):
        self._met.add(words)
        return re.compile(rf"^\s*{re.escape(words)}".replace(r"\ ", r"\s"))

    def press(self, words, within="body"):
        controls = self.find(within).locator("button:visible, a:visible, summary:visible")
        self.tap(controls.filter(has_text=self._named(words)).first)

    def enter(self, words, value, within="body"):
        field = self.find(within).get_by_label(self._named(words)).filter(visible=True).first
        if field.evaluate("field => field.tagName") == "SELECT":
            self._met.add(value)
            field.select_option(label=value)
        else:
            field.fill(str(value))

    def notice(self, words):
        expect(self.page.get_by_text(self._named(words)).filter(visible=True).first).to_be_visible()

    def link(self):
        return self.page.get_by_label("The link", exact=True).input_value()


def take(browser, folder):
    met, phones = set(), []

    def phone(url):
        phones.append(Reader(browser, url, met))
        return phones[-1]

    site = Site(folder, "ledger.db", host_token="", rate_limit="on")
    with site.authority(), site:
        until(site.serial)
        organiser = phone(re.search(r"https://\S+/signin#\w+", site.log.read_text())[0])
        keep("online-host", shot(organiser, "section:has(> #new-league)", 430))
        invitation, wall, card = prepare(organiser)
        players = [join(phone(wall), name) for name in ("Ann", "Ben", "Cleo")]
        play(phone(invitation), organiser, card, *players[:2])
        report(phone(invitation), players[2])
        follow(organiser, players[0])
        let_back_in(organiser, phone)
        crown(organiser)
    assert [fault for each in phones for fault in each.faults] == []
    assert met == BOLD, f"Not in the guides: {met - BOLD}. Not on the pages: {BOLD - met}."


def prepare(organiser):
    organiser.notice("New league")
    organiser.enter("Name of the league", "Harbour Club")
    organiser.enter("Game", "Any games, ranked by place", "#new-league")
    organiser.notice("Time zone")
    organiser.press("Create the league")

    organiser.press("Desk")
    organiser.press("Plan a season…")
    organiser.enter("Name", "Winter", "dialog")
    organiser.enter("Starts", TODAY)
    organiser.enter("Ends", TODAY + timedelta(weeks=10))
    organiser.notice("People score")
    organiser.enter("Results that count", 6)
    keep("season-plan", shot(organiser))
    organiser.press("Record", "dialog")
    organiser.sees("Winter", "#seasons")

    organiser.press("Invite a group")
    organiser.enter("How many can use it", 2)
    organiser.press("Make an invitation")
    invitation = organiser.link()
    organiser.tap("Close")

    organiser.press("Desk")
    organiser.press("QR for the wall")
    organiser.press("Make a poster")
    organiser.notice("Print it")
    wall = organiser.link()
    keep("season-wall", shot(organiser, "#poster", 545))

    organiser.press("Desk")
    organiser.press("Add and link people")
    organiser.find("[name=names]").fill("Dev")
    organiser.press("Add", "#add-names")
    organiser.sees("1 person", "#people")
    organiser.press("Desk")
    organiser.press("Cards")
    organiser.notice("Print them")
    return invitation, wall, organiser.find(".club-cards code").inner_text()


def join(player, name):
    player.enter("Your name", name)
    player.press("Join")
    player.sees("A league of")
    return player


def open_table(gm, name, game):
    gm.enter("Name of a new campaign", name)
    gm.enter("Game", game)
    gm.press("Create it in the league")
    gm.sees("Nobody is in the party yet")


def play(gm, organiser, card, ann, ben):
    open_table(gm, "The Crypt", "Speed Dungeon")
    gm.press("Start a session")
    gm.press("Show the table's QR")
    qr = gm.link()
    gm.tap("Close")
    for player, name in ((ann, "Wren"), (ben, "Bram")):
        player.page.goto(qr)
        player.fill("#sit-down", name=name, kind="Elf", primary="Mage", secondary="Cook")
        player.press("Sit down")
        gm.sees(name, "#waiting")
    gm.press("Seat a card")
    gm.find("[name=code]").fill(card)
    gm.press("Look at it")
    gm.fill("#sit-down", name="Moss", kind="Dwarf", primary="Smith", secondary="Poet")
    gm.press("Seat them")
    gm.sees("Moss", "#waiting")
    keep("night-start", shot(gm))
    gm.press("Start with", ".dock")
    gm.sees("Session 1")

    organiser.press("Desk")
    organiser.press("Tonight")
    organiser.sees("Cleo", "#yet-to-sit")
    keep("season-tonight", shot(organiser, height=460))

    gm.press("Enter a dungeon…")
    gm.fill(dungeon="The Salt Crypt", reward=10)
    gm.press("Record", "dialog")
    gm.sees("The Salt Crypt", "#scene")
    for who, hits in (("GM", 5), ("Wren", 4), ("Bram", 3), ("Moss", 2)):
        gm.tap(gm.page.get_by_label(f"{who}: {hits} hits"))
    gm.press("Roll for all")
    gm.notice("Resolve")
    keep("night-table", shot(gm))
    gm.press("Resolve")
    gm.notice("Roll for all")
    gm.press("Undo")
    gm.press("Undo it")
    gm.press("Resolve")
    gm.press("Finish the dungeon")
    gm.sees("finished", "#scene")
    put_right(gm, ben)


def put_right(gm, player):
    player.press("Log")
    player.tap(player.find("a[href*='/entries/']:visible").last)
    player.notice("Dispute this")
    gm.page.goto(player.page.url)
    gm.notice("Correct this")


def report(gm, cleo):
    open_table(gm, "Board games", "Any game")
    gm.press("Show the table's QR")
    cleo.page.goto(gm.link())
    gm.tap("Close")
    cleo.fill("#sit-down", name="Cleo")
    cleo.press("Sit down")
    gm.sees("Cleo", "#latest")
    gm.press("Report a night")
    gm.enter("Date played", TODAY)
    gm.notice("Who played")
    gm.tap(gm.find("#who").get_by_label("Cleo"))
    gm.press("Somebody new")
    gm.find("#rows [data-part=player]:visible").fill("Eli")
    gm.press("Places in order")
    keep("night-report", shot(gm, "[data-name=who]"))
    gm.press("Record the report")
    cleo.notice("Dispute")
    keep("night-agree", shot(cleo, height=385))
    cleo.press("Agree")
    expect(cleo.find(".reported")).to_have_count(0)


def follow(organiser, player):
    player.press("League")
    player.sees("Cleo")
    keep("night-board", shot(player))
    player.press("My passport")
    player.sees("Ranked")
    player.press("Standings")
    player.tap("Cleo")
    player.press("Question")
    player.find("[name=reason]").fill("I thought that Eli won")
    player.press("Ask the organiser")
    player.sees("yet to rule")

    organiser.press("Desk")
    organiser.notice("Enter a slip…")
    organiser.press("Add and link people")
    organiser.press("Link all that are ticked")
    organiser.press("Move the scores")
    organiser.sees("Eli", "#people")
    organiser.press("Desk")
    organiser.press("Rule on it")
    organiser.fill(upheld="No", reason="Eli agrees that Cleo won")
    organiser.press("Record", "dialog")
    player.sees("Dismissed")


def let_back_in(organiser, phone):
    organiser.press("People")
    organiser.press("Let back in", ".member:has(b:text-is('Ben'))")
    ben = phone(organiser.link())
    organiser.tap("Close")
    ben.tap(ben.find("#invitation button.primary").filter(has_not_text="Look at it"))
    ben.notice("My passport")


def crown(organiser):
    organiser.press("Desk")
    organiser.press("Publish the standings")
    organiser.sees("anyone with the link")
    organiser.press("Final…")
    organiser.record(
        organiser.find("#sessions li").filter(has_text="Board games").locator("button")
    )
    # This season is too short for one: its winner would have no other night to show.
    organiser.press("Final…")
    organiser.record("Have no final")
    organiser.press("Change…", "#seasons")
    organiser.enter("Ends", TODAY)
    organiser.press("Limits and the deadline")
    organiser.enter("Deadline for late entries", TODAY)
    organiser.fill(reason="A short season")
    organiser.press("Record", "dialog")
    organiser.press("Close it…")
    organiser.tap("Close Winter", "dialog")
    expect(organiser.find("dialog")).to_be_hidden()
    organiser.press("Standings")
    organiser.sees("Cleo", "#champions")
    keep("season-champion", shot(organiser))
    organiser.press("Big screen")
    organiser.sees("Cleo")
