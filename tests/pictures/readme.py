"""The README's pictures, of the club that `delvebook demo` plays."""

from tests.api.web.conftest import serve_demo
from tests.api.web.people import Person
from tests.pictures.camera import keep, shot


def take(browser, folder):
    with serve_demo(folder) as links:

        def screen(who):
            person = Person(browser, links[who], width=1280)
            person.page.set_viewport_size({"width": 1280, "height": 800})
            return person

        organiser = screen("organiser")
        organiser.sees("Person", "thead")
        keep("league", shot(organiser))

        reader = screen("opening")
        keep("chronicle", shot(reader))
        reader.page.goto(reader.home.replace("/log", "/replay"))
        reader.find(".lane .turn-betrayal circle").first.click(force=True)
        reader.sees("A betrayal", "#shot")
        keep("replay", shot(reader))

        gm, plungin = (Person(browser, links[who]) for who in ("gm", "plungin"))
        player = Person(browser, links["player"], scheme="dark")
        gm.record("Roll for all")
        player.sees("Bid", "#dock")
        keep("table", shot(gm), shot(player), shot(plungin))
