"""A forgotten old row is no part of the recap that a channel gets for tonight."""

from tests.api.http.play import award


def test_tonights_recap_has_only_tonights_gains(gm, receiver, hook):
    gm.do("start_session", played_on="2025-03-02")
    gm.do("start_session", played_on="2025-03-09")
    hook(gm, receiver, "discord", posts=["recaps"])
    gm.post("/entries", award(7, field="renown"))
    sheet = "Date,Character,Player,Renown\n2025-03-02,Ash,Ana,30\n2025-03-02,Una,Raf,3\n"
    gm.post("/import", content=sheet)
    gm.do("start_session")
    channel = receiver.reads("The signed checkpoint")
    assert "recap of session 2" in channel and "At the table: Ash and Bryn." in channel
    assert "Ash: RENOWN 40 → 47" in channel and "Una: RENOWN" not in channel


def test_a_late_report_does_not_end_tonight_and_a_new_one_has_its_recap(gm, receiver, hook):
    gm.do("start_session", played_on="2025-03-09")
    hook(gm, receiver, "discord", posts=["recaps"])
    gm.post("/entries", award(7, field="renown"))
    rows = [{"character": "Bryn", "changes": {"renown": 30}}]
    gm.do("report_session", played_on="2025-03-02", rows=rows)
    gm.post("/entries", award(1, field="renown"))
    gm.do("report_session", played_on="2025-03-16", rows=rows)
    gm.do("start_session")
    tonight, reported = receiver.reads("Bryn: RENOWN 40 → 70").split("recap of session")[1:]
    assert "Ash: RENOWN 10 → 18" in tonight and "Bryn: RENOWN" not in tonight
    assert "At the table: Bryn." in reported
