"""What a clue rule is given, and what it answers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from juiz.language.analysis import Analysis, Span, Token
from juiz.language.keywords import Keyword
from juiz.referee.house import Runs
from juiz.referee.rule import Rule
from juiz.text import Text
from juiz_lexicon.grammar import FUNCTION_WORDS


class ClueCase(NamedTuple):
    """A player's text, and all that it is judged against."""

    analysis: Analysis
    keyword: Keyword
    letters: str
    """Empty when the letter is not in question."""
    allowed: Runs
    banned: Runs

    def bannable(self, span: Span) -> list[Token]:
        """The words that the keyword may ban: not those allowed, nor its own free little words."""
        return [
            token
            for at, token in enumerate(self.analysis.tokens[span.start : span.end], span.start)
            if not (self.allowed and any(start <= at < end for start, end in self.allowed))
            and (
                token.spelling not in FUNCTION_WORDS
                or any(term.key == token.key for term in self.keyword.terms)
            )
        ]


class Finding(NamedTuple):
    """Its texts may have the blanks `word` and `term`, the ends of its evidence, and `letters`."""

    text: Text
    evidence: tuple[str, ...]
    """From the clue's word to the one that it was compared with."""
    doubt: Text | None = None
    """Why it is uncertain."""
    violation: bool = True
    """False for a remark on a clue that stands."""
    asks_model: bool = False
    """Whether the model's view of the text could turn it."""


def remark(text: Text, *evidence: str, certain: bool = True) -> Finding:
    return Finding(text, evidence, None if certain else text, violation=False)


@dataclass(frozen=True, kw_only=True, eq=False)
class ClueRule(Rule):
    check: Callable[[ClueCase, Span], Iterable[Finding]]
    shapes_cut: bool = False
    """Whether a text is cut into clues so as to satisfy it. Such a rule ignores the keyword."""
    last_resort: bool = False
    """Whether it is moot for a clue that a ban already explains."""
