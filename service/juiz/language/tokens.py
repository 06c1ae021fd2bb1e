"""The stages that work word by word."""

import re

from juiz.language import thresholds
from juiz.language.analysis import Analysis, Boundary, Reading, Token, Translation
from juiz.language.knowledge import Knowledge
from juiz.language.phrase import Phrase
from juiz_lexicon.folding import key_of, spelling_of
from juiz_lexicon.grammar import ARTICLES, LEAD_INS

LINE_BREAKS = "\n\r\v\f\x85\u2028\u2029"
_LINE_BREAK = re.compile(f"[{LINE_BREAKS}]")
_PAUSE = re.compile("[,;:.!?…/|()]")


def tokenize(knowledge: Knowledge, analysis: Analysis) -> Analysis:
    text, tokens, last = analysis.text, [], 0
    for word in knowledge.vocabulary.words(text):
        tokens.append(Token(*word, _boundary(text[last : word.start]) if last else Boundary.LINE))
        last = word.end
    return Analysis(text, tuple(tokens))


def _boundary(gap: str) -> Boundary:
    if _LINE_BREAK.search(gap):
        return Boundary.LINE
    return Boundary.PAUSE if _PAUSE.search(gap) else Boundary.SPACE


def lemmatize(knowledge: Knowledge, analysis: Analysis) -> Analysis:
    """Puts accents back, and takes each resulting word apart."""
    tokens = (
        token._replace(
            readings=_readings(knowledge, token.spelling),
            word_class="VERB" if knowledge.morphology.is_only_verb(token.spelling) else "",
        )
        for token in analysis.tokens
    )
    return analysis._replace(tokens=tuple(tokens))


def _readings(knowledge: Knowledge, typed: str) -> tuple[Reading, ...]:
    lemmas, spellings = knowledge.morphology.lemmas, knowledge.morphology.spellings(typed)
    rivals = [spelling for spelling in spellings if spelling != typed]
    if rivals and typed in spellings and knowledge.vocabulary.zipf(typed) >= thresholds.FREQUENT:
        return Reading(lemmas(typed)), *(Reading(lemmas(rival), True) for rival in rivals)
    return tuple(Reading(lemmas(spelling)) for spelling in spellings)


def find_origins(knowledge: Knowledge, analysis: Analysis) -> Analysis:
    origin_of = knowledge.origins.of
    tokens = (token._replace(origin=origin_of(token.spelling)) for token in analysis.tokens)
    return analysis._replace(tokens=tuple(tokens))


def find_translations(knowledge: Knowledge, analysis: Analysis) -> Analysis:
    tokens = (
        token._replace(translations=found)
        if (found := translations_of(Phrase(token.spelling, knowledge)))
        else token
        for token in analysis.tokens
    )
    return analysis._replace(tokens=tuple(tokens))


def translations_of(phrase: Phrase) -> tuple[Translation, ...]:
    return tuple(
        Translation(concept, phrase.respelled(spelling_of(concept.name)).lemmas)
        for concept in phrase.translated_concepts
    )


def find_answers(knowledge: Knowledge, analysis: Analysis) -> Analysis:
    answers = [analysis.spelling()]
    while len(answers) <= thresholds.MOST_LEAD_INS:
        first, _, rest = answers[-1].partition(" ")
        if not rest or not (key_of(first) in LEAD_INS or first in ARTICLES):
            break
        answers.append(rest)
    return analysis._replace(answers=tuple(Phrase(answer, knowledge) for answer in answers))
