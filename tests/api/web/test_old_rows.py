"""Watching sessions whose entries are not together in the log."""

from tests.api.http.leagues.harbour import gain, make, march
from tests.api.web.people import link_for


def test_a_replay_leaps_over_other_dates_and_to_its_own_rows(site, person):
    gm = site.campaign()
    make(gm, "Ivo", "Pia")
    for day, by in ((2, 1), (9, 2)):
        gm.do("start_session", played_on=march(day))
        gain(gm, "Ivo", by)
    sheet = "2025-03-02,Ivo,Pia,30,Forgotten\n2025-03-05,Una,Raf,3,A side quest\n"
    gm.post("/import", content=f"Date,Character,Player,Renown,Note\n{sheet}", played="add")
    last = gain(gm, "Ivo", 5)
    phone = person(link_for(gm))

    phone.visit("/replay?step=6")
    phone.sees("+7", "#recap .gains")
    phone.tap("Step forward")
    phone.sees("gained 5", "#shot")
    phone.sees("Step 3 of", "#position")
    assert f"step={last}&" in phone.page.url

    phone.visit("/replay?step=4")
    phone.sees("+31", "#recap .gains")
    phone.tap("Step forward")
    phone.sees("Forgotten", "#shot")
    phone.find("#timeline a").last.click()
    phone.sees("Step 4 of 5", "#position")
    phone.sees("Una joined", "#shot")
