"""Guesses of several words that the lexicon does not list: lists, kinds of a head, names."""

from collections.abc import Sequence

from juiz.language.portuguese import Portuguese
from juiz.language.senses import Meaning, Step
from juiz.referee import messages
from juiz.referee.findings import Verdict
from juiz.referee.hits import best_hit, more_general, same
from juiz.referee.keywords import Keyword, Option
from juiz.referee.rulings import GuessReason
from juiz.referee.typos import corrections, typo_hit
from juiz.text import Text
from juiz_lexicon import grammar
from juiz_lexicon.categories import GENERAL, Category
from juiz_lexicon.folding import key_of

_LONGEST_HEAD = 6


def miss(keyword: Keyword, guess: str, text: Text | None = None, *, certain: bool) -> Verdict:
    text = text or (messages.UNRELATED if certain else messages.UNSURE)
    chain = (guess, " / ".join(option.label for option in keyword.options))
    return Verdict(False, GuessReason.UNRELATED, text, chain, certain)


def judge_phrase(keyword: Keyword, guess: str) -> Verdict:
    """An unlisted phrase is a kind of its head, unless it is an idiom, a list or a negation."""
    portuguese = keyword.portuguese
    words = guess.split(" ")
    keys = key_of(guess).split(" ")
    known = all(option.senses for option in keyword.options)
    if portuguese.phrases.kind_of(guess):
        starts_alike = any(best_hit(keyword, " ".join(words[:end])) for end in _head_ends(words))
        idiom = "idioms" in portuguese.vocabulary.sections(guess)
        return miss(keyword, guess, certain=known and (idiom or not starts_alike))
    if not grammar.NEGATIONS.isdisjoint(keys):
        return miss(keyword, guess, messages.NEGATION, certain=True)
    for end in _head_ends(words):
        head = " ".join(words[:end])
        hit = best_hit(keyword, head)
        meanings = portuguese.meanings.of(head)
        if not hit and not meanings:
            hit = typo_hit(keyword, head, corrections(keyword, head)) if end == 1 else None
        if hit or meanings:
            return _judge_by_head(keyword, guess, end, hit, meanings)
    return miss(keyword, guess, certain=False)


def name_hit(keyword: Keyword, guess: str) -> Verdict | None:
    """Someone's name said shorter or longer than the card has it."""
    vocabulary = keyword.portuguese.vocabulary
    said = _name_keys(guess)
    for option in keyword.options:
        if not said or not _is_personal(keyword, option):
            continue
        written = _name_keys(option.spelling)
        if set(said) < set(written) and said[-1] == written[-1]:
            common_surname = len(said) == 1 and "surnames" in vocabulary.sections(guess)
            if len(said) > 1 or common_surname or not vocabulary.is_common_word(guess):
                return same(Step.SYNONYM, guess, option, certain=not common_surname)
        extra = set(said) - set(written)
        longer = set(written) < set(said) and len(extra) < 3
        if longer and all(_is_name_part(keyword.portuguese, word) for word in extra):
            return same(Step.SYNONYM, guess, option, certain=False)
    return None


def _name_keys(spelling: str) -> list[str]:
    keys = key_of(spelling).split(" ")
    return [key for key in keys if len(key) > 1 and key not in grammar.NAME_PARTICLES]


def _is_personal(keyword: Keyword, option: Option) -> bool:
    if option.senses:
        people = (s for s in option.senses if s.concept.category == Category.INDIVIDUAL)
        return any(sense.name.proper for sense in people)
    first = key_of(option.spelling).partition(" ")[0]
    given = keyword.portuguese.vocabulary.is_given_name(first)
    return keyword.category in (Category.INDIVIDUAL, None) and (
        given or not keyword.portuguese.vocabulary.is_common_word(first)
    )


def _is_name_part(portuguese: Portuguese, key: str) -> bool:
    vocabulary = portuguese.vocabulary
    if key in grammar.NAME_TITLES or "surnames" in vocabulary.sections(key):
        return True
    return (
        not vocabulary.is_common_word(key)
        and key not in grammar.ALTERNATIVES | grammar.NEGATIONS
        and (vocabulary.is_given_name(key) or not vocabulary.names(key))
    )


def _head_ends(words: list[str]) -> range:
    return range(min(len(words) - 1, _LONGEST_HEAD), 0, -1)


def _judge_by_head(
    keyword: Keyword, guess: str, end: int, hit: Verdict | None, meanings: Sequence[Meaning]
) -> Verdict:
    portuguese = keyword.portuguese
    words = guess.split(" ")
    head, rest = " ".join(words[:end]), words[end:]
    if (listed := _list_certainty(portuguese, meanings, rest)) is not None:
        return miss(keyword, guess, messages.SEVERAL, certain=listed or not hit)
    named = bool(meanings) and all(meaning.name.proper for meaning in meanings)
    if not hit:
        known = all(option.senses for option in keyword.options)
        # "máquina de café" may be another name of a keyword that is a machine.
        may_be_it = named or more_general(keyword, head) or _names_keyword(keyword, rest)
        return miss(keyword, guess, certain=known and not may_be_it)
    qualifiers = [word for word in rest if word not in grammar.FUNCTION_WORDS]
    if not qualifiers:
        return hit._replace(evidence=(guess, *hit.evidence[1:]))
    if named or _is_false_kind(keyword, qualifiers):
        return miss(keyword, guess, certain=False)
    chain = tuple(dict.fromkeys((guess, *hit.evidence)))
    certain = hit.certain and _fits_pattern(keyword, meanings, rest)
    return Verdict(True, GuessReason.MORE_SPECIFIC, messages.KIND, chain, certain)


def _names_keyword(keyword: Keyword, words: list[str]) -> bool:
    return key_of(words[0]) not in grammar.PREPOSITIONS and bool(best_hit(keyword, " ".join(words)))


def _is_false_kind(keyword: Keyword, qualifiers: list[str]) -> bool:
    """An animal of the sea or of plush is another thing, and so is a food made of an object."""
    things = {sense.concept.category for option in keyword.options for sense in option.senses}
    things = things or {str(keyword.category)}
    if Category.ANIMAL in things and not grammar.FALSE_MODIFIERS.isdisjoint(
        map(key_of, qualifiers)
    ):
        return True
    meanings = keyword.portuguese.meanings.of(qualifiers[0])
    made_of = {meaning.concept.category for meaning in meanings if not meaning.name.proper}
    return Category.FOOD in things and made_of == {Category.OBJECT}


def _list_certainty(
    portuguese: Portuguese, heads: Sequence[Meaning], rest: list[str]
) -> bool | None:
    """None if the words after the head are no further answers; else whether that is sure."""
    keys = [key_of(word) for word in rest]
    if keys[0] in grammar.PREPOSITIONS:
        return True if grammar.CHOICES.intersection(keys) else None
    # "gato e rato" is two answers, but "gato preto e branco" is one.
    if len(rest) > 1 and grammar.CHOICES.intersection(keys):
        return True
    if len(rest) > 1 and keys[0] in grammar.ALTERNATIVES:
        second = portuguese.meanings.of(rest[-1])
        if not any(meaning.concept.category == GENERAL for meaning in second):
            return True
    categories = {meaning.concept.category for meaning in heads} - {GENERAL}
    others = [word for word in rest if word not in grammar.FUNCTION_WORDS]
    answers = [
        word
        for word in others
        if (found := {m.concept.category for m in portuguese.meanings.of(word)}) & categories
        and GENERAL not in found
    ]
    if len(answers) > 1 and answers == others and grammar.PREPOSITIONS.isdisjoint(keys):
        return True
    # Two trades in a row are often one: "médico legista".
    if answers and answers[0] == others[0] and Category.PROFESSION not in categories:
        return False
    return None


def _fits_pattern(keyword: Keyword, heads: Sequence[Meaning], rest: list[str]) -> bool:
    """A dish and its ingredient, a thing and its material, a trade and its field."""
    link, what = key_of(rest[0]), " ".join(rest[1:])
    if not what or link not in grammar.INGREDIENT_LINKS:
        return False
    categories = {meaning.concept.category for meaning in heads}
    if keyword.category:
        categories &= {keyword.category}
    portuguese = keyword.portuguese
    if Category.FOOD in categories:
        ingredients = (*portuguese.meanings.of(what), *portuguese.meanings.of(rest[1]))
        return any(
            Category.FOOD in portuguese.lexicon.categories(ingredient.concept)
            for ingredient in ingredients
        )
    if Category.OBJECT in categories:
        return key_of(what) in grammar.MATERIALS
    return (
        categories == {Category.PROFESSION}
        and link in grammar.OF
        and bool(portuguese.meanings.of(what))
    )
