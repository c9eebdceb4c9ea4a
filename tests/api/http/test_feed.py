"""The live feed."""

from contextlib import ExitStack

from tests.api.http.play import award, batch, seqs, stall
from tests.support.server import checked, problem, together


def test_it_gives_the_past_and_then_each_new_entry(gm):
    with gm.feed() as feed:
        assert feed.take(3) == gm.entries()
        new = gm.post("/entries", award(1, reason='Line one\n\ndata: "two"\u2028three'))
        assert feed.take(1) == [new]


def test_it_resumes_from_the_last_event_rather_than_from_after(gm):
    with gm.feed(after=1) as feed:
        assert seqs(feed.take(2)) == [2, 3]
    with gm.feed({"Last-Event-ID": "2"}, after=1) as feed:
        assert seqs(feed.take(1)) == [3]
    problem(gm.request("GET", "/feed", headers={"Last-Event-ID": "x"}), "malformed", 422)


def test_a_position_past_the_end_is_refused_rather_than_skipping_what_comes_next(gm):
    for asked in ({"headers": {"Last-Event-ID": "4"}}, {"after": 4}):
        assert problem(gm.request("GET", "/feed", **asked), "past_the_end", 409)["seq"] == 3


def test_every_reader_gets_every_entry_once_and_in_order(gm):
    def write():
        for _ in range(5):
            checked(batch(gm, *[award(1)] * 12), 201)

    with ExitStack() as stack:
        feeds = [stack.enter_context(gm.feed(after=3)) for _ in range(10)]
        together(*[write] * 4)
        gm.do("end_campaign")
        for feed in feeds:
            assert seqs(feed.take(241)) == list(range(4, 245))


def test_a_stalled_reader_holds_up_nobody_and_misses_nothing(gm):
    with stall(gm) as stalled, gm.feed(after=gm.seq) as feed:
        last = gm.post("/entries", award(1))
        assert feed.take(1) == [last]
        assert seqs(stalled.take(last["seq"])) == list(range(1, last["seq"] + 1))


def test_it_ends_with_its_readers_access(gm):
    ana = gm.invite("player", "Ana")
    with ana.feed() as feed:
        feed.take(4)
        checked(gm.request("DELETE", "/members/4"), 204)
        gm.post("/entries", award(1))
        assert feed.to_its_end() == []
    problem(ana.request("GET", "/feed"), "bad_token", 401)
