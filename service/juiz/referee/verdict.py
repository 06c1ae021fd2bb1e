"""What the referee decides, before a door puts it into a language."""

from typing import NamedTuple

from juiz.referee.rule import Rule
from juiz.text import Message


class Verdict(NamedTuple):
    upheld: bool
    """Valid, a hit, or the same."""
    certain: bool
    reason: str | None
    message: Message
    rule: Rule | None = None
    evidence: tuple[str, ...] = ()
    clues: tuple["ClueVerdict", ...] = ()


class ClueVerdict(NamedTuple):
    """On one word, name or term of a text. `start` and `end` count code points."""

    text: str
    start: int
    end: int
    certain: bool = True
    note: Verdict | None = None
    """Why it is uncertain, or why it stands."""
    violations: tuple[Verdict, ...] = ()
