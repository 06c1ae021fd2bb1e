"""The multi-word exemption: a name or a fixed term is one clue, and needs only its first letter."""

from collections.abc import Iterator

from juiz.language.analysis import Analysis, Span, SpanKind
from juiz.language.origins import Origin
from juiz.language.word_classes import PERSONAL, WordClass
from juiz.referee.clue_rule import ClueCase, ClueRule, Finding, remark
from juiz.referee.rule import Example
from juiz.text import Text
from juiz_lexicon.grammar import NAME_HEADS, NAME_TITLES

_ONE_CLUE = Text(
    "“{word}” é uma dica só, e basta a primeira letra.",
    "“{word}” is one clue, so only its first letter counts.",
)
_MAYBE_ONE_CLUE = Text(
    "“{word}” pode ser um nome ou termo, mas não o conheço.",
    "“{word}” may be a name or a term, but I do not know it.",
)
UNLESS_A_NAME = Text(
    "vale se “{word}” faz parte de um nome ou título que não conheço.",
    "it stands if “{word}” is part of a name or a title that I do not know.",
)
_KNOWN = (SpanKind.TERM, SpanKind.NAME, SpanKind.TITLE, SpanKind.JOINED)
_UNLISTED = (
    SpanKind.COMPOUND,
    SpanKind.NAME_SHAPE,
    SpanKind.TERM_SHAPE,
    SpanKind.QUOTED,
    SpanKind.ENTITY,
)
_NOUNS = ("NOUN", "PROPN")
_NOT_NOUNS = WordClass.VERB | WordClass.ADJECTIVE
_NAMELIKE = PERSONAL | WordClass.UNCOMMON
_NAME_OPENERS = NAME_HEADS | NAME_TITLES


def check(case: ClueCase, span: Span) -> Iterator[Finding]:
    if span.kind in _KNOWN:
        yield remark(_ONE_CLUE, span.phrase.spelling)
    elif span.kind in _UNLISTED:
        yield remark(_MAYBE_ONE_CLUE, span.phrase.spelling, certain=False)


def is_probably_one_clue(analysis: Analysis, span: Span) -> bool:
    """Of an unlisted span. "caldo de peixe" may be a term; "gosta de peixe" hardly is."""
    if span.kind is SpanKind.ENTITY:
        return _bears_out(analysis, span)
    if span.kind is SpanKind.TERM_SHAPE:
        head = analysis.tokens[span.start]
        return (
            not has_doubtful_head(analysis, span)
            or head.model is None
            or head.model.word_class in _NOUNS
        )
    return span.kind is not SpanKind.POSSIBLE


def has_doubtful_head(analysis: Analysis, span: Span) -> bool:
    """Whether a run shaped like a term may start with something other than a noun."""
    classes = analysis.tokens[span.start].classes
    return span.kind is SpanKind.TERM_SHAPE and bool(classes & _NOT_NOUNS)


def may_hold_a_name(analysis: Analysis) -> bool:
    """If not, nothing that the recogniser sees would be borne out, and it need not be asked."""
    return any(
        token.classes & _NAMELIKE or token.key in _NAME_OPENERS or analysis.has_capital(token)
        for token in analysis.tokens
    )


def _bears_out(analysis: Analysis, span: Span) -> bool:
    """Capitals alone fool the recogniser, so the dictionary must not explain its name away."""
    tokens = analysis.tokens[span.start : span.end]
    words = [token for token in tokens if token.classes is not WordClass.FUNCTION]
    capitals = all(map(analysis.has_capital, (tokens[0], *words)))
    if tokens[0].classes is WordClass.FUNCTION and not capitals:
        return False
    if all(token.origin[:2] == (Origin.FOREIGN, True) for token in words):
        return capitals
    famous = [any(n.proper for n in span.phrase.respelled(t.spelling).names) for t in words]
    # "Roma Itália" is two clues.
    if (
        all(famous)
        and words[1:]
        and len(words) == len(tokens)
        and not any(t.classes & PERSONAL for t in words)
    ):
        return False
    if any(WordClass.UNCOMMON in token.classes for token in words):
        return True
    headed = tokens[0].key in _NAME_OPENERS
    personal = all(token.classes & PERSONAL for token in words)
    return personal or headed or (capitals and len(words) < len(tokens))


RULE = ClueRule(
    reason=None,
    statement=Text(
        "Um nome ou termo de várias palavras é uma dica só: basta a letra da primeira.",
        "A name or term of several words is one clue: only the first needs the letter.",
    ),
    check=check,
    shapes_cut=True,
    fires_on=[
        Example("Maçã", "Nova York", letters="N"),
        Example("Giz", "sala de aula", letters="S"),
    ],
    spares=[Example("Baleia", "come peixe", letters="C")],
)
