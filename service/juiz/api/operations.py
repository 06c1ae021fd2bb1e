"""The routes for whoever runs the service."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST

from juiz.api.errors import json_reply, refuse
from juiz.api.metrics import Metrics
from juiz.api.schemas import Health, Refusal
from juiz.referee.houses import Houses
from juiz.rooms.refusals import RoomError
from juiz.version import __version__


def operation_routes(houses: Houses, metrics: Metrics) -> APIRouter:
    router = APIRouter(tags=["operations"])

    @router.head("/healthz", include_in_schema=False)
    @router.get("/healthz", operation_id="healthz")
    async def healthz() -> Health:
        """Answers once rulings can be given, with the versions that are loaded."""
        return Health("ok", __version__, *houses.referee().versions)

    @router.head("/healthz/rooms", include_in_schema=False)
    @router.get(
        "/healthz/rooms",
        operation_id="healthz_rooms",
        response_model=Health,
        responses={503: {"model": Refusal, "description": "The database cannot be used."}},
    )
    async def healthz_rooms(request: Request) -> Response:
        """The same, if the rooms' database answers too."""
        try:
            await request.app.state.rooms.check_database()
        except RoomError as error:
            return refuse(request, error, 503, "room")
        return json_reply(await healthz())

    @router.get("/metrics", operation_id="metrics", response_class=PlainTextResponse)
    def prometheus_metrics() -> Response:
        """Rulings, their latency and refusals, summed over all workers."""
        return Response(metrics.exposition(), media_type=CONTENT_TYPE_LATEST)

    return router
