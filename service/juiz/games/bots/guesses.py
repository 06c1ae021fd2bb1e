"""The guess bot's knowledge: which concepts the clues point to. It knows nothing of the deck."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from math import log

from juiz.language.phrase import Phrase
from juiz.referee.referee import Referee
from juiz_lexicon.categories import Category
from juiz_lexicon.concepts import Concept

_HINT, _NAME, _PARENT, _ANCESTOR = 3.0, 2.0, 1.5, 0.7
# A concept with hints is one that people think of; it wins over its obscure siblings.
_FAMILIAR = 1.5
_LONGEST_HINT = 4
_MOST_KINDS = 300


def candidates(referee: Referee, category: Category, clues: Iterable[str]) -> Iterator[str]:
    """The likeliest first."""
    runs = {run.spelling: run for clue in clues for run in _runs(referee.describe_word(clue))}
    scores: Counter[str] = Counter()
    for _, run in sorted(runs.items()):
        pointed: dict[str, float] = {}
        for concept, weight in _pointed_to(run):
            if category in concept.categories():
                familiar = _FAMILIAR if concept.hints else 1.0
                pointed[concept.name] = max(pointed.get(concept.name, 0), weight * familiar)
        for name, weight in pointed.items():
            scores[name] += round(100 * weight / log(2 + len(pointed)))
    return (name for name, _ in scores.most_common())


def _runs(clue: Phrase) -> Iterator[Phrase]:
    """The longest runs of words that are someone's hint or name, from left to right."""
    size, start = len(clue.words), 0
    while start < size:
        runs = [clue.part(start, end) for end in range(start + 1, size + 1)[:_LONGEST_HINT]]
        run = next((run for run in runs[::-1] if run.hinted_concepts or run.names), runs[0])
        yield run
        start += len(run.words)


def _pointed_to(clue: Phrase) -> Iterator[tuple[Concept, float]]:
    yield from ((concept, _HINT) for concept in clue.hinted_concepts)
    for named in (meaning.concept for meaning in clue.meanings):
        yield named, _NAME
        for below in islice(named.descendants(), _MOST_KINDS):
            yield below, _PARENT if named in below.parents() else _ANCESTOR
