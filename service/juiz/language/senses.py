"""A word's meanings, and which of them a table thinks of."""

from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from juiz_lexicon.categories import GENERAL
from juiz_lexicon.concepts import Concept
from juiz_lexicon.facts import Name
from juiz_lexicon.folding import key_of, spelling_of


class Variation(IntEnum):
    """How far a text is from a plainer one, the nearest first."""

    NONE = 0
    NUMBER = 1
    GENDER = 2
    WORDING = 3
    """A diminutive, an augmentative, or a name said with its kind or its place."""


class PhraseKind(Enum):
    TERM = auto()
    NAME = auto()
    TITLE = auto()


class Variant(NamedTuple):
    spelling: str
    variation: Variation = Variation.NONE
    certain: bool = True


class Meaning(NamedTuple):
    concept: Concept
    name: Name
    variation: Variation = Variation.NONE
    certain: bool = True


def usual_senses(meanings: Sequence[Meaning]) -> list[Meaning]:
    """Drops the senses that a table would not think of first: `Rei` is not Pelé's nickname."""
    if len(meanings) < 2:
        return list(meanings)
    foremost = [m for m in meanings if m.name.position == 0 and not m.variation]
    # "música" is the art before it is a woman who plays.
    if any(map(_is_plain, foremost)):
        foremost = [meaning for meaning in foremost if not meaning.name.other_gender]

    def is_overshadowed(meaning: Meaning) -> bool:
        return meaning not in foremost and any(
            meaning.name.proper
            or (meaning.name.other_gender and first.concept.category == GENERAL)
            or (meaning.concept.category == GENERAL and _is_plain(first))
            or (meaning.concept.category == first.concept.category and meaning.variation)
            for first in foremost
            if key_of(first.name.spelling) != key_of(meaning.name.spelling)
            or first.name.spelling == meaning.name.spelling
        )

    return [meaning for meaning in meanings if not is_overshadowed(meaning)]


def _is_plain(meaning: Meaning) -> bool:
    """Neither a name (the character Alegria) nor another gender (calma) hides a common word."""
    return not meaning.name.other_gender and not meaning.name.proper


def label_of(spelling: str, senses: Sequence[Meaning]) -> str:
    """The spelling with the capitals and hyphens of the name that it is."""
    names = (name for s in senses for name in (*s.concept.names, *s.concept.other_gender))
    return next((name for name in names if spelling_of(name) == spelling), spelling)
