"""A deck's keyword as the referee reads it."""

from typing import NamedTuple

from juiz.cards.draft import DeckEntry
from juiz.cards.structure import CONVERTED, LONGEST_KEYWORD
from juiz.language.keywords import Keyword, Option
from juiz.language.notation import as_written
from juiz.language.senses import Meaning, Variation
from juiz.referee.referee import Referee
from juiz.referee.requests import InvalidRequestError
from juiz_lexicon.concepts import Concept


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
        return as_written(self.entry.text, option.spelling) or option.label


def analyze_entry(referee: Referee, entry: DeckEntry) -> AnalyzedEntry | None:
    """None for a keyword with nothing to read, which is an error of structure."""
    if len(entry.text) > LONGEST_KEYWORD or CONVERTED.fullmatch(entry.text):
        return None
    try:
        keyword = referee.describe_keyword(entry.text, entry.category)
    except InvalidRequestError:
        return None
    options = tuple(
        option._replace(senses=tuple(s for s in option.senses if _is_meant(keyword, s)))
        for option in keyword.options
    )
    return AnalyzedEntry(entry, keyword, options)


def _is_meant(keyword: Keyword, sense: Meaning) -> bool:
    """Outside the card's category, a town's name or a seeming diminutive is a coincidence."""
    plainly_named = sense.concept.listed and sense.variation <= Variation.NUMBER
    return plainly_named or sense.concept.fits(keyword.category)
