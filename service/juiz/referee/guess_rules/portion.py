"""A portion of the keyword is not the keyword, though many tables would take it."""

from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.rule import Example
from juiz.text import Text
from juiz_lexicon import grammar
from juiz_lexicon.categories import Category
from juiz_lexicon.folding import key_of

_BEINGS = (Category.ANIMAL, Category.INDIVIDUAL)
_PORTION = Text("{guess} é só uma porção de {keyword}.", "{guess} is only a portion of {keyword}.")


def check(case: GuessCase) -> Decision | None:
    if case.answer.spelling.count(" ") < 2:
        return None
    # Nobody is served in portions: pé de cabra, pé de moleque.
    if case.answer.meanings and all(one.category in _BEINGS for one in case.keyword.concepts):
        return None
    head, link = case.answer.words[:2]
    portions = (key_of(variant.spelling) in grammar.PORTIONS for variant in head.variants)
    if link.key in grammar.OF and any(portions) and case.direct_hit(case.answer.part(2)):
        return case.miss(_PORTION, certain=False)
    return None


RULE = GuessRule(
    reason="unrelated",
    statement=Text(
        "Vale a palavra-chave ou um tipo dela; se é uma porção, a mesa decide.",
        "The keyword or a kind of it counts; if it is a portion, the table decides.",
    ),
    check=check,
    fires_on=[Example("Queijo", "fatia de queijo"), Example("Vinho", "taça de vinho")],
    spares=[Example("Queijo", "fatia de bolo")],
)
