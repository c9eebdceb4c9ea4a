"""`/metrics`, for the host's Prometheus."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from api.common import metrics
from api.common.auth import HOST_ONLY

router = APIRouter(include_in_schema=False)


@router.get("/metrics", dependencies=[HOST_ONLY])
async def get_metrics() -> Response:
    return Response(metrics.exposition(), media_type=CONTENT_TYPE_PLAIN_0_0_4)
