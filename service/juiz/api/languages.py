"""Which language a request is answered in."""

import re
from contextlib import suppress
from functools import lru_cache

from fastapi import Request

from juiz.referee.requests import InvalidRequestError, parse_language
from juiz.text import LANGUAGES, Language

_NAMED = "juiz.language"
_PREFERENCE = re.compile(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q=([01](?:\.\d*)?))?\s*")
_LONGEST_HEADER = 200


def language_of(request: Request, named: str | None = None) -> Language:
    """The one `named` in the body, else in the query, else the header's, else the server's.

    Raises `InvalidRequestError`. Every ruling comes here, and a FastAPI dependency or declared
    parameter would cost it several times more; `openapi.py` declares the parameter instead.
    """
    scope = request.scope
    if named:
        scope[_NAMED] = language = parse_language(named)
        return language
    if scope["query_string"] and (asked := request.query_params.get("language")):
        return parse_language(asked)
    return _implied(request)


def language_of_refusal(request: Request, named: object = None) -> Language:
    """Never fails, since the language itself may be what is refused."""
    for candidate in (named if isinstance(named, str) else request.scope.get(_NAMED), None):
        with suppress(InvalidRequestError):
            return language_of(request, candidate)
    return _implied(request)


def _implied(request: Request) -> Language:
    for name, value in request.scope["headers"]:
        if name == b"accept-language" and (preferred := _preferred(value[:_LONGEST_HEADER])):
            return preferred
    default: Language = request.app.state.language
    return default


@lru_cache(maxsize=256)
def _preferred(header: bytes) -> Language | None:
    parts = map(_PREFERENCE.fullmatch, header.decode("latin-1").lower().split(","))
    ours = [(float(p[2] or 1), one) for p in parts if p for one in LANGUAGES if one == p[1]]
    weight, best = max(ours, key=lambda pair: pair[0], default=(0, None))
    return best if weight else None
