"""Put a verdict into a language: the replies of the routes and of the public methods."""

from juiz.referee.clues import VALID
from juiz.referee.rulings import (
    Clue,
    ClueReason,
    ClueRuling,
    GuessReason,
    GuessRuling,
    MatchReason,
    MatchRuling,
    Violation,
)
from juiz.referee.verdict import ClueVerdict, Verdict
from juiz.text import Text

_INVALID = Text("Dica inválida.", "Invalid clue.")
_HIT = Text("Acertou!", "Correct!")
_MISS = Text("Não acertou.", "Not it.")


def word_clue(verdict: Verdict, language: str) -> ClueRuling:
    return ClueRuling(
        verdict.upheld,
        verdict.certain,
        ClueReason(verdict.reason) if verdict.reason else None,
        verdict.message.format(language),
        (VALID if verdict.upheld else _INVALID).side(language),
        tuple([_clue(clue, language) for clue in verdict.clues]),
    )


def word_guess(verdict: Verdict, language: str) -> GuessRuling:
    return GuessRuling(
        verdict.upheld,
        verdict.certain,
        GuessReason(str(verdict.reason)),
        verdict.message.format(language),
        (_HIT if verdict.upheld else _MISS).side(language),
        verdict.evidence,
    )


def word_match(verdict: Verdict, language: str) -> MatchRuling:
    reason, message = MatchReason(str(verdict.reason)), verdict.message.format(language)
    return MatchRuling(verdict.upheld, verdict.certain, reason, message, verdict.evidence)


def _clue(clue: ClueVerdict, language: str) -> Clue:
    violations = [
        Violation(ClueReason(one.reason), one.message.format(language), one.evidence, one.certain)
        for one in clue.violations
    ]
    note = clue.note.message.format(language) if clue.note else None
    return Clue(
        clue.text, clue.start, clue.end, not violations, clue.certain, note, tuple(violations)
    )
