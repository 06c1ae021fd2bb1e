"""The gender variant: the keyword in its other gender hits."""

from juiz.language.gender import GENDERED, is_gender_pair
from juiz.language.links import Link
from juiz.language.senses import Variation
from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.rule import Example
from juiz.text import Text
from juiz_lexicon.categories import Category

_OTHER_GENDER = Text(
    "{guess} é {keyword} no outro gênero.", "{guess} is {keyword} in the other gender."
)


def check(case: GuessCase) -> Decision | None:
    """Where only the endings link two words, the card's category must be one that has genders."""
    category = case.keyword.category
    if not any(link.meanings is None for _, link in case.links):
        return case.hit_by_link(covers, _OTHER_GENDER)
    hit = case.hit_by_link(covers, _OTHER_GENDER) if category in (*GENDERED, None) else None
    return hit._replace(certain=False) if hit and category is None else hit


def covers(link: Link) -> bool:
    if link.same_name:
        return link.variation is Variation.GENDER
    assert link.meanings
    one, other = (meaning.name for meaning in link.meanings)
    paired = one.position == other.position == 0 or is_gender_pair(one.spelling, other.spelling)
    return one.other_gender != other.other_gender and paired and link.variation <= Variation.GENDER


def are_two_people(link: Link) -> bool:
    """As answers to one question, `pai` and `mãe` are two, while `cantor` and `cantora` are one."""
    if link.meanings is None or link.meanings[0].concept.category != Category.INDIVIDUAL:
        return False
    one, other = (m.name.other_gender != (m.variation is Variation.GENDER) for m in link.meanings)
    return one != other


RULE = GuessRule(
    reason="gender",
    statement=Text(
        "O masculino e o feminino valem o mesmo.", "Masculine and feminine count alike."
    ),
    check=check,
    direct=True,
    fires_on=[Example("Cantor", "cantora"), Example("Ator", "atriz"), Example("Boi", "vaca")],
    spares=[Example("Cigarro", "cigarra"), Example("Cantor", "vocalista")],
)
