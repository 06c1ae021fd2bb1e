"""Run the service under uvicorn."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from multiprocessing.process import BaseProcess
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn
from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE

from juiz import settings
from juiz.api.app import create_app
from juiz.errors import JuizError
from juiz.text import Text

_SECONDS_TO_FINISH = 30
# How long a thread that works through a batch may keep the event loop waiting.
_THREAD_TURN_SECONDS = 0.001
# A full collection walks every open room and stream, and stalls them all. This makes it rare.
_COLLECTION_THRESHOLDS = (10_000, 10, 100)
# uvicorn's parent ends alike after a signal and after a failed start, so a worker leaves word.
_FAILURE_FILE = "JUIZ_INTERNAL_FAILURE_FILE"
_NOT_STARTED = Text("o serviço não iniciou: {cause}", "the service did not start: {cause}")


def serve(host: str, port: int, workers: int) -> None:
    """Workers take their settings from the environment. Raises `JuizError` if they cannot start."""
    if workers == 1:
        _run(tuned_app.__name__, host, port, workers)
        return
    with TemporaryDirectory(prefix="juiz-workers-") as folder:
        os.environ.setdefault("PROMETHEUS_MULTIPROC_DIR", folder)
        failure = Path(folder, "failure")
        os.environ[_FAILURE_FILE] = str(failure)
        _run(worker_app.__name__, host, port, workers)
        if failure.exists():
            raise JuizError("not_started", _NOT_STARTED.bind(cause=failure.read_text("utf-8")))


def tuned_app() -> FastAPI:
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    app = create_app()
    # Spares every later collection a walk over the model and the libraries.
    gc.freeze()
    gc.set_threshold(*_COLLECTION_THRESHOLDS)
    return app


def worker_app() -> FastAPI:
    """For one of several workers."""
    parent = multiprocessing.parent_process()
    threading.Thread(target=_end_with, args=[parent], name="parent", daemon=True).start()
    try:
        return tuned_app()
    except JuizError as error:
        cause = error.describe(settings.LANGUAGE.get())
    except Exception:
        cause = traceback.format_exc()
    Path(os.environ[_FAILURE_FILE]).write_text(cause, "utf-8")
    # After any other status, uvicorn would start the worker again without end.
    sys.exit(STARTUP_FAILURE)


def _end_with(parent: BaseProcess) -> None:
    """A parent that is killed cannot tell its workers, which would go on holding the port."""
    parent.join()
    signal.raise_signal(signal.SIGTERM)


def _run(factory: str, host: str, port: int, workers: int) -> None:
    uvicorn.run(
        f"{__name__}:{factory}",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        # Its access log would keep whatever a client put in a URL, a keyword included.
        access_log=False,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
