"""Another name of the keyword hits, and so does a diminutive that names the same thing."""

from juiz.language.links import Link
from juiz.language.senses import Variation
from juiz.referee.guess_rule import GuessRule
from juiz.referee.rule import Example
from juiz.text import Text

SAME_THING = Text("{guess} é o mesmo que {keyword}.", "{guess} is the same as {keyword}.")


def covers(link: Link) -> bool:
    return not link.same_name or link.variation is Variation.WORDING


RULE = GuessRule(
    reason="synonym",
    statement=Text("Um sinônimo é acerto.", "A synonym is a hit."),
    check=lambda case: case.hit_by_link(covers, SAME_THING),
    direct=True,
    fires_on=[Example("Cantor", "vocalista"), Example("Cachorro", "cachorrinho")],
    spares=[Example("Calça", "calcinha"), Example("Leão", "tigre")],
)
