"""Saying what the keyword is not is no guess."""

from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.rule import Example
from juiz.text import Text
from juiz_lexicon import grammar

_NEGATION = Text("uma negação não é um palpite.", "a negation is not a guess.")


def check(case: GuessCase) -> Decision | None:
    answer = case.answer
    if " " not in answer.spelling or grammar.NEGATIONS.isdisjoint(answer.key.split(" ")):
        return None
    return (
        None if answer.meanings or answer.is_listed_phrase else case.miss(_NEGATION, certain=True)
    )


RULE = GuessRule(
    reason="unrelated",
    statement=Text(
        "Um palpite diz o que é, e não o que não é.", "A guess says what it is, not what it is not."
    ),
    check=check,
    fires_on=[Example("Cachorro", "não é cachorro")],
    spares=[Example("Cachorro", "é cachorro")],
)
