"""What the dictionary can tell of a word's class, with no sentence around it."""

from enum import Flag, auto

from juiz.language import thresholds
from juiz.language.knowledge import Knowledge
from juiz.language.origins import Origin
from juiz_lexicon import grammar
from juiz_lexicon.categories import GENERAL
from juiz_lexicon.dictionary import Form
from juiz_lexicon.folding import key_of
from juiz_lexicon.sections import Section


class WordClass(Flag):
    """A word has every class that it may be of."""

    FUNCTION = auto()
    NOUN = auto()
    ADJECTIVE = auto()
    VERB = auto()
    ADVERB = auto()
    GIVEN_NAME = auto()
    SURNAME = auto()
    UNCOMMON = auto()
    """No word of Portuguese: a name, a number, a foreign word or an unknown one."""


NO_CLASS = WordClass(0)
PERSONAL = WordClass.GIVEN_NAME | WordClass.SURNAME


def word_classes(knowledge: Knowledge, typed: str) -> WordClass:
    vocabulary, key = knowledge.vocabulary, key_of(typed)
    if typed in grammar.FUNCTION_WORDS:
        return WordClass.FUNCTION
    if key in grammar.ADVERBS or any(map(vocabulary.is_common_word, grammar.ADVERB.undo(typed))):
        return WordClass.ADVERB
    classes = _as_common_word(knowledge, typed)
    if knowledge.dictionary.usage(key).given_name:
        classes |= WordClass.GIVEN_NAME
    if Section.SURNAMES in vocabulary.sections(typed):
        classes |= WordClass.SURNAME
    return classes


def _as_common_word(knowledge: Knowledge, typed: str) -> WordClass:
    vocabulary, morphology = knowledge.vocabulary, knowledge.morphology
    word = morphology.restored(typed)
    numbers = (word, *morphology.singulars(word)[:1])
    facts, source = vocabulary.facts(word), knowledge.origins.of(typed).source
    listed = any(morphology.roots(one) or vocabulary.is_common_word(one) for one in numbers)
    # The dictionary has many a name as a rare word.
    named = facts.known or knowledge.dictionary.usage(key_of(typed)).given_name
    native = source is Origin.NATIVE and typed.isalpha() and len(typed) > 1 and not named
    if not native and not (listed and source in (Origin.NATIVE, Origin.LOAN)):
        return WordClass.UNCOMMON
    form = vocabulary.form(word)
    nominal = not form or not form.verb or _may_be_noun(knowledge, form, numbers)
    classes = WordClass.NOUN if nominal and key_of(word) not in grammar.QUANTIFIERS else NO_CLASS
    if form and form.verb:
        classes |= WordClass.VERB
    if _may_be_adjective(knowledge, numbers, nominal):
        classes |= WordClass.ADJECTIVE
    return classes


def _may_be_noun(knowledge: Knowledge, form: Form, numbers: tuple[str, ...]) -> bool:
    """Of a verb's form. Verbs have concepts and families too, so an infinitive needs more."""
    names = [
        name for word in numbers for name in knowledge.vocabulary.names(word) if not name.proper
    ]
    if form.verb != form.spelling:
        return form.nominal or bool(names) or any(map(knowledge.morphology.roots, numbers))
    things = (knowledge.lexicon.concept(name.concept).category != GENERAL for name in names)
    plural = knowledge.vocabulary.zipf(form.spelling + "es")
    return any(things) or plural >= form.zipf - thresholds.OTHER_GENDER_GAP


def _may_be_adjective(knowledge: Knowledge, numbers: tuple[str, ...], nominal: bool) -> bool:
    """A participle, or a word with both genders or an ending that serves for both."""
    if any(map(knowledge.morphology.verbs_of_participle, numbers)):
        return True
    singular = numbers[-1]
    others = (*grammar.FEMININE.undo(singular), *grammar.FEMININE.apply(singular))
    forms = (form for other in others if (form := knowledge.vocabulary.form(other)))
    least = knowledge.vocabulary.zipf(singular) - thresholds.OTHER_GENDER_GAP
    paired = any(form.nominal and form.zipf >= least for form in forms)
    return nominal and (paired or key_of(singular).endswith(grammar.ADJECTIVE_SUFFIXES))
