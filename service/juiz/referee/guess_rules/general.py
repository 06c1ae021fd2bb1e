"""A guess that is more general than the keyword misses."""

from juiz.language.keywords import Keyword
from juiz.language.phrase import Phrase
from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.rule import Example
from juiz.text import Text

_MORE_GENERAL = Text(
    "{guess} inclui {keyword}, mas é mais geral: falta ser específico.",
    "{guess} includes {keyword}, but is more general: it takes a more specific guess.",
)


def check(case: GuessCase) -> Decision | None:
    for meant in (case.answer, *(case.answer.respelled(t.spelling) for t in case.corrections)):
        if miss := more_general(case.keyword, meant):
            return miss
    return None


def more_general(keyword: Keyword, guess: Phrase) -> Decision | None:
    for option in keyword.options:
        for meaning in guess.meanings:
            for sense in option.senses:
                if path := sense.concept.path_to(meaning.concept):
                    chain = (option.label, *(step.name for step in path[:-1]), guess.spelling)
                    return Decision(False, _MORE_GENERAL, chain)
        if not option.senses and option.phrase.key.startswith(guess.key + " "):
            return Decision(
                False, _MORE_GENERAL, (option.label, guess.spelling), guess.is_common_word
            )
    return None


RULE = GuessRule(
    reason="more_general",
    statement=Text(
        "Um palpite mais geral que a palavra-chave não é acerto.",
        "A guess more general than the keyword is no hit.",
    ),
    check=check,
    fires_on=[Example("Cascavel", "cobra"), Example("Salvador", "Brasil")],
    spares=[Example("Leão", "tigre")],
)
