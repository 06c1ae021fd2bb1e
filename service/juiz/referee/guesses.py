"""Rule on a guess: try each way to hit, then say why it misses."""

from juiz.referee import messages
from juiz.referee.findings import Verdict
from juiz.referee.hits import best_hit, more_general
from juiz.referee.keywords import Keyword
from juiz.referee.rulings import GuessReason, GuessRuling
from juiz.referee.typos import corrections, typo_hit
from juiz.referee.unlisted import judge_phrase, miss, name_hit
from juiz.text import Language
from juiz_lexicon.categories import Category
from juiz_lexicon.folding import key_of
from juiz_lexicon.grammar import ARTICLES, FUNCTION_WORDS, LEAD_INS

# The lexicon has a concept for the nouns this frequent that could be on a card.
_SURELY_LISTED = 3.3
_MOST_LEAD_INS = 5


def judge(keyword: Keyword, guess: str) -> Verdict:
    """`guess` is a spelling."""
    answers = bare_answers(guess)
    answer = answers[-1]
    described = _description(keyword, answer)
    if described and (described.certain or not keyword.options):
        return described._replace(certain=True)
    if not keyword.options:
        chain = (answer, keyword.descriptions[0].label)
        return Verdict(False, GuessReason.UNRELATED, messages.NOT_CHOSEN, chain, certain=False)
    for said in answers:
        if hit := best_hit(keyword, said):
            return hit
    return described._replace(certain=True) if described else _judge_unmatched(keyword, answer)


def bare_answers(guess: str) -> list[str]:
    """The guess, then what is left as each lead-in or article is dropped: "acho que é um gato"."""
    answers = [guess]
    while len(answers) <= _MOST_LEAD_INS:
        first, _, rest = answers[-1].partition(" ")
        if not rest or not (key_of(first) in LEAD_INS or first in ARTICLES):
            break
        answers.append(rest)
    return answers


def put_into_words(verdict: Verdict, said: str, language: Language) -> GuessRuling:
    why = verdict.text.format(language, guess=said, keyword=verdict.evidence[-1])
    if verdict.certain:
        message = (messages.HITS if verdict.hit else messages.MISSES).format(language, why=why)
    else:
        bet = messages.PROBABLY_HITS if verdict.hit else messages.PROBABLY_MISSES
        message = f"{bet.format(language, why=why)} {messages.TABLE_DECIDES.format(language)}"
    public = (messages.HIT if verdict.hit else messages.MISS).format(language)
    return GuessRuling(
        verdict.hit, verdict.certain, verdict.reason, message, public, verdict.evidence
    )


def _description(keyword: Keyword, answer: str) -> Verdict | None:
    """Certain for all of the description's words; a part of them may still be the answer."""
    if not keyword.descriptions:
        return None
    morphology = keyword.portuguese.morphology

    def content(spelling: str) -> set[str]:
        words = (word for word in spelling.split(" ") if word not in FUNCTION_WORDS)
        return {key_of((*morphology.singulars(word), word)[0]) for word in words}

    said = content(answer)
    for description in keyword.descriptions:
        written = content(description.spelling)
        if said and said <= written:
            whole = said == written and all(content(o.spelling) != said for o in keyword.options)
            chain = (answer, description.label)
            return Verdict(False, GuessReason.DESCRIPTION, messages.DESCRIPTION, chain, whole)
    return None


def _judge_unmatched(keyword: Keyword, answer: str) -> Verdict:
    portuguese = keyword.portuguese
    meanings = portuguese.meanings.of(answer)
    known = all(option.senses for option in keyword.options)
    named = any(meaning.concept.listed for meaning in meanings)
    slips = [] if named else corrections(keyword, answer)
    if hit := typo_hit(keyword, answer, slips):
        return hit
    someone_else = any(
        m.name.proper and m.concept.category == Category.INDIVIDUAL for m in meanings
    )
    if not someone_else and (hit := name_hit(keyword, answer)):
        return hit
    for meant in (answer, *(found.spelling for found in slips)):
        if general := more_general(keyword, meant):
            return general
    if meanings:
        return miss(keyword, answer, certain=known and any(m.certain for m in meanings))
    translated = portuguese.lexicon.facts(key_of(answer)).translates
    if any(s.concept.number in translated for option in keyword.options for s in option.senses):
        return miss(keyword, answer, messages.TRANSLATED, certain=False)
    if " " in answer:
        return judge_phrase(keyword, answer)
    forms = portuguese.vocabulary.forms(answer)
    plain = any(
        not form.proper and (form.zipf >= _SURELY_LISTED or not form.nominal) for form in forms
    )
    return miss(keyword, answer, certain=known and (plain or any(s.edits == 0 for s in slips)))
