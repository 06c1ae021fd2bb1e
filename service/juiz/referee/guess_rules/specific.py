"""A kind of the keyword hits, as does an instance of it or a place inside it."""

from collections.abc import Iterator, Sequence

from juiz.language.senses import Meaning
from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.rule import Example
from juiz.text import Text
from juiz_lexicon.categories import GENERAL

IS_KIND = Text("{guess} é um tipo de {keyword}.", "{guess} is a kind of {keyword}.")
_IS_INSTANCE = Text("{guess} é um exemplo de {keyword}.", "{guess} is an example of {keyword}.")
_IS_INSIDE = Text("{guess} faz parte de {keyword}.", "{guess} is part of {keyword}.")


def check(case: GuessCase) -> Decision | None:
    return max(_hits(case), key=lambda hit: hit.certain, default=None)


def _hits(case: GuessCase) -> Iterator[Decision]:
    meanings = case.answer.meanings
    if any(not meaning.name.proper for meaning in meanings):
        # A town of middling size does not outweigh the everyday word: Tubarão.
        meanings = tuple(one for one in meanings if one.certain or one.concept.listed)
    for option in case.keyword.options:
        for sense in option.senses:
            for meaning in meanings:
                if path := meaning.concept.path_to(sense.concept):
                    text = _IS_INSTANCE if meaning.name.proper else IS_KIND
                    text = _IS_INSIDE if path[0].number in meaning.concept.places else text
                    chain = (case.answer.spelling, *(step.name for step in path[:-1]), option.label)
                    yield Decision(
                        True, text, chain, meaning.certain and _is_meant(meaning, meanings)
                    )


def _is_meant(meaning: Meaning, meanings: Sequence[Meaning]) -> bool:
    """`emergência` is a hospital's ward only by the way: first of all it is something else."""
    if meaning.name.position == 0 or meaning.name.other_gender:
        return True
    first = (m for m in meanings if m.name.position == 0 and not (m.name.proper or m.variation))
    return not any(m.concept.category == GENERAL != meaning.concept.category for m in first)


RULE = GuessRule(
    reason="more_specific",
    statement=Text("Um palpite mais específico é acerto.", "A more specific guess is a hit."),
    check=check,
    direct=True,
    fires_on=[Example("Cachorro", "poodle"), Example("Brasil", "Juiz de Fora")],
    spares=[Example("Cavalo", "cavalo-marinho"), Example("Cascavel", "cobra")],
)
