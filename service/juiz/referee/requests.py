"""Check the fields of a request. What cannot be judged is an error; a bad clue is a ruling."""

import re
from collections.abc import Sequence
from functools import lru_cache

from juiz.errors import JuizError
from juiz.text import LANGUAGES, Language, Text
from juiz_lexicon.categories import Category
from juiz_lexicon.folding import Word, fold, split_words
from juiz_lexicon.grammar import LIST_CLOSERS

MAX_TEXT_LENGTH = 500
MAX_HOUSE_RULINGS = 200

_CAUSES = {
    "empty": Text("não tem nenhuma letra nem número", "has no letter or digit"),
    "too_long": Text("passa de {limit} caracteres", "is over {limit} characters"),
    "too_many": Text("passa de {limit} itens", "has over {limit} items"),
    "too_much_text": Text(
        "passa de {limit} caracteres ao todo; divida o lote",
        "is over {limit} characters in all; split the batch",
    ),
    "out_of_range": Text("está fora dos limites", "is out of range"),
    "missing": Text("é obrigatório", "is required"),
    "wrong_type": Text("tem o tipo errado", "has the wrong type"),
    "unknown_field": Text("não é um campo conhecido", "is not a known field"),
    "bad_json": Text("não é JSON válido em UTF-8", "is not valid UTF-8 JSON"),
    "not_an_object": Text(
        "deve ser um objeto JSON, com Content-Type: application/json",
        "must be a JSON object, sent as Content-Type: application/json",
    ),
    "bad_form": Text(
        "não é um formulário válido, com até {limit} arquivos",
        "is not a valid form, with up to {limit} files",
    ),
    "bad_letters": Text(
        "deve ter letras de A a Z, como PXD", "must hold letters from A to Z, such as PXD"
    ),
    "unknown_house": Text("não é uma casa deste servidor", "is not a house of this server"),
    "unknown_choice": Text("deve ser um destes: {choices}", "must be one of: {choices}"),
}
_CATEGORY_NAMES = {
    spelled: category
    for category, names in {
        Category.INDIVIDUAL: "individuo individuos individual individuals person people",
        Category.ANIMAL: "animal animais animals",
        Category.PROFESSION: "profissao profissoes profession professions",
        Category.PLACE: "lugar lugares place places",
        Category.FOOD: "gastronomia comida comidas food foods gastronomy",
        Category.OBJECT: "objeto objetos object objects",
    }.items()
    for spelled in names.split()
}
_LETTERS = re.compile("[a-z]+")


class InvalidRequestError(JuizError, ValueError):
    """Names the `field` and the cause (`code`), and never repeats what was sent."""

    def __init__(self, field: str, code: str, **details: object) -> None:
        self.field = field
        super().__init__(code, _CAUSES[code].bind(**details))

    def describe(self, language: str) -> str:
        return f"{self.field}: {super().describe(language)}"


def check_length(field: str, text: object) -> str:
    if not isinstance(text, str):
        raise InvalidRequestError(field, "wrong_type")
    if len(text) > MAX_TEXT_LENGTH:
        raise InvalidRequestError(field, "too_long", limit=MAX_TEXT_LENGTH)
    return text


def check_texts(field: str, texts: Sequence[str] | None) -> Sequence[str]:
    if isinstance(texts, str):
        raise InvalidRequestError(field, "wrong_type")
    if texts and len(texts) > MAX_HOUSE_RULINGS:
        raise InvalidRequestError(field, "too_many", limit=MAX_HOUSE_RULINGS)
    return [check_length(field, text) for text in texts or ()]


def parse_letters(letters: str | Sequence[str] | None) -> str:
    """`"p, x, d"`, `"P, X e D"` and `["P", "X", "D"]` are all `"PXD"`; none given is `""`."""
    if letters is None:
        return ""
    if not isinstance(letters, str):
        letters = ",".join(check_texts("letters", letters))
    words = split_words(check_length("letters", letters))
    if len(words) > 2 and _is_conjunction(letters, words):
        del words[-2]
    keys = "".join([word.key for word in words])
    if not _LETTERS.fullmatch(keys):
        raise InvalidRequestError("letters", "bad_letters")
    return "".join(dict.fromkeys(keys.upper()))


def _is_conjunction(letters: str, words: list[Word]) -> bool:
    """Whether the last word but one is set apart from the letters, by case or by commas."""
    before, word, last = words[-3:]
    around = letters[before.end : word.start] + letters[word.end : last.start]
    if word.key not in LIST_CLOSERS or not around.isspace():
        return False
    return "," in letters or (letters[word.start].islower() and letters[last.start].isupper())


def parse_category(category: str | None) -> Category | None:
    if category is None or not check_length("category", category).strip():
        return None
    if found := _category_named(category):
        return found
    raise InvalidRequestError("category", "unknown_choice", choices=", ".join(Category))


@lru_cache(maxsize=256)
def _category_named(name: str) -> Category | None:
    return _CATEGORY_NAMES.get(fold(name))


def parse_language(language: str | None) -> Language:
    """`pt-BR` and `EN` are understood too."""
    code = check_length("language", language or LANGUAGES[0]).strip().lower()
    for known in LANGUAGES:
        if code == known or code.startswith((f"{known}-", f"{known}_")):
            return known
    raise InvalidRequestError("language", "unknown_choice", choices=", ".join(LANGUAGES))
