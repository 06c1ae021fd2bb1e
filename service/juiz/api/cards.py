"""`POST /check-cards`: a deck's files in a form, or one file as the whole body."""

from collections.abc import Sequence
from typing import Annotated, Any

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Query, Request, Response
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException

from juiz.api.errors import REFUSALS, json_reply, refusal
from juiz.api.schemas import Error, Refusal
from juiz.cards.checks.result import Report
from juiz.cards.checks.runner import check_deck
from juiz.cards.deck import BUILT_IN, built_in_draft
from juiz.cards.draft import read_draft
from juiz.cards.errors import DeckError, shorten
from juiz.cards.reports import FORMATS
from juiz.referee.referee import Referee
from juiz.referee.requests import InvalidRequestError, parse_language

_MOST_FILES = 12
_UNNAMED = "deck"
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


_Settings = dict[str, str | None]
_Uploads = dict[str, list[tuple[bytes, str]]]
"""The content and name of each file, under `file` or `against`."""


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
        query = {"encoding": encoding, "language": language, "report": report, "against": against}
        uploads: _Uploads = {"file": [], "against": []}
        try:
            if request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
                await _read_form(request, query, uploads)
            else:
                uploads["file"].append((await request.body(), _UNNAMED))
            return await to_thread.run_sync(_answer, referee, query, uploads, limiter=threads)
        except InvalidRequestError as error:
            return json_reply(refusal(error, query["language"]), 422)

    return router


async def _read_form(request: Request, settings: _Settings, uploads: _Uploads) -> None:
    try:
        async with request.form(max_files=_MOST_FILES, max_fields=_MOST_FILES) as form:
            for name, value in form.multi_items():
                if isinstance(value, UploadFile) and name in uploads:
                    # A browser sends a file input that was left empty.
                    if (data := await value.read()) or value.filename:
                        uploads[name].append((data, shorten(value.filename or _UNNAMED)))
                elif name == "file" and isinstance(value, str):
                    raise InvalidRequestError("file", "wrong_type")
                elif name in settings and isinstance(value, str):
                    settings[name] = value
                else:
                    raise InvalidRequestError("body", "unknown_field")
    except HTTPException as error:
        if error.status_code != 400:
            raise
        raise InvalidRequestError("body", "bad_form", limit=_MOST_FILES) from error


def _choice(settings: _Settings, name: str, choices: Sequence[str]) -> str | None:
    chosen = (settings[name] or "").strip().lower()
    if chosen and chosen not in choices:
        raise InvalidRequestError(name, "unknown_choice", choices=", ".join(choices))
    return chosen or None


def _answer(referee: Referee, settings: _Settings, uploads: _Uploads) -> Response:
    language = parse_language(settings["language"])
    wanted = _choice(settings, "report", ("json", *FORMATS))
    against = [built_in_draft()] if _choice(settings, "against", (BUILT_IN,)) else []
    if not uploads["file"]:
        raise InvalidRequestError("file", "missing")
    try:
        drafts = [read_draft(*upload, settings["encoding"]) for upload in uploads["file"]]
        against += [read_draft(*upload, settings["encoding"]) for upload in uploads["against"]]
        report = check_deck(referee, drafts, against, language)
    except DeckError as error:
        return json_reply(Refusal(Error(error.field, error.code, error.describe(language))), 422)
    if wanted not in FORMATS:
        return json_reply(report)
    return Response(FORMATS[wanted].write(report, language), media_type=FORMATS[wanted].media_type)
