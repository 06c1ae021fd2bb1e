"""The keyword in another language is no hit, though some tables would take it."""

from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.rule import Example
from juiz.text import Text

_TRANSLATED = Text(
    "{guess} é {keyword} em outra língua.", "{guess} is {keyword} in another language."
)


def check(case: GuessCase) -> Decision | None:
    if case.answer.meanings:
        return None
    translates = any(concept in case.keyword.concepts for concept in case.answer.foreign_senses)
    return case.miss(_TRANSLATED, certain=False) if translates else None


RULE = GuessRule(
    reason="unrelated",
    statement=Text("O palpite é dado em português.", "A guess is given in Portuguese."),
    check=check,
    fires_on=[Example("Cachorro", "dog")],
    spares=[Example("Gato", "dog")],
)
