"""No word of the keyword may be a clue, in any inflection or misspelling."""

from collections.abc import Iterator

from juiz.language import thresholds
from juiz.language.analysis import Span, SpanKind, Token
from juiz.language.keywords import Keyword
from juiz.language.origins import Origin
from juiz.language.phrase import Phrase
from juiz.language.spelling import match_typo
from juiz.referee.clue_rule import ClueCase, ClueRule, Finding, remark
from juiz.referee.rule import Example
from juiz.text import Text
from juiz_lexicon.folding import fold, spelling_of
from juiz_lexicon.grammar import ADVERBS, FUNCTION_WORDS
from juiz_lexicon.sounds import sound_of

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
_IS_INITIALS = Text("“{word}” é a sigla de “{term}”.", "“{word}” is short for “{term}”.")
_MAYBE_INITIALS = Text(
    "nem toda mesa proíbe a sigla da palavra-chave.", "not every table bans the keyword's initials."
)
_MAYBE_NOT_THE_VERB = Text(
    "“{word}” pode ser uma forma de “{term}”, ou outra palavra.",
    "“{word}” may be a form of “{term}”, or another word.",
)
_MAYBE_PART = Text(
    "“{term}” aparece dentro de “{word}”, talvez por acaso.",
    "“{term}” shows inside “{word}”, perhaps by chance.",
)
_VERBS = ("VERB", "AUX")


def check(case: ClueCase, span: Span) -> Iterator[Finding]:
    keyword = case.keyword
    for token in case.bannable(span):
        word = span.phrase.respelled(token.spelling)
        found = as_term(keyword, token, word) or _as_verb(case, token)
        if found := found or _as_initials(keyword, word) or _misspelled(keyword, token, word):
            yield found
        elif token.origin.source in (Origin.NAME, Origin.LOAN):
            yield from _as_part(keyword, token)
    for option in keyword.options:
        # Only the whole shows it: paraquedas for Para-quedas, O.N.U. for ONU.
        split = option.spelling.count(" ") != span.end - span.start - 1
        if split and span.kind is not SpanKind.ALLOWED and span.phrase.is_spelled(option.spelling):
            yield Finding(_IS_TERM, (span.phrase.spelling, option.spelling))


def as_term(keyword: Keyword, token: Token, word: Phrase) -> Finding | None:
    """The keyword's own word is banned with or without its accents; a typed one is believed."""
    for term in keyword.terms:
        if (token.key == term.key or token.key.isdigit() != term.key.isdigit()) and word.is_spelled(
            term.spelling
        ):
            return Finding(_IS_TERM, (token.spelling, term.spelling))
    for lemmas, unlikely in token.readings:
        for term in keyword.terms:
            if not lemmas.inflections.isdisjoint(term.inflections):
                doubt = MAYBE_ANOTHER_WORD if unlikely else None
                return Finding(_IS_FORM, (token.spelling, term.spelling), doubt)
    return None


def _as_verb(case: ClueCase, token: Token) -> Finding | None:
    """`cobra` is a snake as well as a form of `cobrar`. In a sentence, the model says which."""
    word = token.readings[0].lemmas
    for term in case.keyword.terms:
        if term.spelling in word.verbs:
            evidence = (token.spelling, term.spelling)
            if not word.roots.keys().isdisjoint(term.roots) or not word.roots:
                return Finding(_IS_FORM, evidence)
            view = token.model if case.analysis.tokens[1:] else None
            verbal = not view or view.word_class in _VERBS or view.lemma == term.spelling
            return Finding(_IS_FORM, evidence, _MAYBE_NOT_THE_VERB, verbal, asks_model=True)
    return None


def _as_part(keyword: Keyword, token: Token) -> Iterator[Finding]:
    """No family lists a brand, which may well be made of the keyword: Nescafé."""
    for term in keyword.terms:
        long = min(len(term.key), len(token.key) - len(term.key) + 1) >= thresholds.SHORTEST_PART
        if long and (
            token.spelling.endswith(term.spelling) or token.spelling.startswith(term.spelling)
        ):
            yield remark(_MAYBE_PART, token.spelling, term.spelling, certain=False)


def _as_initials(keyword: Keyword, word: Phrase) -> Finding | None:
    label = keyword.initials.get(word.spelling)
    if label is None or word.lemmas.roots or word.spelling in FUNCTION_WORDS | ADVERBS:
        return None
    return Finding(_IS_INITIALS, (word.spelling, label), _MAYBE_INITIALS)


def _misspelled(keyword: Keyword, token: Token, word: Phrase) -> Finding | None:
    """Also of a keyword of several words typed as one: guardaxuva."""
    if word.is_word:
        return _as_other_spelling(keyword, word)
    if token.readings[-1].lemmas.roots:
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


def _as_other_spelling(keyword: Keyword, word: Phrase) -> Finding | None:
    """Another name of the same thing that is said just as the keyword's own: beringela."""
    for name in word.names:
        _, term = keyword.named_concepts.get(name.concept, (None, ""))
        if (
            term
            and fold(term) != word.key
            and sound_of(spelling_of(term)) == sound_of(word.spelling)
        ):
            return Finding(_IS_FORM, (word.spelling, spelling_of(term)))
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
