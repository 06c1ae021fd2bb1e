"""A clue starts with one of the round's letters."""

from collections.abc import Iterator

from juiz.language.analysis import Boundary, Span, SpanKind
from juiz.referee.clue_rule import ClueCase, ClueRule, Finding, remark
from juiz.referee.rule import Example
from juiz.text import Text

_WRONG_LETTER = Text(
    "“{word}” começa com {term}, e as letras são {letters}.",
    "“{word}” starts with {term}, and the letters are {letters}.",
)
_WRONG_LATER_LETTER = Text(
    _WRONG_LETTER.pt + " Se faz parte de um nome ou termo, escreva-o entre aspas.",
    _WRONG_LETTER.en + " If it is part of a name or term, put that in quotation marks.",
)
_AFTER_ARTICLE = Text(
    "em “{word}”, a letra sorteada só vem depois do artigo.",
    "in “{word}”, the drawn letter comes only after the article.",
)


def check(case: ClueCase, span: Span) -> Iterator[Finding]:
    letters, analysis = case.letters, case.analysis
    if not letters or any(initial in letters for initial in span.initials):
        return
    if span.kind is SpanKind.TITLE and analysis.spans[span.start + 1].initials[0] in letters:
        yield remark(_AFTER_ARTICLE, span.phrase.spelling, certain=False)
    else:
        later = analysis.tokens[span.start].boundary is Boundary.SPACE
        text = _WRONG_LATER_LETTER if later else _WRONG_LETTER
        yield Finding(text, (span.phrase.spelling, span.initials[0]))


RULE = ClueRule(
    reason="wrong_letter",
    statement=Text(
        "Toda dica começa com uma das letras da rodada.",
        "Every clue starts with one of the round's letters.",
    ),
    check=check,
    shapes_cut=True,
    fires_on=[Example("Baleia", "grande mamífero", letters="G")],
    spares=[Example("Baleia", "Água", letters="A"), Example("Espião", "007", letters="Z")],
)
