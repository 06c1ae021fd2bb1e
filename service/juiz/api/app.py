"""Assemble the HTTP service."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import unquote, urlsplit

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline

from juiz import settings
from juiz.api.cards import card_routes
from juiz.api.errors import handle_errors
from juiz.api.metrics import Metrics
from juiz.api.middleware import BodyLimit, PathPrefix, RequestLog
from juiz.api.openapi import finish_schema
from juiz.api.operations import operation_routes
from juiz.api.rooms import router as room_routes
from juiz.api.rulings import add_ruling_routes
from juiz.api.schemas import MAX_BODY_BYTES
from juiz.api.words import word_routes
from juiz.referee.houses import Houses
from juiz.referee.referee import Referee
from juiz.rooms.service import Rooms
from juiz.version import __version__
from juiz.web.site import add_pages

_READABLE_HEADERS = ["Retry-After", "WWW-Authenticate", "Content-Disposition", "Juiz-Unprintable"]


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
    untaught.load_model()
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
    _add_middleware(app)
    finish_schema(app)
    app.state.metrics = metrics = Metrics()
    app.state.language = settings.LANGUAGE.get()

    add_ruling_routes(app.router, houses, metrics)
    app.include_router(word_routes(houses))
    app.include_router(card_routes(houses))
    app.include_router(operation_routes(houses, metrics))
    app.state.houses = houses
    app.state.rooms = Rooms(houses, settings.DATABASE_URL.get())
    app.include_router(room_routes)
    add_pages(app)
    return app


def _add_middleware(app: FastAPI) -> None:
    """Only what the settings ask for. The last one is the outermost."""
    app.add_middleware(BodyLimit, MAX_BODY_BYTES)
    if prefix := unquote(urlsplit(settings.PUBLIC_URL.get()).path).rstrip("/"):
        app.add_middleware(PathPrefix, prefix)
    if origins := settings.CORS_ORIGINS.get():
        app.add_middleware(
            CORSMiddleware,
            allow_origins=origins,
            allow_methods=["*"],
            allow_headers=["*"],
            expose_headers=_READABLE_HEADERS,
        )
    if settings.LOG_REQUESTS.get():
        app.add_middleware(RequestLog)
