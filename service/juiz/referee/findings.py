"""What a rule found, before it is put into words."""

from typing import NamedTuple

from juiz.referee.rulings import ClueReason, GuessReason
from juiz.text import Text


class Finding(NamedTuple):
    """About one word or run of a clue. Without a `reason` it is a remark, not a violation."""

    reason: ClueReason | None
    text: Text
    evidence: tuple[str, ...]
    """The clue's word first and, where there is one, the word that it was compared with last."""
    doubt: Text | None = None
    """Why it is uncertain."""


class Verdict(NamedTuple):
    """About a guess."""

    hit: bool
    reason: GuessReason
    text: Text
    evidence: tuple[str, ...]
    """From the guess to the keyword."""
    certain: bool = True
