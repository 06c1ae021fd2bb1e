"""The ruling routes, each with its batch twin."""

from collections.abc import Callable
from functools import cache
from time import perf_counter
from typing import Any

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Response
from pydantic import TypeAdapter, ValidationError

from juiz.api.errors import REFUSALS, from_pydantic, json_reply, refusal
from juiz.api.metrics import Metrics
from juiz.api.schemas import (
    Batch,
    ClueQuestion,
    GuessQuestion,
    MatchQuestion,
    Question,
    Refusal,
    Results,
)
from juiz.referee.houses import Houses
from juiz.referee.referee import Referee
from juiz.referee.requests import InvalidRequestError
from juiz.referee.rulings import ClueRuling, GuessRuling, MatchRuling

Ruling = ClueRuling | GuessRuling | MatchRuling

# A ruling on so little text runs on the event loop: a thread would cost more than it does.
_SHORT_QUESTION = 250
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
    async def validate_clue(question: ClueQuestion) -> Response:
        return await clues.one(question)

    @post("/judge-guess", "Rule on a guess", GuessRuling)
    async def judge_guess(question: GuessQuestion) -> Response:
        return await guesses.one(question)

    @post("/match-answers", "Compare two answers", MatchRuling)
    async def match_answers(question: MatchQuestion) -> Response:
        return await matches.one(question)

    @post("/validate-clue/batch", "Rule on up to 1,000 clues", Results[ClueRuling])
    async def validate_clues(batch: Batch[ClueQuestion]) -> Response:
        """Results come in order. A bad item gets an `error` in its place."""
        return await clues.many(batch)

    @post("/judge-guess/batch", "Rule on up to 1,000 guesses", Results[GuessRuling])
    async def judge_guesses(batch: Batch[GuessQuestion]) -> Response:
        """Results come in order. A bad item gets an `error` in its place."""
        return await guesses.many(batch)

    @post("/match-answers/batch", "Compare up to 1,000 pairs", Results[MatchRuling])
    async def match_pairs(batch: Batch[MatchQuestion]) -> Response:
        """Results come in order. A bad item gets an `error` in its place."""
        return await matches.many(batch)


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

    async def one(self, question: Question) -> Response:
        if _length(question) <= _SHORT_QUESTION:
            result = self._answer(question)
        else:
            result = await to_thread.run_sync(
                self._answer, question, limiter=self._long_text_thread
            )
        status = 422 if isinstance(result, Refusal) else 200
        body = _adapter(type(result)).dump_json(result)
        return Response(body, status, media_type="application/json")

    async def many(self, batch: Batch[Any]) -> Response:
        def answer_all() -> Response:
            return json_reply({"results": [self._item(one, batch) for one in batch.items]})

        return await to_thread.run_sync(answer_all, limiter=self._batch_thread)

    def _answer(self, question: Question) -> Ruling | Refusal:
        started, fields = perf_counter(), dict(vars(question))
        try:
            ruling = self._rule(self._houses.referee(fields.pop("house")), **fields)
        except InvalidRequestError as error:
            return refusal(error, question.language)
        self._metrics.record(self._route, ruling.reason, ruling.certain, perf_counter() - started)
        return ruling

    def _item(self, item: object, batch: Batch[Any]) -> Ruling | Refusal:
        language = batch.language
        if isinstance(item, dict):
            item.setdefault("house", batch.house)
            language = item.setdefault("language", language)
        try:
            return self._answer(self._question.model_validate(item))
        except ValidationError as error:
            return refusal(from_pydantic(error.errors()[0], whole="item"), language)


def _length(question: Question) -> int:
    return sum([len("".join(field)) for field in vars(question).values() if field])
