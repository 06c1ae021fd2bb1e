"""What the referee will accept and ban for a keyword, and how hard the keyword is."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from juiz.cards.checks.analyzed_entry import AnalyzedEntry
from juiz.language.portuguese import Portuguese
from juiz.referee.bans import translation
from juiz.referee.keywords import Keyword
from juiz_lexicon.folding import spelling_of
from juiz_lexicon.grammar import FUNCTION_WORDS
from juiz_lexicon.lexicon import Concept

_COMMONEST = 10
# Zipf values: 3 is once in a million words.
_EASY, _MEDIUM = 3.0, 2.3
# Frequencies are of single words. A phrase is rarer than its rarest word, by about this much.
_PHRASE_DISCOUNT = 0.3
# Far more so among answers, most of which are free phrases of common words.
_ANSWER_DISCOUNT = 2.0


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class WordSummary:
    """Those that the lexicon lists. Rules add their plurals, diminutives and typos."""

    count: int = 0
    commonest: tuple[str, ...] = ()


def difficulty_of(frequency: float) -> Difficulty:
    if frequency >= _EASY:
        return Difficulty.EASY
    return Difficulty.MEDIUM if frequency >= _MEDIUM else Difficulty.HARD


class Profiler:
    """For one check: it remembers every concept and word that it has looked at."""

    def __init__(self, portuguese: Portuguese) -> None:
        self._portuguese = portuguese
        self._below = cache(self._names_below)
        self._accepted = cache(self._accepted_for)
        self._family = cache(self._sure_family)
        self._rank = cache(lambda text: (-self._zipf(spelling_of(text), _ANSWER_DISCOUNT), text))

    def frequency(self, analyzed: AnalyzedEntry) -> float:
        """Of its commonest option."""
        options = analyzed.options or analyzed.keyword.descriptions
        return round(max(self._zipf(option.spelling, _PHRASE_DISCOUNT) for option in options), 1)

    def breadth(self, concept: Concept) -> int:
        """How many concepts are its kinds, its instances or places inside it."""
        return self._below(concept.number)[0] if concept.listed else 0

    def accepts(self, analyzed: AnalyzedEntry) -> WordSummary:
        senses = [sense for option in analyzed.options for sense in option.senses]
        numbers = frozenset(sense.concept.number for sense in senses if sense.concept.listed)
        unlisted = (o for o in analyzed.options if not any(s.concept.listed for s in o.senses))
        return self._accepted(numbers, frozenset(map(analyzed.written, unlisted)))

    def bans(self, analyzed: AnalyzedEntry) -> WordSummary:
        keyword = analyzed.keyword
        words = {form for term in keyword.terms for form in term.inflections}
        for relative in keyword.relatives:
            for root in (root for root, doubtful in relative.roots.items() if not doubtful):
                words |= self._family(root)
        return self._words(words.union(self._translations(keyword)))

    def _zipf(self, spelling: str, discount: float) -> float:
        words = spelling.split(" ")
        content = [word for word in words if word not in FUNCTION_WORDS] or words
        rarest = min(map(self._portuguese.vocabulary.zipf, content))
        return max(0.0, rarest - discount) if len(words) > 1 else rarest

    def _words(self, texts: Iterable[str]) -> WordSummary:
        distinct = set(texts)
        return WordSummary(
            len(distinct), tuple(heapq.nsmallest(_COMMONEST, distinct, key=self._rank))
        )

    def _names_below(self, number: int) -> tuple[int, list[str]]:
        below = list(self._portuguese.lexicon.descendants(number))
        return len(below), [name for one in below for name in (*one.names, *one.other_gender)]

    def _accepted_for(self, numbers: frozenset[int], others: frozenset[str]) -> WordSummary:
        names = list(others)
        for concept in map(self._portuguese.lexicon.concept, numbers):
            names += [*concept.names, *concept.other_gender, *self._below(concept.number)[1]]
        return self._words(names)

    def _sure_family(self, root: str) -> set[str]:
        """Without the members on which tables would disagree."""
        roots = self._portuguese.morphology.roots
        members = self._portuguese.lexicon.family(root)
        return {word for word in members if " " not in word and not roots(word).get(root)}

    def _translations(self, keyword: Keyword) -> Iterator[str]:
        for number in keyword.concepts:
            listed = self._portuguese.lexicon.concept(number).translations if number >= 0 else ()
            for spelling in {spelling_of(text.partition(":")[2]) for text in listed}:
                if spelling and translation(keyword, spelling):
                    yield spelling
