"""Singular and plural count alike."""

from juiz.language.links import Link
from juiz.language.senses import Variation
from juiz.referee.guess_rule import GuessRule
from juiz.referee.rule import Example
from juiz.text import Text

_OTHER_NUMBER = Text(
    "{guess} e {keyword} só mudam de singular para plural.",
    "{guess} and {keyword} differ only as singular and plural.",
)


def covers(link: Link) -> bool:
    return link.same_name and link.variation is Variation.NUMBER


RULE = GuessRule(
    reason="number",
    statement=Text("Singular e plural valem o mesmo.", "Singular and plural count alike."),
    check=lambda case: case.hit_by_link(covers, _OTHER_NUMBER),
    direct=True,
    fires_on=[Example("Pão", "pães"), Example("Luvas", "luva")],
    spares=[Example("País", "pai")],
)
