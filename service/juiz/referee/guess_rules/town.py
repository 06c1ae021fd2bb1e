"""A small town named like something better known is uncertain for its own state."""

from juiz.language import thresholds
from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.rule import Example
from juiz.text import Text

_ALSO_A_TOWN = Text(
    "{guess} também é o nome de uma cidade de {keyword}.",
    "{guess} is also the name of a town in {keyword}.",
)


def check(case: GuessCase) -> Decision | None:
    answer = case.answer
    for option in case.keyword.options:
        places = {sense.concept.number for sense in option.senses if sense.concept.places}
        if places and not places.isdisjoint(answer.home_states):
            everyday = answer.meanings and answer.zipf >= thresholds.FIRST_THOUGHT_OF
            if everyday or (answer.zipf >= thresholds.VERY_FREQUENT and answer.is_common_word):
                return case.miss(_ALSO_A_TOWN, certain=False)
            return case.hit(option, _ALSO_A_TOWN, certain=False)
    return None


RULE = GuessRule(
    reason="more_specific",
    statement=Text(
        "Um lugar dentro da palavra-chave é acerto; se o nome é de outra coisa, diga o estado.",
        "A place inside the keyword is a hit; if something else has the name, say the state.",
    ),
    check=check,
    fires_on=[Example("Santa Catarina", "Laguna"), Example("Bahia", "Tucano")],
    spares=[Example("Brasil", "formiga"), Example("Bahia", "Laguna")],
)
