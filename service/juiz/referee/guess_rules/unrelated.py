"""Whatever no other rule takes is a miss: certainly so only if both words are known."""

from itertools import islice

from juiz.language import thresholds
from juiz.language.senses import usual_senses
from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.rule import Example
from juiz.text import Text
from juiz_lexicon.categories import GENERAL
from juiz_lexicon.concepts import Concept
from juiz_lexicon.sections import Section

_SIBLINGS = Text(
    "{guess} e {keyword} têm em comum ser {shared}, mas um não é o outro.",
    "{guess} and {keyword} both come under {shared}, but one is not the other.",
)
_NEIGHBOURS = Text(
    "{guess} e {keyword} ficam em {shared}, mas um não fica dentro do outro.",
    "{guess} and {keyword} both lie in {shared}, but one is not inside the other.",
)


def check(case: GuessCase) -> Decision:
    answer, keyword = case.answer, case.keyword
    meanings = usual_senses(answer.meanings)
    pairs = [(one.concept, other) for one in meanings for other in keyword.concepts]
    if (
        not keyword.known
        or not _is_known(case)
        or any(_may_be_filed_there(*pair) for pair in pairs)
        or _may_be_a_namesake(case)
    ):
        return case.miss(certain=False)
    for one, other in pairs:
        for side, text in ((1, _NEIGHBOURS), (0, _SIBLINGS)):
            if shared := one.nearest_shared(other, side, thresholds.SHARED_ANCESTOR_STEPS):
                return case.miss(text, certain=True)._replace(shared=shared.name)
    return case.miss(certain=True)


def _is_known(case: GuessCase) -> bool:
    """A noun with no concept may be any keyword's synonym; a verb's tense or a typo may not."""
    answer = case.answer
    if answer.meanings:
        return any(meaning.certain for meaning in answer.meanings)
    tense = answer.forms and all(
        f.verb not in ("", f.spelling) and not f.nominal for f in answer.forms
    )
    thing = all(concept.category != GENERAL for concept in case.keyword.concepts)
    frequent = answer.zipf >= thresholds.VERY_FREQUENT and answer.is_common_word
    return bool(thing and (tense or frequent)) or any(typo.edits == 0 for typo in case.corrections)


def _may_be_filed_there(work: Concept, genre: Concept) -> bool:
    """A film or a song is listed under one genre or none, and may be of another as well."""
    named = work.category == genre.category == GENERAL and work.name[0].isupper()
    return (
        named
        and genre.name[0].islower()
        and not work.lineage[0].keys().isdisjoint(genre.lineage[0])
    )


def _may_be_a_namesake(case: GuessCase) -> bool:
    """Films, songs and brands take the names of people and places: Casablanca."""
    kinds = [one for one in case.keyword.concepts if one.category == GENERAL and one.name.islower()]
    if not kinds or not (
        Section.NAMES in case.answer.sections or any(name.proper for name in case.answer.names)
    ):
        return False
    below = (
        one for kind in kinds for one in islice(kind.descendants(), thresholds.MOST_KINDS_READ)
    )
    return any(one.category == GENERAL and one.name[0].isupper() for one in below)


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
