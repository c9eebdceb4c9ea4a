"""Figures for Prometheus. Like the logs, they name routes, and never a campaign or a URL."""

import os
from functools import cache

from prometheus_client import REGISTRY, CollectorRegistry, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

# The library's own variable. Workers that are started with it pool their figures in that folder.
POOLED_IN = "PROMETHEUS_MULTIPROC_DIR"

OPEN = Gauge(
    "delvebook_open_requests", "Requests under way, feeds included.", multiprocess_mode="livesum"
)
_SECONDS = Histogram(
    "delvebook_request_seconds",
    "From a request's arrival to the start of its reply.",
    ["method", "route", "status"],
    buckets=(0.005, 0.025, 0.1, 0.5, 2.5, 10),
)


@cache
def requests(method: str, route: str | None, status: int) -> Histogram:
    return _SECONDS.labels(method, route or "", status)


def exposition() -> bytes:
    if POOLED_IN not in os.environ:
        return generate_latest(REGISTRY)
    MultiProcessCollector(pooled := CollectorRegistry())  # type: ignore[no-untyped-call]
    return generate_latest(pooled)
