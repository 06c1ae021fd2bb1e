"""An object named for its use is a kind of its head, though the lexicon files it elsewhere."""

from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.guess_rules import specific
from juiz.referee.rule import Example
from juiz_lexicon.categories import Category
from juiz_lexicon.grammar import OF
from juiz_lexicon.sections import Section


def check(case: GuessCase) -> Decision | None:
    answer = case.answer
    if answer.spelling.count(" ") < 2 or Section.IDIOMS in answer.sections:
        return None
    head, link, use, *_ = answer.words
    named_for_use = link.key in OF and any(form.verb == form.spelling for form in use.forms)
    objects = named_for_use and Category.OBJECT in answer.categories & head.categories
    if objects and (hit := case.direct_hit(head)):
        return Decision(True, specific.IS_KIND, (answer.spelling, hit.evidence[-1]), certain=False)
    return None


RULE = GuessRule(
    reason="more_specific",
    statement=specific.RULE.statement,
    check=check,
    fires_on=[Example("Lâmina", "lâmina de barbear")],
    spares=[Example("Lâmina", "lâmina de vidro")],
)
