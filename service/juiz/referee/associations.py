"""What the lexicon relates to a keyword, as candidates for clues."""

from collections.abc import Iterator
from itertools import islice

from juiz.language.keywords import Keyword, Option
from juiz_lexicon.folding import fold

_NEAREST_KINDS = 4
_MOST_HINTED = 100
# Later hints are looser, and say too little when they are inherited.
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
        yield from (*concept.names[1:], *concept.near)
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
    own = {fold(hint) for sense in option.senses for hint in sense.concept.hints}
    ranked = []
    for concept in option.phrase.hinted_concepts[:_MOST_HINTED]:
        hints = [*map(fold, concept.hints)]
        # Of a word with several senses, another hint in common shows that this one was meant.
        meant = len(option.phrase.names) < 2 or len(own.intersection(hints)) > 1
        if meant and option.phrase.key in hints:
            ranked.append((hints.index(option.phrase.key), concept.name))
    return (name for _, name in sorted(ranked))
