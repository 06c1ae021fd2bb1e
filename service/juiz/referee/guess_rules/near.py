"""Where many people use one word for the other, fair tables split, so the miss is uncertain."""

from juiz.language import thresholds
from juiz.language.phrase import Phrase
from juiz.language.senses import usual_senses
from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.guess_rules.general import more_general
from juiz.referee.rule import Example
from juiz.text import Text
from juiz_lexicon.categories import GENERAL
from juiz_lexicon.concepts import Concept
from juiz_lexicon.folding import fold, key_of

_USED_ALIKE = Text(
    "{guess} e {keyword} não são bem a mesma coisa, mas muita gente usa um pelo outro.",
    "{guess} and {keyword} are not quite the same, but many people use one for the other.",
)
_TRANSLATED_ALIKE = Text(
    "{guess} e {keyword} são tão próximos que outras línguas têm uma palavra só para os dois.",
    "{guess} and {keyword} are so close that other languages have one word for both.",
)


def check(case: GuessCase) -> Decision | None:
    answer = case.answer
    guessed = _usual_concepts(answer)
    for option in case.keyword.options:
        meant = [sense.concept for sense in option.senses]
        if text := _closeness(answer, guessed, option.phrase, meant):
            miss = case.miss(text, certain=False)
            if general := more_general(case.keyword, answer):
                # That a brand or a star stands for its kind does not make the kind stand for it.
                listed = any(_lists(concept, answer, guessed) for concept in meant)
                miss = miss._replace(reason="more_general", evidence=general.evidence)
                return miss if listed or text is _TRANSLATED_ALIKE else None
            return miss
    return None


def are_used_alike(one: Phrase, other: Phrase) -> bool:
    """Of two answers, neither of which is a card's keyword."""
    ours, theirs = _usual_concepts(one), _usual_concepts(other)
    return bool(_closeness(one, ours, other, theirs) or _closeness(other, theirs, one, ours))


def _usual_concepts(phrase: Phrase) -> list[Concept]:
    return [meaning.concept for meaning in usual_senses(phrase.meanings)]


def _closeness(
    answer: Phrase, guessed: list[Concept], keyword: Phrase, meant: list[Concept]
) -> Text | None:
    """The field `near` holds words, so read backwards it must keep to the keyword's section."""
    for concept in meant:
        alike = [other for other in guessed if other.category in (concept.category, GENERAL)]
        if _lists(concept, answer, alike) or any(_lists(o, keyword, [concept]) for o in alike):
            return _USED_ALIKE
    shared = (_shared_translations(one, other) for one in meant for other in guessed)
    return _TRANSLATED_ALIKE if any(n >= thresholds.SHARED_TRANSLATIONS for n in shared) else None


def _lists(concept: Concept, phrase: Phrase, meanings: list[Concept]) -> bool:
    """Whether its `near` has the phrase, a plainer form of it or another name for it."""
    if not concept.near:
        return False
    keys = {key_of(variant.spelling) for variant in phrase.variants}
    keys.update(fold(name) for meaning in meanings for name in meaning.names)
    return not keys.isdisjoint(map(key_of, concept.near))


def _shared_translations(one: Concept, other: Concept) -> int:
    """In how many languages the two have a name in common."""
    if one.category != other.category:
        return 0
    return len({name[:2] for name in one.translations if name in other.translations})


RULE = GuessRule(
    reason="unrelated",
    statement=Text(
        "Um sinônimo é acerto; se as palavras são só parecidas no sentido, a mesa decide.",
        "A synonym is a hit; if the words are only close in meaning, the table decides.",
    ),
    check=check,
    fires_on=[Example("Crocodilo", "jacaré"), Example("Pilha", "bateria")],
    spares=[Example("Cachorro", "gato"), Example("Cascavel", "cobra")],
)
