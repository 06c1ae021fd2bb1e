"""What the dictionary can tell of a word's class, with no sentence around it."""

from enum import Flag, auto

from juiz.language import thresholds
from juiz.language.knowledge import Knowledge
from juiz.language.origins import Origin
from juiz_lexicon import grammar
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
    if key in grammar.ADVERBS or (key.endswith("mente") and grammar.DEGREE.undo(key)[0][4:]):
        return WordClass.ADVERB
    classes = _as_common_word(knowledge, typed)
    if knowledge.dictionary.usage(key).given_name:
        classes |= WordClass.GIVEN_NAME
    if Section.SURNAMES in vocabulary.sections(typed):
        classes |= WordClass.SURNAME
    return classes


def _as_common_word(knowledge: Knowledge, typed: str) -> WordClass:
    vocabulary, morphology = knowledge.vocabulary, knowledge.morphology
    source = knowledge.origins.of(typed).source
    numbers = (typed, *morphology.singulars(typed))
    forms = [form for form in vocabulary.forms(typed) if not form.proper]
    listed = any(
        vocabulary.facts(word).families or vocabulary.is_common_word(word) for word in numbers
    )
    if source is Origin.LOAN and listed:
        return WordClass.NOUN
    if source is not Origin.NATIVE or not (forms or listed) or not typed[1:].isalpha():
        return WordClass.UNCOMMON
    # The dictionary has many a name as a rare word.
    named = (
        vocabulary.names(typed)
        or vocabulary.sections(typed)
        or knowledge.dictionary.usage(key_of(typed)).given_name
    )
    if named and not listed:
        return WordClass.UNCOMMON
    classes = NO_CLASS
    if any(form.verb for form in forms):
        classes |= WordClass.VERB
    if morphology.may_be_noun(typed) or not classes:
        classes |= WordClass.NOUN
    if _may_be_adjective(knowledge, numbers, WordClass.NOUN in classes):
        classes |= WordClass.ADJECTIVE
    return classes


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
