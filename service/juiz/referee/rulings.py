"""What the referee answers. The attributes are the fields of the HTTP replies.

A ruling's `rule` states the rule that it rests on, as a player is told it.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from juiz.referee.clue_rules import RULES


def _clue_reasons() -> Any:
    reasons = {rule.reason.upper(): rule.reason for rule in RULES if rule.reason}
    return StrEnum("ClueReason", reasons, module=__name__)


ClueReason: Any = _clue_reasons()
ClueReason.__doc__ = "Why a clue is invalid. When several apply, the first here is the `reason`."


class GuessReason(StrEnum):
    """Why a guess hits or misses."""

    HOUSE_RULING = "house_ruling"
    EXACT = "exact"
    TYPO = "typo"
    NUMBER = "number"
    GENDER = "gender"
    SYNONYM = "synonym"
    MORE_SPECIFIC = "more_specific"
    MORE_GENERAL = "more_general"
    DESCRIPTION = "description"
    UNRELATED = "unrelated"


class MatchReason(StrEnum):
    """Why two answers are the same, or differ. `gender` can be either: cantora, mãe."""

    EXACT = "exact"
    TYPO = "typo"
    NUMERAL = "numeral"
    NUMBER = "number"
    GENDER = "gender"
    SYNONYM = "synonym"
    MORE_SPECIFIC = "more_specific"
    UNRELATED = "unrelated"


@dataclass(frozen=True, slots=True)
class Violation:
    """One rule that a clue breaks. `evidence` is the chain of words that decided it."""

    reason: ClueReason
    message: str
    evidence: tuple[str, ...]
    certain: bool


@dataclass(frozen=True, slots=True)
class Clue:
    """One word, name or term of the text. `start` and `end` count code points."""

    text: str
    start: int
    end: int
    valid: bool
    certain: bool
    note: str | None
    violations: tuple[Violation, ...]


@dataclass(frozen=True, slots=True)
class ClueRuling:
    """Only `valid` and `public_message` are safe to show to guessers."""

    valid: bool
    certain: bool
    reason: ClueReason | None
    message: str
    public_message: str
    clues: tuple[Clue, ...]
    rule: str = ""


@dataclass(frozen=True, slots=True)
class GuessRuling:
    """Only `hit` and `public_message` are safe to show to guessers."""

    hit: bool
    certain: bool
    reason: GuessReason
    message: str
    public_message: str
    evidence: tuple[str, ...]
    rule: str = ""


@dataclass(frozen=True, slots=True)
class MatchRuling:
    """The same for (a, b) as for (b, a), but for the order in `message` and `evidence`."""

    same: bool
    certain: bool
    reason: MatchReason
    message: str
    evidence: tuple[str, ...]
    rule: str = ""
