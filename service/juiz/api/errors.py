"""Every refusal of the service: one shape, in the caller's language, and counted."""

import re
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from juiz.api.languages import language_of_refusal
from juiz.api.schemas import Error, Refusal
from juiz.budget import AbandonedError
from juiz.cards.errors import DeckError
from juiz.errors import JuizError
from juiz.referee.requests import InvalidRequestError
from juiz.text import Text

REFUSALS: dict[int | str, dict[str, Any]] = {
    413: {"model": Refusal, "description": "The body is over 1 MiB."},
    422: {"model": Refusal, "description": "The request cannot be judged, or is past a limit."},
}
REFUSAL_CODE = "juiz.refusal"
"""The key under which a refused request's scope holds the code, for the request log."""

# nginx's status for a caller who left. Only the log and the metrics see it.
_CALLER_LEFT = 499
_BY_STATUS = {
    404: ("path", "not_found", Text("Não há nada neste endereço.", "Nothing is at this address.")),
    405: (
        "method",
        "wrong_method",
        Text("Este endereço não aceita este método.", "This address does not take this method."),
    ),
    413: ("body", "too_large", Text("O pedido passa de 1 MiB.", "The request is over 1 MiB.")),
    _CALLER_LEFT: ("request", "caller_left", Text("A conexão caiu.", "The connection was lost.")),
    500: ("request", "server_error", Text("O servidor falhou.", "The server failed.")),
}
_ANY_OTHER = ("request", "refused", Text("O pedido foi recusado.", "The request was refused."))
_CODES = {
    "missing": "missing",
    "extra_forbidden": "unknown_field",
    "string_too_long": "too_long",
    "too_long": "too_many",
    "less_than_equal": "out_of_range",
    "greater_than_equal": "out_of_range",
    "json_invalid": "bad_json",
    "string_unicode": "bad_json",
}
_PLACES = ("body", "query")
_FIELD_NAME = re.compile(r"[A-Za-z_]{1,24}")


def json_reply(content: object, status: int = 200) -> Response:
    """Skips FastAPI's second validation of replies, which costs more than a ruling."""
    return Response(to_json(content), status, media_type="application/json")


def refusal(error: JuizError, language: str, field: str = "body") -> Refusal:
    """`field` is for an error that names none."""
    if isinstance(error, InvalidRequestError | DeckError):
        field = error.field
    return Refusal(Error(field, error.code, error.describe(language)))


def refuse(
    request: Request, error: JuizError, status: int = 422, field: str = "body", named: object = None
) -> Response:
    """`named` is the body's language, unchecked."""
    return _send(request, refusal(error, language_of_refusal(request, named), field), status)


def from_pydantic(details: Mapping[str, Any], whole: str = "body") -> InvalidRequestError:
    """Pydantic's own errors quote their input, which may be a secret keyword."""
    names = [part for part in details["loc"] if isinstance(part, str) and part not in _PLACES]
    field = names[0] if names and _FIELD_NAME.fullmatch(names[0]) else whole
    code = _CODES.get(details["type"], "wrong_type")
    if not names and code == "wrong_type":
        code = "not_an_object"
    return InvalidRequestError(field, code, limit=details.get("ctx", {}).get("max_length"))


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(JuizError)
    async def invalid_request(request: Request, error: JuizError) -> Response:
        return refuse(request, error)

    @app.exception_handler(RequestValidationError)
    async def invalid_body(request: Request, error: RequestValidationError) -> Response:
        named = error.body.get("language") if isinstance(error.body, dict) else None
        return refuse(request, from_pydantic(error.errors()[0]), named=named)

    @app.exception_handler(HTTPException)
    async def http_error(request: Request, error: HTTPException) -> Response:
        if isinstance(error.__cause__, ClientDisconnect):
            return _refuse_with(request, _CALLER_LEFT)
        # FastAPI answers so to bytes that are not UTF-8, or that nest too deeply to parse.
        if error.status_code == 400:
            return refuse(request, InvalidRequestError("body", "bad_json"))
        reply = _refuse_with(request, error.status_code)
        reply.headers.update(error.headers or {})
        return reply

    @app.exception_handler(AbandonedError)
    @app.exception_handler(ClientDisconnect)
    async def caller_left(request: Request, _: Exception) -> Response:
        return _refuse_with(request, _CALLER_LEFT)

    @app.exception_handler(Exception)
    async def bug(request: Request, _: Exception) -> Response:
        return _refuse_with(request, 500)


def _refuse_with(request: Request, status: int) -> Response:
    field, code, text = _BY_STATUS.get(status, _ANY_OTHER)
    message = text.side(language_of_refusal(request))
    return _send(request, Refusal(Error(field, code, message)), status)


def _send(request: Request, refused: Refusal, status: int) -> Response:
    request.scope[REFUSAL_CODE] = refused.error.code
    request.app.state.metrics.record_refusal(request.scope, status, refused.error.code)
    return json_reply(refused, status)
