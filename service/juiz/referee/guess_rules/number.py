"""Singular and plural count alike."""

from juiz.language.links import Link
from juiz.language.senses import Variation
from juiz.referee.guess_rule import GuessRule
from juiz.referee.rule import Example
from juiz.text import Text
from juiz_lexicon.grammar import plurals

_OTHER_NUMBER = Text(
    "{guess} e {keyword} só mudam de singular para plural.",
    "{guess} and {keyword} differ only as singular and plural.",
)


def covers(link: Link) -> bool:
    if link.same_name or not link.meanings:
        return link.variation is Variation.NUMBER
    # The lexicon may list both numbers as names (patins, patim), or two that share a plural.
    one, other = (meaning.name.spelling for meaning in link.meanings)
    if link.variation is Variation.NUMBER:
        return not {one, *plurals(one)}.isdisjoint((other, *plurals(other)))
    return not link.variation and (one in plurals(other) or other in plurals(one))


RULE = GuessRule(
    reason="number",
    statement=Text("Singular e plural valem o mesmo.", "Singular and plural count alike."),
    check=lambda case: case.hit_by_link(covers, _OTHER_NUMBER),
    direct=True,
    fires_on=[Example("Pão", "pães"), Example("Luvas", "luva")],
    spares=[Example("País", "pai")],
)
