"""The names of categories, as cards and reports show them."""

from juiz.text import Text
from juiz_lexicon.categories import Category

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
