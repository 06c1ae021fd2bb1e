"""The guess bot's knowledge: which concepts the clues point to. It knows nothing of the deck."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import log

from juiz.referee.referee import Referee
from juiz_lexicon.categories import Category
from juiz_lexicon.concepts import Concept
from juiz_lexicon.folding import key_of, spelling_of
from juiz_lexicon.grammar import FEMININE, FUNCTION_WORDS, singulars

_HINT, _NAME, _PARENT, _ANCESTOR = 3.0, 2.0, 1.5, 0.7
# A concept with hints is one that people think of; it wins over its obscure siblings.
_FAMILIAR = 1.5

_Index = dict[str, dict[int, float]]


def candidates(referee: Referee, category: Category, clues: Iterable[str]) -> Iterator[str]:
    """The likeliest first."""
    index = _index(referee, category)
    scores: Counter[int] = Counter()
    for stem in sorted({stem for clue in clues for stem in _stems(clue)}):
        pointed = index.get(stem, {})
        for number, weight in pointed.items():
            scores[number] += round(100 * weight / log(2 + len(pointed)))
    return (_by_category(referee)[category][number].name for number, _ in scores.most_common())


@lru_cache(maxsize=2 * len(Category))
def _index(referee: Referee, category: Category) -> _Index:
    """For each word, the concepts that it points to, and how strongly."""
    index: _Index = defaultdict(dict)
    for concept in _by_category(referee)[category].values():
        familiar = _FAMILIAR if concept.hints else 1.0
        for text, weight in _related(concept):
            for stem in _stems(text):
                known = index[stem].get(concept.number, 0.0)
                index[stem][concept.number] = max(known, weight * familiar)
    return index


@lru_cache(maxsize=2)
def _by_category(referee: Referee) -> dict[str, dict[int, Concept]]:
    concepts: dict[str, dict[int, Concept]] = defaultdict(dict)
    for concept in referee.concepts():
        for category in concept.categories():
            concepts[category][concept.number] = concept
    return concepts


def _related(concept: Concept) -> Iterator[tuple[str, float]]:
    yield from ((hint, _HINT) for hint in concept.hints)
    yield from ((name, _NAME) for name in concept.names[1:])
    parents = concept.parents()
    for above in (*concept.all_kinds(), *concept.all_places()):
        yield above.name, _PARENT if above in parents else _ANCESTOR


@lru_cache(maxsize=20_000)
def _stems(text: str) -> tuple[str, ...]:
    """Its content words, without number or gender. Rough, but alike for clues and hints."""
    stems = []
    for word in spelling_of(text).split():
        if word not in FUNCTION_WORDS:
            singular = next(iter(singulars(word)), word)
            stems.append(key_of(next(iter(FEMININE.undo(singular)), singular)))
    return tuple(stems)
