"""Saying the keyword hits it."""

from juiz.language.links import Link
from juiz.language.senses import Variation
from juiz.referee.guess_rule import GuessRule
from juiz.referee.rule import Example
from juiz.text import Text

_IS_KEYWORD = Text("a palavra-chave é {keyword}.", "the keyword is {keyword}.")


def covers(link: Link) -> bool:
    return link.same_name and link.variation is Variation.NONE


RULE = GuessRule(
    reason="exact",
    statement=Text("Dizer a palavra-chave é acerto.", "Saying the keyword is a hit."),
    check=lambda case: case.hit_by_link(covers, _IS_KEYWORD),
    direct=True,
    fires_on=[Example("Cachorro", "acho que é um cachorro"), Example("Maçã", "maca")],
    spares=[Example("Maca", "maçã", category="objeto")],
)
