"""A word made up during the game is no clue. One that can be pronounced may be a rare name."""

from collections.abc import Iterator

from juiz.language import thresholds
from juiz.language.analysis import Span, SpanKind
from juiz.language.origins import Origin
from juiz.language.spelling import is_pronounceable
from juiz.referee.clue_rule import ClueCase, ClueRule, Finding
from juiz.referee.clue_rules.keyword_term import MAYBE_A_NAME
from juiz.referee.clue_rules.loanword import is_probably_a_name
from juiz.referee.rule import Example
from juiz.text import Text

_IS_UNKNOWN = Text(
    "não conheço “{word}” como palavra, gíria, nome ou sigla.",
    "I do not know “{word}” as a word, slang, name or acronym.",
)
_IS_NEAR_MISS = Text(
    "não conheço “{word}”. Seria “{term}”?", "I do not know “{word}”. Is it “{term}”?"
)


def check(case: ClueCase, span: Span) -> Iterator[Finding]:
    token = case.analysis.tokens[span.start]
    if span.kind is SpanKind.WORD and token.origin.source is Origin.UNKNOWN:
        near_miss = token.origin.near_miss
        text, evidence = (_IS_NEAR_MISS, (near_miss,)) if near_miss else (_IS_UNKNOWN, ())
        # An acronym, or a name that is met in text, need not be pronounceable.
        spelled = len(token.key) <= thresholds.LONGEST_SPELLED_ACRONYM or span.phrase.zipf
        if is_pronounceable(token.key) or spelled:
            named = is_probably_a_name(case.analysis, token)
            yield Finding(
                text, (token.spelling, *evidence), MAYBE_A_NAME, not named, asks_model=True
            )
        else:
            yield Finding(text, (token.spelling, *evidence))


RULE = ClueRule(
    reason="invented",
    statement=Text(
        "Não valem palavras inventadas durante o jogo.",
        "Words made up during the game do not count.",
    ),
    check=check,
    shapes_cut=True,
    last_resort=True,
    fires_on=[Example("Cadeira", "florbante"), Example("Cadeira", "xptzk")],
    spares=[Example("Cadeira", "busão"), Example("Cachorro", "kachorro")],
)
