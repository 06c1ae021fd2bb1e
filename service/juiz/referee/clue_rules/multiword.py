"""The multi-word exemption: a name or a fixed term is one clue, and needs only its first letter."""

from collections.abc import Iterator

from juiz.language.analysis import Analysis, Span, SpanKind
from juiz.referee.clue_rule import ClueCase, ClueRule, Finding, remark
from juiz.referee.rule import Example
from juiz.text import Text
from juiz_lexicon.categories import GENERAL

_ONE_CLUE = Text(
    "“{word}” é uma dica só, e basta a primeira letra.",
    "“{word}” is one clue, so only its first letter counts.",
)
_MAYBE_ONE_CLUE = Text(
    "“{word}” pode ser um nome ou termo, mas não o conheço.",
    "“{word}” may be a name or a term, but I do not know it.",
)
MAYBE_CONTINUES = Text(
    "“{word}” pode fazer parte de um nome ou termo que não conheço.",
    "“{word}” may be part of a name or term that I do not know.",
)
_KNOWN = (SpanKind.TERM, SpanKind.NAME, SpanKind.TITLE, SpanKind.JOINED)
_UNLISTED = (SpanKind.COMPOUND, SpanKind.NAME_SHAPE, SpanKind.TERM_SHAPE, SpanKind.QUOTED)
_NOUNS = ("", "NOUN", "PROPN")


def check(case: ClueCase, span: Span) -> Iterator[Finding]:
    if span.kind in _KNOWN:
        yield remark(_ONE_CLUE, span.phrase.spelling)
    elif span.kind in _UNLISTED:
        yield remark(_MAYBE_ONE_CLUE, span.phrase.spelling, certain=False)


def is_probably_one_clue(analysis: Analysis, span: Span) -> bool:
    """Of an unlisted span. "caldo de peixe" may be a term; "gosta de peixe" hardly is."""
    if span.kind is SpanKind.TERM_SHAPE:
        return analysis.tokens[span.start].word_class in _NOUNS or not _may_be_verb(span)
    return span.kind in _KNOWN + _UNLISTED


def turns_on_model(span: Span) -> bool:
    return span.kind is SpanKind.TERM_SHAPE and _may_be_verb(span)


def _may_be_verb(span: Span) -> bool:
    """Unless the first word names something that a card could show, and nothing else."""
    head = span.phrase.part(0, 1)
    things = (m for m in head.meanings if m.concept.listed and not m.variation)
    return any(form.verb for form in head.forms) or all(
        m.concept.category == GENERAL for m in things
    )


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
