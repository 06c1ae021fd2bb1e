"""A name is often said without what it is: *São Francisco* for the river."""

from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.rule import Example
from juiz.text import Text
from juiz_lexicon.grammar import OF

_MAY_BE_INSTANCE = Text(
    "{guess} também é o nome de um exemplo de {keyword}.",
    "{guess} is also the name of an example of {keyword}.",
)
_LINKS = ("", *(f" {link}" for link in sorted(OF)))


def check(case: GuessCase) -> Decision | None:
    answer = case.answer
    if not any(meaning.name.proper for meaning in answer.meanings):
        return None
    for option in (one for one in case.keyword.options if one.label[0].islower()):
        wholes = (answer.respelled(f"{option.spelling}{link} {answer.spelling}") for link in _LINKS)
        if any(
            whole.names and whole.names[0].proper and case.direct_hit(whole) for whole in wholes
        ):
            return case.hit(option, _MAY_BE_INSTANCE, certain=False)
    return None


RULE = GuessRule(
    reason="more_specific",
    statement=Text(
        "Um exemplo da palavra-chave é acerto; se o nome é também de outra coisa, a mesa decide.",
        "An example of the keyword is a hit; if something else has the name, the table decides.",
    ),
    check=check,
    fires_on=[Example("Rio", "São Francisco")],
    spares=[Example("Bolo", "cenoura"), Example("Estados Unidos", "América")],
)
