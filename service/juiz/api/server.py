"""Run the service under uvicorn."""

import gc
import os
import sys
from tempfile import TemporaryDirectory

import uvicorn
from fastapi import FastAPI

from juiz.api.app import create_app

_SECONDS_TO_FINISH = 30
# How long a thread that works through a batch may keep the event loop waiting.
_THREAD_TURN_SECONDS = 0.001
# A full collection walks every open room and stream, and stalls them all. This makes it rare.
_ALLOCATIONS_PER_COLLECTION = 10_000


def worker_app() -> FastAPI:
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    app = create_app()
    # Spares every later collection a walk over the model and the libraries.
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    return app


def serve(host: str, port: int, workers: int) -> None:
    """Workers take their settings from the environment."""
    if workers == 1:
        _run(host, port, workers)
        return
    with TemporaryDirectory(prefix="juiz-metrics-") as folder:
        os.environ.setdefault("PROMETHEUS_MULTIPROC_DIR", folder)
        _run(host, port, workers)


def _run(host: str, port: int, workers: int) -> None:
    uvicorn.run(
        f"{__name__}:{worker_app.__name__}",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        # An access log would keep whatever a client put in a URL, a keyword included.
        access_log=False,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
