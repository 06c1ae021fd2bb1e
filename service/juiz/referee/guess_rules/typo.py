"""A guess that is no word hits if it sounds, or is typed, like an answer that hits."""

from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.guess_rules import exact
from juiz.referee.rule import Example
from juiz.text import Text

_RESPELLED = Text(
    "{guess} é {keyword} com outra grafia.", "{guess} is {keyword}, spelled another way."
)


def check(case: GuessCase) -> Decision | None:
    typed = case.answer.spelling
    for typo in case.corrections:
        if hit := case.direct_hit(case.answer.respelled(typo.spelling)):
            # An obscure word of the dictionary is more likely a typo, but the table should know.
            certain = typo.certain and not (typo.edits and case.answer.forms)
            if hit.rule is exact.RULE:
                return Decision(True, _RESPELLED, (typed, hit.evidence[-1]), certain, rule=RULE)
            return hit._replace(evidence=(typed, *hit.evidence), certain=certain and hit.certain)
    return None


RULE = GuessRule(
    reason="typo",
    statement=Text(
        "Um erro de digitação não tira o acerto.", "A slip in typing does not undo a hit."
    ),
    check=check,
    fires_on=[Example("Rinoceronte", "rinosseronte"), Example("Girafa", "girfaa")],
    spares=[Example("Gato", "pato")],
)
