"""Someone's name hits when it is said shorter or longer than the card has it."""

from collections.abc import Sequence

from juiz.language.keywords import Keyword, Option
from juiz.language.phrase import Phrase
from juiz.language.senses import Meaning
from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.guess_rules.synonym import SAME_THING
from juiz.referee.rule import Example
from juiz.text import Text
from juiz_lexicon import grammar
from juiz_lexicon.categories import Category
from juiz_lexicon.sections import Section


def check(case: GuessCase) -> Decision | None:
    answer = case.answer
    options = [option for option in case.keyword.options if _is_personal(case.keyword, option)]
    if not options or _names_a_person(answer.meanings) or not (said := _name_keys(answer)):
        return None
    for option in options:
        written = _name_keys(option.phrase)
        if set(said) < set(written) and said[-1] == written[-1]:
            common_surname = len(said) == 1 and Section.SURNAMES in answer.sections
            # In Pantera Cor-de-Rosa, which starts with no given name, rosa is no surname.
            common_surname &= not answer.is_common_word or option.phrase.words[0].is_given_name
            if len(said) > 1 or common_surname or not answer.is_common_word:
                return case.hit(option, SAME_THING, certain=not common_surname)
        extra = set(said) - set(written)
        longer = set(written) < set(said) and len(extra) < 3
        if longer and all(_is_name_part(answer.respelled(key)) for key in extra):
            return case.hit(option, SAME_THING, certain=False)
    return None


def _names_a_person(meanings: Sequence[Meaning]) -> bool:
    return any(m.name.proper and m.concept.category == Category.INDIVIDUAL for m in meanings)


def _name_keys(name: Phrase) -> list[str]:
    keys = name.key.split(" ")
    return [key for key in keys if len(key) > 1 and key not in grammar.NAME_PARTICLES]


def _is_personal(keyword: Keyword, option: Option) -> bool:
    if option.senses:
        return _names_a_person(option.senses)
    first = option.phrase.respelled(option.phrase.key.partition(" ")[0])
    return keyword.category in (Category.INDIVIDUAL, None) and (
        first.is_given_name or not first.is_common_word
    )


def _is_name_part(word: Phrase) -> bool:
    if word.key in grammar.NAME_TITLES or Section.SURNAMES in word.sections:
        return True
    return (
        not word.is_common_word
        and word.key not in grammar.ALTERNATIVES | grammar.NEGATIONS
        and (word.is_given_name or not word.names)
    )


RULE = GuessRule(
    reason="synonym",
    statement=Text(
        "Vale o nome de alguém, mais curto ou mais completo.",
        "Someone's name counts, said shorter or more fully.",
    ),
    check=check,
    fires_on=[Example("Cleide Figueiró", "Figueiró")],
    spares=[Example("Paris", "Paris Hilton"), Example("Cleide Figueiró", "Cleide")],
)
