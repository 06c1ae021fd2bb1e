"""What the lexicon relates to a keyword, as candidates for clues."""

from collections.abc import Iterator
from itertools import islice

from juiz.language.keywords import Keyword, Option
from juiz_lexicon.concepts import Concept
from juiz_lexicon.folding import fold

_NEAREST_KINDS = 4
# Later hints are looser, and say too little when they are read backwards or inherited.
_TELLING_HINTS = 8
# With fewer, as a designer's row has, an ordinary draw often finds none.
_ENOUGH_HINTS = 16


def associations(keyword: Keyword) -> Iterator[str]:
    """The most telling first, each once."""
    seen = set()
    for text in _related(keyword):
        if (key := fold(text)) not in seen:
            seen.add(key)
            yield text


def _related(keyword: Keyword) -> Iterator[str]:
    concepts = keyword.concepts
    for concept in concepts:
        yield from concept.hints
    for concept in concepts:
        yield from concept.names[1:]
    for option in keyword.options:
        yield from _hinted_by(option)
    for concept in concepts:
        relatives = (*concept.parents(), *islice(concept.descendants(), _NEAREST_KINDS))
        yield from (relative.name for relative in relatives)
    if all(len(concept.hints) < _ENOUGH_HINTS for concept in concepts):
        for parent in (parent for concept in concepts for parent in concept.parents()):
            yield from parent.hints[:_TELLING_HINTS]


def _hinted_by(option: Option) -> Iterator[str]:
    """What it is a telling hint for: *osso* suggests *cachorro*."""
    # With several senses, the hint may have meant another one.
    if len(option.phrase.names) > 1:
        return
    ranked = ((_rank(option, one), one.name) for one in option.phrase.hinted_concepts)
    yield from (name for rank, name in sorted(ranked) if rank < _TELLING_HINTS)


def _rank(option: Option, concept: Concept) -> int:
    hints = enumerate(concept.hints[:_TELLING_HINTS])
    return next((at for at, hint in hints if fold(hint) == option.phrase.key), _TELLING_HINTS)
