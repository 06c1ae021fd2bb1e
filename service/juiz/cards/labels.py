"""The names of categories and difficulties, as cards and reports show them."""

from enum import StrEnum

from juiz.text import Text
from juiz_lexicon.categories import Category


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


DIFFICULTIES = {
    Difficulty.EASY: Text("fácil", "easy"),
    Difficulty.MEDIUM: Text("média", "medium"),
    Difficulty.HARD: Text("difícil", "hard"),
}
_CATEGORIES: dict[str | None, Text] = {
    Category.INDIVIDUAL: Text("Indivíduo", "Individual"),
    Category.ANIMAL: Text("Animal", "Animal"),
    Category.PROFESSION: Text("Profissão", "Profession"),
    Category.PLACE: Text("Lugar", "Place"),
    Category.FOOD: Text("Gastronomia", "Food"),
    Category.OBJECT: Text("Objeto", "Object"),
}
_NONE = Text("Sem categoria", "No category")


def category_label(category: str | None) -> Text:
    return _CATEGORIES.get(category, _NONE)
