"""The routes for a deck's designer: its template, its check and its PDF."""

from collections.abc import Callable
from functools import partial
from typing import Annotated
from urllib.parse import quote

from anyio import CapacityLimiter
from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field, ValidationError

from juiz.api.deck_requests import DeckRequest, file_body
from juiz.api.errors import REFUSALS, from_pydantic, json_reply
from juiz.api.languages import language_of
from juiz.api.openapi import file_reply
from juiz.api.schemas import MAX_DECK_WORDS, one_of
from juiz.api.work import scaled, work_for
from juiz.cards.checks.result import Report
from juiz.cards.checks.runner import check_deck
from juiz.cards.deck import BUILT_IN, built_in_draft
from juiz.cards.printing import print_deck
from juiz.cards.printing.options import PrintOptions
from juiz.cards.reports import MEDIA_TYPES, SEPARATORS, write_report
from juiz.cards.reports.template import write_template
from juiz.cards.size import require_within
from juiz.referee.houses import Houses

_PDF = "application/pdf"
_ReportFormat = Annotated[str, one_of("ReportFormat", *MEDIA_TYPES)]


class _Reading(BaseModel):
    encoding: str | None = Field(default=None, description="A legacy one: `macroman`.")
    language: str | None = None


class _Checking(_Reading):
    report: _ReportFormat | None = Field(default=None, description="A file, in place of JSON.")
    separator: Annotated[str, one_of("Separator", *filter(str.isalpha, SEPARATORS))] | None = Field(
        default=None, description="Of a CSV report."
    )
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
        await asked.read(request)
        language = language_of(request, asked.settings["language"])
        return await work_for(request, partial(work, asked, language), threads)

    @router.post(
        "/check-cards",
        summary="Check a deck",
        operation_id="check_cards",
        response_model=Report,
        responses={200: {"content": {media_type: {} for media_type in MEDIA_TYPES.values()}}},
        openapi_extra=file_body("file", "against"),
    )
    async def check_cards(request: Request, query: Annotated[_Checking, Query()]) -> Response:
        """Takes a workbook, CSV, JSON or a plain list. A form may also hold the query's fields."""
        asked = DeckRequest(query.model_dump(), {"file": [], "against": []})
        return await answer(partial(_check, houses), asked, request)

    @router.post(
        "/check-cards/report",
        summary="Check a deck, and get the report as a file",
        operation_id="report_cards",
        response_class=Response,
        responses=file_reply(*MEDIA_TYPES.values()),
        openapi_extra=file_body("file", "against"),
    )
    async def report_cards(request: Request, query: Annotated[_Checking, Query()]) -> Response:
        """HTML by default. A generated client needs it, since it reads `/check-cards` as JSON."""
        query.report = query.report or "html"
        return await check_cards(request, query)

    @router.post(
        "/print-cards",
        summary="Make a PDF of a deck",
        operation_id="print_cards",
        response_class=Response,
        responses=file_reply(_PDF),
        openapi_extra=file_body("file"),
    )
    async def print_cards(request: Request, query: Annotated[_Printing, Query()]) -> Response:
        """The header `Juiz-Unprintable` lists, percent-encoded, what the typeface lacked."""
        return await answer(_print, DeckRequest(query.model_dump(), {"file": []}), request)

    @router.get(
        "/card-template",
        summary="Get a workbook to write a deck in",
        operation_id="card_template",
        response_class=Response,
        responses=file_reply(MEDIA_TYPES["xlsx"]),
    )
    def card_template(request: Request) -> Response:
        workbook = write_template(language_of(request))
        headers = {"Content-Disposition": 'attachment; filename="cartas.xlsx"'}
        return Response(workbook, headers=headers, media_type=MEDIA_TYPES["xlsx"])

    return router


def _check(houses: Houses, asked: DeckRequest, language: str) -> Response:
    referee = houses.referee(asked.settings["house"])
    kind = asked.choice("report", ("json", *MEDIA_TYPES)) or "json"
    separator = asked.choice("separator", list(SEPARATORS))
    against = [built_in_draft()] if asked.choice("against", (BUILT_IN,)) else []
    drafts, others = asked.drafts("file"), asked.drafts("against")
    require_within(drafts + others, scaled(MAX_DECK_WORDS))
    report = check_deck(referee, drafts, against + others, language)
    if kind == "json":
        return json_reply(report)
    file = write_report(kind, report, drafts, language, separator)
    return Response(file, media_type=MEDIA_TYPES[kind])


def _print(asked: DeckRequest, language: str) -> Response:
    try:
        options = PrintOptions.model_validate(asked.settings)
    except ValidationError as error:
        raise from_pydantic(error.errors()[0]) from None
    drafts = asked.drafts("file")
    require_within(drafts, scaled(MAX_DECK_WORDS))
    printout = print_deck(drafts, language, options)
    headers = {"Juiz-Unprintable": quote("".join(printout.missing[:20]))}
    return Response(printout.pdf, headers=headers, media_type=_PDF)
