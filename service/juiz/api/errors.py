"""Turn whatever cannot be judged into a reply that names the field and the cause."""

import re
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic_core import to_json

from juiz.api.schemas import Error, Refusal
from juiz.referee.requests import InvalidRequestError, parse_language

REFUSALS: dict[int | str, dict[str, Any]] = {
    413: {"description": "The body is over 1 MiB."},
    422: {"model": Refusal, "description": "The request cannot be judged."},
}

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


def refusal(error: InvalidRequestError, language: object = None) -> Refusal:
    try:
        spoken = parse_language(language if isinstance(language, str) else None)
    except InvalidRequestError:
        spoken = parse_language(None)
    return Refusal(Error(error.field, error.code, error.describe(spoken)))


def from_pydantic(details: Mapping[str, Any], whole: str = "body") -> InvalidRequestError:
    """Pydantic's own errors quote their input, which may be a secret keyword."""
    names = [part for part in details["loc"] if isinstance(part, str) and part not in _PLACES]
    field = names[0] if names and _FIELD_NAME.fullmatch(names[0]) else whole
    code = _CODES.get(details["type"], "wrong_type")
    if not names and code == "wrong_type":
        code = "not_an_object"
    return InvalidRequestError(field, code, limit=details.get("ctx", {}).get("max_length"))


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(RequestValidationError)
    async def invalid_body(_: Request, error: RequestValidationError) -> Response:
        language = error.body.get("language") if isinstance(error.body, dict) else None
        return json_reply(refusal(from_pydantic(error.errors()[0]), language), 422)

    # FastAPI answers 400 to bytes that are not UTF-8, or that nest too deeply to parse.
    @app.exception_handler(400)
    async def unreadable_body(_: Request, error: Exception) -> Response:
        return json_reply(refusal(InvalidRequestError("body", "bad_json")), 422)
