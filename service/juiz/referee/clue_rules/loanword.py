"""A foreign word is a clue only if it is a loanword or an original name."""

from collections.abc import Iterator

from juiz.language.analysis import Analysis, Span, SpanKind, Token
from juiz.language.origins import Origin
from juiz.language.spelling import is_foreign_looking
from juiz.referee.clue_rule import ClueCase, ClueRule, Finding, remark
from juiz.referee.rule import Example
from juiz.text import Text

_IS_FOREIGN = Text(
    "“{word}” é de outra língua, e não é nome próprio nem estrangeirismo.",
    "“{word}” is foreign, and neither a name nor a loanword.",
)
_MAYBE_LOANWORD = Text(
    "“{word}” pode já ser um estrangeirismo ou um nome.",
    "“{word}” may pass as a loanword or a name.",
)
_MAYBE_FOREIGN = Text(
    "“{word}” pode soar estrangeiro ou inventado.", "“{word}” may sound foreign or made up."
)
_EXEMPTIONS = {
    Origin.LOAN: Text("“{word}” é um estrangeirismo.", "“{word}” is a loanword."),
    Origin.NAME: Text("“{word}” é um nome próprio.", "“{word}” is a proper name."),
}


def check(case: ClueCase, span: Span) -> Iterator[Finding]:
    """The words of a name or term are not judged one by one."""
    spelling = span.phrase.spelling
    if span.kind is SpanKind.FOREIGN:
        yield Finding(_IS_FOREIGN, (spelling,))
    elif span.kind is SpanKind.WORD:
        token = case.analysis.tokens[span.start]
        source, certain, _ = token.origin
        if source is Origin.FOREIGN and certain:
            yield Finding(_IS_FOREIGN, (spelling,))
        elif source is Origin.FOREIGN:
            named = is_probably_a_name(case.analysis, token)
            yield Finding(_IS_FOREIGN, (spelling,), _MAYBE_LOANWORD, not named, asks_model=True)
        elif not certain and source is not Origin.UNKNOWN:
            yield remark(_MAYBE_FOREIGN, spelling, certain=False)
        elif source in _EXEMPTIONS:
            yield remark(_EXEMPTIONS[source], spelling)


def is_probably_a_name(analysis: Analysis, token: Token) -> bool:
    """By the model's vocabulary, in which a name has a capital, or else by its recogniser."""
    if token.model is None:
        return False
    if analysis.has_capital(token):
        return token.model.seen_as_name or bool(token.model.entity) or is_foreign_looking(token.key)
    foreign = token.origin.source is Origin.FOREIGN
    return token.model.seen_as_name and not (foreign or token.model.seen_as_word)


RULE = ClueRule(
    reason="foreign",
    statement=Text(
        "De outra língua, só valem nomes originais e estrangeirismos.",
        "From another language, only original names and loanwords count.",
    ),
    check=check,
    shapes_cut=True,
    fires_on=[Example("Cadeira", "dog"), Example("Cadeira", "download")],
    spares=[Example("Cadeira", "mesa"), Example("Cadeira", "Francis Bacon")],
)
