"""The table's own rulings on clues. A ban beats a permission."""

from collections.abc import Iterator

from juiz.language.analysis import Span, SpanKind
from juiz.referee.clue_rule import ClueCase, ClueRule, Finding, remark
from juiz.referee.rule import Example
from juiz.text import Text

_BANNED = Text("a mesa proibiu “{word}”.", "the table banned “{word}”.")
_ALLOWED = Text("a mesa permitiu “{word}”.", "the table allowed “{word}”.")


def check(case: ClueCase, span: Span) -> Iterator[Finding]:
    for start, end in case.banned:
        if start < span.end and span.start < end:
            yield Finding(_BANNED, (case.analysis.spelling(start, end),))
    if span.kind is SpanKind.ALLOWED:
        yield remark(_ALLOWED, span.phrase.spelling)


RULE = ClueRule(
    reason="house_ruling",
    statement=Text(
        "O que a mesa combinou vale mais que o juiz.", "What the table agreed outranks the referee."
    ),
    check=check,
    fires_on=[
        Example("Pão", "fornos", ban=["forno"]),
        Example("Pão", "padaria", allow=["padaria"]),
    ],
    spares=[Example("Pão", "trigo", ban=["forno"])],
)
