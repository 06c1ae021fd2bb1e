"""The routes that tell what the referee knows of a word."""

from dataclasses import dataclass
from itertools import islice

from fastapi import APIRouter, Response
from pydantic import ConfigDict, Field

from juiz.api.errors import REFUSALS, json_reply, refusal
from juiz.api.schemas import CardQuestion, Letters, Question, ShortText
from juiz.referee.explanation import MOST_LISTED, Explanation, explain
from juiz.referee.houses import Houses
from juiz.referee.requests import InvalidRequestError, parse_language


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

    @router.post("/suggest-clues", operation_id="suggest_clues", response_model=Suggestions)
    def suggest_clues(question: SuggestionQuestion) -> Response:
        """Clues that could be given for a keyword. None if nothing is known of it."""
        try:
            parse_language(question.language)
            fields = question.model_dump(exclude={"house", "language"})
            clues = houses.referee(question.house).suggest_clues(**fields)
        except InvalidRequestError as error:
            return json_reply(refusal(error, question.language), 422)
        return json_reply(Suggestions(list(islice(clues, MOST_LISTED))))

    @router.post("/explain", operation_id="explain", response_model=Explanation)
    def explain_word(question: WordQuestion) -> Response:
        """What the lexicon and the dictionary know of a word."""
        try:
            phrase = houses.referee(question.house).describe_answer(question.word)[0]
            return json_reply(explain(phrase, parse_language(question.language)))
        except InvalidRequestError as error:
            return json_reply(refusal(error, question.language), 422)

    return router
