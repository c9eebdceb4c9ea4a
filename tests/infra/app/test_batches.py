from tests.api.http.leagues.harbour import creating, gaining


def test_undo_takes_back_one_batch_at_a_time(harbour, verify):
    gm = harbour.campaign()
    gm.post("/entries", creating("Ash", "Ann"))
    for gains in ([1, 2], [10], [100, 200, 300]):
        gm.post("/entries/batch", {"commands": [gaining("Ash", by) for by in gains]})
    left = [gm.do("undo") and gm.character("Ash")["renown"] for _ in range(3)]
    assert left == [23, 13, 10]
    verify(gm.get("/export"))
