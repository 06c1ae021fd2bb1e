"""The bodies of requests and replies, as validated and as shown in the OpenAPI docs."""

from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field, SkipValidation

from juiz.referee.requests import MAX_HOUSE_RULINGS, MAX_TEXT_LENGTH

MAX_BATCH_ITEMS = 1000
MAX_BODY_BYTES = 2**20

ShortText = Annotated[str, Field(max_length=MAX_TEXT_LENGTH)]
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
    language: ShortText | None = Field(None, description="`pt` (the default) or `en`.")
    house: House = None


class CardQuestion(Question):
    keyword: ShortText = Field(description="As on the card: `Mandioca / Aipim`, `? pintor famoso`.")
    category: ShortText | None = Field(
        None,
        description="`individuo`, `animal`, `profissao`, `lugar`, `gastronomia` or `objeto`, "
        "or the English name. Picks the keyword's sense.",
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


class Batch(Body, Generic[Item]):
    # Items are validated one by one, so that a bad one does not hide the rest.
    items: list[SkipValidation[Item]] = Field(max_length=MAX_BATCH_ITEMS)
    language: ShortText | None = Field(None, description="For items that name none.")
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
