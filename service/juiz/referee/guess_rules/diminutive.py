"""A diminutive that names something else may still be the small keyword: pracinha."""

from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.rule import Example
from juiz.text import Text
from juiz_lexicon.grammar import DIMINUTIVE

_MAY_BE_SMALL = Text(
    "{guess} é o nome de outra coisa, mas também o diminutivo de {keyword}.",
    "{guess} names something else, but is also the diminutive of {keyword}.",
)


def check(case: GuessCase) -> Decision | None:
    answer = case.answer
    for option in case.keyword.options if answer.meanings else ():
        if option.spelling in DIMINUTIVE.undo(answer.spelling):
            kin = not answer.lemmas.roots.keys().isdisjoint(option.phrase.roots)
            # In the keyword's own category it is that other thing: calcinha, Calça.
            apart = answer.categories.isdisjoint(sense.concept.category for sense in option.senses)
            if apart and (kin or not answer.roots):
                return case.hit(option, _MAY_BE_SMALL, certain=False)
    return None


RULE = GuessRule(
    reason="synonym",
    statement=Text(
        "O diminutivo é acerto quando nomeia a mesma coisa.",
        "A diminutive is a hit when it names the same thing.",
    ),
    check=check,
    fires_on=[Example("Linguiça", "linguicinha")],
    spares=[Example("Calça", "calcinha")],
)
