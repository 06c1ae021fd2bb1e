"""No word of the keyword may be a clue, in any inflection or misspelling."""

from collections.abc import Iterator

from juiz.language.analysis import Span, Token
from juiz.language.keywords import Keyword
from juiz.language.morphology import Lemmas
from juiz.language.origins import Origin
from juiz.language.phrase import Phrase
from juiz.language.spelling import match_typo
from juiz.referee.clue_rule import ClueCase, ClueRule, Finding
from juiz.referee.rule import Example
from juiz.text import Text

_IS_TERM = Text("“{word}” está na palavra-chave.", "“{word}” is in the keyword.")
_IS_FORM = Text(
    "“{word}” é uma forma de “{term}”, que está na palavra-chave.",
    "“{word}” is a form of “{term}”, which is in the keyword.",
)
MAYBE_ANOTHER_WORD = Text(
    "sem os acentos, “{word}” pode ser outra palavra.",
    "without its accents, “{word}” may be another word.",
)
MAYBE_A_NAME = Text("“{word}” pode ser um nome raro.", "“{word}” may be a rare name.")


def check(case: ClueCase, span: Span) -> Iterator[Finding]:
    for token in case.bannable(span):
        word = span.phrase.respelled(token.spelling)
        if found := as_term(case.keyword, token, word) or _misspelled(case.keyword, token, word):
            yield found


def as_term(keyword: Keyword, token: Token, word: Phrase) -> Finding | None:
    for lemmas, unlikely in token.readings:
        doubt = MAYBE_ANOTHER_WORD if unlikely else None
        for term in keyword.terms:
            if token.key == term.key and _is_spelled_as(word, lemmas, term):
                return Finding(_IS_TERM, (token.spelling, term.spelling), doubt)
            if not lemmas.inflections.isdisjoint(term.inflections):
                return Finding(_IS_FORM, (token.spelling, term.spelling), doubt)
    return None


def _is_spelled_as(word: Phrase, lemmas: Lemmas, term: Lemmas) -> bool:
    """A listed word without accents is itself first; its accented readings are tried after it."""
    if lemmas.spelling == term.spelling:
        return True
    itself = lemmas.spelling.isascii() and lemmas.roots
    return not itself and word.respelled(lemmas.spelling).is_spelled(term.spelling)


def _misspelled(keyword: Keyword, token: Token, word: Phrase) -> Finding | None:
    """Also a keyword of several words typed as one: guardachuva."""
    if token.readings[-1].lemmas.roots or word.is_word:
        return None
    source = token.origin.source
    translated = (one.concept.number in keyword.named_concepts for one in token.translations)
    if source is Origin.FOREIGN and any(translated):
        return None
    wholes = [option.spelling for option in keyword.options if " " in option.spelling]
    for meant in (*(form for term in keyword.terms for form in sorted(term.inflections)), *wholes):
        for spelling in (word.spelling, *word.singulars):
            typo = match_typo(spelling, meant)
            if typo and (source is Origin.UNKNOWN or not typo.edits):
                return Finding(
                    _IS_FORM, (word.spelling, meant), None if typo.certain else MAYBE_A_NAME
                )
    return None


RULE = ClueRule(
    reason="keyword_term",
    statement=Text(
        "Nenhuma palavra da palavra-chave pode ser dica.", "No word of the keyword may be a clue."
    ),
    check=check,
    fires_on=[Example("Jogo de tabuleiro", "jogos"), Example("Cachorro", "kachorro")],
    spares=[Example("Jogo de tabuleiro", "de"), Example("Prato", "prata")],
)
