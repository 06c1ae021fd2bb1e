"""The bodies of requests and replies, as validated and as shown in the OpenAPI docs."""

from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field, SkipValidation, WithJsonSchema

from juiz.referee.requests import MAX_HOUSE_RULINGS, MAX_TEXT_LENGTH
from juiz.text import LANGUAGES
from juiz_lexicon.categories import Category

MAX_BATCH_ITEMS = 1000
MAX_BATCH_CHARACTERS = 100_000
MAX_DECK_WORDS = 10_000
MAX_BODY_BYTES = 2**20


def one_of(name: str, *values: str) -> WithJsonSchema:
    """The schema offers these values, while the route takes other spellings of them too."""
    return WithJsonSchema({"title": name, "type": "string", "enum": list(map(str, values))})


ShortText = Annotated[str, Field(max_length=MAX_TEXT_LENGTH)]
LanguageName = Annotated[ShortText, one_of("Language", *LANGUAGES)]
HouseRulings = Annotated[list[ShortText], Field(max_length=MAX_HOUSE_RULINGS)] | None
House = Annotated[ShortText | None, Field(description="A house of this server, for its words.")]
Letters = Annotated[
    ShortText | list[ShortText] | None,
    Field(description='`"PXD"`, `"p, x, d"` or a list. Without it, any letter will do.'),
]
Item = TypeVar("Item")


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Question(Body):
    language: LanguageName | None = Field(None, description="Overrides the query's.")
    house: House = None


class CardQuestion(Question):
    keyword: ShortText = Field(description="As on the card: `Mandioca / Aipim`, `? pintor famoso`.")
    category: Annotated[ShortText, one_of("Category", *Category)] | None = Field(
        None, description="Picks the keyword's sense. Its English name will do too."
    )
    chosen: ShortText | None = Field(None, description="What was picked for a description.")


class KeywordQuestion(CardQuestion):
    accept: HouseRulings = Field(None, description="Guesses that the table accepts.")
    reject: HouseRulings = Field(None, description="Guesses that the table rejects.")
    allow: HouseRulings = Field(None, description="Clues that the table allows.")
    ban: HouseRulings = Field(None, description="Clues that the table bans.")


class ClueQuestion(KeywordQuestion):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"keyword": "Baleia", "letters": "MGN", "clue": "Grande Mamífero Marinho"}]
        }
    )

    letters: Letters = None
    clue: ShortText = Field(description="One clue, or several in a row.")


class GuessQuestion(KeywordQuestion):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"keyword": "Cachorro", "guess": "poodle"}]}
    )

    guess: ShortText


class MatchQuestion(Question):
    model_config = ConfigDict(json_schema_extra={"examples": [{"a": "aipim", "b": "mandioca"}]})

    a: ShortText
    b: ShortText


def _add_example(schema: dict[str, Any], batch: type[BaseModel]) -> None:
    (question,) = batch.__pydantic_generic_metadata__["args"]
    schema["examples"] = [{"items": question.model_config["json_schema_extra"]["examples"]}]


class Batch(Body, Generic[Item]):
    model_config = ConfigDict(json_schema_extra=_add_example)

    # Items are validated one by one, so that a bad one does not hide the rest.
    items: list[SkipValidation[Item]] = Field(max_length=MAX_BATCH_ITEMS)
    language: LanguageName | None = Field(None, description="For items that name none.")
    house: ShortText | None = Field(None, description="For items that name none.")


@dataclass(frozen=True)
class Error:
    """`code` is stable; `message` is for people and never repeats a value that was sent."""

    field: str
    code: str
    message: str


@dataclass(frozen=True)
class Refusal:
    error: Error


class Results(BaseModel, Generic[Item]):
    results: list[Item | Refusal]


@dataclass(frozen=True)
class Health:
    status: str
    version: str
    lexicon: str
    concepts: int
    model: str | None
