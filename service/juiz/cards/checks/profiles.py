"""What the referee will accept and ban for a keyword."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from juiz.cards.checks.analyzed_entry import AnalyzedEntry
from juiz.cards.findings import DiagnosticType, Severity
from juiz.language.keywords import Keyword
from juiz.language.phrase import Phrase
from juiz.text import Text
from juiz_lexicon.concepts import Concept
from juiz_lexicon.folding import spelling_of

_COMMONEST = 10
# Frequencies are of single words, and most longer answers are free phrases of common ones.
_ANSWER_DISCOUNT = 2.0

LISTS_LEFT_OUT = DiagnosticType(
    "lists_left_out",
    Severity.INFO,
    Text("Listas incompletas", "Lists left out"),
    Text(
        "Tudo foi conferido, mas daqui em diante faltou tempo para listar o que cada palavra "
        "aceita e proíbe.",
        "All was checked, but from here on there was no time to list what each keyword accepts "
        "and bans.",
    ),
    Text(
        "Para ver as listas, divida o baralho ou use o comando juiz check-cards.",
        "To see the lists, split the deck or use the command juiz check-cards.",
    ),
)


@dataclass(frozen=True, slots=True)
class WordSummary:
    """Those that the lexicon lists. Rules add their plurals, diminutives and typos."""

    count: int = 0
    commonest: tuple[str, ...] = ()


class Profiler:
    """For one check: it remembers every concept and word that it has looked at."""

    def __init__(self) -> None:
        self._below: dict[int, list[Concept]] = {}
        self._accepted: dict[frozenset[int | str], WordSummary] = {}
        self._rarity: dict[str, tuple[float, str]] = {}
        self._family = cache(_sure_family)

    def descendants(self, concept: Concept) -> list[Concept]:
        if concept.number not in self._below:
            self._below[concept.number] = list(concept.descendants())
        return self._below[concept.number]

    def accepts(self, analyzed: AnalyzedEntry) -> WordSummary:
        listed = [concept for concept in analyzed.concepts if concept.listed]
        unlisted = (o for o in analyzed.options if not any(s.concept.listed for s in o.senses))
        names = list(map(analyzed.written, unlisted))
        key: frozenset[int | str] = frozenset([*names, *(concept.number for concept in listed)])
        if key not in self._accepted:
            for concept in (one for top in listed for one in (top, *self.descendants(top))):
                names += (*concept.names, *concept.other_gender)
            self._accepted[key] = self._sample(analyzed.keyword, names)
        return self._accepted[key]

    def bans(self, analyzed: AnalyzedEntry) -> WordSummary:
        keyword = analyzed.keyword
        words = {form for term in keyword.terms for form in term.inflections}
        for relative in keyword.relatives:
            for root in (root for root, doubtful in relative.roots.items() if not doubtful):
                words |= self._family(_phrase(keyword, root))
        return self._sample(keyword, words.union(_translations(keyword)))

    def _sample(self, keyword: Keyword, texts: Iterable[str]) -> WordSummary:
        distinct = set(texts)
        for text in distinct.difference(self._rarity):
            self._rarity[text] = -_zipf(_phrase(keyword, text)), text
        commonest = heapq.nsmallest(_COMMONEST, distinct, key=self._rarity.__getitem__)
        return WordSummary(len(distinct), tuple(commonest))


def _phrase(keyword: Keyword, text: str) -> Phrase:
    return (keyword.options or keyword.descriptions)[0].phrase.respelled(spelling_of(text))


def _zipf(phrase: Phrase) -> float:
    rarest = min(word.zipf for word in phrase.content_words or phrase.words)
    return max(0.0, rarest - _ANSWER_DISCOUNT) if " " in phrase.spelling else rarest


def _sure_family(root: Phrase) -> set[str]:
    """Without the members on which tables would disagree."""
    members = (word for word in root.family if " " not in word)
    return {word for word in members if not root.respelled(word).roots.get(root.spelling)}


def _translations(keyword: Keyword) -> Iterator[str]:
    for concept, _ in keyword.named_concepts.values():
        for text in concept.translations:
            foreign = _phrase(keyword, text.partition(":")[2])
            # Only what Portuguese has too needs the slow question.
            shared = all(word.forms or word.names for word in foreign.content_words)
            if not shared or foreign.translated_concepts:
                yield foreign.spelling
