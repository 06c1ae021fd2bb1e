"""The ruling routes, each with its batch twin."""

from collections.abc import Callable
from functools import cache, partial
from time import perf_counter
from typing import Any

from anyio import CapacityLimiter
from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter, ValidationError

from juiz.api.errors import REFUSALS, from_pydantic, json_reply, refusal, refuse
from juiz.api.houses import house_of
from juiz.api.languages import language_of, language_of_refusal
from juiz.api.metrics import Metrics
from juiz.api.schemas import (
    MAX_BATCH_CHARACTERS,
    Batch,
    ClueQuestion,
    GuessQuestion,
    MatchQuestion,
    Question,
    Refusal,
    Results,
)
from juiz.api.work import scaled, work_for
from juiz.budget import OverBudgetError, checkpoint
from juiz.referee.houses import Houses
from juiz.referee.referee import Referee
from juiz.referee.requests import MAX_TEXT_LENGTH, InvalidRequestError
from juiz.referee.rulings import ClueRuling, GuessRuling, MatchRuling

Ruling = ClueRuling | GuessRuling | MatchRuling

# A ruling on so little text runs on the event loop: a thread would cost more than it does.
_SHORT_QUESTION = 250
_JUDGED_FIELDS = ("keyword", "chosen", "clue", "guess", "a", "b")
_adapter: Callable[[type], TypeAdapter[object]] = cache(TypeAdapter)


def add_ruling_routes(router: APIRouter, houses: Houses, metrics: Metrics) -> None:
    clues = _Answerer("/validate-clue", ClueQuestion, Referee.validate_clue, houses, metrics)
    guesses = _Answerer("/judge-guess", GuessQuestion, Referee.judge_guess, houses, metrics)
    matches = _Answerer("/match-answers", MatchQuestion, Referee.match_answers, houses, metrics)

    def post(path: str, summary: str, reply: Any) -> Callable[[Callable[..., Any]], Any]:
        name = path[1:].replace("-", "_").replace("/", "_")
        return router.post(
            path,
            summary=summary,
            operation_id=name,
            response_model=reply,
            responses=REFUSALS,
            tags=["rulings"],
        )

    @post("/validate-clue", "Rule on a clue", ClueRuling)
    async def validate_clue(question: ClueQuestion, request: Request) -> Response:
        return await clues.one(question, request)

    @post("/judge-guess", "Rule on a guess", GuessRuling)
    async def judge_guess(question: GuessQuestion, request: Request) -> Response:
        return await guesses.one(question, request)

    @post("/match-answers", "Compare two answers", MatchRuling)
    async def match_answers(question: MatchQuestion, request: Request) -> Response:
        return await matches.one(question, request)

    @post("/validate-clue/batch", "Rule on up to 1,000 clues", Results[ClueRuling])
    async def validate_clues(batch: Batch[ClueQuestion], request: Request) -> Response:
        """Results come in order. A bad item gets an `error` in its place."""
        return await clues.many(batch, request)

    @post("/judge-guess/batch", "Rule on up to 1,000 guesses", Results[GuessRuling])
    async def judge_guesses(batch: Batch[GuessQuestion], request: Request) -> Response:
        """Results come in order. A bad item gets an `error` in its place."""
        return await guesses.many(batch, request)

    @post("/match-answers/batch", "Compare up to 1,000 pairs", Results[MatchRuling])
    async def match_pairs(batch: Batch[MatchQuestion], request: Request) -> Response:
        """Results come in order. A bad item gets an `error` in its place."""
        return await matches.many(batch, request)


class _Answerer:
    """Puts one kind of question to the referee, and keeps long work off the event loop."""

    def __init__(
        self,
        route: str,
        question: type[Question],
        rule: Callable[..., Ruling],
        houses: Houses,
        metrics: Metrics,
    ) -> None:
        self._houses = houses
        self._route, self._question, self._rule, self._metrics = route, question, rule, metrics
        # More threads would add no speed, and each would take turns from the event loop.
        self._batch_thread, self._long_text_thread = CapacityLimiter(1), CapacityLimiter(1)

    async def one(self, question: Question, request: Request) -> Response:
        language, house = language_of(request, question.language), house_of(request, question.house)
        if _length(question) <= _SHORT_QUESTION:
            ruling = self._answer(question, language, house)
        else:
            work = partial(self._answer, question, language, house)
            ruling = await work_for(request, work, self._long_text_thread)
        return Response(_adapter(type(ruling)).dump_json(ruling), media_type="application/json")

    async def many(self, batch: Batch[Any], request: Request) -> Response:
        if sum(map(_judged_length, batch.items)) > (limit := scaled(MAX_BATCH_CHARACTERS)):
            error = InvalidRequestError("items", "too_much_text", limit=limit)
            return refuse(request, error, named=batch.language)
        defaults = {
            "house": house_of(request, batch.house),
            "language": batch.language or language_of(request),
        }

        def answer_all() -> Response:
            return json_reply({"results": [self._item(i, defaults, request) for i in batch.items]})

        return await work_for(request, answer_all, self._batch_thread)

    def _answer(self, question: Question, language: str | None, house: str | None = None) -> Ruling:
        started, fields = perf_counter(), vars(question) | {"language": language}
        ruling = self._rule(self._houses.referee(fields.pop("house") or house), **fields)
        self._metrics.record(self._route, ruling.reason, ruling.certain, perf_counter() - started)
        return ruling

    def _item(self, item: object, defaults: dict[str, Any], request: Request) -> Ruling | Refusal:
        """Once the budget is spent, each item left gets an error, and can be sent again."""
        language = defaults["language"]
        if isinstance(item, dict):
            item, language = defaults | item, item.get("language") or language
        error: InvalidRequestError | OverBudgetError
        try:
            checkpoint()
            return self._answer(self._question.model_validate(item), language)
        except ValidationError as invalid:
            error = from_pydantic(invalid.errors()[0], whole="item")
        except (InvalidRequestError, OverBudgetError) as refused:
            error = refused
        self._metrics.record_refusal(request.scope, 200, error.code)
        return refusal(error, language_of_refusal(request, language), "items")


def _length(question: Question) -> int:
    return sum([len("".join(field)) for field in vars(question).values() if field])


def _judged_length(item: object) -> int:
    """A text that is too long is refused by itself, at no cost."""
    texts = map(item.get, _JUDGED_FIELDS) if isinstance(item, dict) else ()
    return sum(len(one) for one in texts if isinstance(one, str) and len(one) <= MAX_TEXT_LENGTH)
