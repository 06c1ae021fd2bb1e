"""The ruling routes, each with its batch twin."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, Protocol

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Response
from pydantic import ValidationError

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
from juiz.api.shortcut import Answerers, answer_reply
from juiz.referee.referee import Referee
from juiz.referee.requests import InvalidRequestError
from juiz.referee.rulings import ClueRuling, GuessRuling, MatchRuling


class Ruling(Protocol):
    @property
    def reason(self) -> str | None: ...
    @property
    def certain(self) -> bool: ...


def ruling_routes(referee: Referee, metrics: Metrics) -> tuple[APIRouter, Answerers]:
    routes = _Routes(metrics)
    routes.add("/validate-clue", "Rule on a clue", referee.validate_clue, ClueQuestion, ClueRuling)
    routes.add("/judge-guess", "Rule on a guess", referee.judge_guess, GuessQuestion, GuessRuling)
    routes.add(
        "/match-answers", "Compare two answers", referee.match_answers, MatchQuestion, MatchRuling
    )
    return routes.router, routes.answerers


class _Routes:
    def __init__(self, metrics: Metrics) -> None:
        self.router = APIRouter(tags=["rulings"], responses=REFUSALS)
        self.answerers: Answerers = {}
        self._metrics = metrics
        # More threads would add no speed, and each would take turns from the event loop.
        self._batch_threads = CapacityLimiter(2)
        self._long_text_thread = CapacityLimiter(1)

    def add(
        self, path: str, summary: str, rule: Callable[..., Ruling], question: Any, ruling: Any
    ) -> None:
        def answer(asked: Question) -> Ruling | Refusal:
            started = perf_counter()
            try:
                result = rule(**vars(asked))
            except InvalidRequestError as error:
                return refusal(error, asked.language)
            self._metrics.record(path, result.reason, result.certain, perf_counter() - started)
            return result

        def answer_item(item: object, language: str | None) -> Ruling | Refusal:
            if isinstance(item, dict):
                language = item.setdefault("language", language)
            try:
                return answer(question.model_validate(item))
            except ValidationError as error:
                return refusal(from_pydantic(error.errors()[0], whole="item"), language)

        def answer_all(batch: Batch[Any]) -> Response:
            return json_reply({"results": [answer_item(i, batch.language) for i in batch.items]})

        async def one(asked: question) -> Response:
            return answer_reply(
                await to_thread.run_sync(answer, asked, limiter=self._long_text_thread)
            )

        async def many(batch: Batch[question]) -> Response:
            """Results come in order. A bad item gets an `error` in its place."""
            return await to_thread.run_sync(answer_all, batch, limiter=self._batch_threads)

        self.answerers[path] = (question, answer)
        post, name = self.router.post, rule.__name__
        post(path, summary=summary, operation_id=name, response_model=ruling)(one)
        post(
            f"{path}/batch",
            summary=f"{summary}, up to 1,000 times",
            operation_id=f"{name}_batch",
            response_model=Results[ruling],
        )(many)
