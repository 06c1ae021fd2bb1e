"""A word's meanings: which of them a table thinks of, and how two names of one differ."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from juiz.language.morphology import is_gender_pair
from juiz_lexicon.categories import GENERAL
from juiz_lexicon.folding import fold, key_of
from juiz_lexicon.lexicon import Concept, Name


class Step(IntEnum):
    """The ways from a text to a name, the plainest first."""

    EXACT = 0
    TYPO = 1
    NUMBER = 2
    GENDER = 3
    SYNONYM = 4


class Variant(NamedTuple):
    spelling: str
    step: Step
    certain: bool = True


class Meaning(NamedTuple):
    concept: Concept
    name: Name
    step: Step = Step.EXACT
    certain: bool = True


def usual_senses(meanings: Sequence[Meaning]) -> list[Meaning]:
    """Drops the senses that a table would not think of first: `Rei` is not Pelé's nickname."""
    if len(meanings) < 2:
        return list(meanings)
    foremost = [m for m in meanings if m.name.position == 0 and m.step is Step.EXACT]

    def is_overshadowed(meaning: Meaning) -> bool:
        return meaning not in foremost and any(
            meaning.name.proper
            or meaning.concept.category == GENERAL
            or (
                meaning.concept.category == first.concept.category
                and meaning.step is not Step.EXACT
            )
            for first in foremost
            if fold(first.name.spelling) != fold(meaning.name.spelling)
            or first.name.spelling == meaning.name.spelling
        )

    return [meaning for meaning in meanings if not is_overshadowed(meaning)]


def step_between(meaning: Meaning, sense: Meaning) -> Step:
    """Between two names of one concept."""
    ours, theirs = meaning.name, sense.name
    if ours.spelling == theirs.spelling:
        between = Step.EXACT
    elif ours.other_gender != theirs.other_gender and (
        ours.position == theirs.position == 0 or is_gender_pair(ours.spelling, theirs.spelling)
    ):
        between = Step.GENDER
    elif key_of(ours.spelling).replace(" ", "") == key_of(theirs.spelling).replace(" ", ""):
        between = Step.EXACT
    else:
        between = Step.SYNONYM
    return max(between, meaning.step, sense.step)
