"""A picture is information beyond the clues, so it leaves a valid clue to the table."""

from collections.abc import Iterator

from juiz.language.analysis import Span
from juiz.referee.clue_rule import ClueCase, ClueRule, Finding, remark
from juiz.referee.rule import Example
from juiz.text import Text, has_picture

_HAS_PICTURE = Text(
    "há uma figura junto da dica, e ela pode dizer mais que as palavras.",
    "there is a picture with the clue, and it may say more than the words.",
)


def check(case: ClueCase, span: Span) -> Iterator[Finding]:
    if span.end == len(case.analysis.tokens) and has_picture(case.analysis.text):
        yield remark(_HAS_PICTURE, span.phrase.spelling, certain=False)


RULE = ClueRule(
    reason=None,
    statement=Text(
        "Além das dicas, não vale mímica nem qualquer outra informação.",
        "Beyond the clues, no miming or other information is allowed.",
    ),
    check=check,
    fires_on=[Example("Cachorro", "late 🐕")],
    spares=[Example("Cachorro", "late!")],
)
