"""The routes for a deck's designer: its template, its check and its PDF."""

from collections.abc import Callable
from functools import partial
from typing import Annotated
from urllib.parse import quote

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field, ValidationError

from juiz.api.deck_requests import DeckRequest, body_schema
from juiz.api.errors import REFUSALS, from_pydantic, json_reply, refusal
from juiz.api.schemas import Error, Refusal
from juiz.cards.checks.result import Report
from juiz.cards.checks.runner import check_deck
from juiz.cards.deck import BUILT_IN, built_in_draft
from juiz.cards.errors import DeckError
from juiz.cards.printing import print_deck
from juiz.cards.printing.options import PrintOptions
from juiz.cards.reports import MEDIA_TYPES, SEPARATORS, write_report
from juiz.cards.reports.template import write_template
from juiz.referee.houses import Houses
from juiz.referee.requests import InvalidRequestError, parse_language

_PDF = "application/pdf"
_LANGUAGE = "`pt` (the default) or `en`."


class _Reading(BaseModel):
    encoding: str | None = Field(default=None, description="A legacy one: `macroman`.")
    language: str | None = Field(default=None, description=_LANGUAGE)


class _Checking(_Reading):
    report: str | None = Field(default=None, description="`html`, `xlsx` or `csv`.")
    separator: str | None = Field(default=None, description="Of CSV: `comma` or `semicolon`.")
    against: str | None = Field(default=None, description="`built-in`.")
    house: str | None = Field(default=None, description="Whose words the referee also knows.")


class _Printing(_Reading, PrintOptions):
    pass


def card_routes(houses: Houses) -> APIRouter:
    router = APIRouter(tags=["cards"], responses=REFUSALS)
    # A check can take seconds; more of them at once would only slow the rulings.
    threads = CapacityLimiter(2)

    async def answer(
        work: Callable[[DeckRequest, str], Response], asked: DeckRequest, request: Request
    ) -> Response:
        try:
            await asked.read(request)
            language = parse_language(asked.settings["language"])
            return await to_thread.run_sync(work, asked, language, limiter=threads)
        except InvalidRequestError as error:
            return json_reply(refusal(error, asked.settings["language"]), 422)
        except DeckError as error:
            return json_reply(
                Refusal(Error(error.field, error.code, error.describe(language))), 422
            )

    @router.post(
        "/check-cards",
        summary="Check a deck",
        operation_id="check_cards",
        response_model=Report,
        responses={200: {"content": {media_type: {} for media_type in MEDIA_TYPES.values()}}},
        openapi_extra=body_schema("file", "against"),
    )
    async def check_cards(request: Request, query: Annotated[_Checking, Query()]) -> Response:
        """Takes a workbook, CSV, JSON or a plain list. A form may also hold the query's fields."""
        asked = DeckRequest(query.model_dump(), {"file": [], "against": []})
        return await answer(partial(_check, houses), asked, request)

    @router.post(
        "/print-cards",
        summary="Make a PDF of a deck",
        operation_id="print_cards",
        response_class=Response,
        responses={200: {"content": {_PDF: {}}}},
        openapi_extra=body_schema("file"),
    )
    async def print_cards(request: Request, query: Annotated[_Printing, Query()]) -> Response:
        """The header `Juiz-Unprintable` lists, percent-encoded, what the typeface lacked."""
        return await answer(_print, DeckRequest(query.model_dump(), {"file": []}), request)

    @router.get(
        "/card-template",
        summary="Get a workbook to write a deck in",
        operation_id="card_template",
        response_class=Response,
        responses={200: {"content": {MEDIA_TYPES["xlsx"]: {}}}},
    )
    def card_template(
        language: Annotated[str | None, Query(description=_LANGUAGE)] = None,
    ) -> Response:
        try:
            workbook = write_template(parse_language(language))
        except InvalidRequestError as error:
            return json_reply(refusal(error), 422)
        headers = {"Content-Disposition": 'attachment; filename="cartas.xlsx"'}
        return Response(workbook, headers=headers, media_type=MEDIA_TYPES["xlsx"])

    return router


def _check(houses: Houses, asked: DeckRequest, language: str) -> Response:
    referee = houses.referee(asked.settings["house"])
    kind = asked.choice("report", ("json", *MEDIA_TYPES)) or "json"
    separator = asked.choice("separator", list(SEPARATORS))
    against = [built_in_draft()] if asked.choice("against", (BUILT_IN,)) else []
    drafts = asked.drafts("file")
    report = check_deck(referee, drafts, against + asked.drafts("against"), language)
    if kind == "json":
        return json_reply(report)
    file = write_report(kind, report, drafts, language, separator)
    return Response(file, media_type=MEDIA_TYPES[kind])


def _print(asked: DeckRequest, language: str) -> Response:
    try:
        options = PrintOptions.model_validate(asked.settings)
    except ValidationError as error:
        raise from_pydantic(error.errors()[0]) from None
    printout = print_deck(asked.drafts("file"), language, options)
    headers = {"Juiz-Unprintable": quote("".join(printout.missing[:20]))}
    return Response(printout.pdf, headers=headers, media_type=_PDF)
