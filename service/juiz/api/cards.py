"""`POST /check-cards`: a deck's files in a form, or one file as the whole body."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, NamedTuple

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Query, Request, Response
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException

from juiz.api.errors import REFUSALS, json_reply, refusal
from juiz.api.schemas import Error, Refusal
from juiz.cards.checks.result import Report
from juiz.cards.checks.runner import check_deck
from juiz.cards.deck import BUILT_IN, DeckError, built_in_draft
from juiz.cards.draft import Draft, read_draft
from juiz.cards.errors import shorten
from juiz.cards.reports import FORMATS
from juiz.referee.referee import Referee
from juiz.referee.requests import InvalidRequestError, parse_language

_MOST_FILES = 12
_UNNAMED = "deck"
_SETTINGS = ("encoding", "language", "report", "against")
_FILE = {"type": "string", "format": "binary"}
_FORM = {
    "type": "object",
    "required": ["file"],
    "properties": {name: {"type": "array", "items": _FILE} for name in ("file", "against")},
}
_BODY = {
    "required": True,
    "content": {
        "multipart/form-data": {"schema": _FORM},
        "application/octet-stream": {"schema": _FILE},
    },
}


class _Upload(NamedTuple):
    data: bytes
    name: str


@dataclass
class _CheckRequest:
    settings: dict[str, str | None]
    files: list[_Upload] = field(default_factory=list)
    against: list[_Upload] = field(default_factory=list)


def card_routes(referee: Referee) -> APIRouter:
    router = APIRouter(tags=["cards"], responses=REFUSALS)
    # A check can take seconds; more of them at once would only slow the rulings.
    threads = CapacityLimiter(2)
    other_reports: dict[str, Any] = {form.media_type: {} for form in FORMATS.values()}

    @router.post(
        "/check-cards",
        summary="Check a deck",
        operation_id="check_cards",
        response_model=Report,
        responses={200: {"content": other_reports}},
        openapi_extra={"requestBody": _BODY},
    )
    async def check_cards(
        request: Request,
        encoding: Annotated[str | None, Query(description="If not UTF-8: `cp1252`.")] = None,
        language: Annotated[str | None, Query(description="`pt` (the default) or `en`.")] = None,
        report: Annotated[str | None, Query(description="`html`, `xlsx` or `csv`.")] = None,
        against: Annotated[str | None, Query(description="`built-in`.")] = None,
    ) -> Response:
        """Takes CSV, TSV, XLSX, JSON or a plain list. A form may also hold the query's fields."""
        asked = _CheckRequest(
            dict(zip(_SETTINGS, (encoding, language, report, against), strict=True))
        )
        try:
            if request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
                await _read_form(request, asked)
            else:
                asked.files.append(_Upload(await request.body(), _UNNAMED))
            return await to_thread.run_sync(_answer, referee, asked, limiter=threads)
        except InvalidRequestError as error:
            return json_reply(refusal(error, asked.settings["language"]), 422)

    return router


async def _read_form(request: Request, asked: _CheckRequest) -> None:
    try:
        async with request.form(max_files=_MOST_FILES, max_fields=_MOST_FILES) as form:
            for name, value in form.multi_items():
                if isinstance(value, UploadFile) and name in ("file", "against"):
                    upload = _Upload(await value.read(), shorten(value.filename or _UNNAMED))
                    # A browser sends a file input that was left empty.
                    if upload.data or value.filename:
                        (asked.files if name == "file" else asked.against).append(upload)
                elif name == "file" and isinstance(value, str):
                    raise InvalidRequestError("file", "wrong_type")
                elif name in _SETTINGS and isinstance(value, str):
                    asked.settings[name] = value
                else:
                    raise InvalidRequestError("body", "unknown_field")
    except HTTPException as error:
        if error.status_code != 400:
            raise
        raise InvalidRequestError("body", "bad_form", limit=_MOST_FILES) from error


def _choice(asked: _CheckRequest, name: str, choices: Sequence[str]) -> str | None:
    chosen = (asked.settings[name] or "").strip().lower()
    if chosen and chosen not in choices:
        raise InvalidRequestError(name, "unknown_choice", choices=", ".join(choices))
    return chosen or None


def _answer(referee: Referee, asked: _CheckRequest) -> Response:
    language = parse_language(asked.settings["language"])
    wanted = _choice(asked, "report", ("json", *FORMATS))
    against = [built_in_draft()] if _choice(asked, "against", (BUILT_IN,)) else []
    if not asked.files:
        raise InvalidRequestError("file", "missing")

    def read(uploads: list[_Upload]) -> list[Draft]:
        return [read_draft(*upload, asked.settings["encoding"]) for upload in uploads]

    try:
        report = check_deck(referee, read(asked.files), against + read(asked.against), language)
    except DeckError as error:
        return json_reply(Refusal(Error(error.field, error.code, error.describe(language))), 422)
    if wanted not in FORMATS:
        return json_reply(report)
    return Response(FORMATS[wanted].write(report, language), media_type=FORMATS[wanted].media_type)
