"""An unlisted phrase is a kind of its head, unless it is an idiom or a list of answers."""

from collections.abc import Sequence

from juiz.language import thresholds
from juiz.language.keywords import Keyword
from juiz.language.phrase import Phrase
from juiz.language.senses import Meaning
from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.guess_rules import typo, unrelated
from juiz.referee.guess_rules.general import more_general
from juiz.referee.guess_rules.specific import IS_KIND
from juiz.referee.rule import Example
from juiz.text import Text
from juiz_lexicon import grammar
from juiz_lexicon.categories import GENERAL, Category
from juiz_lexicon.sections import Section

_SEVERAL = Text("vale um palpite de cada vez.", "only one guess at a time counts.")


def check(case: GuessCase) -> Decision | None:
    decision = _decide(case)
    plain_miss = decision and not decision.hit and decision.text is not _SEVERAL
    return decision._replace(rule=unrelated.RULE) if decision and plain_miss else decision


def _decide(case: GuessCase) -> Decision | None:
    answer = case.answer
    if " " not in answer.spelling or answer.meanings:
        return None
    ends = range(min(answer.spelling.count(" "), thresholds.LONGEST_HEAD), 0, -1)
    if answer.is_listed_phrase:
        starts_alike = any(case.direct_hit(answer.part(0, end)) for end in ends)
        # A name that is only listed may be any singer's, film's or shop's.
        named = Section.NAMES in answer.sections
        named = named and not all(s.name.proper for o in case.keyword.options for s in o.senses)
        idiom = Section.IDIOMS in answer.sections
        return case.miss(certain=case.keyword.known and (idiom or not (starts_alike or named)))
    for end in ends:
        head = answer.part(0, end)
        hit = case.direct_hit(head) or (typo.check(case.instead(head)) if end == 1 else None)
        if hit or head.meanings:
            return _by_head(case, head, answer.part(end), hit)
    return case.miss(certain=False)


def _by_head(case: GuessCase, head: Phrase, rest: Phrase, hit: Decision | None) -> Decision:
    keyword, meanings = case.keyword, head.meanings
    if (listed := _list_certainty(meanings, rest)) is not None:
        return case.miss(_SEVERAL, certain=listed or not hit)
    named = bool(meanings) and all(meaning.name.proper for meaning in meanings)
    if not hit:
        # "máquina de café" may be another name of a keyword that is a machine.
        apposed = rest.words[0].key not in grammar.PREPOSITIONS and case.direct_hit(rest)
        may_be_it = named or apposed or more_general(keyword, head)
        return case.miss(certain=keyword.known and not may_be_it)
    if not rest.content_words:
        return hit._replace(evidence=(case.answer.spelling, *hit.evidence[1:]))
    if named or _is_false_kind(keyword, rest.content_words):
        return case.miss(certain=False)
    chain = tuple(dict.fromkeys((case.answer.spelling, *hit.evidence)))
    return Decision(True, IS_KIND, chain, hit.certain and _fits_pattern(keyword, meanings, rest))


def _is_false_kind(keyword: Keyword, qualifiers: list[Phrase]) -> bool:
    """An animal of the sea or of plush is another thing, and so is a food made of an object."""
    things = {concept.category for concept in keyword.concepts} or {str(keyword.category)}
    if Category.ANIMAL in things and any(q.key in grammar.FALSE_MODIFIERS for q in qualifiers):
        return True
    made_of = {m.concept.category for m in qualifiers[0].meanings if not m.name.proper}
    return Category.FOOD in things and made_of == {Category.OBJECT}


def _list_certainty(heads: Sequence[Meaning], rest: Phrase) -> bool | None:
    """None if the words after the head are no further answers; else whether that is sure."""
    keys = rest.key.split(" ")
    if keys[0] in grammar.PREPOSITIONS:
        return True if grammar.CHOICES.intersection(keys) else None
    # "gato e rato" is two answers, but "gato preto e branco" is one.
    if len(keys) > 1 and grammar.CHOICES.intersection(keys):
        return True
    if (
        len(keys) > 1
        and keys[0] in grammar.ALTERNATIVES
        and GENERAL not in rest.part(-1).categories
    ):
        return True
    categories = {meaning.concept.category for meaning in heads} - {GENERAL}
    others = rest.content_words
    answers = [w for w in others if w.categories & categories and GENERAL not in w.categories]
    if len(answers) > 1 and answers == others and grammar.PREPOSITIONS.isdisjoint(keys):
        return True
    # Two trades in a row are often one: "médico legista".
    if answers and answers[0] == others[0] and Category.PROFESSION not in categories:
        return False
    return None


def _fits_pattern(keyword: Keyword, heads: Sequence[Meaning], rest: Phrase) -> bool:
    """A dish and its ingredient, a thing and its material, a trade and its field."""
    link, what = rest.words[0].key, rest.part(1)
    if not what.spelling or link not in grammar.INGREDIENT_LINKS:
        return False
    categories = {meaning.concept.category for meaning in heads}
    if keyword.category:
        categories &= {keyword.category}
    if Category.FOOD in categories:
        ingredients = (*what.meanings, *what.words[0].meanings)
        return any(Category.FOOD in one.concept.categories() for one in ingredients)
    if Category.OBJECT in categories:
        return what.key in grammar.MATERIALS
    return categories == {Category.PROFESSION} and link in grammar.OF and bool(what.meanings)


RULE = GuessRule(
    reason="more_specific",
    statement=Text(
        "Vale um palpite de cada vez; com um detalhe a mais, ele é mais específico, e acerta.",
        "One guess counts at a time; with a detail added, it is more specific, and hits.",
    ),
    check=check,
    fires_on=[Example("Bolo", "bolo de jabuticaba"), Example("Cachorro", "gato ou cachorro")],
    spares=[Example("Cavalo", "cavalo-marinho")],
)
