"""Grammatical gender: which words have another one, and what it may be."""

from collections.abc import Iterator

from juiz_lexicon.categories import Category
from juiz_lexicon.folding import key_of
from juiz_lexicon.grammar import FEMININE

GENDERED = (Category.PROFESSION, Category.ANIMAL, Category.INDIVIDUAL)
"""Elsewhere the other ending is another word: cigarro, cigarra."""


def masculine_phrases(masculine_head: str, rest: str) -> Iterator[str]:
    """With the words after the head as they stand, and made to agree with it."""
    yield f"{masculine_head} {rest}".strip()
    agreeing = " ".join((*FEMININE.undo(word), word)[0] for word in rest.split())
    if agreeing != rest:
        yield f"{masculine_head} {agreeing}"


def is_gender_pair(one: str, other: str) -> bool:
    """Whether the two differ in their endings only. Assumes that they name the same thing."""
    if (" " in one) != (" " in other):
        return False
    ours, theirs = one.partition(" ")[0], other.partition(" ")[0]
    if ours in FEMININE.undo(theirs) or theirs in FEMININE.undo(ours):
        return True
    stem = max(3, min(len(ours), len(theirs)) - 3)
    return key_of(ours)[:stem] == key_of(theirs)[:stem]
