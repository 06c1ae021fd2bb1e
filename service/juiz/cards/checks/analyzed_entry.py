"""A deck's keyword as the referee reads it."""

from typing import NamedTuple

from juiz.cards.draft import DeckEntry
from juiz.cards.structure import LONGEST_KEYWORD
from juiz.language.portuguese import Portuguese
from juiz.language.senses import Meaning, Step
from juiz.referee.keywords import Keyword, Option
from juiz.referee.notation import parse_notation, without_gloss
from juiz.referee.referee import Referee
from juiz.referee.requests import InvalidRequestError
from juiz_lexicon.categories import Category
from juiz_lexicon.folding import fold, key_of
from juiz_lexicon.lexicon import Concept


class AnalyzedEntry(NamedTuple):
    entry: DeckEntry
    keyword: Keyword
    options: tuple[Option, ...]
    """The things to hit, less the senses that only chance gave them. Empty for a description."""

    @property
    def known(self) -> bool:
        return bool(self.options) and all(option.senses for option in self.options)

    @property
    def concepts(self) -> list[Concept]:
        return [sense.concept for option in self.options for sense in option.senses]

    def written(self, option: Option) -> str:
        """The option as the designer wrote it."""
        for text in parse_notation(self.entry.text).options:
            if fold(without_gloss(text)) == key_of(option.spelling):
                return without_gloss(text).strip()
        return option.label


def analyze_entry(referee: Referee, entry: DeckEntry) -> AnalyzedEntry | None:
    """None for a keyword with nothing to read, which is an error of structure."""
    if len(entry.text) > LONGEST_KEYWORD:
        return None
    try:
        keyword = referee.read_keyword(entry.text, entry.category)[0]
    except InvalidRequestError:
        return None
    options = tuple(
        option._replace(senses=tuple(s for s in option.senses if _is_meant(keyword, s)))
        for option in keyword.options
    )
    return AnalyzedEntry(entry, keyword, options)


def fits(portuguese: Portuguese, concept: Concept, category: Category | None) -> bool:
    """Whether a card of the category may show the concept."""
    if category is None or category in portuguese.lexicon.categories(concept):
        return True
    if (concept.category, category) == (Category.PROFESSION, Category.INDIVIDUAL):
        return True
    # A cartoon mouse is an animal, but Pelé is no profession.
    kinds = map(portuguese.lexicon.concept, portuguese.lexicon.lineage(concept)[0])
    return category != Category.PROFESSION and any(kind.category == category for kind in kinds)


def _is_meant(keyword: Keyword, sense: Meaning) -> bool:
    """Outside the card's category, a town's name or a seeming diminutive is a coincidence."""
    plainly_named = sense.concept.listed and sense.step <= Step.NUMBER
    return plainly_named or fits(keyword.portuguese, sense.concept, keyword.category)
