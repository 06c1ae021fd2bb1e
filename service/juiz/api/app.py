"""Assemble the HTTP service."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from juiz import settings
from juiz.api.cards import card_routes
from juiz.api.errors import handle_errors
from juiz.api.metrics import Metrics
from juiz.api.rooms import router as room_routes
from juiz.api.rulings import add_ruling_routes
from juiz.api.schemas import MAX_BODY_BYTES, Health
from juiz.api.words import word_routes
from juiz.referee.houses import Houses
from juiz.referee.referee import Referee
from juiz.rooms.service import Rooms
from juiz.version import __version__
from juiz.web.site import add_pages


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.houses.watch()
    yield
    app.state.houses.close()
    app.state.rooms.close()


def create_app(referee: Referee | None = None) -> FastAPI:
    """Everything is loaded before this returns, so a service that answers can rule."""
    untaught = referee or Referee(lexicon_files=())
    houses = Houses(untaught, settings.LEXICON_FILES.get(), settings.HOUSES.get())
    referee = houses.referee()
    referee.load_model()
    app: FastAPI = FastAPIOffline(
        title="juiz",
        summary="The referee for Passa Palavras",
        version=__version__,
        redoc_url=None,
        lifespan=_lifespan,
        # Its records of refused requests could carry a keyword out of the service.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    handle_errors(app)
    metrics = Metrics()
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    if origins := settings.CORS_ORIGINS.get():
        app.add_middleware(
            CORSMiddleware, allow_origins=origins, allow_methods=["*"], allow_headers=["*"]
        )

    add_ruling_routes(app.router, houses, metrics)
    app.include_router(word_routes(houses))
    app.include_router(card_routes(houses))
    app.include_router(metrics.router())

    @app.get("/healthz", tags=["operations"])
    async def healthz() -> Health:
        """Answers once rulings can be given, with the versions that are loaded."""
        return Health("ok", __version__, *houses.referee().versions)

    app.state.houses = houses
    app.state.rooms = Rooms(referee, settings.DATABASE_URL.get())
    app.include_router(room_routes)
    add_pages(app)
    return app
