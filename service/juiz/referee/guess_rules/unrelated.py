"""Whatever no other rule takes is a miss: certainly so only if both words are known."""

from juiz.language import thresholds
from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.rule import Example
from juiz.text import Text


def check(case: GuessCase) -> Decision:
    answer = case.answer
    if meanings := answer.meanings:
        known = any(meaning.certain for meaning in meanings)
    else:
        known = any(typo.edits == 0 for typo in case.corrections) or any(
            not form.proper and (form.zipf >= thresholds.SURELY_LISTED or not form.nominal)
            for form in answer.forms
        )
    return case.miss(certain=known and case.keyword.known)


RULE = GuessRule(
    reason="unrelated",
    statement=Text(
        "Só acerta a palavra-chave, seu outro gênero, um sinônimo ou algo mais específico.",
        "Only the keyword, its other gender, a synonym or something more specific hits.",
    ),
    check=check,
    fires_on=[Example("Leão", "tigre"), Example("Cachorro", "florbante")],
    spares=[Example("Leão", "leoa")],
)
