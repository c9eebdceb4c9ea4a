"""HEAD works wherever GET does."""


def test_head_gives_the_headers_of_get_and_leaves_nothing_running(server):
    gm = server.campaign()
    own = {"Authorization": f"Bearer {gm.token}"}
    below = (f"/api/v1{gm.path}{path}" for path in ("", "/export", "/nothing"))
    for path in ("/", "/healthz", "/readyz", "/static/icon.svg", gm.path, *below):
        for headers in (own, {}):
            head, get = (server.http.request(m, path, headers=headers) for m in ("HEAD", "GET"))
            assert (head.status_code, head.content) == (get.status_code, b"")
            assert head.headers["content-type"] == get.headers["content-type"]
    feed = server.http.head(f"/api/v1{gm.path}/feed", headers=own)
    assert feed.headers["content-type"].startswith("text/event-stream")
    # On the same connection.
    assert gm.seq == 1
