"""Answer short, well-formed ruling requests ahead of FastAPI, which costs as much as a ruling.

Anything else, malformed requests included, goes on to the ordinary route.
"""

from collections.abc import Callable
from functools import cache

from pydantic import TypeAdapter, ValidationError
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from juiz.api.schemas import Question, Refusal

Answerers = dict[str, tuple[type[Question], Callable[[Question], object]]]
"""By path: the request's model, and what answers it."""

# A ruling on so little text runs on the event loop: a thread would cost more than it does.
_SHORT_BODY_BYTES = 300
_adapter: Callable[[type], TypeAdapter[object]] = cache(TypeAdapter)


def answer_reply(result: object) -> Response:
    body = _adapter(type(result)).dump_json(result)
    return Response(
        body, 422 if isinstance(result, Refusal) else 200, media_type="application/json"
    )


class Shortcut:
    def __init__(self, app: ASGIApp, answerers: Answerers) -> None:
        self._app = app
        self._answerers = answerers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answerer = scope.get("method") == "POST" and self._answerers.get(scope["path"])
        if not answerer or not _is_short_json(dict(scope["headers"])):
            await self._app(scope, receive, send)
            return
        question, answer = answerer
        messages = [await receive()]
        while messages[-1].get("more_body"):
            messages.append(await receive())

        async def receive_again() -> Message:
            return messages.pop(0) if messages else await receive()

        try:
            asked = question.model_validate_json(b"".join(m.get("body", b"") for m in messages))
        except ValidationError:
            await self._app(scope, receive_again, send)
        else:
            await answer_reply(answer(asked))(scope, receive, send)


def _is_short_json(headers: dict[bytes, bytes]) -> bool:
    length = headers.get(b"content-length", b"")
    return (
        length.isdigit()
        and int(length) <= _SHORT_BODY_BYTES
        and b"transfer-encoding" not in headers
        and headers.get(b"content-type", b"").partition(b";")[0] == b"application/json"
    )
