"""The stages that work word by word."""

import re

from juiz.language import thresholds
from juiz.language.analysis import Analysis, Boundary, Reading, Token, Translation
from juiz.language.knowledge import Knowledge
from juiz.language.phrase import Phrase
from juiz_lexicon.folding import spelling_of
from juiz_lexicon.grammar import NAME_TITLES

LINE_BREAKS = "\n\r\v\f\x85\u2028\u2029"
_LINE_BREAK = re.compile(f"[{LINE_BREAKS}]")
_PAUSE = re.compile("[,;:.!?…/|()]")


def tokenize(knowledge: Knowledge, text: str) -> Analysis:
    tokens: list[Token] = []
    last = 0
    for word in knowledge.vocabulary.words(text):
        boundary = _boundary(text[last : word.start]) if last else Boundary.LINE
        if tokens and tokens[-1].key in NAME_TITLES and text[last : word.start].strip(" ") == ".":
            boundary = Boundary.SPACE
        tokens.append(Token(word.start, word.end, boundary, word.spelling, word.key))
        last = word.end
    return Analysis(text, tuple(tokens))


def _boundary(gap: str) -> Boundary:
    if gap == " ":
        return Boundary.SPACE
    if _LINE_BREAK.search(gap):
        return Boundary.LINE
    return Boundary.PAUSE if _PAUSE.search(gap) else Boundary.SPACE


def lemmatize(knowledge: Knowledge, token: Token) -> Token:
    """Puts its accents back, and takes each resulting word apart."""
    morphology, typed = knowledge.morphology, token.spelling
    spellings = morphology.spellings(typed)
    rivals = [spelling for spelling in spellings if spelling != typed]
    plain = bool(rivals) and typed in spellings
    plain = plain and knowledge.vocabulary.zipf(typed) >= thresholds.FREQUENT
    readings = tuple(
        Reading(morphology.lemmas(spelling), unlikely=plain and spelling != typed)
        for spelling in ((typed, *rivals) if plain else spellings)
    )
    return token._replace(readings=readings)


def find_origin(knowledge: Knowledge, token: Token) -> Token:
    return token._replace(origin=knowledge.origins.of(token.spelling))


def find_translations(knowledge: Knowledge, token: Token) -> Token:
    return token._replace(translations=translations_of(Phrase(token.spelling, knowledge)))


def translations_of(phrase: Phrase) -> tuple[Translation, ...]:
    return tuple(
        Translation(concept, phrase.respelled(spelling_of(concept.name)).lemmas)
        for concept in phrase.translated_concepts
    )
