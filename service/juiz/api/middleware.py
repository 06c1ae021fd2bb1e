"""What wraps the routes. Plain ASGI, since a ruling is so quick that anything else would show."""

import json
import sys
from dataclasses import dataclass
from datetime import UTC, datetime
from http import HTTPMethod
from time import perf_counter

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from juiz.api.errors import REFUSAL_CODE
from juiz.api.metrics import route_of


@dataclass
class BodyLimit:
    """Starlette's own answers in plain text, whatever the error handlers say."""

    app: ASGIApp
    most_bytes: int

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        declared, received = int(dict(scope["headers"]).get(b"content-length", 0)), 0

        async def receive_within_limit() -> Message:
            nonlocal received
            if declared <= self.most_bytes:
                message = await receive()
                received += len(message.get("body", b""))
                if received <= self.most_bytes:
                    return message
            raise HTTPException(413)

        await self.app(scope, receive_within_limit, send)


@dataclass
class PathPrefix:
    """Serves under `prefix`, whether or not the proxy strips it."""

    app: ASGIApp
    prefix: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            scope["root_path"] = self.prefix
            if not f"{scope['path']}/".startswith(f"{self.prefix}/"):
                scope["path"] = self.prefix + scope["path"]
        await self.app(scope, receive, send)


@dataclass
class RequestLog:
    """A JSON line a request. No value in it is a caller's text, so none can be a keyword."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        started, status = perf_counter(), 500

        async def send_and_note(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self.app(scope, receive, send_and_note)
        finally:
            line = {
                "time": datetime.now(UTC).isoformat(timespec="milliseconds"),
                "method": HTTPMethod.__members__.get(scope["method"], "other"),
                "route": route_of(scope),
                "status": status,
                "code": scope.get(REFUSAL_CODE),
                "ms": round((perf_counter() - started) * 1000, 1),
            }
            # One write, so that the lines of several workers never mix.
            sys.stdout.write(f"{json.dumps(line)}\n")
            sys.stdout.flush()
