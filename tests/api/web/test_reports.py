"""A table that plays any game on paper, and the form on which a night is reported."""

from tests.api.web.people import crawl


def test_every_page_speaks_in_the_tables_own_counters(server):
    gm = server.campaign("freeform", options={"counters": ["XP", "Gold"]})
    rows = [{"player": "Ana", "changes": {"XP": 3, "Gold": 4}, "found": ["Brass key"]}]
    gm.do("report_session", played_on="2024-02-07", rows=rows)
    gm.do("add_counter", name="Fame")
    gm.do("report_session", rows=[{"player": "Ana", "changes": {"Fame": 1}}, {"player": "Ben"}])

    pages = "".join(crawl(gm).values())
    for words in ("Ana gained 4 Gold", "Brass key", "Add a counter", ">reported"):
        assert words in pages
    assert ">counter-" not in pages and ">Score<" not in pages
