"""The routes that tell what the referee knows of a word."""

from dataclasses import dataclass
from itertools import islice

from anyio import CapacityLimiter
from fastapi import APIRouter, Request, Response
from pydantic import ConfigDict, Field

from juiz.api.errors import REFUSALS, json_reply
from juiz.api.houses import house_of
from juiz.api.languages import language_of
from juiz.api.schemas import CardQuestion, Letters, Question, ShortText
from juiz.api.work import work_for
from juiz.referee.explanation import MOST_LISTED, Explanation, explain
from juiz.referee.houses import Houses


class SuggestionQuestion(CardQuestion):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"keyword": "Baleia", "letters": "MOJ"}]}
    )

    letters: Letters = None


class WordQuestion(Question):
    model_config = ConfigDict(json_schema_extra={"examples": [{"word": "mandioca"}]})

    word: ShortText = Field(description="A word, a name or a term.")


@dataclass(frozen=True)
class Suggestions:
    """Up to 50 clues that are certainly legal, the most telling first."""

    clues: list[str]


def word_routes(houses: Houses) -> APIRouter:
    router = APIRouter(tags=["words"], responses=REFUSALS)
    thread = CapacityLimiter(1)

    @router.post("/suggest-clues", operation_id="suggest_clues", response_model=Suggestions)
    async def suggest_clues(question: SuggestionQuestion, request: Request) -> Response:
        """Clues that could be given for a keyword. None if nothing is known of it."""
        language_of(request, question.language)

        def suggest() -> Response:
            fields = question.model_dump(exclude={"house", "language"})
            clues = houses.referee(house_of(request, question.house)).suggest_clues(**fields)
            return json_reply(Suggestions(list(islice(clues, MOST_LISTED))))

        return await work_for(request, suggest, thread)

    @router.post("/explain", operation_id="explain", response_model=Explanation)
    async def explain_word(question: WordQuestion, request: Request) -> Response:
        """What the lexicon and the dictionary know of a word."""
        language = language_of(request, question.language)

        def describe() -> Response:
            phrase = houses.referee(house_of(request, question.house)).describe_answer(
                question.word
            )[0]
            return json_reply(explain(phrase, language))

        return await work_for(request, describe, thread)

    return router
